//! Ready-made boxes. Each stays on the screen until it is drawn over.

use super::{
    Key, Rect, Style, centred, field, input_line, paragraph, pointer, rows, wait_key, window, wrap,
};
use crate::base::{TextBuf, parse};
use crate::cp437;
use crate::dos::video::{self, columns};

const TEXT_WIDTH: u8 = 56;
const HELP_WIDTH: u8 = 72;

/// `width`, or what a box has room for on a screen of 40 columns.
#[inline(always)]
fn fitted(width: u8) -> u8 {
    if columns() < video::COLUMNS { width.min(34) } else { width }
}

/// Draws an empty box in the middle of the screen, with `hint` in its lower edge, and returns the
/// `width` by `height` cells inside its margins. They are cut to what the screen can hold.
#[inline(never)]
pub fn dialog(title: &[u8], hint: &[u8], width: u8, height: u8) -> Rect {
    let (width, height) = (fitted(width), height.min(rows() - 6));
    let (x, y) = (columns() / 2 - 2 - width / 2, (rows() - height) / 2 - 2);
    window(&Rect::new(x - 1, y, width + 6, height + 4), title, Style::BOX_ACCENT);
    centred(x, y + height + 3, width + 4, Style::BOX_ACCENT, hint);
    Rect::new(x + 2, y + 2, width, height)
}

/// Shows `text` in a box with `spare` empty rows below it, and returns the inside.
#[inline(never)]
fn text_box(title: &[u8], hint: &[u8], text: &[u8], spare: u8) -> Rect {
    let (mut rest, mut height) = (text, spare);
    while !rest.is_empty() && height < rows() {
        wrap(&mut rest, fitted(TEXT_WIDTH));
        height += 1;
    }
    let inside = dialog(title, hint, TEXT_WIDTH, height);
    paragraph(&inside, Style::BOX, text);
    inside
}

/// Shows a message and waits for any key.
#[inline(always)]
pub fn message(title: &(impl AsRef<[u8]> + ?Sized), text: &(impl AsRef<[u8]> + ?Sized)) {
    #[inline(never)]
    fn show(title: &[u8], text: &[u8]) {
        text_box(title, b" Press any key ", text, 0);
        wait_key();
    }
    show(title.as_ref(), text.as_ref());
}

/// Asks a question: `true` for Y, `false` for N or Esc. The answers can also be clicked.
#[inline(always)]
pub fn confirm(title: &(impl AsRef<[u8]> + ?Sized), text: &(impl AsRef<[u8]> + ?Sized)) -> bool {
    #[inline(never)]
    fn ask(title: &[u8], text: &[u8]) -> bool {
        text_box(title, b" Y Yes    N No ", text, 0);
        let middle = columns() / 2;
        loop {
            match wait_key() {
                Key::CLICK if (middle - 7..middle + 7).contains(&pointer().0) => {
                    return pointer().0 < middle;
                }
                Key(0x59 | 0x79) => return true,
                Key(0x4E | 0x6E) | Key::ESCAPE => return false,
                _ => {}
            }
        }
    }
    ask(title.as_ref(), text.as_ref())
}

/// Asks for a line of text, offering what `answer` holds: `true` for Enter, `false` for Esc.
#[inline(always)]
pub fn prompt(
    title: &(impl AsRef<[u8]> + ?Sized),
    question: &(impl AsRef<[u8]> + ?Sized),
    answer: &mut TextBuf,
) -> bool {
    #[inline(never)]
    fn ask(title: &[u8], question: &[u8], answer: &mut TextBuf) -> bool {
        let inside = text_box(title, b" Enter OK    Esc Cancel ", question, 2);
        loop {
            match input_line(
                inside.x,
                inside.y + inside.height - 1,
                fitted(TEXT_WIDTH),
                answer,
                true,
            ) {
                Key::ENTER => return true,
                Key::ESCAPE => return false,
                _ => {}
            }
        }
    }
    ask(title.as_ref(), question.as_ref(), answer)
}

/// Offers up to 19 `items`, parted by `|`, with number `index` selected. Returns the one chosen
/// with Enter or the mouse, or `None` for Esc. A letter moves to the next item that starts with it.
#[inline(always)]
pub fn choose(
    title: &(impl AsRef<[u8]> + ?Sized),
    items: &(impl AsRef<[u8]> + ?Sized),
    index: u8,
) -> Option<u8> {
    choose_item(title.as_ref(), items.as_ref(), index)
}

#[inline(never)]
fn choose_item(title: &[u8], items: &[u8], mut index: u8) -> Option<u8> {
    let (mut count, mut width) = (0, 26);
    for item in items.split(|&byte| byte == b'|') {
        count += 1;
        width = width.max(item.len().min(HELP_WIDTH.into()) as u8);
    }
    let inside = dialog(title, b" Enter OK    Esc Cancel ", width, count);
    let count = inside.height;
    loop {
        index %= count;
        for row in 0..count {
            let style = if row == index { Style::SELECTED } else { Style::BOX };
            field(inside.x, inside.y + row, fitted(width), style, parse::item(items, row));
        }
        match wait_key() {
            Key::ENTER => return Some(index),
            Key::ESCAPE => return None,
            Key::CLICK => return inside.contains(pointer()).then(|| pointer().1 - inside.y),
            Key::UP => index += count - 1,
            Key::DOWN => index += 1,
            Key::HOME => index = 0,
            Key::END => index = count - 1,
            Key(typed) => {
                for _ in 0..count {
                    index = (index + 1) % count;
                    let first = parse::item(items, index).first();
                    if first.is_some_and(|&first| u16::from(first | 0x20) == typed | 0x20) {
                        break;
                    }
                }
            }
        }
    }
}

/// Shows a long text, wrapped at 72 columns, until Esc, Enter or F1. It scrolls with the cursor
/// keys, Space and the mouse. A line that starts with `#` is a heading.
#[inline(always)]
pub fn help(title: &(impl AsRef<[u8]> + ?Sized), text: &(impl AsRef<[u8]> + ?Sized)) {
    view(title.as_ref(), text.as_ref());
}

#[inline(never)]
fn view(title: &[u8], text: &[u8]) {
    let (mut rest, mut lines, width) = (text, 0u16, fitted(HELP_WIDTH));
    while !rest.is_empty() {
        wrap(&mut rest, width);
        lines += 1;
    }
    let hint = cp437!(" ↑↓ PgUp PgDn Scroll    Esc Close ");
    let inside = dialog(title, hint, HELP_WIDTH, lines.min(99) as u8);
    let page = u16::from(inside.height);
    let (mut top, last_top) = (0, lines - page);
    loop {
        rest = text;
        for number in 0..top + page {
            let (style, line) = match wrap(&mut rest, width) {
                [b'#', heading @ ..] => (Style::BOX_ACCENT, parse::trim(heading)),
                line => (Style::BOX, line),
            };
            if number >= top {
                field(inside.x, inside.y + (number - top) as u8, width, style, line);
            }
        }
        let more: &[u8] = if top < last_top { cp437!("More ▼") } else { b"" };
        field(inside.x + width - 6, inside.y + inside.height, 6, Style::BOX_ACCENT, more);
        top = match wait_key() {
            Key::UP => top.saturating_sub(1),
            Key::DOWN => top + 1,
            Key::PAGE_UP => top.saturating_sub(page),
            Key::CLICK if top == last_top => return,
            Key::PAGE_DOWN | Key::SPACE | Key::CLICK => top + page,
            Key::HOME => 0,
            Key::END => last_top,
            Key::ESCAPE | Key::ENTER | Key::F1 => return,
            _ => top,
        }
        .min(last_top);
    }
}
