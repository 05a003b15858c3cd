//! The BIOS, ports and memory of the thread's [`Card`].

use super::card::{Card, STATE};
use super::far::{Block, Place};
use crate::dos::display::shapes::{Rows, Switch};

/// INT 10h. Returns AX and BX.
pub fn bios(ax: u16, bx: u16) -> (u16, u16) {
    let ([al, ah], [bl, bh]) = (ax.to_le_bytes(), bx.to_le_bytes());
    STATE.with_borrow_mut(|state| {
        match (ah, state.card) {
            (0x00, _) => state.set_mode(al),
            (0x0B, _) => state.select_colors(bh, bl),
            (_, Card::Mda | Card::Hercules | Card::Cga) => {}
            (0x10, _) => state.set_attribute(bl, bh),
            (0x1A, Card::Mcga) => return (0x1A, 0x0C),
            (0x1A, Card::Vga) => return (0x1A, 0x08),
            (0x12, Card::Mcga) => {}
            (0x12, Card::Ega64K) => return (ax, 0),
            (0x12, _) => return (ax, u16::from_le_bytes([3, state.is_mono().into()])),
            _ => {}
        }
        (ax, bx)
    })
}

pub fn bios_byte(offset: u8) -> u8 {
    STATE.with_borrow(|state| match offset {
        0x49 => state.bios_mode,
        0x63 if state.is_mono() => 0xB4,
        0x63 => 0xD4,
        0x84 => 24,
        0x88 if state.is_mono() => 0x0B,
        0x88 if state.card == Card::EgaOnCgaMonitor => 0x07,
        0x88 => 0x09,
        _ => 0,
    })
}

pub fn set_bios_byte(offset: u8, value: u8) {
    assert_eq!(offset, 0x49, "only the mode can be changed");
    STATE.with_borrow_mut(|state| state.bios_mode = value);
}

pub fn claim<S: Switch>() {
    assert!(STATE.with_borrow(|state| state.geometry.is_none()), "a canvas is open already");
    S::enter();
}

pub fn release<S: Switch>() {
    S::leave();
}

/// No child starts on the host.
pub fn lend() -> impl Sized {}

pub fn port_read(port: u16) -> u8 {
    STATE.with_borrow_mut(|state| state.port_read(port))
}

pub fn port_write(port: u16, value: u8) {
    STATE.with_borrow_mut(|state| state.port_write(port, value));
}

pub fn byte(segment: u16, at: u16) -> u8 {
    STATE.with_borrow_mut(|state| state.read(segment, at))
}

pub fn set_byte(segment: u16, at: u16, value: u8) {
    STATE.with_borrow_mut(|state| state.write(segment, at, value));
}

pub fn word(segment: u16, at: u16) -> u16 {
    u16::from_le_bytes([byte(segment, at), byte(segment, at + 1)])
}

pub fn set_word(segment: u16, at: u16, value: u16) {
    set_byte(segment, at, value as u8);
    set_byte(segment, at + 1, (value >> 8) as u8);
}

/// The place of each byte on the screen, and in a buffer whose rows are `step` apart.
fn places(rows: Rows, bytes: u16, step: u16) -> impl Iterator<Item = (u16, usize)> {
    assert!(rows.count > 0, "the shim would take no rows for 65,536");
    let row = move |row| {
        (0..bytes).map(move |x| (rows.at + row * rows.step + x, usize::from(row * step + x)))
    };
    (0..rows.count).flat_map(row)
}

pub fn fill(segment: u16, rows: Rows, bytes: u16, word: u16) {
    for (at, x) in places(rows, bytes, 0) {
        set_byte(segment, at, word.to_le_bytes()[x % 2]);
    }
}

// These are unsafe only to match the 8086 side, which relies on the caller's check.

pub unsafe fn save(segment: u16, rows: Rows, bytes: u16, to: &mut [u8], step: u16) {
    places(rows, bytes, step).for_each(|(at, index)| to[index] = byte(segment, at));
}

pub unsafe fn restore(segment: u16, rows: Rows, bytes: u16, from: &[u8], step: u16) {
    places(rows, bytes, step).for_each(|(at, index)| set_byte(segment, at, from[index]));
}

pub unsafe fn save_far(
    segment: u16,
    rows: Rows,
    bytes: u16,
    (block, place, at): (&mut Block, Place, u16),
    step: u16,
) {
    let to = block.bytes_mut(place, at, rows.extent(bytes, step).into());
    unsafe { save(segment, rows, bytes, to, step) }
}

pub unsafe fn restore_far(
    segment: u16,
    rows: Rows,
    bytes: u16,
    (block, place, at): (&Block, Place, u16),
    step: u16,
) {
    let from = block.bytes(place, at, rows.extent(bytes, step).into());
    unsafe { restore(segment, rows, bytes, from, step) }
}
