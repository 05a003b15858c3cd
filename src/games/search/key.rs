//! Zobrist hashing.

use crate::games::Side;
use pilota::base::Random;

/// The hash of a position.
///
/// One word picks the place in the table and two more confirm it. With one confirming word, a
/// minute's search would meet a false match about every other time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) [u16; 3]);

impl Key {
    /// All zero bytes, for statics.
    pub const ZERO: Self = Self([0; 3]);
}

/// The random words of each stone on each cell.
pub struct KeyTable([[[u16; 256]; 2]; 3]);

impl KeyTable {
    /// All zero bytes, until [`fill`](Self::fill).
    pub const BLANK: Self = Self([[[0; 256]; 2]; 3]);

    /// Draws the words, and returns the key of the empty board. Each `variant` gets its own.
    pub fn fill(&mut self, variant: u8) -> Key {
        let mut random = Random::new(variant.into());
        self.0.as_flattened_mut().as_flattened_mut().fill_with(|| random.word());
        Key([random.word(), random.word(), random.word()])
    }

    /// Adds to `key` a stone of `side` on `cell`, or takes it away.
    #[inline(always)]
    pub fn toggle(&self, key: &mut Key, side: Side, cell: u8) {
        let (side, cell) = (side as usize, usize::from(cell));
        key.0[0] ^= self.0[0][side][cell];
        key.0[1] ^= self.0[1][side][cell];
        key.0[2] ^= self.0[2][side][cell];
    }
}
