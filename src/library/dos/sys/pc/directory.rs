//! The current directory, and searches.

use super::call::{Registers, call, call_with, dos_call, dos_call_indexed, offset, outcome};
use super::file::{call_on_path, terminated};
use crate::base::{TextBuf, parse, path};
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;

/// As a capital letter.
pub fn current_drive() -> u8 {
    // SAFETY: no memory is involved.
    b'A' + unsafe { dos_call(0x1900, 0, 0, 0) } as u8
}

/// Sets `result` to the current directory of `drive`, a capital letter.
#[inline(never)]
pub fn directory_of(drive: u8, result: &mut TextBuf) -> Result<()> {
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

/// `full` starts with a capital drive letter.
pub fn change_to(full: &Path) -> Result<()> {
    call_on_path(0x3B00, full, 0)?;
    // SAFETY: no memory is involved.
    unsafe { dos_call(0x0E00, (full[0] - b'A').into(), 0, 0) };
    Ok(())
}

pub fn create(directory: &[u8]) -> Result<()> {
    call_on_path(0x3900, directory, 0).map(drop)
}

pub fn remove(directory: &[u8]) -> Result<()> {
    call_on_path(0x3A00, directory, 0).map(drop)
}

pub fn free_space(drive: u8) -> Result<(u32, u16)> {
    let dx = drive.wrapping_sub(b'A' - 1).into();
    let mut registers = Registers { ax: 0x3600, dx, ..Registers::default() };
    // SAFETY: no memory is involved.
    let sectors = unsafe { call_with(&mut registers) }?;
    let cluster = sectors.checked_mul(registers.cx).ok_or(Error::INVALID_DRIVE)?;
    Ok((u32::from(registers.bx) * u32::from(cluster), cluster))
}

/// A DOS that lacks the function leaves the buffer empty.
pub fn long_name(short: &[u8], result: &mut TextBuf) {
    let (mut buffer, mut long) = (Path::new(), [0; 262]);
    let Ok(si) = terminated(short, &mut buffer) else { return };
    // SAFETY: the path ends in NUL, and DOS writes at most 261 bytes.
    let found =
        outcome(unsafe { dos_call_indexed(0x7160, 0, 0, 2, si, offset(long.as_mut_ptr())) });
    if let (Ok(_), name @ [_, ..]) = (found, path::file_name(until_nul(&long))) {
        result.set(name);
    }
}

/// What DOS fills in for each match.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Search {
    state: [u8; 21],
    attributes: u8,
    time_and_size: [u8; 8],
    name: [u8; 13],
}

impl Search {
    #[inline]
    pub const fn new() -> Self {
        Self { state: [0; 21], attributes: 0, time_and_size: [0; 8], name: [0; 13] }
    }

    pub fn first(&mut self, pattern: &[u8]) -> Result<bool> {
        let mut buffer = Path::new();
        self.search(0x4E00, terminated(pattern, &mut buffer)?)
    }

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

    pub fn name(&self) -> &[u8] {
        until_nul(&self.name)
    }

    #[inline]
    pub fn is_directory(&self) -> bool {
        self.attributes & 0x10 != 0
    }

    #[inline]
    pub fn stamp(&self) -> [u8; 8] {
        self.time_and_size
    }
}
