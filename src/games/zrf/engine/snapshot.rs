//! A position as bytes, for a search that jumps from one to another.

use super::{Engine, State};
use crate::games::zrf::ruleset::{Feature, SQUARES, Square};

/// The words of the state that a snapshot begins with.
const STATE_WORDS: usize = 7;
/// The most bytes of one.
pub const MOST_BYTES: usize = 2 * STATE_WORDS + 3 * SQUARES;

impl Engine {
    /// The bytes of this game's cells, attributes and reserves. The last two may not matter.
    fn snapshot_lengths(&self) -> [usize; 3] {
        let (rules, squares) = (&self.rules, usize::from(self.rules.squares));
        let has_drops = rules.drop_blocks[..rules.players.into()]
            .iter()
            .any(|&table| rules.pool.get(table + 1) != 0);
        let has_reserves = has_drops || rules.has(Feature::CountedReserves);
        let reserves = if has_reserves { 2 * usize::from(rules.last_cell()) } else { 0 };
        [squares, if rules.has(Feature::Attributes) { squares } else { 0 }, reserves]
    }

    /// The form of this game's snapshots.
    pub(crate) fn snapshots(&self) -> Snapshots {
        Snapshots(self.snapshot_lengths())
    }
}

/// The lengths of a snapshot's cells, attributes and reserves.
pub struct Snapshots([usize; 3]);

impl Snapshots {
    /// The bytes of one.
    pub fn length(&self) -> usize {
        2 * STATE_WORDS + self.0.iter().sum::<usize>()
    }

    #[inline(never)]
    pub fn take(&self, engine: &Engine, bytes: &mut [u8]) {
        let State { key, score, last_from, last_to, turn, move_type, parts, passes, .. } =
            engine.state;
        let (order, course) =
            (u16::from_le_bytes([turn, move_type]), u16::from_le_bytes([parts, passes]));
        let words = [key[0], key[1], score.cast_unsigned(), last_from, last_to, order, course];
        let (state, rest) = bytes.split_at_mut(2 * STATE_WORDS);
        for (bytes, word) in state.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        let [cells, attributes, reserves] = self.0;
        rest[..cells].copy_from_slice(&engine.cells[1..][..cells]);
        rest[cells..][..attributes].copy_from_slice(&engine.attributes[1..][..attributes]);
        for (bytes, count) in rest[cells + attributes..][..reserves]
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&engine.tallies[1..])
        {
            *bytes = count.to_le_bytes();
        }
    }

    /// Makes it the position. Nothing is kept to undo that.
    #[inline(never)]
    pub fn enter(&self, engine: &mut Engine, bytes: &[u8]) {
        let (words, rest) = bytes.split_at(2 * STATE_WORDS);
        let (words, state) = (words.as_chunks().0, &mut engine.state);
        let word = |index: usize| u16::from_le_bytes(words[index]);
        (state.key, state.score) = ([word(0), word(1)], word(2).cast_signed());
        (state.last_from, state.last_to) = (word(3), word(4));
        ([state.turn, state.move_type], [state.parts, state.passes]) = (words[5], words[6]);
        [state.chooser, state.mover, _] = engine.rules.turns[usize::from(state.turn)];
        let [cells, attributes, reserves] = self.0;
        for (square, &cell) in (1..).zip(&rest[..cells]) {
            if engine.cells[square % SQUARES] != cell {
                engine.replace(square as Square, cell);
            }
        }
        engine.attributes[1..][..attributes].copy_from_slice(&rest[cells..][..attributes]);
        for (&bytes, count) in rest[cells + attributes..][..reserves]
            .as_chunks()
            .0
            .iter()
            .zip(&mut engine.tallies[1..])
        {
            *count = u16::from_le_bytes(bytes);
        }
    }
}
