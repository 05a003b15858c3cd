//! Squares, pieces and players as numbers, and the most that a game may have.
//!
//! Squares, directions, zones, piece types and move types are numbered from 1, so that 0 is "none"
//! and a step off the board leads to square 0. Players are numbered from 0, and each has an *owner
//! bit*.

/// The number of a square.
pub type Square = u16;
/// What a square holds: 0, or a piece type plus its player's number times the number of types.
pub type Cell = u8;

/// The length of a table by square.
pub const SQUARES: usize = 512;
/// The most squares.
pub const MAX_SQUARES: u16 = SQUARES as u16 - 1;
/// One more than the most directions and zones together.
pub const MAPS: usize = 64;
/// The most players.
pub const MAX_PLAYERS: u8 = 7;
/// The most entries in the turn order.
pub const MAX_TURNS: usize = 96;
/// The most kinds of `attacked?` and `defended?`, told apart by their move types.
pub const MAX_QUESTIONS: usize = 4;
/// The most letters in a word. Two squares then fit a move's text.
pub const MAX_WORD: usize = 76;

/// The owner bit of an empty square. Square 0 has no bit at all.
pub const EMPTY: u8 = 0x80;
/// The owner bits of all players.
pub const ANYBODY: u8 = !EMPTY;

/// The move type of a block that has none. It sorts after all others.
pub const UNTYPED: u8 = 0xFE;
/// In the place of a move type: any.
pub const ANY_TYPE: u8 = 0xFF;

/// The index of a square in a table.
#[inline(always)]
pub fn slot(square: Square) -> usize {
    usize::from(square) % SQUARES
}

/// The bit with this number, such as a player's owner bit.
#[inline(always)]
pub fn bit(number: u8) -> u8 {
    1 << (number % 8)
}
