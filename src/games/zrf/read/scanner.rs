//! Characters to words, strings and parentheses.

use super::input::{BINARY, CURLY_QUOTE, END, Input};
use crate::games::zrf::limits::MAX_WORD;
use crate::games::zrf::sources::Source;
use pilota::base::Text;

/// A word, or the start of a string.
pub type Word = Text<MAX_WORD>;

/// What [`Scanner::next`] found.
#[derive(Clone, Copy, PartialEq)]
pub enum Lexeme {
    End,
    Open,
    Close,
    /// Its letters are in [`Scanner::word`].
    Word,
    /// Its characters are to be drawn from [`Scanner::string_character`].
    String,
    Binary,
}

/// Splits a file into lexemes, and keeps track of where it is.
pub struct Scanner<'a> {
    /// The letters of the last word.
    pub word: Word,
    /// Whether it has a `$`.
    pub has_dollar: bool,
    /// The line number, from 1.
    pub line: u16,
    /// Where that line starts in the file.
    pub line_start: u32,
    curly: bool,
    /// The characters.
    pub input: Input<'a>,
}

impl<'a> Scanner<'a> {
    /// A scanner whose `input` is yet to be started.
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            word: Word::new(),
            has_dollar: false,
            line: 1,
            line_start: 0,
            curly: false,
            input: Input::new(source),
        }
    }

    /// Passes blanks and comments.
    pub fn skip_blanks(&mut self) {
        loop {
            match self.input.current {
                b' ' => while self.input.advance() == b' ' {},
                b'\n' => self.advance(),
                b';' => while !matches!(self.input.skip(self.run_from(b' ', 0)), b'\n' | END) {},
                _ => return,
            }
        }
    }

    /// Reads the next lexeme.
    pub fn next(&mut self) -> Lexeme {
        self.skip_blanks();
        let mut character = self.input.current;
        let lexeme = match character {
            END => return Lexeme::End,
            BINARY => Lexeme::Binary,
            b'(' => Lexeme::Open,
            b')' => Lexeme::Close,
            b'"' | CURLY_QUOTE => {
                self.curly = character == CURLY_QUOTE;
                self.input.in_prose = true;
                Lexeme::String
            }
            _ => {
                self.word.clear();
                self.has_dollar = false;
                while character > b';' || !matches!(character, 0..=b' ' | b'"' | b'(' | b')' | b';')
                {
                    self.has_dollar |= character == b'$';
                    let run = self.run_from(b'*', b';');
                    self.input.append(character, &mut self.word);
                    if run != 0 {
                        self.word.add(&self.input.ahead()[..run]);
                    }
                    character = self.input.skip(run);
                }
                return Lexeme::Word;
            }
        };
        self.input.advance();
        lexeme
    }

    /// The next character of a string: `None` after its last, and [`END`] if the file ends first.
    pub fn string_character(&mut self) -> Option<u8> {
        let character = self.input.current;
        let closes = character == b'"' || character == CURLY_QUOTE && self.curly;
        self.input.in_prose = !closes;
        if character != END {
            self.advance();
        }
        (!closes).then_some(if character == CURLY_QUOTE { b'"' } else { character })
    }

    /// The length of the run of ASCII from `least` up, other than `stop`, that lies ahead.
    #[inline(never)]
    fn run_from(&self, least: u8, stop: u8) -> usize {
        let ahead = self.input.ahead();
        let ends = |&byte: &u8| byte.cast_signed() < least.cast_signed() || byte == stop;
        ahead.iter().position(ends).unwrap_or(ahead.len())
    }

    fn advance(&mut self) {
        if self.input.current == b'\n' {
            self.line = self.line.saturating_add(1);
            self.line_start = self.input.offset();
        }
        self.input.advance();
    }
}
