//! Watching the vertical retrace.

use crate::dos::sys::display::{bios_byte, port_read};

const COLOR_STATUS: u16 = 0x3DA;
const COLOR_RETRACE: u8 = 0x08;
const HERCULES_STATUS: u16 = 0x3BA;
/// Clear during the retrace. On an MDA it never changes.
const HERCULES_PICTURE: u8 = 0x80;
const BIOS_TICKS: u8 = 0x6C;

/// Waits for the bit to have this value, but not for ever: that many polls outlast a frame on any bus.
#[inline(never)]
fn wait_for(port: u16, bit: u8, value: u8) {
    let mut polls = u16::MAX;
    while port_read(port) & bit != value && polls != 0 {
        polls -= 1;
    }
}

pub fn wait_for_color_retrace() {
    wait_for(COLOR_STATUS, COLOR_RETRACE, 0);
    wait_for(COLOR_STATUS, COLOR_RETRACE, COLOR_RETRACE);
}

pub fn wait_for_hercules_retrace() {
    wait_for(HERCULES_STATUS, HERCULES_PICTURE, HERCULES_PICTURE);
    wait_for(HERCULES_STATUS, HERCULES_PICTURE, 0);
}

/// Takes up to a frame on a Hercules card, and up to two clock ticks on an MDA.
pub fn shows_hercules_retrace() -> bool {
    let status = || port_read(HERCULES_STATUS) & HERCULES_PICTURE;
    let (first, start) = (status(), bios_byte(BIOS_TICKS));
    (0..u16::MAX)
        .take_while(|_| bios_byte(BIOS_TICKS).wrapping_sub(start) < 2)
        .any(|_| status() != first)
}
