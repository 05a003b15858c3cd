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

/// The adapter in use. The host has none, and panics.
pub fn adapter() -> Adapter {
    sys::adapter()
}

/// Makes ready for [`write()`]: page 0 of an 80-column text mode. 43 and 50 lines are kept; any
/// other kind of mode is left for 80 by 25.
pub fn start() {
    ROWS.set(sys::start());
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
    if x < COLUMNS && y < rows() {
        let width = u16::from(width.min(COLUMNS - x));
        let text = &text[..text.len().min(width.into())];
        if relay::is_on() {
            let [character, attribute] = blank.to_le_bytes();
            relay::send(kind::CELLS, width as u8, [x, y, character, attribute], text);
            return;
        }
        let at = u16::from(y) * u16::from(COLUMNS) + u16::from(x);
        // SAFETY: the cells lie within one row of the screen.
        unsafe { sys::write(at, text, width - text.len() as u16, blank) }
    }
}

/// The cell at column `x` of row `y`, as [`write()`] takes it; 0 outside the screen.
pub fn read(x: u8, y: u8) -> u16 {
    if x >= COLUMNS || y >= ROWS.get() {
        return 0;
    }
    let at = u16::from(y) * u16::from(COLUMNS) + u16::from(x);
    // SAFETY: the cell lies within the screen.
    unsafe { sys::read(at) }
}

/// Moves the cells between two corners, given as column and row, one row up or down, and blanks
/// the row that comes free. The BIOS keeps a CGA from snowing by turning it off meanwhile.
pub fn scroll(top_left: [u8; 2], bottom_right: [u8; 2], up: bool, attribute: u8) {
    assert!(top_left[0] <= bottom_right[0] && bottom_right[0] < COLUMNS);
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
