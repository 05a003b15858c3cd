//! Files, by DOS handle.

use super::call::{Registers, call, call_with, dos_call_far, offset, outcome};
use super::console::{INPUT, is_device};
use super::far::{Block, Place};
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;

pub struct Handle(u16);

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

impl Handle {
    pub const INPUT: Self = Self(INPUT);

    pub fn open(path: &[u8]) -> Result<Self> {
        call_on_path(0x3D00, path, 0).map(Self)
    }

    pub fn open_to_change(path: &[u8]) -> Result<Self> {
        call_on_path(0x3D02, path, 0).map(Self)
    }

    pub fn create(path: &[u8]) -> Result<Self> {
        call_on_path(0x3C00, path, 0).map(Self)
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: DOS writes at most the buffer's length.
        unsafe { call(0x3F00, offset(buffer.as_mut_ptr()), self.0, buffer.len() as u16) }
            .map(usize::from)
    }

    /// # Safety
    /// `count` bytes from `place` must lie within the block.
    pub unsafe fn read_far(&mut self, _: &mut Block, place: Place, count: u16) -> Result<u16> {
        // SAFETY: passed on to the caller.
        outcome(unsafe { dos_call_far(0x3F00, 0, self.0, count, place) })
    }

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

    pub fn seek(&mut self, position: u32) -> Result<()> {
        // SAFETY: no memory is involved.
        unsafe { call(0x4200, position as u16, self.0, (position >> 16) as u16) }.map(drop)
    }

    pub fn size(&mut self) -> Result<u32> {
        let mut registers = Registers { ax: 0x4202, bx: self.0, ..Registers::default() };
        // SAFETY: no memory is involved.
        let low = unsafe { call_with(&mut registers) }?;
        self.seek(0)?;
        Ok(u32::from(registers.dx) << 16 | u32::from(low))
    }

    pub fn is_device(&self) -> bool {
        is_device(self.0)
    }

    pub fn close(self) -> Result<()> {
        let file = core::mem::ManuallyDrop::new(self);
        // SAFETY: no memory is involved.
        unsafe { call(0x3E00, 0, file.0, 0) }.map(drop)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let _ = Self(self.0).close();
    }
}

pub fn exists(path: &[u8]) -> bool {
    call_on_path(0x4300, path, 0).is_ok()
}

pub fn is_directory(path: &[u8]) -> bool {
    let mut buffer = Path::new();
    let Ok(dx) = terminated(path, &mut buffer) else { return false };
    let mut registers = Registers { ax: 0x4300, dx, ..Registers::default() };
    // SAFETY: the path ends in NUL and outlives the call.
    unsafe { call_with(&mut registers) }.is_ok() && registers.cx & 0x10 != 0
}

pub fn remove(path: &[u8]) -> Result<()> {
    call_on_path(0x4100, path, 0).map(drop)
}

pub fn rename(from: &[u8], to: &[u8]) -> Result<()> {
    let (mut old, mut new) = (Path::new(), Path::new());
    let (dx, di) = (terminated(from, &mut old)?, terminated(to, &mut new)?);
    // SAFETY: both paths end in NUL and outlive the call.
    unsafe { call_with(&mut Registers { ax: 0x5600, dx, di, ..Registers::default() }) }.map(drop)
}
