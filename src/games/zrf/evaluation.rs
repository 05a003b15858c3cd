//! Judges a position of any game, from what its rules give away.

use super::engine::Engine;
use super::ruleset::{BOTH, FIRST, MAP_BYTES, SECOND, seat};

/// Distances from a target count up to this.
const HORIZON: u8 = 12;
/// The squares on which a piece is tried, to learn how freely it moves.
const SAMPLES: u8 = 4;

/// What the computer has worked out about a game.
pub struct Evaluation {
    /// By cell, what a piece is worth to the first player.
    values: [i16; 96],
    has_runners: bool,
    /// By player and square: `HORIZON` on a target, and one less for each step from it.
    nearness: [[u8; MAP_BYTES]; 2],
}

impl Evaluation {
    pub const EMPTY: Self = Self { values: [0; _], has_runners: false, nearness: [[0; _]; 2] };

    /// Studies the game that has just been set up.
    #[inline(never)]
    pub fn study(&mut self, engine: &mut Engine) {
        *self = Self::EMPTY;
        for side in [FIRST, SECOND] {
            for piece in 1..engine.rules.pieces + 1 {
                let mut value = 80;
                for sample in 1..if engine.rules.pieces > 1 { SAMPLES + 1 } else { 0 } {
                    // Near the middle of a board, but not all in one row or column.
                    let square = engine.rules.squares / 9 * (2 + sample) + sample % 2 + 1;
                    value += 4 * engine.freedom(piece | side, square).min(30);
                }
                let is_bad = engine.rules.is_giveaway != (side == SECOND);
                self.values[usize::from(piece | side)] = if is_bad { -value } else { value };
            }
            self.measure_nearness(engine, side);
        }
    }

    fn measure_nearness(&mut self, engine: &Engine, side: u8) {
        let (rules, nearness) = (&engine.rules, &mut self.nearness[seat(side)]);
        let mut has_grown = false;
        for (near, &sides) in nearness.iter_mut().zip(&rules.targets) {
            if sides & side != 0 {
                (*near, has_grown, self.has_runners) = (HORIZON, true, true);
            }
        }
        while core::mem::take(&mut has_grown) {
            for &direction in rules.directions.iter() {
                for square in 1..rules.squares + 1 {
                    let through = nearness[usize::from(rules.map(direction, square))];
                    let near = &mut nearness[usize::from(square)];
                    if through > *near + 1 {
                        (*near, has_grown) = (through - 1, true);
                    }
                }
            }
        }
    }

    /// How good the position is for the first player; a plain piece is worth about 100.
    #[inline(never)]
    pub fn score(&self, engine: &Engine) -> i16 {
        let mut score = engine.rules.lines.promise.wrapping_mul(2);
        for piece in 1..engine.rules.pieces + 1 {
            for cell in [usize::from(piece | FIRST), usize::from(piece | SECOND)] {
                // A drop gains nothing: the piece was in the reserve.
                let count = u16::from(engine.counts[cell]) + engine.reserves[cell];
                let count = count.wrapping_sub(engine.rules.reserves[cell]);
                score = score.wrapping_add(self.values[cell].wrapping_mul(count.cast_signed()));
            }
        }
        if self.has_runners {
            let cells = &engine.cells[..=usize::from(engine.rules.squares)];
            for (square, &cell) in cells.iter().enumerate() {
                if cell != 0 && engine.rules.runners[usize::from(cell)] {
                    let near = self.nearness[seat(cell & BOTH)][square];
                    let bonus = i16::from(near * near / 2);
                    score = score.wrapping_add(if cell & FIRST != 0 { bonus } else { -bonus });
                }
            }
        }
        score
    }
}
