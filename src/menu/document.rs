//! The INI's bytes in far memory, and reading them line by line.

use super::encoding::decode_utf8;
use super::store::Store;
use super::syntax::{Kind, classify};
use pilota::base::Text;

/// The longest line that is read, without its ending.
pub const MAX_LINE: usize = 510;
const WINDOW: usize = MAX_LINE + 2;

/// The text of the INI, exactly as it was saved.
pub struct Document<S> {
    memory: Option<S>,
    length: u32,
    /// After the byte order mark, if there is one.
    begin: u8,
    /// The byte that ends the first line; 0 for CR and LF.
    ending: [u8; 1],
}

impl<S: Store> Document<S> {
    /// No text, and no memory for any.
    pub const EMPTY: Self = Self { memory: None, length: 0, begin: 0, ending: [0] };

    /// Forgets the text, and makes room for `size` bytes. `false` if there is not enough memory.
    pub fn reserve(&mut self, size: u32) -> bool {
        *self = Self::EMPTY;
        let Ok(rows) = u16::try_from(size / 16 + 1) else { return false };
        self.memory = S::obtain(rows).filter(|memory| memory.rows() >= rows);
        self.memory.is_some()
    }

    /// Adds to the text. `false` if the reserved room is used up.
    #[inline(never)]
    pub fn append(&mut self, bytes: &[u8]) -> bool {
        let end = self.length + bytes.len() as u32;
        let Some(memory) = self.memory.as_mut().filter(|memory| memory.rows() > row_of(end)) else {
            return false;
        };
        memory.write(row_of(self.length), self.length as u16 % 16, bytes);
        self.length = end;
        true
    }

    /// Lets `read` fill the reserved memory and say how many bytes it stored.
    pub fn fill<E>(&mut self, read: impl FnOnce(&mut S) -> Result<u32, E>) -> Result<(), E> {
        self.length = self.memory.as_mut().map_or(Ok(0), read)?;
        Ok(())
    }

    /// Call this once the text is complete. Returns `false` if it is UTF-16.
    pub fn finish(&mut self) -> bool {
        let mut head = [0; WINDOW];
        // DOS editors end a file with Ctrl-Z, and some pad it with more.
        while self.length > 0 && matches!(self.read(self.length - 1, &mut head[..1]), [0x1A | 0]) {
            self.length -= 1;
        }
        if let Some(memory) = &mut self.memory {
            memory.keep(row_of(self.length) + 1);
        }
        let head = self.read(0, &mut head);
        self.begin = if matches!(head, [0xEF, 0xBB, 0xBF, ..]) { 3 } else { 0 };
        self.ending = match head[S::line_length(head, b'\r')..] {
            [] | [b'\r', b'\n', ..] => [0],
            [only, ..] => [only],
        };
        !matches!(head, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] | [_, 0, ..])
    }

    /// Whether no room has been reserved.
    pub fn is_unset(&self) -> bool {
        self.memory.is_none()
    }

    /// Where the first line starts.
    pub fn begin(&self) -> u32 {
        self.begin.into()
    }

    /// The length of the text.
    pub fn end(&self) -> u32 {
        self.length
    }

    /// The line ending that the file uses.
    pub fn ending(&self) -> &[u8] {
        match &self.ending {
            [0] => b"\r\n",
            ending => ending,
        }
    }

    /// The bytes from `position`, as many as there are and `buffer` holds.
    #[inline(never)]
    pub fn read<'a>(&self, position: u32, buffer: &'a mut [u8]) -> &'a [u8] {
        let count = (self.length - position).min(buffer.len() as u32) as usize;
        let bytes = &mut buffer[..count];
        self.read_row(row_of(position), position as u16 % 16, bytes);
        bytes
    }

    /// Fills `bytes` from `offset` bytes after the start of a 16-byte row of the text.
    pub fn read_row(&self, row: u16, offset: u16, bytes: &mut [u8]) {
        if let Some(memory) = &self.memory {
            memory.read(row, offset, bytes);
        }
    }

    /// Whether new text should be UTF-8: the first line that is not ASCII decides.
    pub fn is_utf8(&self) -> bool {
        let mut lines = Lines::new(self, 0);
        while lines.advance() {
            if lines.line().iter().any(|&byte| byte >= 0x80) {
                return decode_utf8(lines.line(), &mut Text::<0>::new());
            }
        }
        false
    }
}

