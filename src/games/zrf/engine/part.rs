//! A part of a turn on the stack: a header, then pairs of a square and its new cell.

/// The bytes of the header. Its first is the size of the whole record.
pub const HEADER: usize = 8;
/// The square that the piece leaves; 0 for a drop or a pass.
pub const FROM: usize = 1;
/// The square that it reaches; 0 for a pass.
pub const TO: usize = 2;
/// The cell that it becomes.
pub const PIECE: usize = 3;
// Bytes 4 to 6 concern only playing it: the move type with which the turn goes on, the size of
// the pairs that lift pieces, and the cell taken from the reserve.
/// 1 if the part captures, else 0. The search turns it into the part's rank.
pub const RANK: usize = 7;
