//! Words of which the first lie in the data segment, and the rest in far memory.
//!
//! The comparison that tells them apart is the bounds check that an array would need anyway, so a
//! small game pays nothing for the room that a large one gets.

use pilota::base::FarMemory;
use pilota::dos::FarBlock;

const ROW_WORDS: u16 = 8;

/// The far words. They take memory once they are needed.
pub struct Spill(pub Option<FarBlock>);

impl Spill {
    #[cold]
    #[inline(never)]
    fn get(&self, index: u16) -> u16 {
        self.0.as_ref().map_or(0, |far| far.row_word(index / ROW_WORDS, index as u8))
    }

    #[cold]
    #[inline(never)]
    fn set(&mut self, index: u16, word: u16) {
        if let Some(far) = &mut self.0 {
            far.set_row_word(index / ROW_WORDS, index as u8, word);
        }
    }

    /// A block cannot grow, so the first request takes `most` words, or two thirds of what is free.
    #[cold]
    #[inline(never)]
    fn reserve(&mut self, words: u16, most: u16) -> bool {
        if self.0.is_none() {
            let rows = (FarBlock::largest() / 3 * 2).min(most / ROW_WORDS);
            self.0 = FarBlock::allocate_uncleared(rows).ok();
        }
        self.0.as_ref().is_some_and(|far| words / ROW_WORDS < far.rows())
    }
}

/// Up to `NEAR` near words and `FAR` far ones.
pub struct Words<const NEAR: usize, const FAR: u16> {
    pub near: [[u8; 2]; NEAR],
    pub spill: Spill,
}

impl<const NEAR: usize, const FAR: u16> Words<NEAR, FAR> {
    pub const EMPTY: Self = Self { near: [[0; 2]; _], spill: Spill(None) };

    /// Makes the words below `end` usable, and returns whether there is room for them.
    #[inline(always)]
    pub fn reserve(&mut self, end: u16) -> bool {
        usize::from(end) <= NEAR || self.spill.reserve(end - NEAR as u16, FAR)
    }

    /// Gives back the far memory from `end` on.
    pub fn shrink(&mut self, end: u16) {
        if let Some(far) = &mut self.spill.0 {
            far.shrink(end.saturating_sub(NEAR as u16) / ROW_WORDS + 2);
        }
    }

    /// The rows of far memory that it has.
    pub fn far_rows(&self) -> u16 {
        self.spill.0.as_ref().map_or(0, FarBlock::rows)
    }

    /// A word, without a call for a near one.
    #[inline(always)]
    pub fn fetch(&self, at: u16) -> u16 {
        match self.near.get(usize::from(at)) {
            Some(&word) => u16::from_le_bytes(word),
            None => self.spill.get(at - NEAR as u16),
        }
    }

    /// Writes a word in the same way.
    #[inline(always)]
    pub fn store(&mut self, at: u16, word: u16) {
        match self.near.get_mut(usize::from(at)) {
            Some(near) => *near = word.to_le_bytes(),
            None => self.spill.set(at - NEAR as u16, word),
        }
    }

    /// A word, in the fewest bytes of code.
    #[inline(never)]
    pub fn get(&self, at: u16) -> u16 {
        self.fetch(at)
    }

    /// Writes a word in the same way.
    #[inline(never)]
    pub fn set(&mut self, at: u16, word: u16) {
        self.store(at, word);
    }

    /// Several words for the price of one comparison.
    #[inline(always)]
    pub fn fetch_all<const COUNT: usize>(&self, at: u16) -> [u16; COUNT] {
        let (start, mut words) = (usize::from(at), [0; COUNT]);
        if start <= NEAR - COUNT {
            for (word, &near) in words.iter_mut().zip(&self.near[start..start + COUNT]) {
                *word = u16::from_le_bytes(near);
            }
            return words;
        }
        core::hint::cold_path();
        core::array::from_fn(
            #[inline(always)]
            |index| self.get(at + index as u16),
        )
    }

    /// Writes several words in the same way.
    #[inline(always)]
    pub fn store_all<const COUNT: usize>(&mut self, at: u16, words: [u16; COUNT]) {
        let start = usize::from(at);
        if start <= NEAR - COUNT {
            for (near, word) in self.near[start..start + COUNT].iter_mut().zip(words) {
                *near = word.to_le_bytes();
            }
        } else {
            self.set_all(at, &{ words });
        }
    }

    /// Writes several words in the fewest bytes of code.
    #[cold]
    #[inline(never)]
    pub fn set_all(&mut self, at: u16, words: &[u16]) {
        for (at, &word) in (at..).zip(words) {
            self.set(at, word);
        }
    }

    /// Copies the words of `from` to `to`, which lies before them or past their end.
    #[inline(never)]
    pub fn copy(&mut self, from: core::ops::Range<u16>, to: u16) {
        for (to, from) in (to..).zip(from) {
            self.store(to, self.fetch(from));
        }
    }
}
