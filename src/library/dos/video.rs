//! The 80-column text screen, written directly and without snow.
//!
//! On a CGA that means waiting for the beam. The owner of a card that shows no snow switches the
//! waiting off for all programs with `SET NOSNOW=1`.

pub use super::adapter::Adapter;
use super::message::{self, kind};
use super::statics::Global;
use super::sys::{relay, video as sys};

/// The width of the screen after [`start`].
pub const COLUMNS: u8 = 80;

/// Zero until `start`, so that nothing is drawn before.
static ROWS: Global<u8> = Global::new(0);

/// Whether [`start`] keeps 40 columns, and whether it did. A program that never allows that carries
/// no code for it.
static MAY_BE_NARROW: Global<bool> = Global::new(false);
static IS_NARROW: Global<bool> = Global::new(false);

/// Lets [`start`] keep a screen of 40 columns, for a program that asks for [`columns`].
pub fn allow_40_columns() {
    MAY_BE_NARROW.set(true);
}

/// The width of the screen after [`start`]: 80, unless 40 were [allowed](allow_40_columns) and found.
#[inline]
pub fn columns() -> u8 {
    if MAY_BE_NARROW.get() && IS_NARROW.get() { COLUMNS / 2 } else { COLUMNS }
}

/// The adapter in use. The host has none, and panics.
pub fn adapter() -> Adapter {
    sys::adapter()
}

/// Makes ready for [`write()`]: page 0 of an 80-column text mode. 43 and 50 lines are kept; any
/// other kind of mode is left for 80 by 25.
pub fn start() {
    if MAY_BE_NARROW.get() {
        IS_NARROW.set(sys::is_narrow());
    }
    ROWS.set(sys::start(columns()));
}

/// The height of the screen, after [`start`].
pub fn rows() -> u8 {
    if relay::is_on() { message::ROWS } else { ROWS.get() }
}

/// Whether the screen has no colours, or the user turned them off with `MODE BW80`.
pub fn is_monochrome() -> bool {
    sys::is_monochrome()
}

/// Whether attribute 1 is underlined rather than blue.
#[inline]
pub fn can_underline() -> bool {
    sys::can_underline()
}

/// Fills `width` cells from column `x` of row `y` with `text` and then with copies of `blank`, a
/// character with its attribute in the high byte. All get that attribute. What lies outside the
/// screen is dropped.
#[inline(never)]
pub fn write(x: u8, y: u8, width: u8, blank: u16, text: &[u8]) {
    if x < columns() && y < rows() {
        let width = u16::from(width.min(columns() - x));
        let text = &text[..text.len().min(width.into())];
        if relay::is_on() {
            let [character, attribute] = blank.to_le_bytes();
            relay::send(kind::CELLS, width as u8, [x, y, character, attribute], text);
            return;
        }
        let at = u16::from(y) * u16::from(columns()) + u16::from(x);
        // SAFETY: the cells lie within one row of the screen.
        unsafe { sys::write(at, text, width - text.len() as u16, blank) }
    }
}

/// While it lives, a CGA that would show snow shows nothing, and is written without waiting: for a
/// whole screen that is five times as fast.
#[doc(hidden)]
pub struct Dark(bool);

impl Dark {
    /// Only after [`start`].
    #[allow(clippy::new_without_default, reason = "it switches hardware")]
    pub fn new() -> Self {
        Self(sys::darken())
    }
}

impl Drop for Dark {
    fn drop(&mut self) {
        if self.0 {
            sys::brighten();
        }
    }
}

/// The cell at column `x` of row `y`, as [`write()`] takes it; 0 outside the screen.
pub fn read(x: u8, y: u8) -> u16 {
    if x >= columns() || y >= ROWS.get() {
        return 0;
    }
    let at = u16::from(y) * u16::from(columns()) + u16::from(x);
    // SAFETY: the cell lies within the screen.
    unsafe { sys::read(at) }
}

/// Moves the cells between two corners, given as column and row, one row up or down, and blanks
/// the row that comes free. The BIOS keeps a CGA from snowing by turning it off meanwhile.
pub fn scroll(top_left: [u8; 2], bottom_right: [u8; 2], up: bool, attribute: u8) {
    assert!(top_left[0] <= bottom_right[0] && bottom_right[0] < columns());
    assert!(top_left[1] < bottom_right[1] && bottom_right[1] < rows());
    sys::scroll(top_left, bottom_right, up, attribute);
}

/// Shows the cursor at column `x` of row `y`.
#[inline(never)]
pub fn show_cursor(x: u8, y: u8) {
    if relay::is_on() {
        relay::send(kind::CURSOR, 0, [x, y, 0, 0], &[]);
    } else {
        sys::move_cursor(x, y);
    }
}

/// A relay draws a cursor of its own, and its change of mode has moved the BIOS's.
pub(super) fn hide_bios_cursor() {
    sys::move_cursor(0, ROWS.get());
}

/// Hides the cursor, by moving it below the screen: that works on every adapter.
pub fn hide_cursor() {
    show_cursor(0, rows());
}
