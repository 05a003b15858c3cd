//! The driver at INT 33h.

use super::call::{Registers, interrupt};
use super::relay;
use super::statics::Variable;
use crate::dos::message::kind;

unsafe extern "C" {
    /// Safe for the functions used here, none of which touches our memory.
    fn mouse_call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32;
    safe fn mouse_reset() -> bool;
}

static PRESENT: Variable<bool> = Variable::new(false);

#[inline(never)]
fn call(function: u16, dx: u16, bx: u16) -> u32 {
    if !PRESENT.get() {
        0
    } else if relay::is_on() {
        relay::send(kind::MOUSE, function as u8, [bx as u8, 0, 0, 0], &[])
    } else {
        // SAFETY: there is a driver, and the function touches no memory of ours.
        unsafe { mouse_call(function, dx, bx, 0) }
    }
}

pub fn reset() -> bool {
    PRESENT.set(mouse_reset());
    PRESENT.get()
}

pub fn set_rows(rows: u8) {
    call(8, u16::from(rows) * 8 - 1, 0);
}

pub fn show(visible: bool) {
    call(if visible { 1 } else { 2 }, 0, 0);
}

pub fn position() -> (u8, u8) {
    (call(3, 0, 0) as u16).to_le_bytes().into()
}

pub fn pressed(button: u16) -> Option<(u8, u8)> {
    last_change(5, button)
}

pub fn is_held(button: u16) -> bool {
    (call(3, 0, 0) >> 16) as u16 >> button & 1 != 0
}

pub fn released(button: u16) -> Option<(u8, u8)> {
    last_change(6, button)
}

#[inline(always)]
fn last_change(function: u16, button: u16) -> Option<(u8, u8)> {
    let [column, row, count, _] = call(function, 0, button).to_le_bytes();
    (count != 0).then_some((column, row))
}

/// Keeps the pointer within so many of the driver's units.
pub fn set_range(width: u16, height: u16) {
    call(7, width - 1, 0);
    call(8, height - 1, 0);
}

/// A bit for each button that is down, and the pointer's place in the driver's units.
pub fn state() -> [u16; 3] {
    query(3, 0)
}

/// How often `button` was pressed since the last call, and where last.
pub fn presses(button: u16) -> [u16; 3] {
    query(5, button)
}

/// The same for letting it go.
pub fn releases(button: u16) -> [u16; 3] {
    query(6, button)
}

#[inline(never)]
fn query(function: u16, bx: u16) -> [u16; 3] {
    if !PRESENT.get() {
        return [0; 3];
    }
    let mut registers = Registers { ax: function, bx, ..Registers::default() };
    // SAFETY: as in `call`.
    unsafe { interrupt(0x33, &mut registers) };
    [registers.bx, registers.cx, registers.dx]
}
