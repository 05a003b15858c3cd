//! Bytes to characters of code page 437, whichever editor saved the file.

use pilota::base::cp437;

/// A rules file.
pub trait Source {
    /// Its length in bytes.
    fn size(&mut self) -> u32;

    /// Fills `buffer` from `offset` on and returns the count, which is short only at the end of
    /// the file, or `None` if the disk fails.
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> Option<usize>;
}

/// The character after the last.
pub const END: u8 = 0;
/// Stands for a zero byte, which no text has.
pub const BINARY: u8 = 1;
/// Stands for a word processor's curly double quote.
pub const CURLY_QUOTE: u8 = 2;

const BUFFER: usize = 512;
const LONGEST_CHARACTER: usize = 4;
const CTRL_Z: u16 = 0x1A;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8 where the bytes allow it, otherwise one byte a character.
    Bytes,
    Utf16Little,
    Utf16Big,
}

/// Reads characters one by one. Every kind of line end becomes `\n`, and other blanks a space.
pub struct Decoder<'a> {
    /// The character in hand.
    pub current: u8,
    /// Set in prose, where a letter that the PC lacks becomes `?`. In names it must stay distinct.
    pub in_prose: bool,
    /// Whether the disk failed.
    pub failed: bool,
    encoding: Encoding,
    next: usize,
    /// Before this index a whole character is in the buffer, and ASCII needs no decoding.
    plain_until: usize,
    filled: usize,
    base: u32,
    source: &'a mut dyn Source,
    buffer: [u8; BUFFER + LONGEST_CHARACTER],
}

impl<'a> Decoder<'a> {
    /// A decoder that is to be started with [`seek`](Self::seek) to 0.
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            current: END,
            in_prose: false,
            failed: false,
            encoding: Encoding::Bytes,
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

    fn fill(&mut self, offset: u32) {
        let count = self.source.read_at(offset, &mut self.buffer[..BUFFER]);
        self.failed |= count.is_none();
        (self.base, self.next, self.filled) = (offset, 0, count.unwrap_or(0));
        match (offset, self.buffer[0], self.buffer[1]) {
            (0, 0xFF, 0xFE) => self.encoding = Encoding::Utf16Little,
            (0, 0xFE, 0xFF) => self.encoding = Encoding::Utf16Big,
            _ => {}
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

    #[inline(never)]
    fn decode(&mut self) -> u8 {
        if self.next >= BUFFER - LONGEST_CHARACTER {
            self.fill(self.offset());
        }
        let point = self.code_point();
        match point {
            0 => BINARY,
            CTRL_Z => END,
            0x0A => b'\n',
            0x0D => {
                let after_return = self.next;
                if self.code_point() != 0x0A {
                    self.next = after_return;
                }
                b'\n'
            }
            ..0x20 | 0xA0 | 0x2000..=0x200B | 0x202F | 0xFEFF => b' ',
            // Single bytes here are DOS letters, as Windows has no letters so low.
            0x20..0xC0 => point as u8,
            0x2013 | 0x2014 => b'-',
            0x2018 | 0x2019 => b'\'',
            0x201C..=0x201E => CURLY_QUOTE,
            _ => {
                let lacking = if self.in_prose { b'?' } else { point as u8 | 0x80 };
                cp437::from_code_point(without_double_acute(point)).unwrap_or(lacking)
            }
        }
    }

    fn code_point(&mut self) -> u16 {
        let rest = self.buffer.get(self.next..self.filled).unwrap_or_default();
        let tail = |byte: u8| u16::from(byte & 0x3F);
        let (point, length) = match (self.encoding, rest) {
            (Encoding::Utf16Little, &[low, high, ..]) | (Encoding::Utf16Big, &[high, low, ..]) => {
                (u16::from_le_bytes([low, high]), 2)
            }
            (_, &[a @ 0xC2..0xE0, b @ 0x80..0xC0, ..]) => (tail(a) << 6 | tail(b), 2),
            (_, &[a @ 0xE0..0xF0, b @ 0x80..0xC0, c @ 0x80..0xC0, ..]) => {
                ((tail(a) << 6 | tail(b)) << 6 | tail(c), 3)
            }
            // The non-breaking space of DOS.
            (_, &[0xFF, ..]) => (0xA0, 1),
            (_, &[byte, ..]) => (byte.into(), 1),
            (_, []) => (CTRL_Z, 0),
        };
        self.next += length;
        point
    }
}

/// Hungarian Ő, ő, Ű and ű as they were written on a PC: with two dots.
fn without_double_acute(point: u16) -> u16 {
    match point {
        0x150 => 0xD6,
        0x151 => 0xF6,
        0x170 => 0xDC,
        0x171 => 0xFC,
        _ => point,
    }
}
