//! What earlier searches of a position found, as the hash table keeps it.

use crate::games::chess::board::Move;
use crate::games::search::Table;

/// The rows of the largest table: 64 KB.
pub const TABLE_ROWS: u16 = 4096;

/// The score is at least the one stored.
pub const LOWER: u8 = 1;
/// The score is at most the one stored.
pub const UPPER: u8 = 2;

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

impl Entry {
    /// The entry with this key.
    #[inline(always)]
    pub fn find(table: &Table, [low, high]: [u16; 2]) -> Option<Self> {
        let word = table.slot(low)?;
        (word(0) == high).then(|| {
            let [depth, bounds] = word(3).to_le_bytes();
            Self { best: Move(word(1)), score: word(2) as i16, depth: depth as i8, bounds }
        })
    }

    /// Stores the entry under this key.
    #[inline(always)]
    pub fn store(self, table: &mut Table, [low, high]: [u16; 2]) {
        let depth_and_bounds = u16::from_le_bytes([self.depth as u8, self.bounds]);
        table.fill_slot(low, [high, self.best.0, self.score as u16, depth_and_bounds]);
    }
}
