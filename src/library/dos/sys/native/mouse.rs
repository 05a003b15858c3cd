//! A mouse driver, which is there once a test has moved the mouse.

extern crate std;

use std::cell::Cell;

std::thread_local! {
    /// In the driver's units.
    pub(super) static PLACE: Cell<Option<[u16; 2]>> = const { Cell::new(None) };
    pub(super) static PRESSES: [Cell<Option<[u16; 2]>>; 2] = const { [const { Cell::new(None) }; 2] };
}

pub fn reset() -> bool {
    PLACE.get().is_some()
}

pub fn set_rows(_: u8) {}

pub fn set_range(_width: u16, _height: u16) {}

pub fn show(_: bool) {}

/// No button stays down.
pub fn state() -> [u16; 3] {
    let [x, y] = PLACE.get().unwrap_or_default();
    [0, x, y]
}

pub fn presses(button: u16) -> [u16; 3] {
    let place = PRESSES.with(|presses| presses[usize::from(button)].take());
    place.map_or([0; 3], |[x, y]| [1, x, y])
}

pub fn releases(_button: u16) -> [u16; 3] {
    [0; 3]
}

pub fn position() -> (u8, u8) {
    cell(state())
}

pub fn pressed(button: u16) -> Option<(u8, u8)> {
    Some(presses(button)).filter(|[count, ..]| *count != 0).map(cell)
}

fn cell([_, x, y]: [u16; 3]) -> (u8, u8) {
    ((x / 8) as u8, (y / 8) as u8)
}

pub fn is_held(_button: u16) -> bool {
    false
}

pub fn released(_button: u16) -> Option<(u8, u8)> {
    None
}
