//! What the toolchain gives a program that brings no panic handler or allocator of its own.

pub use super::heap::Heap;
use super::{console, process};
use crate::base::cp437;
use core::fmt::Write;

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

/// The panic handler of a debug build.
pub fn explain_panic(info: &core::panic::PanicInfo) -> ! {
    static mut HAS_PANICKED: bool = false;
    // SAFETY: there is one thread.
    let is_second = unsafe { (&raw mut HAS_PANICKED).replace(true) };
    panic_restore();
    // The first one's message has failed, and this one's might too.
    let _ = match (info.location(), is_second) {
        (Some(place), false) => writeln!(Errors, "Panic at {place}: {}", info.message()),
        (Some(place), true) => writeln!(Errors, "\nPanic at {place} while printing that message"),
        (None, _) => writeln!(Errors, "Panic"),
    };
    process::exit(FAILED)
}

struct Errors;

impl Write for Errors {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        for character in text.chars() {
            console::write(&[cp437::from_char(character).unwrap_or(b'?')], console::ERROR);
        }
        Ok(())
    }
}

/// Ends a program whose heap is full.
pub fn out_of_memory() -> ! {
    panic_restore();
    console::write(b"Out of memory\n", console::ERROR);
    process::exit(FAILED)
}
