//! Files, by handle.

use core::fmt;

use super::error::{Error, Result};
use super::far::FarBlock;
use super::sys::file::{self as sys, Handle};
use super::{format, search};
use crate::base::DateTime;

/// An open file, closed when dropped. Close files before a spawn: a child inherits them.
pub struct File(pub(super) Handle);

impl File {
    /// Opens a file for reading.
    pub fn open(path: &[u8]) -> Result<Self> {
        Handle::open(path).map(Self)
    }

    /// Creates a file, or empties it. [`replace_file`](super::replace_file) is the safer way.
    pub fn create(path: &[u8]) -> Result<Self> {
        Handle::create(path).map(Self)
    }

    /// Opens a file that exists, for reading and writing. Its contents stay.
    pub fn open_read_write(path: &[u8]) -> Result<Self> {
        Handle::open_read_write(path).map(Self)
    }

    /// Opens a file for reading and writing, at its end; creates it if there is none. A Ctrl-Z
    /// that ends the file stays, and would hide what follows from readers of text.
    pub fn append(path: &[u8]) -> Result<Self> {
        let mut file = match Self::open_read_write(path) {
            Err(Error::FILE_NOT_FOUND) => Self::create(path),
            opened => opened,
        }?;
        file.seek_end()?;
        Ok(file)
    }

    /// Standard input, byte for byte; the keyboard still gives whole lines. It lacks what
    /// [`console::read_line`](super::console::read_line) has read ahead.
    pub fn stdin() -> Result<Self> {
        Handle::stdin().map(Self)
    }

    /// Standard output, byte for byte, even to a printer; the screen still obeys Ctrl-Z and tabs.
    /// Closing it leaves standard output open.
    pub fn stdout() -> Result<Self> {
        Handle::stdout().map(Self)
    }

    /// Reads into `buffer` and returns the number of bytes; a file gives fewer only at its end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.0.read(buffer)
    }

    /// Reads up to `count` bytes into `block`, from the start of `row`. Returns how many.
    pub fn read_far(&mut self, block: &mut FarBlock, row: u16, count: u16) -> Result<u16> {
        let place = block.span(row, 0, count);
        // SAFETY: `span` checked that the bytes lie within the block.
        unsafe { self.0.read_far(&mut block.0, place, count) }
    }

    /// Writes all of `bytes`, or fails.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write(bytes)
    }

    /// Writes `count` bytes of `block`, from the start of `row`, or fails.
    pub fn write_far(&mut self, block: &FarBlock, row: u16, count: u16) -> Result<()> {
        let place = block.span(row, 0, count);
        // SAFETY: `span` checked that the bytes lie within the block.
        unsafe { self.0.write_far(&block.0, place, count) }
    }

    /// Writes text for `write!`, in code page 437 and with CR LF for `\n`.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        let mut result = Ok(());
        let formatted = format::arguments(arguments, &mut |text| {
            result = result.and_then(|()| self.write_lines(text));
        });
        // As in `std`: only a stream may fail.
        assert!(formatted.is_ok(), "a formatting trait returned an error");
        result
    }

    #[inline(never)]
    pub(super) fn write_lines(&mut self, mut text: &[u8]) -> Result<()> {
        loop {
            let (line, rest) = text.split_at(search::position(text, b'\n'));
            self.write(line)?;
            let [_, rest @ ..] = rest else { return Ok(()) };
            self.write(b"\r\n")?;
            text = rest;
        }
    }

    /// Ends the file at the current position.
    pub fn truncate(&mut self) -> Result<()> {
        self.0.truncate()
    }

    /// How many bytes from the start the next read or write will be.
    pub fn position(&mut self) -> Result<u32> {
        self.0.position()
    }

    /// Moves to the end, and returns that position.
    pub fn seek_end(&mut self) -> Result<u32> {
        self.0.seek_end()
    }

    /// Moves to `position` bytes from the start.
    pub fn seek(&mut self, position: u32) -> Result<()> {
        self.0.seek(position)
    }

    /// The length in bytes. The position goes back to the start.
    pub fn size(&mut self) -> Result<u32> {
        let size = self.seek_end()?;
        self.seek(0).map(|()| size)
    }

    /// When the file was last written.
    pub fn modified(&self) -> Result<DateTime> {
        self.0.modified().map(|(date, time)| DateTime::from_words(date, time))
    }

    /// Sets that time, less any odd second. Call it after the last write, and then close the file.
    pub fn set_modified(&mut self, time: DateTime) -> Result<()> {
        self.0.set_modified(time.to_words())
    }

    /// Whether this is a device such as CON or PRN.
    pub fn is_device(&self) -> bool {
        self.0.is_device()
    }

    /// Closes the file and says whether its last bytes reached the disk.
    pub fn close(self) -> Result<()> {
        self.0.close()
    }
}

/// For code that takes any `fmt::Write`. [`File::write_fmt`] tells why it failed.
impl fmt::Write for File {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut result = Ok(());
        format::text(text, &mut |text| result = result.and_then(|()| self.write_lines(text)));
        result.map_err(|_| fmt::Error)
    }
}

/// Whether there is a file or directory of this name.
pub fn exists(path: &[u8]) -> bool {
    sys::exists(path)
}

/// Whether `path`, which does not end in a backslash, names a directory other than a root.
pub fn is_directory(path: &[u8]) -> bool {
    sys::is_directory(path)
}

/// Deletes a file.
pub fn remove(path: &[u8]) -> Result<()> {
    sys::remove(path)
}

/// Renames a file within its drive. Fails if the new name is taken.
pub fn rename(from: &[u8], to: &[u8]) -> Result<()> {
    sys::rename(from, to)
}
