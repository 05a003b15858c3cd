//! The tokens and symbols of a file, in far memory.
//!
//! First comes a pool, which spellings fill from the bottom and tokens from the top. After it each
//! symbol has a row.

use super::word;
use pilota::base::FarMemory;
use pilota::dos::FarBlock;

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
    1200 + (size.min(20_000) as u16) / 4
}

/// A file in memory.
pub struct Store<'a> {
    /// Set once anything did not fit.
    pub full: bool,
    /// The number of tokens.
    pub tokens: u16,
    symbols: u16,
    symbol_row: u16,
    /// The word that holds token 0.
    pool_top: u16,
    spelled: u16,
    far: &'a mut FarBlock,
    buckets: [u16; 256],
}

impl<'a> Store<'a> {
    /// An empty store in zeroed memory of at least 16 rows.
    pub fn new(far: &'a mut FarBlock) -> Self {
        let symbol_row = (far.rows() - far.rows() / 3).min(POOL_ROWS);
        let (pool_top, buckets) = (symbol_row * 8 - 1, [0; 256]);
        Self { full: false, tokens: 0, symbols: 0, symbol_row, pool_top, spelled: 0, far, buckets }
    }

    fn row(&self, token: u16) -> u16 {
        self.symbol_row + (token & SYMBOL)
    }

    /// Whether so many more letters fit, and the next few tokens.
    fn has_room(&mut self, letters: u16) -> bool {
        self.full |= self.spelled / 2 + letters / 2 + 4 > self.pool_top - self.tokens;
        !self.full
    }

    /// Token number `index`.
    #[inline(never)]
    pub fn token(&self, index: u16) -> u16 {
        self.inlined_token(index)
    }

    /// The same without a call, for the reader's inner loop.
    #[inline(always)]
    pub fn inlined_token(&self, index: u16) -> u16 {
        self.far.word(self.pool_top - index)
    }

    /// Replaces token number `index`.
    #[inline(never)]
    pub fn set_token(&mut self, index: u16, token: u16) {
        self.far.set_word(self.pool_top - index, token);
    }

    /// Appends a token.
    pub fn push_token(&mut self, token: u16) {
        if self.has_room(0) {
            self.set_token(self.tokens, token);
            self.tokens += 1;
        }
    }

    /// A byte of a spelling.
    #[inline]
    pub fn pool_byte(&self, at: u16) -> u8 {
        self.far.byte(at)
    }

    /// A field of the symbol in `token`.
    #[inline(never)]
    pub fn field(&self, token: u16, field: Field) -> u16 {
        self.far.row_word(self.row(token), field as u8)
    }

    /// Writes a field.
    #[inline(never)]
    pub fn set_field(&mut self, token: u16, field: Field, value: u16) {
        self.far.set_row_word(self.row(token), field as u8, value);
    }

    /// The number, from 1, of the thing of this kind that `token` names; otherwise 0.
    #[inline(never)]
    pub fn meaning(&self, token: u16, kind: Kind) -> u8 {
        if token > SYMBOL { 0 } else { self.far.row_byte(self.row(token), 8 + kind as u8) }
    }

    /// Gives a word a meaning.
    #[inline(never)]
    pub fn set_meaning(&mut self, token: u16, kind: Kind, meaning: u8) {
        self.far.set_row_byte(self.row(token), 8 + kind as u8, meaning);
    }

    /// Takes every meaning from every word.
    pub fn forget_meanings(&mut self) {
        for symbol in 0..self.symbols + 1 {
            for column in 4..8 {
                self.far.set_row_word(self.row(symbol), column, 0);
            }
        }
    }

    /// Appends to the spelling of the next new symbol.
    #[inline(never)]
    pub fn spell(&mut self, letters: &[u8]) {
        if self.has_room(letters.len() as u16) {
            self.far.write(0, self.spelled, letters);
            self.spelled += letters.len() as u16;
        }
    }

    /// Makes a symbol of the last `length` letters spelled, before `next` in a chain.
    #[inline(never)]
    pub fn new_symbol(&mut self, length: u16, next: u16) -> u16 {
        let row = self.row(self.symbols + 1);
        self.full |= self.symbols == SYMBOL || row >= self.far.rows();
        if !self.full {
            self.symbols += 1;
            self.far.set_row_word(row, Field::Next as u8, next);
            self.far.set_row_word(row, Field::Spelling as u8, self.spelled - length);
            self.far.set_row_word(row, Field::Length as u8, length);
        }
        self.symbols
    }

    /// Makes the first symbols, which are the words of the language.
    pub fn learn_language(&mut self) {
        self.spell(word::ALL.as_bytes());
        self.spelled = 0;
        for &[length, hash] in word::KEYS {
            self.spelled += u16::from(length);
            self.link_symbol(length.into(), hash);
        }
    }

    /// The symbol for `word`, which is made if there is none.
    #[inline(never)]
    pub fn intern(&mut self, word: &[u8]) -> u16 {
        let hash = word::hash(word);
        let mut symbol = self.buckets[usize::from(hash)];
        while symbol != 0 {
            if self.is_spelled(symbol, word) {
                return symbol;
            }
            symbol = self.field(symbol, Field::Next);
        }
        self.spell(word);
        self.link_symbol(word.len() as u16, hash)
    }

    #[inline(never)]
    fn link_symbol(&mut self, length: u16, hash: u8) -> u16 {
        let symbol = self.new_symbol(length, self.buckets[usize::from(hash)]);
        if !self.full {
            self.buckets[usize::from(hash)] = symbol;
        }
        symbol
    }

    fn is_spelled(&self, symbol: u16, word: &[u8]) -> bool {
        let row = self.row(symbol);
        self.far.row_word(row, Field::Length as u8) == word.len() as u16
            && (self.far.row_word(row, Field::Spelling as u8)..)
                .zip(word)
                .all(|(at, &letter)| self.pool_byte(at) == letter)
    }
}
