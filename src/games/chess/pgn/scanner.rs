//! Splits a file of PGN games, or of FEN lines, into tags and moves, a byte at a time.

use pilota::base::decode::{self, Decoder, Encoding, Piece, Stop};
use pilota::base::{Text, TextBuf, parse};

crate::keywords! {
    /// The tags that are kept: those that a saved game must have, in their order, and `FEN`.
    #[derive(PartialOrd)]
    pub enum Tag {
        Event = "Event",
        Site = "Site",
        Date = "Date",
        Round = "Round",
        White = "White",
        Black = "Black",
        Result = "Result",
        Fen = "FEN",
    }
}

/// Stands for a character that says nothing about a move.
const DROPPED: u8 = 0x7F;
/// The results of a game.
pub const RESULTS: &str = "1-0 0-1 1/2-1/2 *";

/// What [`Scanner::next`] found. Its text is in [`Scanner::text`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// The value of a tag.
    Tag(Tag),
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
    /// The text of the last token. A tag's value stays UTF-8 if it is, so that it can be saved.
    pub text: Text<100>,
    /// Whether the file ended inside a comment or a variation.
    pub is_cut_short: bool,
    source: &'a mut dyn FnMut() -> Option<u8>,
    decoder: Decoder,
    /// The line that is being read, what ended it, and how much of it has been taken.
    piece: Piece,
    stop: Stop,
    taken: usize,
    /// The byte in hand, or 0 at the end.
    byte: u8,
    place: Place,
}

impl<'a> Scanner<'a> {
    /// Scans the bytes that `source` gives.
    pub fn new(source: &'a mut dyn FnMut() -> Option<u8>) -> Self {
        Self {
            text: Text::new(),
            is_cut_short: false,
            source,
            decoder: Decoder::default(),
            piece: Piece::new(),
            stop: Stop::Full,
            taken: 0,
            byte: b' ',
            place: Place::BetweenGames,
        }
    }

    /// Appends up to `most` characters of the last token, as the screen can show them.
    pub fn show(&self, most: usize, shown: &mut TextBuf) {
        let length = shown.len() + most;
        decode::to_cp437(&self.text, shown);
        shown.truncate(length);
    }

    /// Returns the byte in hand and takes the next.
    #[inline(never)]
    fn advance(&mut self) -> u8 {
        let next = loop {
            if let Some(&byte) = self.piece.get(self.taken) {
                self.taken += 1;
                break byte;
            }
            match self.stop {
                Stop::End => break 0,
                Stop::LineEnd => {
                    self.stop = Stop::Full;
                    break b'\n';
                }
                Stop::Full => {
                    self.stop = self.decoder.read(&mut *self.source, &mut self.piece);
                    self.taken = 0;
                }
            }
        };
        core::mem::replace(&mut self.byte, next)
    }

    /// The character in hand as ASCII. Beyond that only figurines, blanks and dashes count.
    #[inline(never)]
    fn plain(&mut self) -> u8 {
        if self.byte >= 0x80 {
            let mut rest = self.piece.get(self.taken - 1..).unwrap_or_default();
            let point = Encoding::Bytes.take(&mut rest).unwrap_or(0);
            self.taken = self.piece.len() - rest.len();
            self.byte = match (point, decode::nearest(point)) {
                (0x2654..0x2660, _) => b"KQRBN\x7FKQRBN\x7F"[usize::from(point - 0x2654)],
                (_, Some(code @ (b' ' | b'-'))) => code,
                _ => DROPPED,
            };
        }
        self.byte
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
            match self.plain() {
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
                byte if byte == DROPPED || ends_word(byte) => {}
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

    /// Reads a tag's value, with any quotes inside it made single.
    fn read_tag(&mut self) -> Option<Tag> {
        self.place = Place::InTags;
        self.advance();
        let (mut tag, mut quotes, mut length) = (None, 0u8, 0);
        while self.byte != 0 && self.byte != b'\n' {
            match self.advance() {
                b']' if quotes != 1 => break,
                b'"' if quotes == 0 => {
                    (tag, quotes) = (Tag::find(parse::trim(&self.text)), 1);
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
        let stored = core::mem::take(&mut self.text);
        match tag {
            Some(Tag::Fen) => decode::to_cp437(&stored, &mut self.text),
            Some(_) => decode::to_utf8(&stored, &mut self.text),
            None => {}
        }
        tag
    }

    /// Reads a word without its move number.
    fn read_word(&mut self) {
        while !ends_word(self.plain()) {
            match self.advance() {
                DROPPED => {}
                b'.' if self.text.iter().all(u8::is_ascii_digit) => {
                    if self.text.as_bytes() == b"1" {
                        self.place = Place::InMoves;
                    }
                    self.text.clear();
                }
                byte => _ = self.text.push(byte),
            }
        }
    }

    fn classify(&mut self) -> Option<Token> {
        let is_in_game = self.place != Place::BetweenGames;
        if parse::keyword(&self.text, RESULTS).is_some() {
            return is_in_game.then_some(Token::GameEnd);
        }
        if !is_in_game && self.text.iter().filter(|&&byte| byte == b'/').count() > 2 {
            while !matches!(self.plain(), 0 | b'\n') {
                let byte = self.advance();
                self.text.push(if byte == DROPPED { b' ' } else { byte });
            }
            self.place = Place::AfterFenLine;
            return Some(Token::Tag(Tag::Fen));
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
    matches!(byte, 0..=b' ' | b'{' | b'}' | b'[' | b']' | b'(' | b')' | b';' | b',')
}
