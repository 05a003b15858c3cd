//! Finds lists that expand to the same code again, which large files do thousands of times.

use crate::games::zrf::read::IDENTITY_WORDS;
use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// A list and its arguments.
pub type Identity = [u16; IDENTITY_WORDS];

/// In the place of an address: the list was compiled where it stands, and is long.
pub const SEEN: u16 = 1;

const MOST_ROWS: u16 = 2048;
const ADDRESS: u8 = IDENTITY_WORDS as u8;

/// The addresses of lists' code, a row for each. A newer one may push out an older.
pub struct Routines(Option<FarBlock>);

impl Routines {
    pub const NONE: Self = Self(None);

    fn row(table: &FarBlock, identity: &Identity) -> u16 {
        let mix = |hash: u16, &word: &u16| (hash ^ word).wrapping_mul(0x9E37).swap_bytes();
        identity.iter().fold(0, mix) % table.rows()
    }

    /// What was kept for a list, or 0.
    #[inline(never)]
    pub fn find(&self, identity: &Identity) -> u16 {
        let Some(table) = &self.0 else { return 0 };
        let row = Self::row(table, identity);
        let is_same =
            (0..).zip(identity).all(|(column, &word)| table.row_word(row, column) == word);
        if is_same { table.row_word(row, ADDRESS) } else { 0 }
    }

    #[inline(never)]
    pub fn keep(&mut self, identity: &Identity, address: u16) {
        if self.0.is_none() {
            self.0 = FarBlock::allocate((FarBlock::largest() / 4).min(MOST_ROWS) | 1).ok();
        }
        if let Some(table) = &mut self.0 {
            let row = Self::row(table, identity);
            for (column, &word) in (0..).zip(identity.iter().chain([&address])) {
                table.set_row_word(row, column, word);
            }
        }
    }
}
