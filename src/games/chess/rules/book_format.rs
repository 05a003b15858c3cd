//! The format of the opening book, `CHESS.BK`, which the build writes and the program reads.
//!
//! A position's key picks one of the first [`SECTORS`], so one read finds its moves, in whatever
//! order it was reached. A sector has entries of four words, the first of them its seal. Three
//! [`Guide`]s follow, each with the sum of its bytes, and then the names, each ended by a zero.

use super::pieces::{Move, OFF_BOARD};
use super::setup::Setup;

pub const SECTORS: u16 = 96;
/// The entries of a sector.
pub const ENTRIES: usize = 64;
/// What the words of a sector add up to. Another format has another sum.
pub const SEAL: u16 = 0xB001;

/// The rows of a guide: the bare king's squares that differ by more than a reflection.
pub const GUIDE_ROWS: usize = 20;

/// How far a position is from mate, as a sum of three numbers in the bare king's row: one for the
/// other king's square, one for the first piece's, and one for a knight's.
pub type Guide = [[u8; 192]; GUIDE_ROWS];

/// The sectors of a guide, and the first of the names.
pub const GUIDE_SECTORS: u16 = 8;
pub const NAMES: u16 = SECTORS + 3 * GUIDE_SECTORS;

/// What follows a guide.
pub fn guide_sum(guide: &Guide) -> [u8; 2] {
    guide.as_flattened().iter().fold(SEAL, |sum, &byte| sum.wrapping_add(byte.into())).to_le_bytes()
}

/// A position's key, a move, and where the name of the opening after that move begins.
pub type Entry = [u16; 4];

/// It leaves out a right to take en passant.
#[inline(never)]
pub fn key(setup: &Setup) -> [u16; 2] {
    let mut key = [u16::from(setup.side | setup.castling), 0];
    for square in 0..0x78 {
        if setup.at(square) != 0 {
            let mixed =
                (key[0] ^ u16::from_le_bytes([square, setup.at(square)])).wrapping_mul(0x9E37);
            key = [mixed.swap_bytes().wrapping_add(key[1]), mixed];
        }
    }
    key
}

pub fn sector(key: [u16; 2]) -> u16 {
    key[0] % SECTORS
}

/// An entry's move, and how much it is liked: from 0, never played, to 3. That is in the two bits
/// which the origin never has.
pub fn unpack(word: u16) -> (Move, u8) {
    (Move(word & !u16::from(OFF_BOARD)), (word as u8 >> 6 & 2) | (word as u8 >> 3 & 1))
}

#[allow(dead_code, reason = "only the build packs")]
pub fn pack(mv: Move, liking: u8) -> u16 {
    mv.0 | u16::from((liking & 2) << 6 | (liking & 1) << 3)
}
