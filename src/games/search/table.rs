//! The hash table of searched positions, in far memory.

use super::{Key, Score, stones_at_end};
use pilota::base::FarMemory;

/// In an entry's depth byte: the true score is no less, or no more, than the stored one.
const AT_LEAST: u8 = 0x80;
const AT_MOST: u8 = 0x40;

/// What a search of one position found.
#[derive(Clone, Copy)]
pub struct Entry {
    score: Score,
    depth_and_bounds: u8,
    /// The best move, or the one that caused the cut-off.
    pub best: u8,
}

impl Entry {
    /// The depth of a search that goes on to the end of the game.
    pub const TO_THE_END: u8 = 0x3F;

    /// The result of a search to `depth` between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(score: Score, best: u8, alpha: Score, beta: Score, depth: u8) -> Self {
        let at_least = if score > alpha { AT_LEAST } else { 0 };
        let at_most = if score < beta { AT_MOST } else { 0 };
        Self { score, depth_and_bounds: depth | at_least | at_most, best }
    }

    /// The score, if it makes a search to `depth` between `alpha` and `beta` needless.
    #[inline(always)]
    pub fn settles(self, alpha: Score, beta: Score, depth: u8) -> Option<Score> {
        let Self { score, depth_and_bounds: flags, .. } = self;
        let deep_enough = flags & Self::TO_THE_END >= depth;
        // A forced win, once seen, holds at any depth.
        let usable = if score >= beta {
            flags & AT_LEAST != 0 && (deep_enough || score > 0 && stones_at_end(score).is_some())
        } else if score <= alpha {
            flags & AT_MOST != 0 && (deep_enough || score < 0 && stones_at_end(score).is_some())
        } else {
            deep_enough && flags >= AT_LEAST | AT_MOST
        };
        usable.then_some(score)
    }
}

/// The greatest power of two that does not exceed `rows`; 0 for 0.
fn power_of_two_in(rows: u16) -> u16 {
    let mut power = 0x8000;
    while power > rows {
        power >>= 1;
    }
    power
}

/// Where a table lies.
#[cfg(target_arch = "msp430")]
pub type Memory = pilota::dos::FarBlock;
/// Where a table lies.
#[cfg(not(target_arch = "msp430"))]
pub type Memory = &'static mut [u8];

/// Entries of four words, two to a row. A new entry replaces what was in its place.
pub struct Table {
    memory: Option<Memory>,
    /// One less than the rows in use, which are a power of two.
    row_mask: u16,
}

impl Table {
    /// 256 KB. Clearing more would hold up an XT's start, and it takes minutes to fill this much.
    pub const MAX_ROWS: u16 = 0x4000;

    /// No table. Searches work without one, but more slowly.
    pub const NONE: Self = Self { memory: None, row_mask: 0 };

    /// A table in zeroed `memory`, of which it uses a power of two rows.
    pub fn new(memory: Memory) -> Self {
        let rows = power_of_two_in(memory.rows());
        Self { memory: (rows != 0).then_some(memory), row_mask: rows.wrapping_sub(1) }
    }

    /// Moves into as much of the free memory as it can use, if DOS has any.
    #[cfg(target_arch = "msp430")]
    pub fn take_free_memory(&mut self) {
        if let Ok(memory) = Memory::allocate(power_of_two_in(Memory::largest().min(Self::MAX_ROWS)))
        {
            *self = Self::new(memory);
        }
    }

    #[inline(always)]
    fn place(&self, key: &Key) -> (u16, u8) {
        (key.0[0] & self.row_mask, if key.0[0] & 0x8000 == 0 { 0 } else { 4 })
    }

    /// What is known about the position with `key`.
    #[inline(always)]
    pub fn probe(&self, key: &Key) -> Option<Entry> {
        let (row, half) = self.place(key);
        let memory = self.memory.as_ref()?;
        let word = |index| memory.row_word(row, half | index);
        (word(0) == key.0[1] && word(1) == key.0[2]).then(|| {
            let [depth_and_bounds, best] = word(3).to_le_bytes();
            Entry { score: word(2) as Score, depth_and_bounds, best }
        })
    }

    /// Remembers `entry` for the position with `key`.
    #[inline(always)]
    pub fn store(&mut self, key: &Key, entry: Entry) {
        let (row, half) = self.place(key);
        let Some(memory) = &mut self.memory else { return };
        let mut set = |index, word| memory.set_row_word(row, half | index, word);
        set(0, key.0[1]);
        set(1, key.0[2]);
        set(2, entry.score as u16);
        set(3, u16::from_le_bytes([entry.depth_and_bounds, entry.best]));
    }
}