#[inline(never)]
fn row_of(position: u32) -> u16 {
    (position / 16) as u16
}

/// Walks through a document. Lines end in CR LF, LF or CR, in any mixture.
pub struct Lines<'a, S> {
    document: &'a Document<S>,
    /// Where in the document the window starts.
    origin: u32,
    filled: usize,
    /// The current line, and the start of the next, within the window.
    first: usize,
    last: usize,
    next: usize,
    /// How much of an overlong line lies before the window.
    skipped: u32,
    /// What an overlong line counts as.
    overlong: Option<Kind>,
    window: [u8; WINDOW],
}

impl<'a, S: Store> Lines<'a, S> {
    /// Stands before the line that starts at `position`.
    #[inline(always)]
    pub fn new(document: &'a Document<S>, position: u32) -> Self {
        Self {
            document,
            origin: position,
            filled: 0,
            first: 0,
            last: 0,
            next: 0,
            skipped: 0,
            overlong: None,
            window: [0; WINDOW],
        }
    }

    /// Goes to the next line; `false` at the end.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        self.overlong = None;
        loop {
            let rest = self.unread();
            let length = S::line_length(rest, self.document.ending()[0]);
            let ending = match rest.get(length..) {
                Some([b'\r', b'\n', ..]) => 2,
                Some([_, _, ..]) => 1,
                _ => match self.slide() {
                    true => continue,
                    false if self.next == self.filled => return false,
                    false => self.filled - self.next - length,
                },
            };
            self.first = self.next;
            self.last = self.first + length;
            self.next = self.last + ending;
            return true;
        }
    }

    /// As much of the text after the current line as is at hand.
    pub fn unread(&self) -> &[u8] {
        self.window.get(self.next..self.filled).unwrap_or_default()
    }

    /// Passes over `count` bytes of [`unread`](Self::unread) lines.
    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Makes more text [`unread`](Self::unread), if it can.
    pub fn refill(&mut self) -> bool {
        self.next > 0 && self.slide()
    }

    /// Moves the window on to the unfinished line; `false` if it already reaches the end.
    #[inline(never)]
    fn slide(&mut self) -> bool {
        if self.origin + self.filled as u32 == self.document.length {
            return false;
        }
        if self.next == 0 && self.filled == WINDOW {
            if self.overlong.is_none() {
                self.skipped = 0;
                self.last = WINDOW;
                self.first = 0;
                self.overlong = Some(match self.parse().0 {
                    Kind::Section | Kind::OpenSection => Kind::OpenSection,
                    Kind::Comment => Kind::Comment,
                    _ => Kind::TooLong,
                });
            }
            self.next = WINDOW - 1;
            self.skipped += self.next as u32;
        }
        self.origin = self.end();
        self.next = 0;
        self.filled = self.document.read(self.origin, &mut self.window).len();
        true
    }

    /// The current line, without its ending.
    pub fn line(&self) -> &[u8] {
        self.window.get(self.first..self.last).unwrap_or_default()
    }

    /// The kind of the current line, and its raw title or value.
    #[inline(never)]
    pub fn parse(&self) -> (Kind, &[u8]) {
        match self.overlong {
            Some(kind) => (kind, &[]),
            None => classify::<S>(self.line()),
        }
    }

    /// Where the current line starts.
    pub fn start(&self) -> u32 {
        self.origin + self.first as u32 - if self.overlong.is_some() { self.skipped } else { 0 }
    }

    /// Where the next line starts.
    pub fn end(&self) -> u32 {
        self.origin + self.next as u32
    }

    /// How far into the current line `part` starts, if it is a part of that line.
    pub fn column(&self, part: &[u8]) -> Option<u8> {
        let column = part.as_ptr().addr().wrapping_sub(self.line().as_ptr().addr());
        u8::try_from(column).ok().filter(|_| column < self.last - self.first)
    }
}
