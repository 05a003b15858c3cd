//! The PC's clock, which ticks 18.2 times a second.

use super::statics::Global;
use super::sys::clock as sys;
use crate::base::DateTime;

/// Ticks in a second, rounded down. [`ticks_in`] is more exact.
pub const TICKS_PER_SECOND: u16 = 18;

const TICKS_PER_DAY: u32 = 0x18_00B0;

/// The ticks in so many seconds, rounded down.
pub const fn ticks_in(seconds: u16) -> u32 {
    seconds as u32 * 18 + (seconds / 5) as u32
}

/// A count of ticks that never goes back, even at midnight. Only differences mean anything.
#[inline(never)]
pub fn ticks() -> u32 {
    static LAST: Global<u32> = Global::new(0);
    static MIDNIGHTS: Global<u32> = Global::new(0);
    let now = sys::since_midnight();
    if now < LAST.get() {
        MIDNIGHTS.set(MIDNIGHTS.get().wrapping_add(TICKS_PER_DAY));
    }
    LAST.set(now);
    now.wrapping_add(MIDNIGHTS.get())
}

/// A value that changes at every tick: the cheapest way for a search to see that time passed,
/// and a seed for [`Random`](crate::base::Random).
#[inline]
pub fn seed() -> u16 {
    sys::low_word()
}

/// The hour and minute.
pub fn time_of_day() -> (u8, u8) {
    sys::time_of_day()
}

/// The date and time, as DOS has them.
pub fn now() -> DateTime {
    sys::now()
}
