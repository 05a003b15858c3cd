//! The score of a position: the board's two running sums, blended by the material left.

use super::terms::{Survey, Tally, distance};
use super::weights::{TEMPO, WEIGHTS};
use crate::games::chess::board::*;
use pilota::base::Random;

/// For each kind, its worth in the middle game and in the ending.
struct Sums([[i16; 8]; 2]);

impl Tally for Sums {
    #[inline(always)]
    fn add(&mut self, kind: Kind, term: u8, count: i8) {
        let [middle, ending] = WEIGHTS[usize::from(term)];
        self.0[0][usize::from(kind & 7)] += i16::from(middle) * i16::from(count);
        self.0[1][usize::from(kind & 7)] += i16::from(ending) * i16::from(count);
    }
}

/// Fills the board's tables for a search from its position, each entry off by up to `noise`.
#[inline(never)]
pub fn prepare(board: &mut Board, noise: u8, random: &mut Random) {
    for side in [WHITE, BLACK] {
        let survey = Survey::new(board, side);
        let mut square = 0;
        while square < 0x80 {
            let mut sums = Sums([[0; _]; _]);
            survey.describe(board, square, &mut sums);
            let error = random.below(noise.into()) as i16;
            for kind in PAWN..=KING {
                let (middle, ending) = (sums.0[0][usize::from(kind)], sums.0[1][usize::from(kind)]);
                let placing = usize::from(first_placing(side, kind) + u16::from(square)) % PLACINGS;
                board.endings[placing] = ending + error;
                board.middles[placing] = (middle - ending) * 2;
            }
            square = next_square(square);
        }
    }
    board.rescore();
}

/// Centipawns for the side to move.
#[inline(always)]
pub fn evaluate(board: &Board) -> i16 {
    let state = &board.state;
    let score = state.blend(state.ending, state.middle);
    if is_plain_sum(board) { score + TEMPO } else { without_pawns(board, score) + TEMPO }
}

/// Whether the score is no more than the blend of the board's sums.
#[inline(always)]
pub fn is_plain_sum(board: &Board) -> bool {
    board.state.pawns[0] != 0 && board.state.pawns[1] != 0
}

/// Corrects `score` for endings that cannot be won, and for the hunt of a bare king.
#[inline(never)]
fn without_pawns(board: &Board, score: i16) -> i16 {
    let side = if score < 0 { board.state.side ^ COLOURS } else { board.state.side };
    let (state, strong) = (&board.state, usize::from(side == BLACK));
    let pair = |slots| [board.square(side + slots), board.square(side + slots + 1)];
    let has_two_knights = !pair(KNIGHT_SLOTS).contains(&GONE);
    let (force, weak_force) = (state.force[strong], state.force[1 - strong]);
    if state.pawns[strong] == 0 && (force <= weak_force + 1 || force == 2 && has_two_knights) {
        return score >> if force + weak_force > 3 { 1 } else { 4 };
    }
    if state.pawns[1 - strong] != 0 || weak_force > 0 && state.pawns[strong] != 0 || force < 2 {
        return score;
    }
    // The tables would lure the pieces to their usual squares, so count the material afresh.
    let hunted = board.king(side ^ COLOURS);
    let mut from_centre = distance(hunted, 0x33) + distance(hunted, 0x44);
    let bishops = pair(BISHOP_SLOTS);
    if force == 2 && (bishops[0] == GONE) != (bishops[1] == GONE) {
        // Bishop and knight mate only in a corner of the bishop's shade.
        let is_light = shade(bishops[0].min(bishops[1])) == 1;
        let across = (hunted & 7) as i8 + (if is_light { !hunted } else { hunted } >> 4 & 7) as i8;
        from_centre += (across - 7).abs() * 3;
    }
    let hunt = from_centre * 2 - distance(hunted, board.king(side)) * 2;
    let material = i16::from(force) - i16::from(weak_force);
    let worth = if state.pawns[strong] == 0 { material * 300 + 300 } else { score.abs() + 300 };
    let worth = worth + i16::from(hunt) * 4;
    if score < 0 { -worth } else { worth }
}
