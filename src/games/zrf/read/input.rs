//! The characters of a rules file, from any place in it.

use crate::games::zrf::sources::Source;
use pilota::base::TextBuf;
use pilota::base::decode::{self, Encoding};

/// The character after the last.
pub const END: u8 = 0;
/// Stands for a zero byte, which no text has.
pub const BINARY: u8 = 1;
/// Stands for a word processor's curly double quote.
pub const CURLY_QUOTE: u8 = 2;
/// Stands for what belongs to the character before, such as an accent; see [`Input::append`].
pub const ACCENT: u8 = 0x7F;

const BUFFER: usize = 512;
/// In bytes: one of UTF-8, or CR LF in UTF-16.
const LONGEST_CHARACTER: usize = 4;

/// Reads characters one by one. Every kind of line end becomes `\n`, and other blanks a space.
pub struct Input<'a> {
    /// The character in hand.
    pub current: u8,
    /// Set in prose, where a letter that the PC lacks becomes `?`. In names it must stay distinct.
    pub in_prose: bool,
    /// Whether the disk failed.
    pub failed: bool,
    encoding: Encoding,
    accent: u16,
    next: usize,
    /// Before this index a whole character is in the buffer, and ASCII needs no decoding.
    plain_until: usize,
    filled: usize,
    base: u32,
    /// The files.
    pub source: &'a mut dyn Source,
    buffer: [u8; BUFFER],
}

impl<'a> Input<'a> {
    /// An input that is to be started with [`seek`](Self::seek) to 0.
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            current: END,
            in_prose: false,
            failed: false,
            encoding: Encoding::Bytes,
            accent: 0,
            next: 0,
            plain_until: 0,
            filled: 0,
            base: 0,
            source,
            buffer: [0; _],
        }
    }

    /// The place in the file just after the character in hand.
    pub fn offset(&self) -> u32 {
        self.base + self.next as u32
    }

    /// Takes in hand the character at `offset`.
    pub fn seek(&mut self, offset: u32) {
        self.fill(offset);
        self.advance();
    }

    /// In a file that was opened anew, goes on where `character` was in hand, before `offset`.
    pub fn resume(&mut self, offset: u32, character: u8) {
        self.fill(0);
        self.fill(offset);
        self.current = character;
    }

    fn fill(&mut self, offset: u32) {
        let count = self.source.read_at(offset, &mut self.buffer);
        self.failed |= count.is_none();
        (self.base, self.next, self.filled) = (offset, 0, count.unwrap_or(0));
        if offset == 0 {
            let start = if self.filled >= 2 { [self.buffer[0], self.buffer[1]] } else { *b"  " };
            self.encoding = Encoding::of(start);
        }
        let plain = self.encoding == Encoding::Bytes;
        self.plain_until = if plain { self.filled.min(BUFFER - LONGEST_CHARACTER) } else { 0 };
    }

    /// The bytes after the character in hand that are in the buffer. Those that are printable
    /// ASCII need no decoding, and may be passed over with [`skip`](Self::skip).
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        self.buffer.get(self.next..self.plain_until).unwrap_or_default()
    }

    /// Takes in hand the character after the next `count` bytes, and returns it.
    #[inline]
    pub fn skip(&mut self, count: usize) -> u8 {
        self.next += count;
        self.advance()
    }

    /// Takes the next character in hand, and returns it.
    #[inline(never)]
    pub fn advance(&mut self) -> u8 {
        let byte = self.buffer[self.next % BUFFER];
        self.current = if self.next < self.plain_until && byte.cast_signed() >= 0x20 {
            self.next += 1;
            byte
        } else {
            self.decode()
        };
        self.current
    }

    /// Appends a `character` that was just in hand.
    #[inline(always)]
    pub fn append(&self, character: u8, text: &mut TextBuf) {
        if character == ACCENT {
            decode::push_nearest(self.accent, text);
        } else {
            text.push(character);
        }
    }

    #[inline(never)]
    fn decode(&mut self) -> u8 {
        if self.next >= BUFFER - LONGEST_CHARACTER {
            self.fill(self.offset());
        }
        let mut rest = self.buffer.get(self.next..self.filled).unwrap_or_default();
        let point = self.encoding.take(&mut rest);
        self.next = self.filled - rest.len();
        match point {
            None => END,
            Some(0x0A) => b'\n',
            Some(0) => BINARY,
            Some(ascii @ ..0x80) => b' '.max(ascii as u8),
            Some(point) => self.stand_in(point),
        }
    }

    /// What a character beyond ASCII counts as.
    #[inline(never)]
    fn stand_in(&mut self, point: u16) -> u8 {
        match decode::nearest(point) {
            None if decode::is_invisible(point) => b' ',
            None => {
                self.accent = point;
                ACCENT
            }
            Some(b'"') => CURLY_QUOTE,
            Some(b'?'..0x80) if !self.in_prose => point as u8 | 0x80,
            Some(code) => code,
        }
    }
}
