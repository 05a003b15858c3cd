//! Splits a file of PGN games, or of FEN lines, into tags and moves, a byte at a time.

use pilota::base::{Text, parse};

/// The tags that are kept: those that a saved game must have, in their order, and `FEN`.
pub const TAGS: &str = "Event Site Date Round White Black Result FEN";
/// The place of `White` in [`TAGS`]; `Black` and `Result` follow.
pub const WHITE_TAG: u8 = 4;
/// The place of `Result` in [`TAGS`].
pub const RESULT_TAG: u8 = 6;
/// The place of `FEN` in [`TAGS`].
pub const FEN_TAG: u8 = 7;
/// The results of a game.
pub const RESULTS: &str = "1-0 0-1 1/2-1/2 *";

/// What [`Scanner::next`] found. Its text is in [`Scanner::text`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// The value of one of the [`TAGS`].
    Tag(u8),
    /// A word that should be a move of the main line.
    Move,
    /// The end of a game. The text is its result, if that was given.
    GameEnd,
    /// The end of the file.
    FileEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    BetweenGames,
    InTags,
    InMoves,
    AfterFenLine,
}

/// A reader of tokens. Comments, variations, move numbers and glyphs are passed over.
pub struct Scanner<'a> {
    /// The text of the last token.
    pub text: Text<100>,
    /// Whether the file ended inside a comment or a variation.
    pub is_cut_short: bool,
    source: &'a mut dyn FnMut() -> Option<u8>,
    /// The byte in hand, or 0 at the end.
    byte: u8,
    place: Place,
}

impl<'a> Scanner<'a> {
    /// Scans the bytes that `source` gives.
    pub fn new(source: &'a mut dyn FnMut() -> Option<u8>) -> Self {
        let place = Place::BetweenGames;
        Self { text: Text::new(), is_cut_short: false, source, byte: b' ', place }
    }

    /// Returns the byte in hand and takes the next, passing over the zeros of UTF-16.
    #[inline(never)]
    fn advance(&mut self) -> u8 {
        let next = loop {
            match (self.source)() {
                Some(0) => {}
                Some(b'\r') => break b'\n',
                None | Some(0x1A) => break 0,
                Some(byte) => break byte,
            }
        };
        core::mem::replace(&mut self.byte, next)
    }

    /// Passes over everything up to `end`. Returns `false` if the file ends first.
    #[inline(never)]
    fn skip_to(&mut self, end: u8) -> bool {
        while self.byte != end && self.byte != 0 {
            self.advance();
        }
        self.byte != 0
    }

    /// The next token.
    #[inline(never)]
    pub fn next(&mut self) -> Token {
        let mut variations = 0u16;
        loop {
            self.text.clear();
            let is_in_game = self.place != Place::BetweenGames;
            match self.byte {
                _ if self.place == Place::AfterFenLine => break,
                0 => {
                    self.is_cut_short |= variations > 0;
                    if is_in_game {
                        break;
                    }
                    return Token::FileEnd;
                }
                b'[' if self.place == Place::InMoves => {
                    self.is_cut_short |= variations > 0;
                    break;
                }
                b'[' => match self.read_tag() {
                    Some(tag) => return Token::Tag(tag),
                    None => continue,
                },
                b'{' => self.is_cut_short |= !self.skip_to(b'}'),
                b';' | b'%' => _ = self.skip_to(b'\n'),
                b'#' if !is_in_game => _ = self.skip_to(b'\n'),
                b'(' if is_in_game => variations += 1,
                b')' => variations = variations.saturating_sub(1),
                byte if ends_word(byte) => {}
                _ => {
                    self.read_word();
                    match if variations == 0 { self.classify() } else { None } {
                        Some(Token::GameEnd) => break,
                        Some(token) => return token,
                        None => continue,
                    }
                }
            }
            if self.byte != 0 {
                self.advance();
            }
        }
        self.place = Place::BetweenGames;
        Token::GameEnd
    }

    /// Reads a tag's value, with any quotes inside it made single, and returns its place in [`TAGS`].
    fn read_tag(&mut self) -> Option<u8> {
        self.place = Place::InTags;
        self.advance();
        let (mut tag, mut quotes, mut length) = (None, 0u8, 0);
        while self.byte != 0 && self.byte != b'\n' {
            match self.advance() {
                b']' if quotes != 1 => break,
                b'"' if quotes == 0 => {
                    (tag, quotes) = (parse::keyword(parse::trim(&self.text), TAGS), 1);
                    self.text.clear();
                }
                b'"' => {
                    (length, quotes) = (self.text.len(), 2);
                    self.text.push(b'\'');
                }
                b'\\' => {}
                byte => _ = self.text.push(byte),
            }
        }
        if quotes > 1 {
            self.text.truncate(length);
        }
        tag
    }

    /// Reads a word without its move number. Of UTF-8, only the figurines of the pieces are kept.
    fn read_word(&mut self) {
        let mut previous = 0;
        while !ends_word(self.byte) {
            let byte = self.advance();
            match byte {
                0x94..=0x9F if previous == 0x99 => {
                    self.text.push(b"KQRBN KQRBN "[usize::from(byte - 0x94)]);
                }
                0x80.. => {}
                b'.' if self.text.iter().all(u8::is_ascii_digit) => {
                    if self.text.as_bytes() == b"1" {
                        self.place = Place::InMoves;
                    }
                    self.text.clear();
                }
                _ => _ = self.text.push(byte),
            }
            previous = byte;
        }
    }

    fn classify(&mut self) -> Option<Token> {
        let is_in_game = self.place != Place::BetweenGames;
        if parse::keyword(&self.text, RESULTS).is_some() {
            return is_in_game.then_some(Token::GameEnd);
        }
        if !is_in_game && self.text.iter().filter(|&&byte| byte == b'/').count() > 2 {
            while self.byte != 0 && self.byte != b'\n' {
                let byte = self.advance();
                self.text.push(if byte < 0x80 { byte } else { b' ' });
            }
            self.place = Place::AfterFenLine;
            return Some(Token::Tag(FEN_TAG));
        }
        while matches!(self.text.first(), Some(b'1'..=b'9')) {
            self.text.remove(0);
        }
        let is_move = if is_in_game {
            let has_name =
                self.text.iter().any(u8::is_ascii_alphabetic) || self.text.starts_with(b"0-0");
            has_name && parse::keyword(&self.text, "e.p. ep e.p N").is_none()
        } else {
            // Words between games are a heading or a signature, unless they can open a game.
            matches!(self.text.as_bytes(), [.., b'a'..=b'h', b'3'..=b'6'] if self.text.len() < 6)
        };
        is_move.then(|| {
            self.place = Place::InMoves;
            Token::Move
        })
    }
}

#[inline(never)]
fn ends_word(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'{' | b'}' | b'[' | b']' | b'(' | b')' | b';' | b',' | 0xA0)
}
