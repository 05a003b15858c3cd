//! The four planes of an EGA or VGA. Between drawings the registers are as the BIOS expects them.

use crate::dos::sys::display::port_write;

const SEQUENCER: u16 = 0x3C4;
const MAP_MASK: u8 = 2;
const GRAPHICS: u16 = 0x3CE;
const READ_MAP: u8 = 4;
const WRITE_MODE: u8 = 5;
const BIT_MASK: u8 = 8;

#[inline(never)]
fn set(port: u16, register: u8, value: u8) {
    port_write(port, register);
    port_write(port + 1, value);
}

/// From now on a byte that is written is a colour, for the pixels of [`set_mask`]. The others get
/// what was last read.
#[inline(never)]
pub fn begin_colors() {
    set(GRAPHICS, WRITE_MODE, 2);
    port_write(GRAPHICS, BIT_MASK);
}

/// Only after [`begin_colors`].
#[inline(always)]
pub fn set_mask(pixels: u8) {
    port_write(GRAPHICS + 1, pixels);
}

#[inline(never)]
pub fn end_colors() {
    set_mask(0xFF);
    set(GRAPHICS, WRITE_MODE, 0);
}

/// Makes one plane look like plain memory.
#[inline(never)]
pub fn select(plane: u8) {
    set(SEQUENCER, MAP_MASK, 1 << plane);
    set(GRAPHICS, READ_MAP, plane);
}

#[inline(never)]
pub fn select_all() {
    set(SEQUENCER, MAP_MASK, 0x0F);
    set(GRAPHICS, READ_MAP, 0);
}
