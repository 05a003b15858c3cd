//! The registers that say how colours look.

use super::adapters::is_ega_or_vga;
use crate::dos::sys::display::{bios, port_write};

const DAC_INDEX: u16 = 0x3C8;
const DAC_DATA: u16 = 0x3C9;

/// Sets one of an EGA's sixteen palette registers.
pub fn set_register(color: u8, value: u8) {
    bios(0x1000, u16::from_le_bytes([color & 15, value]));
}

/// Like [`set_register`] in a mode of 200 lines, where only the colours of text exist.
pub fn set_text_color(color: u8, text_color: u8) {
    set_register(color, text_color & 7 | (text_color & 8) << 1);
}

/// Sets an entry of a VGA's converter to red, green and blue of 8 bits each.
pub fn set_levels(entry: u8, levels: [u8; 3]) {
    port_write(DAC_INDEX, entry);
    for level in levels {
        port_write(DAC_DATA, level >> 2);
    }
}

pub fn set_cga_palette(has_blue: bool, is_bright: bool, background: u8) {
    bios(0x0B00, u16::from(background & 15 | u8::from(is_bright) << 4));
    bios(0x0B00, 0x0100 | u16::from(has_blue));
}

/// In 640 by 200, the register of a CGA's background colours the foreground; but not so on later
/// adapters.
pub fn set_cga_foreground(text_color: u8) {
    if is_ega_or_vga() {
        set_text_color(1, text_color);
    } else {
        bios(0x0B00, (text_color & 15).into());
    }
}
