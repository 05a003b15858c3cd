//! Where the panels are, with 80 columns or with 40, and their colours.

use pilota::dos::{Global, video};
use pilota::ui::Color::{Black, Blue, Cyan, LightCyan, LightGray, Red, White, Yellow};
use pilota::ui::{self, Mono, Style};

pub const BAR: Style = Style::new(Black, LightGray, Mono::Reverse);
pub const BRAND: Style = Style::new(White, Red, Mono::Reverse);
pub const FRAME: Style = Style::new(LightCyan, Blue, Mono::Normal);
pub const TEXT: Style = Style::new(LightGray, Blue, Mono::Normal);
pub const STRONG: Style = Style::new(White, Blue, Mono::Bright);
pub const ACCENT: Style = Style::new(Yellow, Blue, Mono::Bright);
pub const CURSOR: Style = Style::new(Black, Cyan, Mono::Reverse);
pub const ALERT: Style = Style::new(Yellow, Black, Mono::Bright);

/// The first row of the list.
pub const TOP: u8 = 2;

static HAS_ANNOUNCED: Global<bool> = Global::new(false);

/// The panels, by the first column and the width of their text.
pub struct Layout {
    /// The shelves are left of the list and the details right of it. Else the details are below.
    pub is_wide: bool,
    pub entries: (u8, u8),
    pub details: (u8, u8),
    /// The rows of the screen that the list does not have.
    spare_rows: u8,
}

impl Layout {
    pub fn scroll_bar(&self) -> u8 {
        self.entries.0 + self.entries.1
    }
}

#[inline(never)]
pub fn get() -> &'static Layout {
    match video::columns() {
        video::COLUMNS => {
            &Layout { is_wide: true, entries: (18, 34), details: (54, 24), spare_rows: 5 }
        }
        _ => &Layout { is_wide: false, entries: (1, 38), details: (2, 36), spare_rows: 11 },
    }
}

/// How many entries or shelves are shown at once. At the prompt the screen has no rows.
#[inline(never)]
pub fn page() -> u16 {
    ui::rows().saturating_sub(get().spare_rows).max(1).into()
}

/// Shows a text on the status line while the menu is busy.
#[inline(never)]
pub fn announce(text: &[u8]) {
    HAS_ANNOUNCED.set(true);
    ui::field(1, ui::rows() - 2, 79, ALERT, text);
}

/// Whether the status line has been written over since this was last asked.
pub fn take_announcement() -> bool {
    let has_announced = HAS_ANNOUNCED.get();
    HAS_ANNOUNCED.set(false);
    has_announced
}

/// Writes `text` over what a row held before, which was `used` cells wide.
#[inline(never)]
pub fn overwrite((x, width): (u8, u8), y: u8, style: Style, text: &[u8], used: &mut u8) {
    let mut length = text.len().min(width.into()) as u8;
    let mut stale = core::mem::replace(used, length).saturating_sub(length);
    // The blanks have this style too, so one call draws both.
    if style == FRAME {
        length += core::mem::take(&mut stale);
    }
    if length > 0 {
        ui::field(x, y, length, style, text);
    }
    if stale > 0 {
        ui::field(x + length, y, stale, FRAME, "");
    }
}
