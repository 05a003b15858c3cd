//! The end of a drag with the mouse.

use pilota::dos::keyboard;
use pilota::dos::mouse::{self, Button};

/// Waits while the left button is down, and returns the cell where it was let go. A key ends the
/// wait without one.
pub(super) fn wait_for_release() -> Option<(u8, u8)> {
    mouse::show(true);
    while mouse::is_held(Button::Left) && !keyboard::waiting() {
        keyboard::idle();
    }
    mouse::show(false);
    mouse::released(Button::Left).filter(|_| !mouse::is_held(Button::Left))
}
