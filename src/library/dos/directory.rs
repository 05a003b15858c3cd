//! Directories: the current one, and listing them.

use super::error::{Error, Result};
use super::path::Path;
use super::sys::directory::{self as sys, Search, change_to, current_drive, directory_of};
use crate::base::{DateTime, TextBuf, path};

/// Sets `result` to the current drive and directory, such as `C:\` or `C:\GAMES`.
pub fn current_directory(result: &mut TextBuf) -> Result<()> {
    directory_of(current_drive(), result)
}

/// Changes the current directory, and the drive if `directory` names one.
pub fn set_directory(directory: &[u8]) -> Result<()> {
    let mut full = Path::new();
    absolute(directory, &mut full)?;
    change_to(&full)
}

/// Makes a directory in one that exists.
pub fn create_directory(directory: &[u8]) -> Result<()> {
    sys::create(directory)
}

/// Removes a directory that is empty.
pub fn remove_directory(directory: &[u8]) -> Result<()> {
    sys::remove(directory)
}

/// The free bytes on the drive with this capital letter, and how many of them a file takes at a
/// time. The host's drive is never full.
pub fn free_space(drive: u8) -> Result<(u32, u16)> {
    sys::free_space(drive)
}

/// Sets `result` to the long name of the file or directory at `path`, without its folder, where
/// DOS or a driver knows long names; else to the last part of `path`.
pub fn long_name(path: &[u8], result: &mut TextBuf) {
    result.set(path::file_name(path));
    sys::long_name(path, result);
}

/// Sets `result` to `name` in capitals, from its drive's root, and without `.` and `..`.
#[inline(never)]
pub fn absolute(name: &[u8], result: &mut TextBuf) -> Result<()> {
    let (drive, rest) = match name {
        [drive, b':', rest @ ..] => (drive.to_ascii_uppercase(), rest),
        _ => (current_drive(), name),
    };
    directory_of(drive, result)?;
    path::follow(result, rest);
    if result.overflowed() { Err(Error::PATH_NOT_FOUND) } else { Ok(()) }
}

/// A search for files and directories. Several can be under way at once, but none across a spawn.
#[derive(Clone, Copy)]
pub struct Directory(Search);

impl Directory {
    /// A search that has not begun.
    #[inline]
    pub const fn new() -> Self {
        Self(Search::new())
    }

    /// Finds the first match of a pattern such as `C:\GAMES\*.*`; `false` if there is none.
    /// Hidden and system files are left out; `.` and `..` are not.
    pub fn first(&mut self, pattern: &[u8]) -> Result<bool> {
        self.0.first(pattern)
    }

    /// Finds the next match; `false` if there is none.
    pub fn advance(&mut self) -> Result<bool> {
        self.0.advance()
    }

    /// The name of the match, without its directory.
    pub fn name(&self) -> &[u8] {
        self.0.name()
    }

    /// Whether the match is a directory.
    #[inline]
    pub fn is_directory(&self) -> bool {
        self.0.is_directory()
    }

    /// The time, date and size of the match: when they differ, the file has changed.
    #[inline]
    pub fn stamp(&self) -> [u8; 8] {
        self.0.stamp()
    }

    /// When the match was last written.
    pub fn modified(&self) -> DateTime {
        let [time, time_high, date, date_high, ..] = self.stamp();
        let word = u16::from_le_bytes;
        DateTime::from_words(word([date, date_high]), word([time, time_high]))
    }

    /// The length of the match in bytes.
    #[inline]
    pub fn size(&self) -> u32 {
        let [_, _, _, _, size @ ..] = self.stamp();
        u32::from_le_bytes(size)
    }
}

impl Default for Directory {
    fn default() -> Self {
        Self::new()
    }
}
