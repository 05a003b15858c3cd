//! Putting the screen back as it was.

use super::error::Result;
use super::sys::screen as sys;

/// The screen at one moment: mode, number of rows, page, text, and the cursor's place and shape.
/// Of a graphics screen it holds only the mode.
///
/// Dropping it restores the screen. If the program ends first, by a panic, Ctrl-Break or
/// [`exit`](super::exit), the oldest one that is still alive is restored.
pub struct SavedScreen(sys::Snapshot);

impl SavedScreen {
    /// Copies the screen to far memory: 4 KB at 80x25.
    pub fn save() -> Result<Self> {
        sys::Snapshot::save().map(Self)
    }

    /// Restores the screen now, and keeps the copy.
    pub fn restore(&self) {
        self.0.restore();
    }
}

/// Sets the current mode afresh: a blank screen of 25 rows with the usual colours and cursor.
pub fn reset() {
    sys::reset();
}

/// Like [`reset`], but every cell holds `character`.
pub fn fill(character: u8) {
    sys::reset();
    sys::fill(character);
}
