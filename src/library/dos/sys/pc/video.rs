//! The text screen, through the BIOS and video memory. A cell goes by its number on page 0.

use super::call::{bios_byte, port_read, port_write};
use super::process::is_set;
use super::statics::Variable;
use crate::dos::adapter::Adapter;

unsafe extern "C" {
    fn video_call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32;
    fn video_cells(at: u16, text: *const u8, padding: u16, length: u16, cell: u16, segment: u16);
    fn video_byte(at: u16, segment: u16) -> u8;
}

const BIOS_MODE: u8 = 0x49;
const BIOS_COLUMNS: u8 = 0x4A;
const BIOS_CONTROLLER: u8 = 0x63;
const BIOS_CGA_MODE: u8 = 0x65;
const BIOS_LAST_ROW: u8 = 0x84;
const CGA_MODE: u16 = 0x3D8;

/// The screen's segment, plus one if it shows snow. Video memory never moves.
static SEGMENT: Variable<u16> = Variable::new(0);

pub(super) fn call(ax: u16, dx: u16, bx: u16, cx: u16) -> u32 {
    // SAFETY: the functions that we use touch video memory alone.
    unsafe { video_call(ax, dx, bx, cx) }
}

fn in_mono_memory() -> bool {
    bios_byte(BIOS_MODE) == 7 || bios_byte(BIOS_CONTROLLER) == 0xB4
}

/// An older BIOS leaves BL as it was.
pub(super) fn has_ega_bios() -> bool {
    (call(0x1200, 0, 0x10, 0) >> 16) as u8 != 0x10
}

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

pub fn is_narrow() -> bool {
    bios_byte(BIOS_MODE) & 0x7F < 2
}

/// Returns the number of rows. `columns` is 80 unless the screen [`is_narrow`].
#[inline]
pub fn start(columns: u8) -> u8 {
    let mode = bios_byte(BIOS_MODE) & 0x7F;
    if columns == 80 && (bios_byte(BIOS_COLUMNS) != 80 || !matches!(mode, 2 | 3 | 7)) {
        let wide = if mode == 0 { 2 } else { 3 };
        call(if in_mono_memory() { 7 } else { wide }, 0, 0, 0);
    }
    call(0x0500, 0, 0, 0);
    let ega = has_ega_bios();
    // With 40 columns a CGA has time for the processor too.
    let snows = || columns == 80 && !ega && !is_set(b"NOSNOW") && retraces();
    SEGMENT.set(if in_mono_memory() { 0xB000 } else { 0xB800 + u16::from(snows()) });
    if ega { bios_byte(BIOS_LAST_ROW).clamp(24, 59) + 1 } else { 25 }
}

/// Whether the CGA's status changes at all. If not, waiting for a retrace would never end.
fn retraces() -> bool {
    // SAFETY: reading the status has no effect.
    let status = || unsafe { port_read(0x3DA) } & 1;
    let first = status();
    (0..u16::MAX).any(|_| status() != first)
}

/// Switches the picture off if it shows snow, and says whether it did.
pub fn darken() -> bool {
    const ENABLED: u8 = 0x08;
    let snows = SEGMENT.get() % 2 == 1;
    if snows {
        SEGMENT.set(SEGMENT.get() - 1);
        // SAFETY: this is a CGA's mode register, and the BIOS has its value.
        unsafe { port_write(CGA_MODE, bios_byte(BIOS_CGA_MODE) & !ENABLED) };
    }
    snows
}

/// Undoes a [`darken`] that did.
pub fn brighten() {
    SEGMENT.set(SEGMENT.get() + 1);
    // SAFETY: as there.
    unsafe { port_write(CGA_MODE, bios_byte(BIOS_CGA_MODE)) };
}

pub fn is_monochrome() -> bool {
    can_underline() || bios_byte(BIOS_MODE) & 0x7D == 0
}

#[inline]
pub fn can_underline() -> bool {
    SEGMENT.get() == 0xB000
}

/// Writes `text` with the attribute of `blank`, and then `padding` copies of `blank`.
///
/// # Safety
/// The cells must lie within one row of the screen, after [`start`].
#[inline(always)]
pub unsafe fn write(at: u16, text: &[u8], padding: u16, blank: u16) {
    // SAFETY: passed on to the caller.
    unsafe { video_cells(at * 2, text.as_ptr(), padding, text.len() as u16, blank, SEGMENT.get()) }
}

/// # Safety
/// As for [`write()`].
#[inline(never)]
pub unsafe fn read(at: u16) -> u16 {
    // SAFETY: passed on to the caller.
    let byte = |at| unsafe { video_byte(at, SEGMENT.get()) };
    u16::from_le_bytes([byte(at * 2), byte(at * 2 + 1)])
}

pub fn scroll(top_left: [u8; 2], bottom_right: [u8; 2], up: bool, attribute: u8) {
    let (function, blank) = (if up { 0x0601 } else { 0x0701 }, u16::from(attribute) << 8);
    call(function, u16::from_le_bytes(bottom_right), blank, u16::from_le_bytes(top_left));
}

pub fn move_cursor(x: u8, y: u8) {
    call(0x0200, u16::from_le_bytes([x, y]), 0, 0);
}
