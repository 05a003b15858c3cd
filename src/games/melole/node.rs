//! The numbers of the positions of both games.

/// A position, which is also the number of its matchbox.
pub type Node = u8;

/// A set of moves from one position: bit `n` for edge `n`.
pub type Moves = u8;

/// The most counters in a game of evens.
pub const MAX_COUNT: u8 = 99;

/// The first position of hexapawn's; those below belong to evens.
pub const FIRST_HEXAPAWN: Node = 2 * MAX_COUNT;

/// Hexapawn's positions with a move: 18 for White and 19 for Black.
pub const HEXAPAWN_BOXES: usize = 37;

/// The number of positions with a move.
pub const NODES: u8 = FIRST_HEXAPAWN + HEXAPAWN_BOXES as u8;

/// The position in which hexapawn starts.
pub const HEXAPAWN_START: Node = NODES - 1;

/// The game is over, and the side that would move has lost.
pub const LOST: Node = 254;

/// The game is over, and the side that would move has won.
pub const WON: Node = 255;
