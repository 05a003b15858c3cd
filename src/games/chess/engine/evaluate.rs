//! The score of a position: a running sum, from tables that are filled before each search.

use super::board::*;
use super::margins::SLOPE_FORCE;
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
        // In 128ths, which also makes points of the terms' centipawns.
        let share = i16::from(forces.sum::<u8>().min(FULL_FORCE)) * 128 / i16::from(FULL_FORCE);
        let (mut scales, mut slopes) = (Scales::BLANK, Scales::BLANK);
        scales.mix(share, 128 - share);
        slopes.mix(64, -64);
        let (mut survey, mut traits, mut worths) = (Survey::BLANK, [0; _], [[0; _]; _]);
        // In points, how much better White would stand in a middle game than in an ending.
        let mut slope = 0;
        for side in [BLACK, WHITE] {
            slope = -slope;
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
                if let kind @ ..6 = usize::from((setup.at(square) ^ side).wrapping_sub(PAWN)) {
                    slopes.weigh(&traits, &mut worths);
                    let terms = i16::from(worths.as_flattened()[kind]) - i16::from(USUAL_WORTH);
                    slope += terms * 2 + MATERIAL[kind][0] - MATERIAL[kind][1];
                }
            }
        }
        // An exchange brings the ending nearer, so a piece is worth more to the side that fears it.
        for (kind, (&[middle, ending], force)) in (PAWN..).zip(MATERIAL.iter().zip(FORCES)) {
            let material = ending + (((middle - ending) * share) >> 7) - i16::from(USUAL_WORTH);
            let shift = slope * i16::from(force) / SLOPE_FORCE;
            self.scores.material[Row::of(WHITE, kind) as usize] = material + shift;
            self.scores.material[Row::of(BLACK, kind) as usize] = material - shift;
        }
        true
    }

    /// Points for the side to move.
    #[inline(always)]
    pub fn evaluate(&self) -> i16 {
        if self.state.flags & PAWNLESS == 0 { self.state.score } else { self.judge_ending() }
    }
}
