//! Software interrupts, and interrupt handlers written in Rust.
//!
//! ```no_run
//! use pilota::dos::interrupt::{self, Next, Shared};
//!
//! static TICKS: Shared<u32> = Shared::new(0);
//!
//! // SAFETY: the handler uses nothing but a `Shared`.
//! let hook = unsafe {
//!     interrupt::hook(0x1C, |_| {
//!         TICKS.with(|ticks| *ticks += 1);
//!         Next::PassOn
//!     })
//! };
//! while hook.is_some() && TICKS.get() < 18 {}
//! ```

use core::cell::UnsafeCell;

pub use super::registers::{Next, Registers};
use super::sys::interrupt as sys;
use super::sys::statics::Flag;

impl Default for Registers {
    /// Zeros, but DS and ES have the segment in which every reference points.
    fn default() -> Self {
        let ds = sys::own_segment();
        Self { ax: 0, bx: 0, cx: 0, dx: 0, si: 0, di: 0, bp: 0, ds, es: ds, flags: 0 }
    }
}

/// Raises an interrupt. Of the flags only the low byte goes in. On the host it panics.
///
/// To pass memory, give a register `pointer as u16`, and leave DS and ES at their defaults.
///
/// # Safety
/// Whatever the function reads or writes through the registers must be valid for that. It must
/// not take away what the library relies on, such as a block of memory or a hooked vector.
pub unsafe fn call(number: u8, registers: &mut Registers) {
    // SAFETY: passed on to the caller.
    unsafe { sys::call(number, registers) }
}

/// Runs `action` with no hardware interrupt in between, unless it calls DOS or the BIOS. Keep it
/// short: a serial port at 9,600 baud loses bytes after a millisecond.
#[inline(always)]
pub fn without<T>(action: impl FnOnce() -> T) -> T {
    sys::without(action)
}

/// A hooked interrupt. The vector and the mask are put back when this is dropped, however the
/// program ends, and while a child runs.
#[must_use = "the interrupt is unhooked when this is dropped"]
pub struct Hook(#[allow(dead_code)] sys::Hook);

/// Has `handler` serve an interrupt. Numbers 8 to 15 are IRQ 0 to 7, which are also unmasked.
///
/// The handler is a function, or a closure that captures nothing. It gets the registers of what was
/// interrupted, and runs with interrupts off, on a stack that the build makes large enough.
///
/// `None` on the host, if this interrupt is hooked already, or if eight others are. A
/// [`Timer`](super::timer::Timer) has number 8, and [`HeldKeys`](super::held::HeldKeys) has 9.
///
/// # Safety
/// The handler may break in between any two instructions, of the program or of DOS. So it must
///
/// - reach statics that change only through [`Shared`]: no `Global`, `Once` or `static mut`;
/// - call neither DOS nor the BIOS, and not allocate. Of the library that leaves `base`,
///   [`Shared`], [`port`](super::port), and a speaker's `tone` and `silence`;
/// - change the registers only of a program that raised the interrupt and expects that.
///
/// The interrupt must not be the NMI, nor one that the library hooks meanwhile: a serial port's,
/// or 10h and 1Bh in a `ui::Session`.
pub unsafe fn hook<H>(number: u8, handler: H) -> Option<Hook>
where
    H: Fn(&mut Registers) -> Next + Copy + 'static,
{
    const { assert!(size_of::<H>() == 0, "a handler must be a function, or capture nothing") };
    // SAFETY: passed on to the caller.
    unsafe { sys::Hook::new(number, handler) }.map(Hook)
}

/// A static that the program and its handlers can both change. Each sees only whole changes.
pub struct Shared<T> {
    is_borrowed: Flag,
    value: UnsafeCell<T>,
}

// SAFETY: the flag lets one caller at a time have the value.
unsafe impl<T: Send> Sync for Shared<T> {}

impl<T> Shared<T> {
    /// A static that starts as `value`.
    pub const fn new(value: T) -> Self {
        Self { is_borrowed: Flag::new(), value: UnsafeCell::new(value) }
    }

    /// Lends the value to `action`, [`without`] interrupts. Panics if it is lent already, which
    /// a handler finds only if an `action` has called DOS or the BIOS.
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        without(|| {
            assert!(!self.is_borrowed.raise());
            // SAFETY: the flag was down, so there is no other reference.
            let result = action(unsafe { &mut *self.value.get() });
            self.is_borrowed.lower();
            result
        })
    }

    /// Changes the value.
    pub fn set(&self, value: T) {
        self.with(|old| *old = value);
    }
}

impl<T: Copy> Shared<T> {
    /// The value.
    pub fn get(&self) -> T {
        self.with(|value| *value)
    }
}
