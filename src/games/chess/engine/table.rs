//! The hash table: what earlier searches of a position found, in up to 64 KB of far memory.

use crate::games::chess::board::Move;
use pilota::base::FarMemory;

/// The rows of the largest table. A row holds two entries of four words.
pub const TABLE_ROWS: u16 = 4096;

/// The score is at least the one stored.
pub const LOWER: u8 = 1;
/// The score is at most the one stored.
pub const UPPER: u8 = 2;

#[cfg(target_arch = "msp430")]
type Memory = pilota::dos::FarBlock;
#[cfg(not(target_arch = "msp430"))]
type Memory = [u16; TABLE_ROWS as usize * 8];

/// What is known about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The best move, if one was found.
    pub best: Move,
    /// The score, with mates counted from this position.
    pub score: i16,
    /// The depth of the search.
    pub depth: i8,
    /// [`LOWER`], [`UPPER`] or both.
    pub bounds: u8,
}

/// A table whose newest entry always wins: an XT cannot fill it in one search.
pub struct Table {
    memory: Option<Memory>,
    /// The bits of a key that give its row.
    mask: u16,
}

impl Table {
    /// A table without memory, which remembers nothing.
    pub const NONE: Self = Self { memory: None, mask: 0 };

    /// Empties the table, first taking as much memory as it can use.
    pub fn reset(&mut self) {
        self.memory = None;
        let mut rows = TABLE_ROWS;
        while self.memory.is_none() && rows > 0 {
            self.memory = allocate(rows);
            self.mask = rows - 1;
            rows /= 2;
        }
    }

    /// The row of a key's entry, and its first word there.
    #[inline(always)]
    fn place(&self, low: u16) -> (u16, u8) {
        (low & self.mask, if low >= 0x8000 { 4 } else { 0 })
    }

    /// The entry with this key.
    #[inline(always)]
    pub fn find(&self, [low, high]: [u16; 2]) -> Option<Entry> {
        let (memory, (row, first)) = (self.memory.as_ref()?, self.place(low));
        let word = |index| memory.row_word(row, first + index);
        (word(0) == high).then(|| {
            let [depth, bounds] = word(3).to_le_bytes();
            Entry { best: Move(word(1)), score: word(2) as i16, depth: depth as i8, bounds }
        })
    }

    /// Stores an entry.
    #[inline(always)]
    pub fn store(&mut self, [low, high]: [u16; 2], entry: Entry) {
        let (row, first) = self.place(low);
        let Some(memory) = &mut self.memory else { return };
        memory.set_row_word(row, first, high);
        memory.set_row_word(row, first + 1, entry.best.0);
        memory.set_row_word(row, first + 2, entry.score as u16);
        memory.set_row_word(row, first + 3, u16::from_le_bytes([entry.depth as u8, entry.bounds]));
    }
}

#[cfg(target_arch = "msp430")]
fn allocate(rows: u16) -> Option<Memory> {
    Memory::allocate(rows).ok()
}

#[cfg(not(target_arch = "msp430"))]
fn allocate(_rows: u16) -> Option<Memory> {
    Some([0; _])
}
