//! A file's stored text, a chunk at a time, with marks to come back to.

use crate::games::Reply;
use crate::games::shell::Shell;
use pilota::base::decode::{self, Encoding};
use pilota::base::{Key, Text, TextBuf};
use pilota::dos::{self, File, clock::TICKS_PER_SECOND};
use pilota::ui;

/// What [`Source::peek`] gives at the end. Ctrl-Z is the end too.
pub const END: u8 = 0x1A;

/// The bytes of a chunk. One of UTF-16 has half as many in the file, and may grow when stored.
const CHUNK: usize = 4096;

const INTERRUPTED: &str = "interrupted";

/// The classes of bytes at which a scan can stop, as bits.
pub mod stop {
    /// Anything that is no part of a word.
    pub const WORD: u8 = 1;
    pub const LINE: u8 = 2;
    /// The end of a comment in braces.
    pub const BRACE: u8 = 4;
    /// What has a meaning within a tag.
    pub const TAG: u8 = 8;
    /// What can be part of a game's end, or hide one.
    pub const SKIM: u8 = 16;
}

pub static CLASSES: [u8; 256] = {
    let (mut classes, mut index) = ([0; 256], 0);
    while index < 256 {
        classes[index] = match index as u8 {
            END => u8::MAX,
            b'\r' | b'\n' => stop::WORD | stop::LINE | stop::TAG,
            b'}' => stop::WORD | stop::BRACE,
            b']' | b'"' => stop::WORD | stop::TAG,
            b'\\' => stop::TAG,
            b'{' | b';' | b'[' | b'*' => stop::WORD | stop::SKIM,
            b'(' | b')' | ..=b' ' => stop::WORD,
            b'%' | b'-' | b'/' | b':' | 0x80.. => stop::SKIM,
            _ => 0,
        };
        index += 1;
    }
    classes
};

#[inline(always)]
pub fn is_in(byte: u8, class: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// A place in a file: a chunk, and an index in it.
pub type Mark = [u16; 2];

pub struct Source<'a, 'b> {
    pub shell: &'a mut Shell<'b>,
    pub file: File,
    pub encoding: Encoding,
    path: &'a [u8],
    /// Why the file ended early.
    pub result: Reply,
    opened: u16,
    chunk: u16,
    pub at: usize,
    end: usize,
    bytes: &'a mut [u8; CHUNK],
}

impl<'a, 'b> Source<'a, 'b> {
    /// Opens a file, to be read through `bytes` once it has been told where to [`seek`](Self::seek).
    #[inline(always)]
    pub fn open(
        shell: &'a mut Shell<'b>,
        path: &'a [u8],
        bytes: &'a mut [u8; CHUNK],
    ) -> Result<Self, &'static str> {
        let mut file = dos::open_saved(path).map_err(|error| shell.file_error(path, error))?;
        if file.is_device() {
            return Err("that is the name of a device");
        }
        // A fault in reading shows with the first chunk.
        let mut start = [b' '; 2];
        _ = file.read(&mut start);
        let (opened, encoding) = (shell.now(), Encoding::of(start));
        Ok(Self {
            shell,
            file,
            encoding,
            path,
            result: Ok(()),
            opened,
            chunk: u16::MAX,
            at: 0,
            end: 0,
            bytes,
        })
    }

    /// Progress is shown, and Esc heeded, from a second after this.
    pub fn begin_work(&mut self) {
        self.opened = self.shell.now();
    }

    /// Makes the file readable again after Esc, and returns whether there was no need.
    pub fn resume(&mut self) -> Result<bool, &'static str> {
        if self.result != Err(INTERRUPTED) {
            return self.result.map(|()| true);
        }
        (self.result, self.chunk) = (Ok(()), u16::MAX);
        Ok(false)
    }

    /// What is left of the chunk in hand.
    #[inline(always)]
    pub fn rest(&self) -> &[u8] {
        self.bytes.get(self.at..self.end).unwrap_or_default()
    }

    /// The byte in hand.
    #[inline(never)]
    pub fn peek(&mut self) -> u8 {
        while self.at >= self.end {
            if self.end == 0 {
                return END;
            }
            self.seek([self.chunk.wrapping_add(1), 0]);
        }
        self.bytes[self.at % CHUNK]
    }

    /// Takes the byte in hand, unless it is the end.
    #[inline(never)]
    pub fn take(&mut self) -> u8 {
        let byte = self.peek();
        self.at += usize::from(byte != END);
        byte
    }

    /// The byte before the one in hand; a line's end if that is not known.
    pub fn previous(&self) -> u8 {
        self.bytes.get(self.at.wrapping_sub(1)).copied().unwrap_or(b'\n')
    }

    /// Takes the bytes before the first of a `class`, as far as `text` has room for them.
    #[inline(never)]
    pub fn take_until(&mut self, class: u8, text: &mut TextBuf) {
        while !is_in(self.peek(), class) && text.len() < text.capacity() {
            let others = self.rest().iter().take_while(|&&byte| !is_in(byte, class));
            let count = others.count().min(text.capacity() - text.len());
            text.add(&self.rest()[..count]);
            self.at += count;
        }
    }

    pub fn mark(&self) -> Mark {
        [self.chunk, self.at as u16]
    }

    #[inline(never)]
    pub fn seek(&mut self, [chunk, at]: Mark) {
        if chunk != self.chunk {
            (self.chunk, self.end) = (chunk, 0);
            if self.result.is_ok() {
                self.result = self.fill();
            }
        }
        self.at = at.into();
    }

    fn fill(&mut self) -> Reply {
        if self.shell.now().wrapping_sub(self.opened) > TICKS_PER_SECOND {
            let mut status = Text::<40>::new();
            self.shell
                .show_status(status.add("Esc stops; at KB ").number(self.chunk.wrapping_mul(4)));
            if self.shell.has_keyboard() && ui::poll_key() == Some(Key::ESCAPE) {
                return Err(INTERRUPTED);
            }
        }
        let read = if self.encoding == Encoding::Bytes {
            let position = u32::from(self.chunk) * CHUNK as u32;
            self.file.seek(position).and_then(|()| self.file.read(self.bytes))
        } else {
            self.fill_from_units()
        };
        self.end = read.map_err(|error| self.shell.file_error(self.path, error))?;
        Ok(())
    }

    /// Reads a chunk of UTF-16 into the back of the buffer, and stores it as UTF-8 from the front,
    /// which never catches up. A pair of surrogates belongs to the chunk that it begins in.
    #[inline(never)]
    fn fill_from_units(&mut self) -> dos::Result<usize> {
        const UNITS: usize = CHUNK / 2;
        self.file.seek(u32::from(self.chunk) * UNITS as u32)?;
        let count = self.file.read(&mut self.bytes[UNITS - 2..])?;
        let (mut end, high) = (0, usize::from(self.encoding == Encoding::Utf16Little));
        for at in (UNITS - 2..).step_by(2).take(count.min(UNITS) / 2) {
            let (mut stored, mut text) = (Text::<6>::new(), Text::<6>::new());
            let length = match self.bytes[at + high] {
                0xD8..0xDC => 4,
                0xDC..0xE0 => 0,
                _ => 2,
            };
            self.encoding.store(&self.bytes[at..][..length], &mut stored);
            decode::to_utf8(&stored, &mut text);
            self.bytes[end..][..text.len()].copy_from_slice(&text);
            end += text.len();
        }
        Ok(end)
    }
}
