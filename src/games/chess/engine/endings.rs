//! Endings in which a side has no pawns: those that cannot be won, and the hunt of a king.

use super::board::*;
use super::pawn_ending::PawnEnding;
use super::terms::steps_apart;
use crate::games::chess::rules::*;

/// What a won ending of king and pawn is worth, and each rank of that pawn. Either must stay below
/// the hunt with a rook, so that the pawn promotes.
const WON_PAWN: i16 = 180;
const PAWN_RANK: i16 = 24;
/// What a hunt is worth beside its material, and each unit of [force](Board::force).
const HUNT: i16 = 150;
const FORCE: i16 = 150;

/// The files plus the ranks between two squares.
#[inline(never)]
fn distance(a: Square, b: Square) -> i16 {
    let (files, ranks) = apart(a, b);
    (files + ranks).into()
}

impl Board {
    /// A side's pieces: 1 for a minor piece, 2 for a rook and 4 for a queen.
    #[inline(never)]
    fn force(&self, side: Colour) -> u8 {
        let has = |slot: usize| u8::from(self.piece_squares(side)[slot] != GONE);
        has(0) + has(1) + has(2) + has(3) + (has(4) + has(5) + has(6) * 2) * 2
    }

    /// Points for the side to move.
    #[inline(never)]
    pub fn judge_ending(&self) -> i16 {
        let (score, [white_files, black_files]) = (self.state.score, self.state.files);
        if self.state.flags & COLOURS != 0 {
            return score;
        }
        let side = if score < 0 { self.side ^ COLOURS } else { self.side };
        let (force, weak_force) = (self.force(side), self.force(side ^ COLOURS));
        if force | weak_force == 0 && self.knows_pawn_ending && white_files | black_files != 0 {
            return self.judge_pawns(if white_files != 0 { WHITE } else { BLACK });
        }
        let (files, weak_files) =
            if side == WHITE { (white_files, black_files) } else { (black_files, white_files) };
        let has_two_knights = self.piece_squares(side)[0] | self.piece_squares(side)[1] < 0x80;
        if files == 0 && (force <= weak_force + 1 || force == 2 && has_two_knights) {
            return score >> if force + weak_force > 3 { 1 } else { 4 };
        }
        if weak_files != 0 || weak_force > 0 && files != 0 || force < 2 {
            return score;
        }
        // The tables would lure the pieces to their usual squares, so count the material afresh.
        let material = if files == 0 { i16::from(force - weak_force) * FORCE } else { score.abs() };
        let worth = HUNT + material + self.progress(side);
        if score < 0 { -worth } else { worth }
    }

    /// How far `side` has got in driving the other king to a corner.
    #[inline(always)]
    fn progress(&self, side: Colour) -> i16 {
        let hunted = self.king(side ^ COLOURS);
        let from_centre = distance(hunted, 0x33) + distance(hunted, 0x44);
        (from_centre - distance(hunted, self.king(side))) * 4
    }

    /// Points for the side to move, when `side` has pawns and there is nothing else.
    #[inline(never)]
    fn judge_pawns(&self, side: Colour) -> i16 {
        let mut pawns = self.squares[usize::from(side | pawn_bit(side))..][..8]
            .iter()
            .filter(|&&at| at != GONE);
        let (Some(&pawn), None) = (pawns.next(), pawns.next()) else {
            // More pawns must not be worth less than one.
            return self.state.score + if side == self.side { WON_PAWN } else { -WON_PAWN };
        };
        let view = |square| seen_by(side, square) ^ if pawn & 4 == 0 { 0 } else { 7 };
        let ending = PawnEnding {
            kings: [side, side ^ COLOURS].map(|side| view(self.king(side))),
            pawn: view(pawn),
        };
        let escort = steps_apart(ending.kings[0], (ending.pawn + 0x20).min(ending.pawn | 0x70));
        let worth = WON_PAWN + PAWN_RANK * i16::from(ending.pawn >> 4) - i16::from(escort) * 2;
        match side == self.side {
            true if ending.wins_with_move() => worth,
            false if ending.wins_without_move() => -worth,
            _ => 0,
        }
    }
}
