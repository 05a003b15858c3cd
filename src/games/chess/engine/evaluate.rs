//! The score of a position: a running sum, from tables that are filled before each search.

use super::board::*;
use super::scores::Row;
use super::terms::{Survey, TERMS, Traits, each_term};
use super::weights::{MATERIAL, WEIGHTS};
use crate::games::chess::rules::*;
use crate::games::search::Clock;
use pilota::base::Random;

/// What each kind adds to the *phase*, which is 0 in an ending of pawns.
pub const FORCES: [u8; 6] = [0, 1, 1, 2, 4, 0];
/// The phase of a new game.
pub const FULL_FORCE: u8 = 24;
/// The worth of a square that adds nothing to a piece.
const USUAL_WORTH: i16 = 90;

/// A weight at so many 256ths of the way from the ending to the middle game.
#[inline(never)]
fn blend(middle: i16, ending: i16, share: i16) -> i16 {
    ending + ((i32::from(middle - ending) * i32::from(share) + 128) >> 8) as i16
}

/// The sum of a kind's terms on a square with these traits.
#[inline(never)]
fn sum(kind: Kind, traits: &Traits, weights: &[i8; TERMS]) -> i16 {
    let mut sum = 0;
    each_term(kind, traits, |term| sum += i16::from(weights[term]));
    sum
}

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
        let (mut counts, mut force) = ([0u8; 64], 0);
        for piece in squares().map(|square| setup.at(square) % 64).filter(|&piece| piece != 0) {
            counts[usize::from(piece)] += 1;
            force += FORCES[usize::from(piece % 8 - 1)];
        }
        let share = i16::from(force.min(FULL_FORCE)) * 256 / i16::from(FULL_FORCE);
        let (mut weights, mut halved_slopes) = ([0; TERMS], [0; TERMS]);
        for (term, &[middle, ending]) in WEIGHTS.iter().enumerate() {
            weights[term] = blend(middle.into(), ending.into(), share) as i8;
            halved_slopes[term] = (middle >> 1) - (ending >> 1);
        }
        let (mut survey, mut traits) = (Survey::BLANK, [0; _]);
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
                let usual = USUAL_WORTH + random.below(noise.into()) as i16;
                for (kind, &row) in (PAWN..).zip(Row::all_of(side)) {
                    // A kind that is not on the board matters little.
                    let is_there = counts[usize::from(side | kind)] != 0;
                    let terms = if is_there { sum(kind, &traits, &weights) >> 1 } else { 0 };
                    self.scores.set_worth(row, square, (terms + usual).clamp(0, 255) as u8);
                }
                if let kind @ PAWN..=KING = setup.at(square) ^ side {
                    let [middle, ending] = MATERIAL[usize::from(kind - 1)];
                    slope += sum(kind, &traits, &halved_slopes) + middle - ending;
                }
            }
        }
        // An exchange brings the ending nearer, so a piece is worth more to the side that fears it.
        for (kind, (&[middle, ending], force)) in (PAWN..).zip(MATERIAL.iter().zip(FORCES)) {
            let material = blend(middle, ending, share) - USUAL_WORTH;
            let shift = slope * i16::from(force) / i16::from(FULL_FORCE);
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
