//! Raw calls into DOS, the BIOS and the shim.

use crate::dos::error::{Error, Result};

// The code generator inlines these.
unsafe extern "C" {
    pub(super) fn far_read_u8(segment: u16, offset: u16) -> u8;
    pub(super) fn far_read_u16(segment: u16, offset: u16) -> u16;
    pub(super) fn far_write_u8(segment: u16, offset: u16, value: u8);
    pub(super) fn far_write_u16(segment: u16, offset: u16, value: u16);
    pub(super) fn port_read(port: u16) -> u8;
    pub(super) fn port_write(port: u16, value: u8);
    pub(super) safe fn code_segment() -> u16;
    pub(super) safe fn data_segment() -> u16;
}

unsafe extern "C" {
    pub(super) fn dos_call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32;
    pub(super) fn dos_call_indexed(ax: u16, dx: u16, bx: u16, cx: u16, si: u16, di: u16) -> u32;
    /// Returns BX in the low word and DX in the high.
    pub(super) fn dos_query(ax: u16, dx: u16, bx: u16) -> u32;
    pub(super) fn dos_free(segment: u16);
    pub(super) fn dos_call_far(ax: u16, dx: u16, bx: u16, cx: u16, ds: u16) -> u32;
    pub(super) fn far_copy(to: u16, to_offset: u16, from: u16, from_offset: u16, count: u16);
    /// The DOS number of the last critical error, or 0; it is then forgotten.
    pub(super) safe fn take_critical_error() -> u8;
    /// Returns the flags as they were.
    safe fn disable_interrupts() -> u16;
    safe fn restore_interrupts(flags: u16);
    fn software_interrupt(number: u8, registers: &mut Registers);
}

/// The registers before and after an interrupt. Zero in `ds` or `es` means the data segment.
#[derive(Default)]
#[repr(C)]
pub(super) struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub ds: u16,
    pub es: u16,
    pub flags: u16,
}

/// Raises an interrupt. `ds` alone is not written back.
///
/// # Safety
/// Whatever the function reads or writes through the registers must be valid for that.
pub(super) unsafe fn interrupt(number: u8, registers: &mut Registers) {
    // SAFETY: passed on to the caller.
    unsafe { software_interrupt(number, registers) }
}

/// What `dos_call` and `dos_call_far` return, as AX or an error.
pub(super) fn outcome(returned: u32) -> Result<u16> {
    if (returned >> 16) as u16 == 0 { Ok(returned as u16) } else { Err(Error(returned as u8)) }
}

/// INT 21h, for a function that reports failure in the carry flag.
///
/// # Safety
/// As for [`interrupt`].
pub(super) unsafe fn call(ax: u16, dx: u16, bx: u16, cx: u16) -> Result<u16> {
    // SAFETY: passed on to the caller.
    outcome(unsafe { dos_call(ax, dx, bx, cx) })
}

/// Like [`call`], for a function that needs or returns other registers.
///
/// # Safety
/// As for [`interrupt`].
#[inline(never)]
pub(super) unsafe fn call_with(registers: &mut Registers) -> Result<u16> {
    // SAFETY: passed on to the caller.
    unsafe { interrupt(0x21, registers) };
    match take_critical_error() {
        0 if registers.flags & 1 == 0 => Ok(registers.ax),
        0 => Err(Error(registers.ax as u8)),
        critical => Err(Error(critical)),
    }
}

/// The offset of something in the data segment, as a register value.
pub(super) fn offset<T: ?Sized>(pointer: *const T) -> u16 {
    pointer.cast::<u8>().expose_provenance() as u16
}

/// The segment of the PSP. After a resident child, that is no longer the code's.
#[inline(never)]
pub(super) fn program_prefix() -> u16 {
    // SAFETY: no memory is involved.
    unsafe { dos_query(0x5100, 0, 0) as u16 }
}

/// A byte of the BIOS data area.
pub(super) fn bios_byte(offset: u8) -> u8 {
    // SAFETY: the area is plain memory on every PC.
    unsafe { far_read_u8(0x40, offset.into()) }
}

/// A word of the BIOS data area.
pub(super) fn bios_word(offset: u8) -> u16 {
    // SAFETY: the area is plain memory on every PC.
    unsafe { far_read_u16(0x40, offset.into()) }
}

/// Runs `action` with no hardware interrupt in between. In a handler they stay off afterwards.
pub(super) fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let flags = disable_interrupts();
    let result = action();
    restore_interrupts(flags);
    result
}
