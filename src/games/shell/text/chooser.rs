//! A list to choose from, of any length: files, variants or promotions.

use super::look::{BRIGHT, LABEL, PLAIN};
use pilota::base::{Key, parse};
use pilota::ui::{self, Rect, Selection, Style};

const TOP: u8 = 3;
const PAGE: u8 = 19;

/// Offers `items`, each of which ends in `\n`, and returns the number of the one chosen.
#[inline(never)]
pub fn choose_line(title: &str, items: &[u8]) -> Option<u16> {
    let count = items.iter().filter(|&&letter| letter == b'\n').count() as u16;
    let mut selection = Selection { index: 0, top: 0 };
    ui::fill(&Rect::new(0, 0, 80, ui::rows()), b' ', PLAIN);
    ui::put(8, 1, BRIGHT, title);
    ui::put(8, 23, LABEL, "Arrows and Enter, or click. Esc goes back.");
    loop {
        for row in 0..PAGE {
            let index = selection.top + u16::from(row);
            let style = if index == selection.index { Style::SELECTED } else { PLAIN };
            ui::field(8, TOP + row, 64, style, line(items, index));
        }
        match ui::wait_key() {
            Key::ENTER => return Some(selection.index),
            Key::ESCAPE | Key::CTRL_C => return None,
            Key::CLICK => {
                let row = ui::pointer().1.wrapping_sub(TOP);
                let index = selection.top + u16::from(row);
                if row < PAGE && index < count {
                    return Some(index);
                }
            }
            key => _ = selection.navigate(key, count, PAGE.into()),
        }
    }
}

/// Line number `index` of `text`; empty past the end.
#[inline(never)]
pub fn line(mut text: &[u8], mut index: u16) -> &[u8] {
    while let Some((line, rest)) = parse::split(text, b'\n') {
        if index == 0 {
            return line;
        }
        (text, index) = (rest, index - 1);
    }
    &[]
}
