//! Going back and forward through the moves of the game in hand.

use super::record::NONE_BEFORE;
use super::{Game, MoveText, PERSON, Shell};
use crate::games::Reply;
use pilota::base::Text;

const NONE_AFTER: &str = "there is no move to play again";

/// Only rules that keep their moves tell looking back from taking back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Undo,
    Back,
    Forward,
}

impl Shell<'_> {
    /// Goes one move back or forward.
    #[inline(never)]
    pub(super) fn step<G: Game>(&mut self, game: &mut G, step: Step) -> Reply {
        let (mut next, is_back) = (MoveText::new(), step != Step::Forward);
        if G::KEEPS_MOVES {
            if !(if step == Step::Undo { game.take_back() } else { game.browse(is_back) }) {
                return Err(if is_back { NONE_BEFORE } else { NONE_AFTER });
            }
            self.record.follow(game);
        } else if is_back {
            self.record.undo(game)?;
        } else if next.add(self.record.next_move()).is_empty() {
            return Err(NONE_AFTER);
        } else {
            self.record.play(game, &next)?;
        }
        self.paused = true;
        self.announce_end(game);
        Ok(())
    }

    /// Goes one move back or forward; on the screen, on to a person's turn.
    pub(super) fn step_to_person(&mut self, game: &mut impl Game, step: Step) -> Reply {
        self.step(game, step)?;
        while self.on_screen
            && self.mover(game) != PERSON
            && self.has_person(game)
            && self.step(game, step).is_ok()
        {}
        Ok(())
    }

    /// Rules that keep their moves have gone to another place among them, or changed them.
    #[inline(never)]
    pub fn follow(&mut self, game: &impl Game) {
        self.record.follow(game);
        self.paused = true;
    }

    pub(super) fn jump_to_start(&mut self, game: &mut impl Game) {
        self.record.rewind();
        game.restart();
        self.paused = true;
    }

    /// Each move has to be played, so a long game takes seconds.
    pub(super) fn jump_to_end<G: Game>(&mut self, game: &mut G) {
        if G::KEEPS_MOVES {
            if game.browse(false) {
                while game.browse(false) {}
                self.follow(game);
                self.announce_end(game);
            }
            return;
        }
        while self.step(game, Step::Forward).is_ok() && !self.is_interrupted() {
            let number = self.record.count().div_ceil(2);
            self.show_status(Text::<40>::new().add("A key stops at move ").number(number));
        }
    }
}
