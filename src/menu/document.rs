//! The INI's text, in far memory or read from its file as it is needed.

use super::memory;
use super::progress::{Task, Watch};
use super::source::Source;
use pilota::base::decode::{self, Encoding, Form};
use pilota::base::{FarMemory, Text};
use pilota::dos::{self, Error, FarBlock, File, search};

const PIECE: usize = 512;

/// The [stored text](decode) of the INI, from which the file can be written again byte for byte.
pub struct Document {
    memory: Option<FarBlock>,
    /// Where the text is, unless it is in memory.
    pub source: Source,
    length: u32,
    /// How the file was saved.
    pub form: Form,
}

/// The encoding and the size of `file`, whose position goes back to the start.
pub fn examine(file: &mut File) -> dos::Result<(Encoding, u32)> {
    let mut start = [b' '; 2];
    file.seek(0)?;
    file.read(&mut start)?;
    Ok((Encoding::of(start), file.size()?))
}

/// Hands `sink` the stored text of `file`, piece by piece.
#[inline(never)]
pub fn convert(
    file: &mut File,
    watch: Watch,
    sink: &mut dyn FnMut(&[u8]) -> dos::Result<()>,
) -> dos::Result<()> {
    let (encoding, size) = examine(file)?;
    let (mut bytes, mut stored, mut done) = ([0; PIECE], Text::<768>::new(), 0);
    while done < size {
        watch(Task::Reading, done, size)?;
        let count = file.read(&mut bytes)?;
        encoding.store(bytes.get(..count).unwrap_or_default(), stored.clear());
        sink(&stored)?;
        done += PIECE as u32;
    }
    Ok(())
}

impl Document {
    /// No text, and no memory for any.
    pub const fn empty() -> Self {
        Self { memory: None, source: Source::none(), length: 0, form: Form::DOS }
    }

    /// Forgets the text.
    #[inline(never)]
    pub fn clear(&mut self) {
        (self.memory, self.length, self.form) = (None, 0, Form::DOS);
        self.source.set(&[], None);
    }

    /// Replaces the text with that of `file`, read into memory.
    #[inline(never)]
    pub fn load(&mut self, file: &mut File, watch: Watch) -> dos::Result<()> {
        let (encoding, size) = examine(file)?;
        if encoding == Encoding::Bytes {
            self.load_bytes(file, size)?;
        } else {
            self.reserve(size + size / 2);
            let mut append =
                |piece: &[u8]| self.append(piece).then_some(()).ok_or(Error::OUT_OF_MEMORY);
            convert(file, watch, &mut append)?;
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

    /// Replaces the text with the stored text that the file at `path` holds, which stays there.
    /// `encoding` is the INI's.
    #[inline(never)]
    pub fn attach(&mut self, path: &[u8], mut file: File, encoding: Encoding) -> dos::Result<()> {
        self.clear();
        self.length = file.size()?;
        self.source.set(path, Some(file));
        self.finish(encoding);
        self.source.result()
    }

    /// Forgets the text, and makes room for `size` bytes, or for as many as it can.
    #[inline(never)]
    pub fn reserve(&mut self, size: u32) {
        self.clear();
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
        let mut head = [0; PIECE];
        // What is added after padding would be lost to other programs.
        while self.length > 0 && decode::is_padding(self.read(self.length - 1, &mut head[..1])[0]) {
            self.length -= 1;
        }
        if let Some(memory) = &mut self.memory {
            memory.shrink(row_of(self.length) + 1);
        }
        self.form = Form::of(encoding, self.read(0, &mut head));
    }

    /// Whether it has neither memory nor a file.
    pub fn is_unset(&self) -> bool {
        self.memory.is_none() && self.source.path.is_empty()
    }

    /// Where the first line starts.
    pub fn begin(&self) -> u32 {
        self.form.first_line().into()
    }

    /// The length of the text.
    pub fn end(&self) -> u32 {
        self.length
    }

    /// The bytes from `position`, as many as there are and `buffer` holds. What cannot be read is
    /// empty lines, and the source's result tells why.
    #[inline(never)]
    pub fn read<'a>(&self, position: u32, buffer: &'a mut [u8]) -> &'a [u8] {
        let count = self.length.saturating_sub(position).min(buffer.len() as u32) as usize;
        let bytes = &mut buffer[..count];
        match &self.memory {
            Some(memory) => memory.read(row_of(position), position as u16 % 16, bytes),
            None if count == 0 || self.source.read(position, bytes) => {}
            None => bytes.fill(b'\n'),
        }
        bytes
    }

    /// Whether new text should be UTF-8. Unless the form says so, the first line that is not ASCII
    /// decides.
    pub fn is_utf8(&self) -> bool {
        let (mut buffer, mut position) = ([0; PIECE], 0);
        while !self.form.is_unicode() && position < self.length {
            match self.read(position, &mut buffer).iter().position(|&byte| byte >= 0x80) {
                Some(at) => {
                    let rest = self.read(position + at as u32, &mut buffer);
                    return decode::is_utf8(&rest[..search::line_length(rest, b'\r')]);
                }
                None => position += PIECE as u32,
            }
        }
        self.form.is_unicode()
    }
}

#[inline(never)]
fn row_of(position: u32) -> u16 {
    (position / 16).try_into().unwrap_or(u16::MAX)
}
