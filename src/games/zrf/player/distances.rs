//! How many steps each square is from the nearest of some others.

use crate::games::zrf::ruleset::{Ruleset, SQUARES, Square, slot};

/// The distance of a square from which no steps lead there.
pub const FAR: u8 = 60;

/// A distance for each square.
pub struct Distances(pub [u8; SQUARES]);

impl Distances {
    /// No square is near anything. Set those to measure from to 0.
    #[inline(always)]
    pub fn none() -> Self {
        Self([FAR; _])
    }

    pub fn of(&self, square: Square) -> u8 {
        self.0[slot(square)]
    }

    /// Measures along all directions, in sweeps that go up and down by turns.
    #[inline(never)]
    pub fn measure(&mut self, rules: &Ruleset) {
        let (mut has_shrunk, mut is_rising) = (true, true);
        while core::mem::take(&mut has_shrunk) {
            for map in rules.links() {
                has_shrunk |= self.sweep(rules, map, is_rising);
            }
            is_rising = !is_rising;
        }
    }

    #[inline(never)]
    fn sweep(&mut self, rules: &Ruleset, map: u16, is_rising: bool) -> bool {
        let (mut square, step) = if is_rising { (1, 1) } else { (rules.squares, Square::MAX) };
        let mut has_shrunk = false;
        for _ in 0..rules.squares {
            let through = self.of(rules.pool.fetch(map + square)) + 1;
            if through < self.of(square) {
                (self.0[slot(square)], has_shrunk) = (through, true);
            }
            square = square.wrapping_add(step);
        }
        has_shrunk
    }
}
