//! Going back and forward through the moves of the game in hand.

use super::{Game, MoveText, PERSON, Shell};
use crate::games::Reply;
use pilota::base::Text;

impl Shell<'_> {
    /// Goes one move back or forward.
    #[inline(never)]
    pub(super) fn step(&mut self, game: &mut impl Game, is_back: bool) -> Reply {
        let mut next = MoveText::new();
        if is_back {
            self.record.undo(game)?;
        } else if next.add(self.record.next_move()).is_empty() {
            return Err("there is no move to play again");
        } else {
            self.record.play(game, &next)?;
        }
        self.paused = true;
        self.announce_end(game);
        Ok(())
    }

    /// Goes one move back or forward; on the screen, on to a person's turn.
    pub(super) fn step_to_person(&mut self, game: &mut impl Game, is_back: bool) -> Reply {
        self.step(game, is_back)?;
        while self.on_screen
            && self.players[game.turn().index()] != PERSON
            && self.players[game.turn().other().index()] == PERSON
            && self.step(game, is_back).is_ok()
        {}
        Ok(())
    }

    pub(super) fn jump_to_start(&mut self, game: &mut impl Game) {
        self.record.rewind();
        game.restart();
        self.paused = true;
    }

    /// Each move has to be played, so a long game takes seconds.
    pub(super) fn jump_to_end(&mut self, game: &mut impl Game) {
        while self.step(game, false).is_ok() && !self.is_interrupted() {
            let number = self.record.count().div_ceil(2);
            self.show_status(Text::<40>::new().add("A key stops at move ").number(number));
        }
    }
}
