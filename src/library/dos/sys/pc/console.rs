//! The standard handles.

use super::call::dos_query;

pub const INPUT: u16 = 0;
pub const OUTPUT: u16 = 1;
pub const ERROR: u16 = 2;

unsafe extern "C" {
    fn console_write(text: *const u8, length: usize, handle: u16);
}

#[inline(always)]
pub fn write(text: &[u8], handle: u16) {
    // SAFETY: the shim only reads the text.
    unsafe { console_write(text.as_ptr(), text.len(), handle) }
}

#[inline(never)]
pub fn is_device(handle: u16) -> bool {
    // SAFETY: no memory is involved. A bad handle leaves DX zero.
    (unsafe { dos_query(0x4400, 0, handle) } >> 16) as u8 & 0x80 != 0
}

/// Runs `read` while no other thread does.
#[inline(always)]
pub fn with_input<T>(read: impl FnOnce() -> T) -> T {
    read()
}
