//! The tokens and symbols of a file, in far memory.
//!
//! Each symbol has a row. After the symbols comes a pool, which spellings fill from the bottom and
//! tokens from the top.

use crate::base::FarMemory;
use crate::games::zrf::Far;

/// The token `)`. A word's token is the number of its symbol, with `DOLLAR` if it has one.
pub const CLOSE: u16 = 0;
/// Marks `(`. The other bits are the index of its `)`.
pub const OPEN: u16 = 0x8000;
/// Marks a symbol that is a string.
pub const STRING: u16 = 0x4000;
/// Marks a word into which arguments are pasted, such as `line-$1`.
pub const DOLLAR: u16 = 0x2000;
/// Marks `$1`, `$2` and so on. The bits of `SYMBOL` are the number.
pub const PARAMETER: u16 = 0x1000;
/// The bits that number a symbol.
pub const SYMBOL: u16 = 0x07FF;

const POOL_ROWS: u16 = 4095;

/// The words of a symbol's row. Its other eight bytes are its meanings.
#[derive(Clone, Copy)]
pub enum Field {
    /// The next symbol with the same hash.
    Next,
    Spelling,
    Length,
    /// The index of the macro's first token, or 0.
    Macro,
}

/// What a name can stand for. One name may be several of these at once.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Square,
    Direction,
    Zone,
    Piece,
    Player,
    MoveType,
    Flag,
}

/// The rows of far memory to offer for a file of `size` bytes. Fewer may do.
pub fn rows_wanted(size: u32) -> u16 {
    2048 + (size.min(0x4000) as u16) / 4
}

/// A file in memory.
pub struct Store<'a> {
    /// Set once anything did not fit.
    pub full: bool,
    /// The number of tokens.
    pub tokens: u16,
    symbols: u16,
    pool_row: u16,
    pool_end: u16,
    spelled: u16,
    far: &'a mut Far,
    buckets: [u16; 256],
}

impl<'a> Store<'a> {
    /// An empty store in zeroed memory of at least 16 rows.
    pub fn new(far: &'a mut Far) -> Self {
        let pool_row = (far.rows() / 3).min(SYMBOL);
        let pool_end = (far.rows() - pool_row).min(POOL_ROWS) * 16 - 2;
        let buckets = [0; 256];
        Self { full: false, tokens: 0, symbols: 0, pool_row, pool_end, spelled: 0, far, buckets }
    }

    fn has_room(&mut self) -> bool {
        self.full |= self.spelled + 4 > self.pool_end - self.tokens * 2;
        !self.full
    }

    /// Token number `index`.
    #[inline(never)]
    pub fn token(&self, index: u16) -> u16 {
        let at = self.pool_end - index * 2;
        u16::from_le_bytes([self.pool_byte(at), self.pool_byte(at + 1)])
    }

    /// Replaces token number `index`.
    #[inline(never)]
    pub fn set_token(&mut self, index: u16, token: u16) {
        let at = self.pool_end - index * 2;
        self.far.set_byte_at(self.pool_row, at, token as u8);
        self.far.set_byte_at(self.pool_row, at + 1, (token >> 8) as u8);
    }

    /// Appends a token.
    pub fn push_token(&mut self, token: u16) {
        if self.has_room() {
            self.set_token(self.tokens, token);
            self.tokens += 1;
        }
    }

    /// A byte of a spelling.
    pub fn pool_byte(&self, at: u16) -> u8 {
        self.far.byte_at(self.pool_row, at)
    }

    /// A field of the symbol in `token`.
    #[inline(never)]
    pub fn field(&self, token: u16, field: Field) -> u16 {
        self.far.row_word(token & SYMBOL, field as u8)
    }

    /// Writes a field.
    #[inline(never)]
    pub fn set_field(&mut self, token: u16, field: Field, value: u16) {
        self.far.set_row_word(token & SYMBOL, field as u8, value);
    }

    /// The number, from 1, of the thing of this kind that `token` names; otherwise 0.
    #[inline(never)]
    pub fn meaning(&self, token: u16, kind: Kind) -> u8 {
        if token > SYMBOL { 0 } else { self.far.row_byte(token, 8 + kind as u8) }
    }

    /// Gives a word a meaning.
    #[inline(never)]
    pub fn set_meaning(&mut self, token: u16, kind: Kind, meaning: u8) {
        self.far.set_row_byte(token & SYMBOL, 8 + kind as u8, meaning);
    }

    /// Takes every meaning from every word.
    pub fn forget_meanings(&mut self) {
        for symbol in 0..self.symbols + 1 {
            for column in 4..8 {
                self.far.set_row_word(symbol, column, 0);
            }
        }
    }

    /// Appends a letter to the spelling of the next new symbol.
    pub fn spell(&mut self, letter: u8) {
        if self.has_room() {
            self.far.set_byte_at(self.pool_row, self.spelled, letter);
            self.spelled += 1;
        }
    }

    /// Makes a symbol of the last `length` letters spelled.
    pub fn new_symbol(&mut self, length: u16) -> u16 {
        self.full |= self.symbols + 1 >= self.pool_row;
        if !self.full {
            self.symbols += 1;
            self.set_field(self.symbols, Field::Spelling, self.spelled - length);
            self.set_field(self.symbols, Field::Length, length);
        }
        self.symbols
    }

    /// The symbol for `word`, which is made if there is none.
    pub fn intern(&mut self, word: &[u8]) -> u16 {
        let hash = word.iter().fold(0u8, |hash, &letter| hash.rotate_left(3).wrapping_add(letter));
        let first = self.buckets[usize::from(hash)];
        let mut symbol = first;
        while symbol != 0 {
            if self.is_spelled(symbol, word) {
                return symbol;
            }
            symbol = self.field(symbol, Field::Next);
        }
        word.iter().for_each(|&letter| self.spell(letter));
        symbol = self.new_symbol(word.len() as u16);
        if !self.full {
            self.set_field(symbol, Field::Next, first);
            self.buckets[usize::from(hash)] = symbol;
        }
        symbol
    }

    fn is_spelled(&self, symbol: u16, word: &[u8]) -> bool {
        self.field(symbol, Field::Length) == word.len() as u16
            && (self.field(symbol, Field::Spelling)..)
                .zip(word)
                .all(|(at, &letter)| self.pool_byte(at) == letter)
    }
}
