//! Files, by handle.

use super::error::Result;
use super::far::FarBlock;
use super::sys::file::{self as sys, Handle};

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

    /// Moves to `position` bytes from the start.
    pub fn seek(&mut self, position: u32) -> Result<()> {
        self.0.seek(position)
    }

    /// The length in bytes. The position goes back to the start.
    pub fn size(&mut self) -> Result<u32> {
        self.0.size()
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
