//! The score of a position: a running sum, from tables that are filled before each search.

use super::board::*;
use super::scales::{Scales, USUAL_WORTH};
use super::scores::Row;
use super::terms::Survey;
use super::weights::MATERIAL;
use crate::games::chess::rules::*;
use crate::games::search::Clock;
use pilota::base::Random;

/// What each kind adds to the *phase*, which is 0 in an ending of pawns.
pub const FORCES: [u8; 6] = [0, 1, 1, 2, 4, 0];
/// The phase of a new game.
pub const FULL_FORCE: u8 = 24;

impl Board {
    /// Fills the tables for a search from `setup`. Each square's
    /// worth is off by up to `noise`. Returns `false` if the clock of a `wait` has cut that short.
    #[inline(never)]
    pub fn prepare(
        &mut self,
        setup: &Setup,
        noise: u8,
        random: &mut Random,
        mut wait: Option<&mut dyn Clock>,
    ) -> bool {
        let forces =
            squares().filter_map(|at| FORCES.get(usize::from(setup.at(at) % 8).wrapping_sub(1)));
        let share = i16::from(forces.sum::<u8>().min(FULL_FORCE)) * 128 / i16::from(FULL_FORCE);
        let mut scales = Scales::BLANK;
        scales.mix(share);
        let (mut survey, mut traits, mut worths) = (Survey::BLANK, [0; _], [[0; _]; _]);
        for side in [WHITE, BLACK] {
            survey.take(setup, side);
            for view in squares() {
                if view % 16 == 0 && wait.as_mut().is_some_and(|clock| clock.must_stop(0)) {
                    return false;
                }
                let square = seen_by(side, view);
                survey.describe(view, &mut traits);
                scales.weigh(&traits, &mut worths);
                let blur = if noise == 0 { 0 } else { random.below(noise.into()) as u8 };
                for (worth, &row) in worths.as_flattened().iter().zip(Row::all_of(side)) {
                    self.scores.set_worth(row, square, worth.saturating_add(blur));
                }
            }
            for (&row, &[middle, ending]) in Row::all_of(side).iter().zip(&MATERIAL) {
                let material = ending + (((middle - ending) * share) >> 7);
                self.scores.material[row as usize] = material - i16::from(USUAL_WORTH);
            }
        }
        true
    }

    /// Points for the side to move.
    #[inline(always)]
    pub fn evaluate(&self) -> i16 {
        if self.state.flags & PAWNLESS == 0 { self.state.score } else { self.judge_ending() }
    }
}
