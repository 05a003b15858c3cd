//! The hash table of searched positions, in far memory.

use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// Slots of four words, two to a row of far memory. One word of a position's hash picks its slot;
/// what the four words mean, and how they confirm the rest of the hash, is up to each search.
///
/// The newest entry always wins its slot, since an XT cannot fill the table in one search.
pub struct Table {
    memory: Option<FarBlock>,
    /// One less than the rows, which are a power of two.
    row_mask: u16,
    /// Whether it holds what the memory held before. Clearing it would hold up the start.
    is_raw: bool,
}

impl Table {
    /// No table. Searches work without one, but more slowly.
    pub const NONE: Self = Self { memory: None, row_mask: 0, is_raw: false };

    /// Gives the table as many of `most_rows` as free memory allows. The next search empties it.
    #[inline(never)]
    pub fn reset(&mut self, most_rows: u16) {
        self.memory = None;
        let (free, mut rows) = (FarBlock::largest().min(most_rows), 0x8000);
        while rows > free {
            rows >>= 1;
        }
        if rows != 0 {
            self.memory = FarBlock::allocate_uncleared(rows).ok();
            (self.row_mask, self.is_raw) = (rows - 1, true);
        }
    }

    /// Must come between [`reset`](Self::reset) and the first use. It takes an XT half a second, so
    /// call it before a search's clock starts.
    #[inline(never)]
    pub fn prepare(&mut self) {
        if let Some(memory) = self.memory.as_mut().filter(|_| self.is_raw) {
            memory.clear();
        }
        self.is_raw = false;
    }

    /// The row of a slot, and its first word there.
    #[inline(always)]
    fn place(&self, hash: u16) -> (u16, u8) {
        (hash & self.row_mask, if hash & 0x8000 == 0 { 0 } else { 4 })
    }

    /// Reads the words of the slot for `hash`, one by one, so that a miss costs only the first.
    #[inline(always)]
    pub fn slot(&self, hash: u16) -> Option<impl Fn(u8) -> u16> {
        let (row, first) = self.place(hash);
        let memory = self.memory.as_ref()?;
        Some(
            #[inline(always)]
            move |index| memory.row_word(row, first | index),
        )
    }

    /// Replaces the words of the slot for `hash`.
    #[inline(always)]
    pub fn fill_slot(&mut self, hash: u16, words: [u16; 4]) {
        let (row, first) = self.place(hash);
        let Some(memory) = &mut self.memory else { return };
        memory.set_row_word(row, first, words[0]);
        memory.set_row_word(row, first | 1, words[1]);
        memory.set_row_word(row, first | 2, words[2]);
        memory.set_row_word(row, first | 3, words[3]);
    }
}

/// A table of any size can fill all free memory, but finding a slot takes a multiplication.
impl Table {
    /// Empties the table, and gives it all of `most_rows` that free memory allows.
    #[inline(never)]
    pub fn reset_to_any_size(&mut self, most_rows: u16) {
        self.memory = None;
        self.memory = FarBlock::allocate(FarBlock::largest().min(most_rows)).ok();
    }

    /// Its rows of 16 bytes.
    pub fn rows(&self) -> u16 {
        self.memory.as_ref().map_or(0, FarBlock::rows)
    }

    /// The words of the slot for `hash`.
    #[inline(always)]
    pub fn read_slot(&self, hash: u16) -> Option<[u16; 4]> {
        self.memory.as_ref().map(|memory| memory.hashed_words(hash))
    }

    /// Replaces them.
    #[inline(always)]
    pub fn write_slot(&mut self, hash: u16, words: [u16; 4]) {
        if let Some(memory) = &mut self.memory {
            memory.set_hashed_words(hash, words);
        }
    }
}
