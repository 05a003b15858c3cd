//! Putting the screen back as it was.

use super::error::Result;
use super::sys::{screen as sys, shield};
use super::video;

/// The screen at one moment: mode, number of rows, page, text, font, and the cursor's place and
/// shape. Of a graphics screen it holds only the mode.
///
/// Dropping it restores the screen. If the program ends first, by a panic, Ctrl-Break or
/// [`exit`](super::exit), the oldest one that is still alive is restored.
pub struct SavedScreen(sys::Snapshot);

impl SavedScreen {
    /// Copies the screen to far memory: 4 KB at 80x25, and as much again for an EGA's or VGA's font.
    pub fn save() -> Result<Self> {
        sys::Snapshot::save().map(Self)
    }

    /// Restores the screen now, and keeps the copy.
    pub fn restore(&self) {
        self.0.restore();
    }
}

/// A copy of a text screen, to be seen later. Unlike a [`SavedScreen`] it is never put back unasked.
pub struct ScreenCopy(sys::Picture);

impl ScreenCopy {
    /// `None` in a graphics mode, or without the memory that a [`SavedScreen`] would take.
    pub fn take() -> Option<Self> {
        sys::Picture::take().map(Self)
    }

    /// Makes the screen as it was then.
    pub fn show(&self) {
        self.0.show();
    }
}

/// While it lives, and the cursor is hidden, DOS cannot scroll the screen: it prints no `^C`, and
/// its "Insert diskette for drive B:" goes to the last row until [`remove_notice`].
pub(crate) struct Shield {
    _raised: shield::Shield,
}

impl Shield {
    /// Only after [`video::start`].
    pub(crate) fn raise() -> Self {
        Self { _raised: shield::Shield::raise(video::rows()) }
    }
}

/// Brings back what a message of DOS's has covered, if there was one.
pub(crate) fn remove_notice() {
    shield::remove_notice(video::columns());
}

/// Sets the current mode afresh: a blank screen of 25 rows with the usual colours and cursor. A
/// font that was loaded for 25 rows stays.
pub fn reset() {
    sys::reset();
}

/// Like [`reset`], but every cell holds `character`.
pub fn fill(character: u8) {
    sys::reset();
    sys::fill(character);
}
