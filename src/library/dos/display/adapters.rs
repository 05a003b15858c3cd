//! What the adapter in use can show on its monitor. A second adapter does not count.

use super::beam;
use crate::dos::sys::display::{bios, bios_byte};

const BIOS_CONTROLLER: u8 = 0x63;
const BIOS_EGA_OPTIONS: u8 = 0x87;
const BIOS_EGA_SWITCHES: u8 = 0x88;
const EGA_IS_IDLE: u8 = 0x08;

/// A PS/2's number for the adapter and monitor in use; 0 on an older PC.
#[inline(never)]
fn display_code() -> u8 {
    let (ax, bx) = bios(0x1A00, 0);
    if ax as u8 == 0x1A { bx as u8 } else { 0 }
}

/// The memory of an EGA or VGA that is in use, in steps of 64 KB past the first.
#[inline(never)]
fn ega_memory() -> Option<u8> {
    // An older BIOS leaves BL as it was.
    let memory = bios(0x1200, 0x10).1 as u8;
    (memory != 0x10 && bios_byte(BIOS_EGA_OPTIONS) & EGA_IS_IDLE == 0).then_some(memory)
}

fn is_monochrome() -> bool {
    bios_byte(BIOS_CONTROLLER) == 0xB4
}

pub fn is_ega_or_vga() -> bool {
    ega_memory().is_some()
}

pub fn has_cga_modes() -> bool {
    !is_monochrome() || has_256_colors()
}

pub fn has_hercules_mode() -> bool {
    is_monochrome() && !is_ega_or_vga() && beam::shows_hercules_retrace()
}

pub fn has_ega_200_lines() -> bool {
    is_ega_or_vga() && has_cga_modes()
}

/// With 64 KB an EGA has only four colours there.
pub fn has_ega_350_lines() -> bool {
    let has_own_monitor = matches!(bios_byte(BIOS_EGA_SWITCHES) & 0x0F, 3 | 9);
    has_vga_480_lines() || has_own_monitor && matches!(ega_memory(), Some(1..)) && !is_monochrome()
}

pub fn has_vga_480_lines() -> bool {
    matches!(display_code(), 7 | 8)
}

/// A VGA or an MCGA.
pub fn has_256_colors() -> bool {
    matches!(display_code(), 7..=12)
}
