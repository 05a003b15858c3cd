//! The squares, which are numbered ten times the rank plus the file.
//!
//! The solver in the build includes this file too, so it depends on nothing.

/// A number from 11 to 99.
pub type Square = u8;

/// The four wolves, in any order.
pub type Wolves = [Square; 4];

/// Where the wolves start.
pub const DEN: Wolves = [91, 93, 97, 99];

/// The goat wins on this square or any higher one.
pub const GOAL: Square = 91;

/// The goat's steps; the wolves have the last two.
pub const STEPS: [i8; 4] = [9, 11, -9, -11];

/// A byte for each playing square, by its [`slot`].
pub type Map = [u8; 64];

/// The 41 playing squares, in order.
pub static SQUARES: [Square; 41] = {
    let (mut squares, mut i) = ([0; 41], 0);
    while i < 41 {
        squares[i as usize] = 11 + 2 * i + 2 * i / 9;
        i += 1;
    }
    squares
};

/// A small number for each playing square, in their order, with a few gaps.
pub const fn slot(square: Square) -> usize {
    (square / 2).wrapping_sub(5) as usize % 64
}

/// Whether a number is that of a playing square.
pub fn is_playing(square: Square) -> bool {
    SQUARES.contains(&square)
}

/// Where a diagonal step from a playing square leads, unless it leaves the board.
#[inline(never)]
pub fn step(from: Square, step: i8) -> Option<Square> {
    let to = from.wrapping_add_signed(step);
    (matches!(to, 11..=99) && !to.is_multiple_of(10)).then_some(to)
}

/// The square opposite, across the middle file.
pub const fn mirror(square: Square) -> Square {
    square + 10 - square % 10 * 2
}
