//! What the search learns about quiet moves: a square's appeal follows how moves to it have done.

use super::board::Board;
use super::margins::{BLAME, MOST_BLAME, MOST_PRAISE, PRAISE};
use crate::games::chess::rules::Move;

impl Board {
    /// A quiet move was the best so far, in a search of this `depth`.
    #[inline(always)]
    pub fn praise(&mut self, mv: Move, depth: u8) {
        let (row, to) = (self.row(self.at(mv.from())), mv.plain_to());
        let appeal = self.scores.appeal(row, to).saturating_add(depth.saturating_mul(PRAISE));
        let most = self.scores.worth(row, to).saturating_add(MOST_PRAISE);
        self.scores.set_appeal(row, to, appeal.min(most));
    }

    /// A quiet move was no better than those before it.
    #[inline(always)]
    pub fn blame(&mut self, mv: Move) {
        let (row, to) = (self.row(self.at(mv.from())), mv.plain_to());
        if let Some(appeal) = self.scores.appeal(row, to).checked_sub(BLAME)
            && appeal.saturating_add(MOST_BLAME) >= self.scores.worth(row, to)
        {
            self.scores.set_appeal(row, to, appeal);
        }
    }
}
