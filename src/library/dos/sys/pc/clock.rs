//! The BIOS's count of ticks, and DOS's time.

use super::call::{Registers, bios_word, interrupt};
use crate::base::DateTime;

const COUNTER: u8 = 0x6C;

/// INT 1Ah would take the midnight flag from DOS, and the date would stay behind.
pub fn since_midnight() -> u32 {
    loop {
        let (low, high) = (bios_word(COUNTER), bios_word(COUNTER + 2));
        if low == bios_word(COUNTER) {
            return u32::from(high) << 16 | u32::from(low);
        }
    }
}

#[inline]
pub fn low_word() -> u16 {
    bios_word(COUNTER)
}

pub fn time_of_day() -> (u8, u8) {
    let mut registers = Registers { ax: 0x2C00, ..Default::default() };
    // SAFETY: no memory is involved.
    unsafe { interrupt(0x21, &mut registers) };
    registers.cx.to_be_bytes().into()
}

pub fn now() -> DateTime {
    /// CX, DH and DL of a function that tells the date or the time.
    fn ask(ax: u16) -> (u16, [u8; 2]) {
        let mut registers = Registers { ax, ..Default::default() };
        // SAFETY: no memory is involved.
        unsafe { interrupt(0x21, &mut registers) };
        (registers.cx, registers.dx.to_be_bytes())
    }
    loop {
        let (date @ (year, [month, day]), (time, [second, _])) = (ask(0x2A00), ask(0x2C00));
        // Otherwise midnight came in between.
        if ask(0x2A00) == date {
            let [hour, minute] = time.to_be_bytes();
            return DateTime { year, month, day, hour, minute, second };
        }
    }
}
