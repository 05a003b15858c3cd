//! The bottom row: messages, advice, and the line being typed.

use super::look::{BOARD_HEIGHT, BRIGHT, PLAIN};
use pilota::dos::video::{self, COLUMNS};
use pilota::ui::{self, Style};

/// Shows what must be noticed.
#[inline(never)]
pub fn show_message(text: &[u8]) {
    ui::field(0, BOARD_HEIGHT, COLUMNS, BRIGHT, text);
}

#[inline(never)]
pub fn show_advice(text: &[u8]) {
    ui::field(0, BOARD_HEIGHT, COLUMNS, PLAIN, text);
}

/// Shows as much of the end of `typed` as fits, with the caret after it.
pub fn show_typed(typed: &[u8]) {
    let visible = typed.get(typed.len().saturating_sub(77)..).unwrap_or_default();
    ui::field(0, BOARD_HEIGHT, COLUMNS, Style::SELECTED, ">");
    video::show_cursor(ui::put(2, BOARD_HEIGHT, Style::SELECTED, visible), BOARD_HEIGHT);
}

pub fn end_typing() {
    video::hide_cursor();
}
