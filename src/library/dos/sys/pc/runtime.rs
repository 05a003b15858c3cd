//! What the toolchain gives a program that brings no panic handler or allocator of its own.

pub use super::heap::Heap;
use super::{console, process};

unsafe extern "C" {
    safe fn pilota_panic() -> !;
    safe fn panic_restore();
}

/// The exit code of a panic.
const FAILED: u8 = 255;

/// Printing the `PanicInfo` would cost 3.5 KB, so the shim prints an address instead.
#[inline(always)]
pub fn panic(_: &core::panic::PanicInfo) -> ! {
    pilota_panic()
}

/// Ends a program whose heap is full.
pub fn out_of_memory() -> ! {
    panic_restore();
    console::write(b"Out of memory\n", console::ERROR);
    process::exit(FAILED)
}
