//! Squares, pieces and owners as bytes, and the most that a game may have.
//!
//! Squares, directions, zones, piece types and move types are numbered from 1, so that 0 is "none"
//! and a step off the board leads to square 0. A *cell* is a piece type with its owner's bit.

/// The most squares.
pub const MAX_SQUARES: u8 = 144;
/// The most directions and zones together.
pub const MAX_MAPS: u8 = 40;
/// The most piece types: each gets a letter.
pub const MAX_PIECES: u8 = 26;

/// The bits of a cell that hold the piece type.
pub const TYPE: u8 = 0x1F;
/// The owner bit of the first player.
pub const FIRST: u8 = 0x20;
/// The owner bit of the second player.
pub const SECOND: u8 = 0x40;
/// Both owner bits. As a verdict it is a draw.
pub const BOTH: u8 = FIRST | SECOND;
/// Set in a *pattern*, otherwise a cell with one or both owner bits, that matches all else.
pub const NOT: u8 = 0x80;

/// In the place of a move type: any.
pub const ANY_TYPE: u8 = 0xFF;

/// The bytes of one map.
pub const MAP_BYTES: usize = MAX_SQUARES as usize + 1;
/// The words that code and lines share.
pub const POOL_WORDS: usize = 5120;

/// Whether `cell` is what `pattern` asks for.
pub fn matches(pattern: u8, cell: u8) -> bool {
    ((pattern ^ cell) & TYPE == 0 && pattern & cell & BOTH != 0) != (pattern & NOT != 0)
}

/// 0 for the first player's owner bit, 1 for the second's.
pub fn seat(side: u8) -> usize {
    usize::from(side == SECOND)
}
