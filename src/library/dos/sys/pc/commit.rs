//! The steps of a save that must reach the disk in order, and each in one write.

use super::call::{Registers, dos_call_indexed, interrupt, offset, take_critical_error};
use super::directory::{current_drive, directory_of};
use super::file::{call_on_path, exists, rename, terminated};
use super::process::version;
use crate::base::path;
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;

/// Has DOS, and any disk cache, write out what it holds.
pub fn flush_disks() -> Result<()> {
    // SAFETY: no memory is involved.
    unsafe { old_call(0x0D00, 0) }.map(drop)
}

/// Gives a file another name in the same folder.
///
/// DOS 2 renames a path by making a second entry and then deleting the first, so a crash can leave
/// two names that share their clusters. Its older call changes the entry in place, but works only in
/// a drive's current directory.
#[inline(never)]
pub fn rename_in_place(from: &[u8], to: &[u8]) -> Result<()> {
    if version() > 2 {
        return rename(from, to);
    }
    let (drive, folder) = match path::folder(from) {
        folder @ [letter, b':', ..] => (letter.to_ascii_uppercase(), folder),
        folder => (current_drive(), folder),
    };
    let mut before = Path::new();
    directory_of(drive, &mut before)?;
    match folder {
        [] | [_, b':'] => {}
        [_] | [_, b':', _] => _ = call_on_path(0x3B00, folder, 0)?,
        [folder @ .., _] => _ = call_on_path(0x3B00, folder, 0)?,
    }
    let mut block = [0; 16 + 37];
    parse_name(from, &mut block);
    parse_name(to, &mut block[16..]);
    block[0] = drive - (b'A' - 1);
    // SAFETY: DOS reads and writes within the block.
    let failure = unsafe { old_call(0x1700, offset(block.as_mut_ptr())) };
    let _ = call_on_path(0x3B00, &before, 0);
    match failure? {
        0 => Ok(()),
        _ => Err(if exists(from) { Error::ACCESS_DENIED } else { Error::FILE_NOT_FOUND }),
    }
}

/// Puts the last part of `path` into a file control block of 37 bytes or more.
#[inline(never)]
fn parse_name(path: &[u8], block: &mut [u8]) {
    let mut buffer = Path::new();
    if let Ok(name) = terminated(path::file_name(path), &mut buffer) {
        // SAFETY: DOS stops at the name's NUL, and writes within the block.
        unsafe { dos_call_indexed(0x2900, 0, 0, 0, name, offset(block.as_mut_ptr())) };
    }
}

/// INT 21h, for a function that leaves the carry flag alone and answers in AL.
///
/// # Safety
/// As for [`interrupt`].
#[inline(never)]
unsafe fn old_call(ax: u16, dx: u16) -> Result<u8> {
    let mut registers = Registers { ax, dx, ..Registers::default() };
    // SAFETY: passed on to the caller.
    unsafe { interrupt(0x21, &mut registers) };
    match take_critical_error() {
        0 => Ok(registers.ax as u8),
        error => Err(Error(error)),
    }
}
