//! The mouse in a text mode. Without a driver, or before [`start`], nothing ever happens.

use super::{Global, video};

unsafe extern "C" {
    /// Safe for the functions used here, none of which touches our memory.
    fn mouse_call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32;
    safe fn mouse_reset() -> bool;
}

static PRESENT: Global<bool> = Global::new(false);
static SHOWN: Global<bool> = Global::new(false);

/// A mouse button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// The left one.
    Left,
    /// The right one.
    Right,
}

#[inline(never)]
fn call(function: u16, dx: u16, bx: u16) -> u32 {
    // SAFETY: there is a driver, and the function touches no memory of ours.
    if PRESENT.get() { unsafe { mouse_call(function, dx, bx, 0) } } else { 0 }
}

/// Resets the driver, with the pointer hidden, and says whether there is one.
pub fn start() -> bool {
    PRESENT.set(mouse_reset());
    SHOWN.set(false);
    fit_screen();
    PRESENT.get()
}

/// Lets the pointer reach every row. After a reset, as by a spawn, old drivers assume 25.
pub fn fit_screen() {
    call(8, u16::from(video::rows()) * 8 - 1, 0);
}

/// Shows or hides the pointer. It must be hidden while the screen is written.
#[inline(never)]
pub fn show(visible: bool) {
    if visible != SHOWN.get() {
        SHOWN.set(visible);
        call(if visible { 1 } else { 2 }, 0, 0);
    }
}

/// The column and row of the pointer.
pub fn position() -> (u8, u8) {
    (call(3, 0, 0) as u16).to_le_bytes().into()
}

/// The column and row where `button` was last pressed, if it was since the last call.
pub fn pressed(button: Button) -> Option<(u8, u8)> {
    let [column, row, presses, _] = call(5, 0, button as u16).to_le_bytes();
    (presses != 0).then_some((column, row))
}
