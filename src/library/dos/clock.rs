//! The PC's clock, which ticks 18.2 times a second.

use super::Global;
use super::call::bios_word;

/// Ticks in a second, rounded down. [`ticks_in`] is more exact.
pub const TICKS_PER_SECOND: u16 = 18;

const TICKS_PER_DAY: u32 = 0x18_00B0;
const COUNTER: u8 = 0x6C;

/// The ticks in so many seconds, rounded down.
pub const fn ticks_in(seconds: u16) -> u32 {
    seconds as u32 * 18 + (seconds / 5) as u32
}

/// A count of ticks that never goes back, even at midnight. Only differences mean anything.
#[inline(never)]
pub fn ticks() -> u32 {
    static LAST: Global<u32> = Global::new(0);
    static MIDNIGHTS: Global<u32> = Global::new(0);
    let now = since_midnight();
    if now < LAST.get() {
        MIDNIGHTS.set(MIDNIGHTS.get().wrapping_add(TICKS_PER_DAY));
    }
    LAST.set(now);
    now.wrapping_add(MIDNIGHTS.get())
}

/// INT 1Ah would take the midnight flag from DOS, and the date would stay behind.
fn since_midnight() -> u32 {
    loop {
        let (low, high) = (bios_word(COUNTER), bios_word(COUNTER + 2));
        if low == bios_word(COUNTER) {
            return u32::from(high) << 16 | u32::from(low);
        }
    }
}

/// A value that changes at every tick: the cheapest way for a search to see that time passed,
/// and a seed for [`Random`](crate::base::Random).
#[inline]
pub fn seed() -> u16 {
    bios_word(COUNTER)
}

/// The hour and minute.
pub fn time_of_day() -> (u8, u8) {
    let mut registers = super::call::Registers { ax: 0x2C00, ..Default::default() };
    // SAFETY: no memory is involved.
    unsafe { super::call::interrupt(0x21, &mut registers) };
    registers.cx.to_be_bytes().into()
}
