//! Telling the player what a search of four in a row has seen.

use super::{PERSON, Rules, Shell};
use crate::games::search::{Score, stones_at_end, write_verdict};

impl Shell<'_> {
    /// After a move of the computer that scored `score`, says who wins and how soon, if that is
    /// known. A redirected dialogue is left alone, since programs read its answers.
    pub fn forecast(&mut self, game: &impl Rules, score: Score, stones: u8) {
        let was_computer = self.players[game.turn().other().index()] != PERSON;
        if self.has_keyboard && was_computer && game.outcome().is_none() {
            self.say_winner(game, -score, stones);
        }
    }

    /// Ends the line with `red wins in 3` or the like, if the mover's `score` is decided.
    #[inline(never)]
    pub fn say_winner(&mut self, game: &impl Rules, score: Score, stones: u8) {
        if stones_at_end(score).is_some() {
            let winner = if score > 0 { game.turn() } else { game.turn().other() };
            self.line.add("With best play ").add(game.side_name(winner)).push(b' ');
            write_verdict(score.abs(), stones, &mut self.line);
            self.say(".");
        }
    }
}
