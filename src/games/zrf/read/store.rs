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
pub const SYMBOL: u16 = 0x0FFF;

const POOL_ROWS: u16 = 4095;

/// What stays free beside a store, for the papers of a small game.
const FREE_ROWS: u16 = 128;
/// The symbols that may be made while a game is compiled: squares, and words with arguments.
const LATE_SYMBOLS: u16 = 1024;
/// The rows that are kept for their spellings.
const LATE_LETTER_ROWS: u16 = 256;
/// The byte of a word's row that holds its length. The seven after it hold its meanings.
const LENGTH: u8 = 8;

/// The first words of a symbol's row.
#[derive(Clone, Copy)]
pub enum Field {
    /// The next symbol with the same hash.
    Next,
    Spelling,
    /// The index of the macro's first token, or 0.
    Macro,
    /// The square that a word names, or the length of a string.
    Extent,
}

/// What a name can stand for, beside a square. One name may be several of these at once.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Direction,
    Zone,
    Piece,
    Player,
    MoveType,
    Flag,
    /// The last two have half a byte each.
    Attribute,
    PositionFlag,
}

impl Kind {
    /// Its byte in a row, its bits there, and how far they are shifted.
    fn place(self) -> (u8, u8, u8) {
        let column = LENGTH + 1 + (self as u8).min(Self::Attribute as u8);
        match self {
            Self::Attribute => (column, 0x0F, 0),
            Self::PositionFlag => (column, 0xF0, 4),
            _ => (column, 0xFF, 0),
        }
    }
}

/// A file in memory.
pub struct Store {
    /// Set once anything did not fit.
    pub full: bool,
    /// The number of tokens.
    pub tokens: u16,
    symbols: u16,
    symbol_row: u16,
    /// The word that holds token 0.
    pool_top: u16,
    spelled: u16,
    far: FarBlock,
    buckets: [u16; 256],
}

impl Store {
    /// The memory for a store: nearly all that it could use, since includes hide a file's size.
    pub fn memory() -> Option<FarBlock> {
        let rows =
            FarBlock::largest().checked_sub(FREE_ROWS).filter(|&rows| rows > 2 * FREE_ROWS)?;
        FarBlock::allocate_uncleared(rows.min(POOL_ROWS + SYMBOL + 1)).ok()
    }

    /// An empty store.
    pub fn new(mut far: FarBlock) -> Self {
        let symbol_row = (far.rows() - far.rows() / 3).min(POOL_ROWS);
        // The row of symbol 0, which stands for a string that was dropped.
        far.write(symbol_row, 0, &[0; 16]);
        let (pool_top, buckets) = (symbol_row * 8 - 1, [0; 256]);
        Self { full: false, tokens: 0, symbols: 0, symbol_row, pool_top, spelled: 0, far, buckets }
    }

    /// Once the file is read, gives back what compiling cannot need, and else shares the rest.
    pub fn shrink(&mut self) {
        if self.symbol_row < POOL_ROWS {
            self.close_gap();
        }
        let used = self.symbol_row + self.symbols + 1;
        let spare = self.far.rows().saturating_sub(used);
        self.far.shrink(used + (spare - spare / 4).min(LATE_SYMBOLS).min(self.far.rows() / 5));
    }

    /// Where memory is short, moves the tokens and symbols down to the spellings.
    #[inline(never)]
    fn close_gap(&mut self) {
        let first_row = (self.pool_top - self.tokens) / 8;
        let distance = first_row.saturating_sub(self.spelled / 16 + LATE_LETTER_ROWS);
        let mut buffer = [0; 16];
        for row in first_row..=self.symbol_row + self.symbols {
            self.far.read(row, 0, &mut buffer);
            self.far.write(row - distance, 0, &buffer);
        }
        self.symbol_row -= distance;
        self.pool_top -= 8 * distance;
    }

    /// The letters of all symbols.
    pub fn letters(&self) -> u16 {
        self.spelled
    }

    /// The number of symbols.
    pub fn symbols(&self) -> u16 {
        self.symbols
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
        let (column, bits, shift) = kind.place();
        if token > SYMBOL {
            0
        } else {
            (self.far.row_byte(self.row(token), column) & bits) >> shift
        }
    }

    /// Gives a word a meaning.
    #[inline(never)]
    pub fn set_meaning(&mut self, token: u16, kind: Kind, meaning: u8) {
        let ((column, bits, shift), row) = (kind.place(), self.row(token));
        self.far.set_row_byte(
            row,
            column,
            self.far.row_byte(row, column) & !bits | meaning << shift,
        );
    }

    /// The letters of a word or a string.
    #[inline(never)]
    pub fn length(&self, token: u16) -> u16 {
        match self.far.row_byte(self.row(token), LENGTH) {
            0 => self.field(token, Field::Extent),
            length => length.into(),
        }
    }

    /// Takes every meaning from every word.
    pub fn forget_meanings(&mut self) {
        for row in self.symbol_row..self.row(self.symbols) + 1 {
            if self.far.row_byte(row, LENGTH) != 0 {
                self.far.set_row_word(row, Field::Extent as u8, 0);
                self.far.write(row, u16::from(LENGTH) + 1, &[0; 7]);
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

    /// Makes a string of the last `length` letters spelled.
    pub fn new_string(&mut self, length: u16) -> u16 {
        self.new_symbol(length, 0, 0, length)
    }

    #[inline(never)]
    fn new_symbol(&mut self, length: u16, next: u16, word_length: u8, extent: u16) -> u16 {
        let row = self.symbol_row + self.symbols + 1;
        self.full |= self.symbols == SYMBOL || row >= self.far.rows();
        if !self.full {
            self.symbols += 1;
            let words = [next, self.spelled - length, 0, extent, word_length.into(), 0, 0, 0];
            for (column, word) in (0..8).zip(words) {
                self.far.set_row_word(row, column, word);
            }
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
        let symbol = self.new_symbol(length, self.buckets[usize::from(hash)], length as u8, 0);
        if !self.full {
            self.buckets[usize::from(hash)] = symbol;
        }
        symbol
    }

    fn is_spelled(&self, symbol: u16, word: &[u8]) -> bool {
        let row = self.row(symbol);
        usize::from(self.far.row_byte(row, LENGTH)) == word.len()
            && (self.far.row_word(row, Field::Spelling as u8)..)
                .zip(word)
                .all(|(at, &letter)| self.pool_byte(at) == letter)
    }
}
