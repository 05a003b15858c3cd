//! The layout of `CONNECT4.BK`.
//!
//! After a header come two trees, red's and yellow's, each in the order of a walk from the root.
//! An entry is one byte: the other side's move, our answer, whether the entry's children follow, and
//! whether it is the last of its siblings. Red's first entry has no move to answer. There are no keys
//! and no links. Of a position, its transpositions and its mirror image only one is stored, and a
//! look-up finds it by following every entry whose stones are on the board.
//!
//! Marks may precede an entry. One gives the bytes of its descendants, to skip them by. The others
//! give the result that its answer is sure of, where that differs from its parent's.

use super::position::Value;

/// The file's name.
pub const NAME: &str = "CONNECT4.BK";

/// The file begins with this. A change of the solver's work is a new version too.
pub const SIGNATURE: &[u8; 8] = b"C4BOOK\x01\x1A";
/// Words follow it: the file's length, where yellow's tree begins, and two of the trees' checksum.
pub const HEADER_BYTES: u16 = 16;
/// The trees are summed in parts of this size, and a look-up reads one at a time.
pub const BLOCK_BYTES: usize = 512;

/// The result that each tree starts with.
pub const FIRST_RESULTS: [Value; 2] = [1, -1];

/// Bits of an entry, above the two columns.
pub const HAS_CHILDREN: u8 = 0x40;
/// See [`HAS_CHILDREN`].
pub const IS_LAST: u8 = 0x80;

/// A mark has this in place of the other side's move.
const MARK: u8 = 7;
/// The mark that a word with a length follows.
pub const LENGTH_MARK: u8 = MARK;

/// An entry, without its two flags.
pub const fn entry(reply: u8, answer: u8) -> u8 {
    answer << 3 | reply
}

/// The other side's move and our answer.
pub const fn moves(entry: u8) -> (u8, u8) {
    (entry % 8, entry >> 3 & 7)
}

/// Whether a byte is a mark rather than an entry.
pub const fn is_mark(byte: u8) -> bool {
    byte % 8 == MARK
}

/// The mark for a result: 1, 0 or -1.
pub const fn result_mark(result: Value) -> u8 {
    entry(MARK, (result + 2) as u8)
}

/// The reverse of [`result_mark`].
pub const fn marked_result(mark: u8) -> Value {
    moves(mark).1 as Value - 2
}
