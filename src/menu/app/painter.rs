//! What is on the main screen now, so that only changes need drawing.

use pilota::ui::Selection;

pub const MOST_ROWS: usize = 64;
pub const POSITION_WIDTH: usize = 16;

/// What is on the screen.
pub struct Painter {
    /// Nothing has been drawn over the screen.
    pub is_intact: bool,
    /// A failed program's last lines lie over the panels.
    pub has_last_lines: bool,
    /// The same entries are listed as when they were drawn.
    pub is_listed: bool,
    pub cursor: Selection,
    /// The number of the entry whose details are shown, plus one; else 0.
    pub detailed: u16,
    pub thumb: u8,
    /// The shelf that is marked, or `u16::MAX` for none; and the first that is shown.
    pub shelf: Selection,
    /// The status line holds only its usual hint.
    pub is_quiet: bool,
    pub status_width: u8,
    /// What the lower edge says of the cursor's place.
    pub position: [u8; POSITION_WIDTH],
    /// For each row of the two panels, how many cells are not plain blanks.
    pub entry_widths: [u8; MOST_ROWS],
    pub detail_widths: [u8; MOST_ROWS],
    pub detail_rows: u8,
}

impl Painter {
    pub const NEW: Self = Self {
        is_intact: false,
        has_last_lines: false,
        is_listed: false,
        cursor: Selection { index: 0, top: 0 },
        detailed: 0,
        thumb: 0,
        shelf: Selection { index: 0, top: 0 },
        is_quiet: false,
        status_width: 0,
        position: [0; _],
        entry_widths: [0; _],
        detail_widths: [0; _],
        detail_rows: 0,
    };

    /// Notes that a box has been, or will be, drawn over the screen.
    pub fn covered(&mut self) {
        self.is_intact = false;
    }

    /// Notes that there are more shelves now.
    pub fn shelves_changed(&mut self) {
        self.shelf.top = u16::MAX;
    }

    /// Notes that other entries are listed now.
    pub fn list_changed(&mut self) {
        self.is_listed = false;
    }

    /// Notes that an entry has changed.
    pub fn entry_changed(&mut self) {
        (self.is_listed, self.detailed) = (false, 0);
    }
}
