//! The format of GOAT.TBL, which the build writes and the game reads.
//!
//! The table gives the [`Class`] of each position with the goat to move. Over 98% are wins for
//! the goat, and the rules tell when it is trapped, so only the rest are listed, and those for one
//! of each two mirror images. The file holds, in little-endian words:
//!
//! 1. [`MAGIC`], and the [`checksum`] of all that follows.
//! 2. For each pair of the two highest wolves, the offset of its list; then the end of the last.
//! 3. The lists, of bytes. A byte below 64 steps on by so many pairs of the two lowest wolves.
//!    Any other has a class in its top two bits, and the goat's slot in the rest.

use super::board::{Wolves, mirror, slot};

/// Who wins a position, ordered from the goat's best to its worst. Passing only helps the wolves.
pub type Class = u8;
/// The goat wins under both rules.
pub const GOAT_WINS: Class = 0;
/// A draw with the pass; the goat wins without it.
pub const DRAWN_WITH_PASS: Class = 1;
/// The wolves win with the pass, and the goat without it.
pub const LOST_WITH_PASS: Class = 2;
/// The wolves win under both rules.
pub const WOLVES_WIN: Class = 3;

/// Ends with the version of the format.
pub const MAGIC: &[u8; 6] = b"GOAT\x1A\x01";
/// The word that holds the checksum.
pub const CHECKSUM_WORD: u16 = 3;
/// The word that holds the first offset.
pub const INDEX_WORD: u16 = 4;
/// The number of pairs of slots, and so of lists.
pub const PAIRS: u16 = 45 * 44 / 2;
/// How far a class is shifted in an entry.
pub const CLASS_SHIFT: u8 = 6;
/// The bits of an entry that hold a slot or a step.
pub const SLOT_MASK: u8 = 63;

/// Where the table keeps a set of wolves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The pair of the two highest wolves.
    pub list: u16,
    /// The pair of the two lowest.
    pub place: u16,
}

impl Key {
    /// The key of these very squares.
    #[inline(never)]
    pub fn of(mut wolves: Wolves) -> Self {
        for last in (1..4).rev() {
            for i in 0..last {
                if wolves[i] > wolves[i + 1] {
                    wolves.swap(i, i + 1);
                }
            }
        }
        let pair = |low, high| (slot(high) * (slot(high) - 1) / 2 + slot(low)) as u16;
        Self { list: pair(wolves[2], wolves[3]), place: pair(wolves[0], wolves[1]) }
    }

    /// The key under which the wolves are listed, and whether it is that of their mirror image.
    pub fn listed(wolves: Wolves) -> (Self, bool) {
        let mut image = wolves;
        image.iter_mut().for_each(|wolf| *wolf = mirror(*wolf));
        let (own, image) = (Self::of(wolves), Self::of(image));
        if image < own { (image, true) } else { (own, false) }
    }
}

/// Adds a word to a checksum that starts at zero.
pub const fn checksum(sum: u16, word: u16) -> u16 {
    sum.rotate_left(1).wrapping_add(word)
}
