//! Blocks of memory outside the data segment.

use super::error::Result;
use super::sys::far::{Block, Place};
use crate::base::FarMemory;

/// Memory outside the data segment, used through [`FarMemory`] and freed when dropped. It stays
/// valid across a swap. Sixteen can be alive at once.
///
/// ```
/// use pilota::{base::FarMemory, dos::FarBlock};
///
/// let mut table = FarBlock::allocate(8192)?; // 128 KB
/// table.set_row_word(8191, 7, 1987);
/// assert_eq!(table.row_word(8191, 7), 1987);
/// # Ok::<(), pilota::dos::Error>(())
/// ```
pub struct FarBlock(pub(super) Block);

impl FarBlock {
    /// A zeroed block of `rows` times 16 bytes; at least one row.
    pub fn allocate(rows: u16) -> Result<Self> {
        let mut block = Self::allocate_uncleared(rows)?;
        block.clear();
        Ok(block)
    }

    /// Like [`allocate`](Self::allocate), but faster: the block holds whatever was there before.
    pub fn allocate_uncleared(rows: u16) -> Result<Self> {
        Block::allocate(rows).map(Self)
    }

    /// The most rows that [`allocate`](Self::allocate) could give now.
    pub fn largest() -> u16 {
        Block::largest()
    }

    /// Gives back all but the first `rows` rows.
    pub fn shrink(&mut self, rows: u16) {
        self.0.shrink(rows);
    }

    /// The four words that `hash` picks out of the whole block, for Pilota's own hash tables.
    #[doc(hidden)]
    #[inline(always)]
    pub fn hashed_words(&self, hash: u16) -> [u16; 4] {
        let (place, at) = self.hashed_place(hash);
        // SAFETY: they are a half of one of its rows.
        unsafe {
            [
                self.0.word(place, at),
                self.0.word(place, at + 2),
                self.0.word(place, at + 4),
                self.0.word(place, at + 6),
            ]
        }
    }

    /// Replaces the words that [`hashed_words`](Self::hashed_words) reads.
    #[doc(hidden)]
    #[inline(always)]
    pub fn set_hashed_words(&mut self, hash: u16, words: [u16; 4]) {
        let (place, at) = self.hashed_place(hash);
        // SAFETY: they are a half of one of its rows.
        unsafe {
            self.0.set_word(place, at, words[0]);
            self.0.set_word(place, at + 2, words[1]);
            self.0.set_word(place, at + 4, words[2]);
            self.0.set_word(place, at + 6, words[3]);
        }
    }

    /// Scaling gives a row below the number of rows, of which there is at least one.
    #[inline(always)]
    fn hashed_place(&self, hash: u16) -> (Place, u16) {
        let row = (u32::from(hash) * u32::from(self.rows())) >> 16;
        (self.0.place(row as u16), (hash & 1) * 8)
    }

    /// The start of `row`, after checking that `count` bytes from `offset` lie within both
    /// 64 KB of it and the block.
    #[inline(never)]
    pub(super) fn span(&self, row: u16, offset: u16, count: u16) -> Place {
        if count > 0 {
            let last = offset.checked_add(count - 1);
            assert!(last.is_some_and(|last| last / 16 < self.rows().saturating_sub(row)));
        }
        self.0.place(row)
    }

    #[inline]
    fn row(&self, row: u16) -> Place {
        assert!(row < self.rows());
        self.0.place(row)
    }

    #[inline]
    fn word_offset(&self, index: u16) -> u16 {
        assert!(index <= self.0.last() / 2);
        index * 2
    }
}

fn length(bytes: &[u8]) -> u16 {
    u16::try_from(bytes.len()).expect("at most 64 KB are copied at once")
}

// SAFETY, for each access below: the address was checked to lie within the block.
impl FarMemory for FarBlock {
    #[inline]
    fn rows(&self) -> u16 {
        self.0.rows()
    }

    fn byte_at(&self, row: u16, offset: u16) -> u8 {
        unsafe { self.0.byte(self.span(row, offset, 1), offset) }
    }

    fn set_byte_at(&mut self, row: u16, offset: u16, value: u8) {
        unsafe { self.0.set_byte(self.span(row, offset, 1), offset, value) }
    }

    #[inline]
    fn byte(&self, index: u16) -> u8 {
        assert!(index <= self.0.last());
        unsafe { self.0.byte(self.0.place(0), index) }
    }

    #[inline]
    fn set_byte(&mut self, index: u16, value: u8) {
        assert!(index <= self.0.last());
        unsafe { self.0.set_byte(self.0.place(0), index, value) }
    }

    #[inline]
    fn word(&self, index: u16) -> u16 {
        unsafe { self.0.word(self.0.place(0), self.word_offset(index)) }
    }

    #[inline]
    fn set_word(&mut self, index: u16, value: u16) {
        unsafe { self.0.set_word(self.0.place(0), self.word_offset(index), value) }
    }

    #[inline]
    fn row_byte(&self, row: u16, column: u8) -> u8 {
        unsafe { self.0.byte(self.row(row), (column % 16).into()) }
    }

    #[inline]
    fn set_row_byte(&mut self, row: u16, column: u8, value: u8) {
        unsafe { self.0.set_byte(self.row(row), (column % 16).into(), value) }
    }

    #[inline]
    fn row_word(&self, row: u16, column: u8) -> u16 {
        unsafe { self.0.word(self.row(row), (column % 8 * 2).into()) }
    }

    #[inline]
    fn set_row_word(&mut self, row: u16, column: u8, value: u16) {
        unsafe { self.0.set_word(self.row(row), (column % 8 * 2).into(), value) }
    }

    fn read(&self, row: u16, from: u16, bytes: &mut [u8]) {
        unsafe { self.0.read(self.span(row, from, length(bytes)), from, bytes) }
    }

    fn write(&mut self, row: u16, to: u16, bytes: &[u8]) {
        unsafe { self.0.write(self.span(row, to, length(bytes)), to, bytes) }
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}
