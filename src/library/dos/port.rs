//! The processor's ports. Each call is one instruction. On the host they panic.

use super::sys::port as sys;

/// Reads a byte.
///
/// # Safety
/// Reading may change a device. The library must not be driving that one meanwhile.
#[inline(always)]
pub unsafe fn read(port: u16) -> u8 {
    // SAFETY: passed on to the caller.
    unsafe { sys::read(port) }
}

/// Writes a byte. The library does not undo it when the program ends.
///
/// # Safety
/// The device must not be made to change memory that is in use, as the DMA controller can, nor
/// to raise an interrupt that has no handler. The library must not be driving it meanwhile.
#[inline(always)]
pub unsafe fn write(port: u16, value: u8) {
    // SAFETY: passed on to the caller.
    unsafe { sys::write(port, value) }
}
