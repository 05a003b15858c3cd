//! Files, by handle.

use super::call::{Registers, call, call_with, dos_call_far, dos_query, offset, outcome};
use super::{Error, FarBlock, Path, Result};

/// An open file, closed when dropped. Close files before a spawn: a child inherits them.
pub struct File(pub(super) u16);

/// Puts `path` into `buffer` with a final NUL, and returns its offset.
#[inline(never)]
pub(super) fn terminated(path: &[u8], buffer: &mut Path) -> Result<u16> {
    if buffer.set(path).push(0).overflowed() {
        return Err(Error::PATH_NOT_FOUND);
    }
    Ok(offset(buffer.as_ptr()))
}

/// Calls a DOS function that reads a path at DS:DX, and writes no memory.
#[inline(never)]
pub(super) fn call_on_path(ax: u16, path: &[u8], cx: u16) -> Result<u16> {
    let mut buffer = Path::new();
    // SAFETY: the path ends in NUL and outlives the call.
    unsafe { call(ax, terminated(path, &mut buffer)?, 0, cx) }
}

impl File {
    /// Opens a file for reading.
    pub fn open(path: &[u8]) -> Result<Self> {
        call_on_path(0x3D00, path, 0).map(Self)
    }

    /// Creates a file, or empties it. [`replace_file`](super::replace_file) is the safer way.
    pub fn create(path: &[u8]) -> Result<Self> {
        call_on_path(0x3C00, path, 0).map(Self)
    }

    /// Reads into `buffer` and returns the number of bytes; a file gives fewer only at its end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: DOS writes at most the buffer's length.
        unsafe { call(0x3F00, offset(buffer.as_mut_ptr()), self.0, buffer.len() as u16) }
            .map(usize::from)
    }

    /// Reads up to `count` bytes into `block`, from the start of `row`. Returns how many.
    pub fn read_far(&mut self, block: &mut FarBlock, row: u16, count: u16) -> Result<u16> {
        // SAFETY: `span` checks that the bytes lie within the block.
        outcome(unsafe { dos_call_far(0x3F00, 0, self.0, count, block.span(row, 0, count)) })
    }

    /// Writes all of `bytes`, or fails.
    #[inline(never)]
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let count = bytes.len() as u16;
        // Writing no bytes would cut the file short.
        // SAFETY: DOS only reads the bytes.
        if count > 0 && unsafe { call(0x4000, offset(bytes), self.0, count) }? != count {
            return Err(Error::DISK_FULL);
        }
        Ok(())
    }

    /// Moves to `position` bytes from the start.
    pub fn seek(&mut self, position: u32) -> Result<()> {
        // SAFETY: no memory is involved.
        unsafe { call(0x4200, position as u16, self.0, (position >> 16) as u16) }.map(drop)
    }

    /// The length in bytes. The position goes back to the start.
    pub fn size(&mut self) -> Result<u32> {
        let mut registers = Registers { ax: 0x4202, bx: self.0, ..Registers::default() };
        // SAFETY: no memory is involved.
        let low = unsafe { call_with(&mut registers) }?;
        self.seek(0)?;
        Ok(u32::from(registers.dx) << 16 | u32::from(low))
    }

    /// Whether this is a device such as CON or PRN.
    pub fn is_device(&self) -> bool {
        is_device(self.0)
    }

    /// Closes the file and says whether its last bytes reached the disk.
    pub fn close(self) -> Result<()> {
        let file = core::mem::ManuallyDrop::new(self);
        // SAFETY: no memory is involved.
        unsafe { call(0x3E00, 0, file.0, 0) }.map(drop)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        let _ = Self(self.0).close();
    }
}

#[inline(never)]
pub(super) fn is_device(handle: u16) -> bool {
    // SAFETY: no memory is involved. A bad handle leaves DX zero.
    (unsafe { dos_query(0x4400, 0, handle) } >> 16) as u8 & 0x80 != 0
}

/// Whether there is a file or directory of this name.
pub fn exists(path: &[u8]) -> bool {
    call_on_path(0x4300, path, 0).is_ok()
}

/// Whether `path`, which does not end in a backslash, names a directory other than a root.
pub fn is_directory(path: &[u8]) -> bool {
    let mut buffer = Path::new();
    let Ok(dx) = terminated(path, &mut buffer) else { return false };
    let mut registers = Registers { ax: 0x4300, dx, ..Registers::default() };
    // SAFETY: the path ends in NUL and outlives the call.
    unsafe { call_with(&mut registers) }.is_ok() && registers.cx & 0x10 != 0
}

/// Deletes a file.
pub fn remove(path: &[u8]) -> Result<()> {
    call_on_path(0x4100, path, 0).map(drop)
}

/// Renames a file within its drive. Fails if the new name is taken.
pub fn rename(from: &[u8], to: &[u8]) -> Result<()> {
    let (mut old, mut new) = (Path::new(), Path::new());
    let (dx, di) = (terminated(from, &mut old)?, terminated(to, &mut new)?);
    // SAFETY: both paths end in NUL and outlive the call.
    unsafe { call_with(&mut Registers { ax: 0x5600, dx, di, ..Registers::default() }) }.map(drop)
}
