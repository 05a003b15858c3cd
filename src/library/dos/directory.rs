//! Directories: the current one, and listing them.

use super::call::{call, dos_call, dos_call_indexed, offset, outcome};
use super::file::{call_on_path, terminated};
use super::{Error, Path, Result};
use crate::base::{TextBuf, parse, path};

/// As a capital letter.
pub(super) fn current_drive() -> u8 {
    // SAFETY: no memory is involved.
    b'A' + unsafe { dos_call(0x1900, 0, 0, 0) } as u8
}

/// Sets `result` to the current directory of `drive`, a capital letter.
#[inline(never)]
fn directory_of(drive: u8, result: &mut TextBuf) -> Result<()> {
    let mut name = [0; 68];
    let (dx, si) = (drive.wrapping_sub(b'A' - 1).into(), offset(name.as_mut_ptr()));
    // SAFETY: DOS writes at most 64 bytes.
    outcome(unsafe { dos_call_indexed(0x4700, dx, 0, 0, si, 0) })?;
    result.clear().push(drive).add(":\\").add(until_nul(&name));
    Ok(())
}

fn until_nul(mut text: &[u8]) -> &[u8] {
    parse::take(&mut text, 0)
}

/// Sets `result` to the current drive and directory, such as `C:\` or `C:\GAMES`.
pub fn current_directory(result: &mut TextBuf) -> Result<()> {
    directory_of(current_drive(), result)
}

/// Changes the current directory, and the drive if `directory` names one.
pub fn set_directory(directory: &[u8]) -> Result<()> {
    let mut full = Path::new();
    absolute(directory, &mut full)?;
    call_on_path(0x3B00, &full, 0)?;
    // SAFETY: no memory is involved.
    unsafe { dos_call(0x0E00, (full[0] - b'A').into(), 0, 0) };
    Ok(())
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
#[repr(C)]
pub struct Directory {
    state: [u8; 21],
    attributes: u8,
    time_and_size: [u8; 8],
    name: [u8; 13],
}

impl Directory {
    /// A search that has not begun.
    pub const fn new() -> Self {
        Self { state: [0; 21], attributes: 0, time_and_size: [0; 8], name: [0; 13] }
    }

    /// Finds the first match of a pattern such as `C:\GAMES\*.*`; `false` if there is none.
    /// Hidden and system files are left out; `.` and `..` are not.
    pub fn first(&mut self, pattern: &[u8]) -> Result<bool> {
        let mut buffer = Path::new();
        self.search(0x4E00, terminated(pattern, &mut buffer)?)
    }

    /// Finds the next match; `false` if there is none.
    pub fn advance(&mut self) -> Result<bool> {
        self.search(0x4F00, 0)
    }

    #[inline(never)]
    fn search(&mut self, ax: u16, pattern: u16) -> Result<bool> {
        const NO_MORE_FILES: Error = Error(18);
        // SAFETY: DOS fills the 43 bytes of `self`. The transfer address is left dangling, but
        // every call of ours that uses it sets it first.
        let found = unsafe {
            dos_call(0x1A00, offset(&raw mut *self), 0, 0);
            call(ax, pattern, 0, 0x10)
        };
        match found {
            Ok(_) => Ok(true),
            Err(NO_MORE_FILES | Error::FILE_NOT_FOUND) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// The name of the match, without its directory.
    pub fn name(&self) -> &[u8] {
        until_nul(&self.name)
    }

    /// Whether the match is a directory.
    pub fn is_directory(&self) -> bool {
        self.attributes & 0x10 != 0
    }

    /// The time, date and size of the match: when they differ, the file has changed.
    pub fn stamp(&self) -> [u8; 8] {
        self.time_and_size
    }

    /// The length of the match in bytes.
    pub fn size(&self) -> u32 {
        let [_, _, _, _, size @ ..] = self.time_and_size;
        u32::from_le_bytes(size)
    }
}

impl Default for Directory {
    fn default() -> Self {
        Self::new()
    }
}
