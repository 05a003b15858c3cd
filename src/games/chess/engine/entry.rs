//! What earlier searches of a position found, as the hash table keeps it.

use crate::games::chess::rules::Move;
use crate::games::search::Table;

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
        let [check, best, score, rest] = table.read_slot(low)?;
        let [depth, bounds] = rest.to_le_bytes();
        (check == high).then_some(Self {
            best: Move(best),
            score: score as i16,
            depth: depth as i8,
            bounds,
        })
    }

    /// Stores the entry under this key.
    #[inline(always)]
    pub fn store(self, table: &mut Table, [low, high]: [u16; 2]) {
        let depth_and_bounds = u16::from_le_bytes([self.depth as u8, self.bounds]);
        table.write_slot(low, [high, self.best.0, self.score as u16, depth_and_bounds]);
    }
}
