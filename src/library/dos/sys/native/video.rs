//! A colour screen of 80 by 25 cells in memory. A cell goes by its number.

extern crate std;

use std::cell::RefCell;

use crate::dos::adapter::Adapter;

const COLUMNS: usize = 80;
const ROWS: u8 = 25;

pub(super) type Cells = [u16; COLUMNS * ROWS as usize];

std::thread_local! {
    pub(super) static CELLS: RefCell<Cells> = const { RefCell::new(plain(b' ')) };
}

/// A screen full of `character`, in grey on black.
pub(super) const fn plain(character: u8) -> Cells {
    [u16::from_le_bytes([character, 0x07]); _]
}

pub fn adapter() -> Adapter {
    panic!("the host has no display adapter")
}

pub fn is_narrow() -> bool {
    false
}

/// Returns the number of rows.
pub fn start(_columns: u8) -> u8 {
    ROWS
}

pub fn darken() -> bool {
    false
}

pub fn brighten() {}

pub fn is_monochrome() -> bool {
    false
}

pub fn can_underline() -> bool {
    false
}

/// # Safety
/// None is needed here; the 8086 side relies on the caller's check.
pub unsafe fn write(at: u16, text: &[u8], padding: u16, blank: u16) {
    CELLS.with_borrow_mut(|cells| {
        let field = &mut cells[at.into()..][..text.len() + usize::from(padding)];
        field.fill(blank);
        for (cell, &character) in field.iter_mut().zip(text) {
            *cell = blank & 0xFF00 | u16::from(character);
        }
    });
}

/// # Safety
/// As for [`write()`].
pub unsafe fn read(at: u16) -> u16 {
    CELLS.with_borrow(|cells| cells[usize::from(at)])
}

pub fn scroll([left, top]: [u8; 2], [right, bottom]: [u8; 2], up: bool, attribute: u8) {
    let at = |x: u8, y: u8| usize::from(y) * COLUMNS + usize::from(x);
    CELLS.with_borrow_mut(|cells| {
        let before = *cells;
        for y in top..=bottom {
            let from = if up { y + 1 } else { y.wrapping_sub(1) };
            for x in left..=right {
                let is_inside = (top..=bottom).contains(&from);
                cells[at(x, y)] = if is_inside {
                    before[at(x, from)]
                } else {
                    u16::from_le_bytes([b' ', attribute])
                };
            }
        }
    });
}

/// This screen shows no cursor.
pub fn move_cursor(_x: u8, _y: u8) {}
