//! A timer that is finer than the [clock](super::clock), which goes on keeping time.
//!
//! ```no_run
//! use pilota::dos::timer::Timer;
//!
//! let timer = Timer::start(30).unwrap();
//! for frame in 1..=90 {
//!     // Move and draw.
//!     timer.wait_until(frame);
//! }
//! ```

use core::marker::PhantomData;

use super::sys::timer as sys;

/// The rate at which the PC's timer chip counts. A tick of the clock is 65,536 counts.
pub const COUNTS_PER_SECOND: u32 = 1_193_182;

/// Much faster ticks would leave an XT no time for the program.
const MOST_HERTZ: u16 = 2000;

/// The running timer. The PC's own rate comes back when this is dropped, however the program
/// ends, and while a child runs; the count stands still meanwhile.
pub struct Timer(pub(super) sys::Timer, PhantomData<*const ()>);

impl Timer {
    /// Ticks so many times a second, from the clock's next tick on. Panics unless that is from 19
    /// to 2,000. `None` on the host, or if the timer's interrupt is hooked already.
    #[inline(always)]
    pub fn start(hertz: u16) -> Option<Self> {
        assert!((19..=MOST_HERTZ).contains(&hertz), "a timer's rate is from 19 to 2,000 Hz");
        Self::with_period(counts_in_cycle(hertz))
    }

    /// Like [`start`](Self::start), with a tick every so many [counts](COUNTS_PER_SECOND), at least
    /// 596. A power of two keeps in step with the clock, and so with a test script.
    #[inline(always)]
    pub fn with_period(counts: u16) -> Option<Self> {
        assert!(counts >= (COUNTS_PER_SECOND / MOST_HERTZ as u32) as u16, "the timer is too fast");
        sys::Timer::start(counts).map(|timer| Self(timer, PhantomData))
    }

    /// The ticks so far.
    pub fn ticks(&self) -> u32 {
        self.0.ticks()
    }

    /// Sleeps until [`ticks`](Self::ticks) has reached `tick`, if it has not yet.
    pub fn wait_until(&self, tick: u32) {
        self.0.wait_until(tick);
    }

    /// Has each tick call `handler`, in place of any earlier one.
    ///
    /// # Safety
    /// It is an interrupt handler: see [`hook`](super::interrupt::hook).
    pub unsafe fn on_tick(&self, handler: Option<fn()>) {
        // SAFETY: passed on to the caller.
        unsafe { self.0.on_tick(handler) }
    }
}

/// Only from 19 Hz up.
pub(super) const fn counts_in_cycle(hertz: u16) -> u16 {
    ((COUNTS_PER_SECOND + hertz as u32 / 2) / hertz as u32) as u16
}
