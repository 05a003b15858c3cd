//! Pointing vectors at the shim's handlers, and back. This is for the switch of a claim, which
//! sees to it that the two alternate, and that nothing stays hooked.

use super::call::{
    code_segment, far_copy, far_write_u16, offset, port_read, port_write, uninterrupted,
};

pub(super) const INTERRUPT_MASK: u16 = 0x21;

/// Code in the shim. The four bytes before it keep the address that it displaced.
#[repr(C)]
pub(super) struct Handler(u8);

/// Points the far address at `segment:at` to `handler`, or back to where it pointed before.
///
/// # Safety
/// The handler must suit those who call through the address. `to_us` is first true, and alternates.
#[inline(never)]
pub(super) unsafe fn redirect(to_us: bool, segment: u16, at: u16, handler: *const Handler) {
    let (code, entry) = (code_segment(), offset(handler));
    // SAFETY: passed on to the caller.
    uninterrupted(|| unsafe {
        if to_us {
            far_copy(code, entry - 4, segment, at, 4);
            far_write_u16(segment, at, entry);
            far_write_u16(segment, at + 2, code);
        } else {
            far_copy(segment, at, code, entry - 4, 4);
        }
    });
}

/// Hooks or unhooks an interrupt.
///
/// # Safety
/// As for [`redirect`].
#[inline(always)]
pub(super) unsafe fn vector(to_us: bool, number: u8, handler: *const Handler) {
    // SAFETY: passed on to the caller.
    unsafe { redirect(to_us, 0, u16::from(number) * 4, handler) }
}

/// Hooks and unmasks one of IRQ 0 to 7, or puts its vector and its bit of the mask back.
///
/// # Safety
/// As for [`redirect`].
#[inline(always)]
pub(super) unsafe fn irq(to_us: bool, line: u8, handler: *const Handler) {
    /// The lines that we unmasked.
    static mut OPENED: u8 = 0;
    let bit = 1 << line;
    // SAFETY: the line is open only while it has a handler. There is one thread.
    unsafe {
        let mask = port_read(INTERRUPT_MASK);
        if to_us {
            OPENED = OPENED & !bit | mask & bit;
            vector(true, 8 + line, handler);
            port_write(INTERRUPT_MASK, mask & !bit);
        } else {
            port_write(INTERRUPT_MASK, mask | OPENED & bit);
            vector(false, 8 + line, handler);
        }
    }
}
