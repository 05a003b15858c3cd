//! Walking through all legal moves, for whatever is not the search proper.

use super::board::*;
use super::generate::KEEP_ALL;
use crate::games::chess::rules::Move;

/// What it takes to go back from a move.
#[derive(Clone, Copy)]
pub struct Step {
    pub mv: Move,
    victim: Man,
    before: State,
    /// The move that led to the position before.
    earlier: Move,
}

impl Board {
    /// Lists all moves, and returns the index of the first.
    #[inline(never)]
    pub fn generate_all(&mut self) -> u16 {
        self.generate(self.last, KEEP_ALL)
    }

    /// Makes a move and enters its position, if it is legal.
    #[inline(never)]
    pub fn step_in(&mut self, mv: Move) -> Option<Step> {
        let (before, earlier) = (self.state, self.last);
        if !self.make(mv) {
            self.last = earlier;
            return None;
        }
        self.height += 1;
        self.enter();
        Some(Step { mv, victim: self.taken, before, earlier })
    }

    #[inline(never)]
    pub fn step_out(&mut self, step: &Step) {
        self.unmake(step.mv, step.victim, &step.before);
        (self.last, self.height) = (step.earlier, self.height - 1);
    }
}
