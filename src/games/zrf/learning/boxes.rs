//! The matchboxes, in far memory.
//!
//! A position gets a box once something is learnt about it; until then it has all its matches. A box
//! is a row: the position's key, what is proved, and a bit for each match that was thrown away. A
//! position with more moves than those bits has further boxes.

use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// A position's hash.
pub type Key = [u16; 2];
/// The words of a box.
pub type Row = [u16; 8];

/// The word that is 0 in a free row. Otherwise it is 1, or 2 more than the match that is proved.
const PROOF: u8 = 2;
const FIRST_BITS: u8 = 3;
const MATCHES_IN_A_BOX: u16 = 80;

const MOST_ROWS: u16 = 16_384;
/// What is left free for searching.
const SPARE_ROWS: u16 = 1024;

/// All boxes of one game.
pub struct Boxes {
    table: Option<FarBlock>,
    /// The boxes in use.
    pub count: u16,
    /// Whether something could not be learnt for lack of a box.
    pub is_full: bool,
}

impl Boxes {
    pub const NONE: Self = Self { table: None, count: 0, is_full: false };

    /// The row of a key's box, or else the free one where it would be.
    #[inline(never)]
    fn row(table: &FarBlock, key: Key) -> u16 {
        let mut row = ((u32::from(key[0]) * u32::from(table.rows())) >> 16) as u16;
        while table.row_word(row, PROOF) != 0
            && [table.row_word(row, 0), table.row_word(row, 1)] != key
        {
            row = if row + 1 == table.rows() { 0 } else { row + 1 };
        }
        row
    }

    #[inline(never)]
    fn word(&self, key: Key, column: u8) -> u16 {
        self.table.as_ref().map_or(0, |table| table.row_word(Self::row(table, key), column))
    }

    /// Replaces a word of a box, which is made if need be. Returns whether there was room.
    #[inline(never)]
    fn set_word(&mut self, key: Key, column: u8, word: u16) -> bool {
        if self.table.is_none() {
            let free = FarBlock::largest();
            self.table =
                FarBlock::allocate(free.saturating_sub(SPARE_ROWS).max(free / 2).min(MOST_ROWS))
                    .ok();
        }
        let Some(table) = &mut self.table else { return false };
        let row = Self::row(table, key);
        if table.row_word(row, PROOF) == 0 {
            // Free rows keep the search for a box short, and end it.
            if self.count >= table.rows() - table.rows().div_ceil(8) {
                self.is_full = true;
                return false;
            }
            (0..)
                .zip([key[0], key[1], 1])
                .for_each(|(column, word)| table.set_row_word(row, column, word));
            self.count += 1;
        }
        table.set_row_word(row, column, word);
        true
    }

    /// The box and the word that have the bit for a match.
    fn place([low, high]: Key, number: u16) -> (Key, u8) {
        let further = (number / MATCHES_IN_A_BOX).wrapping_mul(0x9E37);
        (
            [low ^ further, high.wrapping_add(further)],
            FIRST_BITS + (number % MATCHES_IN_A_BOX / 16) as u8,
        )
    }

    /// The matches that are left for a position with so many `moves`.
    pub fn matches(&self, key: Key, moves: u16) -> impl Iterator<Item = u16> + Clone {
        let mut thrown = 0;
        (0..moves).filter(move |&number| {
            let place = || Self::place(key, number);
            thrown = if number % 16 == 0 { self.word(place().0, place().1) } else { thrown >> 1 };
            thrown & 1 == 0
        })
    }

    #[inline(never)]
    pub fn throw(&mut self, key: Key, number: u16) {
        let (own, column) = Self::place(key, number);
        if self.set_word(own, column, self.word(own, column) | 1 << (number % 16))
            && self.proved(key) == Some(number)
        {
            self.set_word(key, PROOF, 1);
        }
    }

    /// The match that has been proved never to lose.
    #[inline(never)]
    pub fn proved(&self, key: Key) -> Option<u16> {
        self.word(key, PROOF).checked_sub(2)
    }

    pub fn prove(&mut self, key: Key, number: u16) {
        self.set_word(key, PROOF, number + 2);
    }

    /// All boxes that are in use.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let rows =
            self.table.iter().flat_map(|table| (0..table.rows()).map(move |row| (table, row)));
        let used = rows.filter(|&(table, row)| table.row_word(row, PROOF) != 0);
        used.map(|(table, row)| core::array::from_fn(|column| table.row_word(row, column as u8)))
    }

    /// Adds one of those.
    pub fn insert(&mut self, row: &Row) {
        for column in PROOF..8 {
            if row[usize::from(column)] != 0 {
                self.set_word([row[0], row[1]], column, row[usize::from(column)]);
            }
        }
    }
}
