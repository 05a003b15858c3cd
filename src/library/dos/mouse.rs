//! The mouse in a text mode. Without a driver, or before [`start`], nothing ever happens.

pub use super::button::Button;
use super::statics::Global;
use super::sys::mouse as sys;
pub(crate) use super::sys::mouse::{presses, releases, state};
use super::video;

static SHOWN: Global<bool> = Global::new(false);

/// Resets the driver, with the pointer hidden, and says whether there is one.
pub fn start() -> bool {
    let is_present = sys::reset();
    SHOWN.set(false);
    fit_screen();
    is_present
}

/// Like [`start`], for a picture that is so large in the driver's units.
pub(crate) fn start_in_graphics(width: u16, height: u16) -> bool {
    let is_present = sys::reset();
    SHOWN.set(false);
    sys::set_range(width, height);
    is_present
}

/// Lets the pointer reach every row. After a reset, as by a spawn, old drivers assume 25.
pub fn fit_screen() {
    sys::set_rows(video::rows());
}

/// Shows or hides the pointer. It must be hidden while the screen is written.
#[inline(never)]
pub fn show(visible: bool) {
    if visible != SHOWN.get() {
        SHOWN.set(visible);
        sys::show(visible);
    }
}

/// The column and row of the pointer.
pub fn position() -> (u8, u8) {
    in_cells(sys::position())
}

/// A driver counts 80 columns on any text screen.
#[inline(always)]
fn in_cells((x, y): (u8, u8)) -> (u8, u8) {
    (if video::columns() < video::COLUMNS { x / 2 } else { x }, y)
}

/// The column and row where `button` was last pressed, if it was since the last call.
pub fn pressed(button: Button) -> Option<(u8, u8)> {
    sys::pressed(button as u16).map(in_cells)
}

/// Whether `button` is down now.
pub fn is_held(button: Button) -> bool {
    sys::is_held(button as u16)
}

/// The column and row where `button` was last let go, if it was since the last call.
pub fn released(button: Button) -> Option<(u8, u8)> {
    sys::released(button as u16).map(in_cells)
}
