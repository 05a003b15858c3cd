//! The processor's ports.

use super::call::{port_read, port_write};

#[inline(always)]
pub unsafe fn read(port: u16) -> u8 {
    // SAFETY: passed on to the caller.
    unsafe { port_read(port) }
}

#[inline(always)]
pub unsafe fn write(port: u16, value: u8) {
    // SAFETY: passed on to the caller.
    unsafe { port_write(port, value) }
}
