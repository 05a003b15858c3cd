//! Classes of entries: those of a group, those whose title has a `k`, or `t` before `h`.
//!
//! A search takes the entries that are in all of a few classes, and reads only their records. Each
//! pair of the 15 commonest characters has a class, so the searches that match most titles read
//! none.

use crate::menu::groups::MAX_GROUPS;
use crate::menu::record::{Fact, Record};
use crate::menu::value::fold;

/// Characters, folded, by their symbols. The first 15 are common, and 15 stands for all the others.
const CHARACTERS: &[u8] = b" eaortinslcdmhu\0gpbfkwyvzxjq0123456789";
const RARE: u8 = 15;
/// The symbols past those of [`CHARACTERS`] are shared.
const SYMBOLS: u8 = 48;

const FIRST_SYMBOL: u16 = 256;
/// The entries that were not deleted.
pub const PRESENT: u16 = FIRST_SYMBOL + SYMBOLS as u16;
/// The favourites.
pub const FAVOURITE: u16 = PRESENT + 1;
/// The entries that have a hot key.
pub const KEYED: u16 = PRESENT + 2;
/// The entries of no group. Those of each group follow.
pub const UNGROUPED: u16 = PRESENT + 3;
/// How many classes there are.
pub const CLASSES: u16 = UNGROUPED + 1 + MAX_GROUPS as u16;

static SYMBOL: [u8; 256] = {
    let (mut symbols, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let (folded, mut at, own) = (fold(byte as u8), 0, CHARACTERS.len() as u8);
        while at < own && CHARACTERS[at as usize] != folded {
            at += 1;
        }
        symbols[byte] = if at < own { at } else { own + folded % (SYMBOLS - own) };
        byte += 1;
    }
    symbols
};

/// A class of the titles that hold `text`, by its last two characters; and whether it is that of
/// no others.
pub fn of_text(text: &[u8]) -> (u16, bool) {
    let symbol = |byte: u8| SYMBOL[usize::from(byte)];
    match *text {
        [.., before, last] if symbol(last) < RARE => {
            let pair = symbol(before).min(RARE) << 4 | symbol(last);
            (pair.into(), text.len() == 2 && symbol(before) < RARE)
        }
        [.., last] => {
            let is_own = usize::from(symbol(last)) < CHARACTERS.len();
            (FIRST_SYMBOL + u16::from(symbol(last)), text.len() == 1 && is_own)
        }
        [] => (PRESENT, true),
    }
}

/// For each class, which of up to 16 entries are in it.
pub struct Marks(pub [u16; CLASSES as usize]);

impl Marks {
    /// No entries.
    pub const NONE: Self = Self([0; _]);

    /// Sets `bit` in the classes of an entry. Call [`complete`](Self::complete) after the last.
    #[inline(never)]
    pub fn add(&mut self, record: &Record, bit: u16) {
        let mut before = RARE << 4;
        for &byte in record.title() {
            let symbol = SYMBOL[usize::from(byte)];
            // A pair that ends in a rare character is never asked for.
            if symbol < RARE {
                self.0[usize::from(before | symbol)] |= bit;
                before = symbol << 4;
            } else {
                self.0[FIRST_SYMBOL as usize + usize::from(symbol % 64)] |= bit;
                before = RARE << 4;
            }
        }
        if record.is_present() {
            self.0[PRESENT as usize] |= bit;
            self.0[usize::from(UNGROUPED + u16::from(record.fact(Fact::Group)))] |= bit;
        }
        if record.fact(Fact::Favourite) != 0 {
            self.0[FAVOURITE as usize] |= bit;
        }
        if record.fact(Fact::Key) != 0 {
            self.0[KEYED as usize] |= bit;
        }
    }

    /// A title has a common character if it has a pair that ends in it. That is quicker to find out
    /// for 16 titles at once than for each character.
    #[inline(never)]
    pub fn complete(&mut self) {
        for symbol in 0..usize::from(RARE) {
            macro_rules! pairs {
                ($($before:literal)*) => { 0 $(| self.0[$before * 16 + symbol])* };
            }
            self.0[FIRST_SYMBOL as usize + symbol] = pairs!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        }
    }
}
