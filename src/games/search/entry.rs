//! What the four-in-a-row games keep in the hash table: two words that confirm the key, the score,
//! and the depth with the best move.

use super::{Key, Score, Table, stones_at_end};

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

    /// The rows of their table: 256 KB. Clearing more would hold up an XT's start, and it takes
    /// minutes to fill this much.
    pub const TABLE_ROWS: u16 = 0x4000;

    /// The result of a search to `depth` between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(score: Score, best: u8, alpha: Score, beta: Score, depth: u8) -> Self {
        let at_least = if score > alpha { AT_LEAST } else { 0 };
        let at_most = if score < beta { AT_MOST } else { 0 };
        Self { score, depth_and_bounds: depth | at_least | at_most, best }
    }

    /// What `table` knows about the position with `key`.
    #[inline(always)]
    pub fn find(table: &Table, key: &Key) -> Option<Self> {
        let word = table.slot(key.0[0])?;
        (word(0) == key.0[1] && word(1) == key.0[2]).then(|| {
            let [depth_and_bounds, best] = word(3).to_le_bytes();
            Self { score: word(2) as Score, depth_and_bounds, best }
        })
    }

    /// Remembers this for the position with `key`.
    #[inline(always)]
    pub fn store(self, table: &mut Table, key: &Key) {
        let depth_and_best = u16::from_le_bytes([self.depth_and_bounds, self.best]);
        table.fill_slot(key.0[0], [key.0[1], key.0[2], self.score as u16, depth_and_best]);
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
