//! The 80-column text screen, written directly and without snow.

use super::Global;
use super::call::{bios_byte, far_read_u16, port_read};

unsafe extern "C" {
    fn video_call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32;
    fn video_cells(at: u16, text: *const u8, padding: u16, length: u16, cell: u16, segment: u16);
}

/// The width of the screen after [`start`].
pub const COLUMNS: u8 = 80;

const BIOS_MODE: u8 = 0x49;
const BIOS_COLUMNS: u8 = 0x4A;
const BIOS_CONTROLLER: u8 = 0x63;
const BIOS_LAST_ROW: u8 = 0x84;

/// The screen's segment, plus one if it shows snow. Video memory never moves.
static SEGMENT: Global<u16> = Global::new(0);
/// Zero until `start`, so that nothing is drawn before.
static ROWS: Global<u8> = Global::new(0);

/// A kind of display adapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    /// MDA or Hercules.
    Monochrome,
    /// CGA.
    Cga,
    /// EGA.
    Ega,
    /// VGA or MCGA.
    Vga,
}

fn call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32 {
    // SAFETY: the functions used in this file touch video memory alone.
    unsafe { video_call(ax, dx, bx, cx) }
}

fn in_mono_memory() -> bool {
    bios_byte(BIOS_MODE) == 7 || bios_byte(BIOS_CONTROLLER) == 0xB4
}

/// An older BIOS leaves BL as it was.
fn has_ega_bios() -> bool {
    (call(0x1200, 0, 0x10, 0) >> 16) as u8 != 0x10
}

/// The adapter in use.
pub fn adapter() -> Adapter {
    if call(0x1A00, 0, 0, 0) as u8 == 0x1A {
        Adapter::Vga
    } else if has_ega_bios() {
        Adapter::Ega
    } else if in_mono_memory() {
        Adapter::Monochrome
    } else {
        Adapter::Cga
    }
}

/// Makes ready for [`write`]: page 0 of an 80-column text mode. 43 and 50 lines are kept; any
/// other kind of mode is left for 80 by 25.
pub fn start() {
    let mode = bios_byte(BIOS_MODE) & 0x7F;
    if bios_byte(BIOS_COLUMNS) != COLUMNS || !matches!(mode, 2 | 3 | 7) {
        let wide = if mode == 0 { 2 } else { 3 };
        call(if in_mono_memory() { 7 } else { wide }, 0, 0, 0);
    }
    call(0x0500, 0, 0, 0);
    let ega = has_ega_bios();
    ROWS.set(if ega { bios_byte(BIOS_LAST_ROW).clamp(24, 59) + 1 } else { 25 });
    SEGMENT.set(if in_mono_memory() { 0xB000 } else { 0xB800 + u16::from(!ega && retraces()) });
}

/// Whether the CGA's status changes at all. If not, waiting for a retrace would never end.
fn retraces() -> bool {
    // SAFETY: reading the status has no effect.
    let status = || unsafe { port_read(0x3DA) } & 1;
    let first = status();
    (0..u16::MAX).any(|_| status() != first)
}

/// The height of the screen, after [`start`].
pub fn rows() -> u8 {
    ROWS.get()
}

/// Whether the screen has no colours, or the user turned them off with `MODE BW80`.
pub fn is_monochrome() -> bool {
    can_underline() || bios_byte(BIOS_MODE) & 0x7F == 2
}

/// Whether attribute 1 is underlined rather than blue.
pub fn can_underline() -> bool {
    SEGMENT.get() == 0xB000
}

/// Fills `width` cells from column `x` of row `y` with `text` and then with copies of `blank`, a
/// character with its attribute in the high byte. All get that attribute. What lies outside the
/// screen is dropped.
#[inline(never)]
pub fn write(x: u8, y: u8, width: u8, blank: u16, text: &[u8]) {
    if x < COLUMNS && y < ROWS.get() {
        let width = u16::from(width.min(COLUMNS - x));
        let length = width.min(text.len() as u16);
        let at = (u16::from(y) * u16::from(COLUMNS) + u16::from(x)) * 2;
        // SAFETY: the cells lie within one row of the screen, and `length` within the text.
        unsafe { video_cells(at, text.as_ptr(), width - length, length, blank, SEGMENT.get()) }
    }
}

/// The cell at column `x` of row `y`, as [`write`] takes it; 0 outside the screen.
pub fn read(x: u8, y: u8) -> u16 {
    if x >= COLUMNS || y >= ROWS.get() {
        return 0;
    }
    let at = (u16::from(y) * u16::from(COLUMNS) + u16::from(x)) * 2;
    // SAFETY: the cell lies within the screen.
    unsafe { far_read_u16(SEGMENT.get() & !1, at) }
}

/// Moves the cells between two corners, given as column and row, one row up or down, and blanks
/// the row that comes free. The BIOS keeps a CGA from snowing by turning it off meanwhile.
pub fn scroll(top_left: [u8; 2], bottom_right: [u8; 2], up: bool, attribute: u8) {
    let (function, blank) = (if up { 0x0601 } else { 0x0701 }, u16::from(attribute) << 8);
    assert!(top_left[0] <= bottom_right[0] && bottom_right[0] < COLUMNS);
    assert!(top_left[1] < bottom_right[1] && bottom_right[1] < rows());
    call(function, u16::from_le_bytes(bottom_right), blank, u16::from_le_bytes(top_left));
}

/// Shows the cursor at column `x` of row `y`.
#[inline(never)]
pub fn show_cursor(x: u8, y: u8) {
    call(0x0200, u16::from_le_bytes([x, y]), 0, 0);
}

/// Hides the cursor, by moving it below the screen: that works on every adapter.
pub fn hide_cursor() {
    show_cursor(0, rows());
}
