//! The INI's text in far memory, and reading it line by line.

use super::memory;
use super::syntax::{Kind, MAX_LINE, classify};
use pilota::base::decode::{self, Encoding, Form};
use pilota::base::{FarMemory, Text};
use pilota::dos::{self, Error, FarBlock, File, search};

const WINDOW: usize = MAX_LINE + 2;

/// The [stored text](decode) of the INI, from which the file can be written again byte for byte.
pub struct Document {
    memory: Option<FarBlock>,
    length: u32,
    /// How the file was saved.
    pub form: Form,
}

impl Document {
    /// No text, and no memory for any.
    pub const EMPTY: Self = Self { memory: None, length: 0, form: Form::DOS };

    /// Replaces the text with that of `file`.
    pub fn load(&mut self, file: &mut File) -> dos::Result<()> {
        let mut start = [b' '; 2];
        file.read(&mut start)?;
        let (encoding, size) = (Encoding::of(start), file.size()?);
        match encoding {
            Encoding::Bytes => self.load_bytes(file, size)?,
            _ => self.load_converted(file, size, encoding)?,
        }
        self.finish(encoding);
        Ok(())
    }

    fn load_bytes(&mut self, file: &mut File, size: u32) -> dos::Result<()> {
        const ROWS_AT_ONCE: u16 = 0x800;
        self.reserve(size);
        let memory = self.memory.as_mut().filter(|memory| memory.rows() > row_of(size));
        let (memory, mut row) = (memory.ok_or(Error::OUT_OF_MEMORY)?, 0);
        while row < memory.rows() {
            let rows = ROWS_AT_ONCE.min(memory.rows() - row);
            self.length += u32::from(file.read_far(memory, row, rows * 16)?);
            row += rows;
        }
        Ok(())
    }

    #[inline(never)]
    fn load_converted(
        &mut self,
        file: &mut File,
        size: u32,
        encoding: Encoding,
    ) -> dos::Result<()> {
        let (mut bytes, mut stored) = ([0; 512], Text::<768>::new());
        self.reserve(size + size / 2);
        loop {
            let count = file.read(&mut bytes)?;
            encoding.store(bytes.get(..count).unwrap_or_default(), stored.clear());
            if !self.append(&stored) {
                return Err(Error::OUT_OF_MEMORY);
            }
            if count < bytes.len() {
                return Ok(());
            }
        }
    }

    /// Forgets the text, and makes room for `size` bytes, or for as many as it can.
    #[inline(never)]
    pub fn reserve(&mut self, size: u32) {
        *self = Self::EMPTY;
        self.memory = memory::obtain(row_of(size).saturating_add(1));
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

    /// Call this once the text is complete.
    #[inline(never)]
    pub fn finish(&mut self, encoding: Encoding) {
        let mut head = [0; WINDOW];
        // What is added after padding would be lost to other programs.
        while self.length > 0 && decode::is_padding(self.read(self.length - 1, &mut head[..1])[0]) {
            self.length -= 1;
        }
        if let Some(memory) = &mut self.memory {
            memory.shrink(row_of(self.length) + 1);
        }
        self.form = Form::of(encoding, self.read(0, &mut head));
    }

    /// Whether no room has been reserved.
    pub fn is_unset(&self) -> bool {
        self.memory.is_none()
    }

    /// Where the first line starts.
    pub fn begin(&self) -> u32 {
        self.form.first_line().into()
    }

    /// The length of the text.
    pub fn end(&self) -> u32 {
        self.length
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

    /// Whether new text should be UTF-8. Unless the form says so, the first line that is not ASCII
    /// decides.
    pub fn is_utf8(&self) -> bool {
        let mut lines = Lines::new(self, 0);
        while !self.form.is_unicode() && lines.advance() {
            if lines.line().iter().any(|&byte| byte >= 0x80) {
                return decode::is_utf8(lines.line());
            }
        }
        self.form.is_unicode()
    }
}

#[inline(never)]
fn row_of(position: u32) -> u16 {
    (position / 16).try_into().unwrap_or(u16::MAX)
}

/// Walks through a document. Lines end in CR LF, LF or CR, in any mixture.
pub struct Lines<'a> {
    document: &'a Document,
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

impl<'a> Lines<'a> {
    /// Stands before the line that starts at `position`.
    #[inline(always)]
    pub fn new(document: &'a Document, position: u32) -> Self {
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
            let length = search::line_length(rest, self.document.form.ending()[0]);
            let ending = match decode::after_line_end(&rest[length..]) {
                Some(after) => rest.len() - length - after.len(),
                None => match self.slide() {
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
            None => classify(self.line()),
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
