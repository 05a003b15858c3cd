//! Files, by DOS handle.

use super::call::{Registers, call, call_with, dos_call_far, dos_query, offset, outcome};
use super::console::{INPUT, OUTPUT, is_device};
use super::far::{Block, Place};
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;

pub struct Handle(pub(super) u16);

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

    pub fn open_read_write(path: &[u8]) -> Result<Self> {
        call_on_path(0x3D02, path, 0).map(Self)
    }

    pub fn stdin() -> Result<Self> {
        Self::binary_copy(INPUT)
    }

    pub fn stdout() -> Result<Self> {
        Self::binary_copy(OUTPUT)
    }

    /// A device other than the console is told to pass every byte. That lasts as long as the
    /// redirection.
    fn binary_copy(handle: u16) -> Result<Self> {
        const DEVICE: u8 = 0x80;
        const BINARY: u8 = 0x20;
        const CONSOLE: u8 = 0x03;
        // SAFETY: no memory is involved.
        unsafe {
            let copy = Self(call(0x4500, 0, handle, 0)?);
            let kind = (dos_query(0x4400, 0, copy.0) >> 16) as u8;
            if kind & (DEVICE | CONSOLE) == DEVICE {
                call(0x4401, (kind | BINARY).into(), copy.0, 0)?;
            }
            Ok(copy)
        }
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

    /// # Safety
    /// As for [`read_far`](Self::read_far).
    pub unsafe fn write_far(&mut self, _: &Block, place: Place, count: u16) -> Result<()> {
        // SAFETY: passed on to the caller.
        if count > 0 && outcome(unsafe { dos_call_far(0x4000, 0, self.0, count, place) })? != count
        {
            return Err(Error::DISK_FULL);
        }
        Ok(())
    }

    pub fn seek(&mut self, position: u32) -> Result<()> {
        // SAFETY: no memory is involved.
        unsafe { call(0x4200, position as u16, self.0, (position >> 16) as u16) }.map(drop)
    }

    pub fn truncate(&mut self) -> Result<()> {
        // SAFETY: no bytes are read.
        unsafe { call(0x4000, 0, self.0, 0) }.map(drop)
    }

    pub fn position(&mut self) -> Result<u32> {
        self.seek_from(0x4201)
    }

    pub fn seek_end(&mut self) -> Result<u32> {
        self.seek_from(0x4202)
    }

    fn seek_from(&mut self, ax: u16) -> Result<u32> {
        let mut registers = Registers { ax, bx: self.0, ..Registers::default() };
        // SAFETY: no memory is involved.
        let low = unsafe { call_with(&mut registers) }?;
        Ok(u32::from(registers.dx) << 16 | u32::from(low))
    }

    /// The date and the time of a directory entry.
    pub fn modified(&self) -> Result<(u16, u16)> {
        let mut registers = Registers { ax: 0x5700, bx: self.0, ..Registers::default() };
        // SAFETY: no memory is involved.
        unsafe { call_with(&mut registers) }.map(|_| (registers.dx, registers.cx))
    }

    pub fn set_modified(&mut self, (date, time): (u16, u16)) -> Result<()> {
        // SAFETY: no memory is involved.
        unsafe { call(0x5701, date, self.0, time) }.map(drop)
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
    match call_on_path(0x4100, path, 0) {
        // DOSBox-X's DOS repeats this error, if it was the last, for a file that is not there.
        Err(Error::ACCESS_DENIED) if !exists(path) => Err(Error::FILE_NOT_FOUND),
        outcome => outcome.map(drop),
    }
}

pub fn rename(from: &[u8], to: &[u8]) -> Result<()> {
    let (mut old, mut new) = (Path::new(), Path::new());
    let (dx, di) = (terminated(from, &mut old)?, terminated(to, &mut new)?);
    // SAFETY: both paths end in NUL and outlive the call.
    unsafe { call_with(&mut Registers { ax: 0x5600, dx, di, ..Registers::default() }) }.map(drop)
}
