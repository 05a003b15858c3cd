//! Drawing. Whatever lies outside the screen is dropped.

use super::session::encode;
use super::{Rect, Style, wrap};
use crate::cp437;
use crate::dos::video;

/// Writes text from column `x` of row `y`, and returns the column after it.
#[inline(always)]
pub fn put<T: AsRef<[u8]> + ?Sized>(x: u8, y: u8, style: Style, text: &T) -> u8 {
    put_bytes(x, y, style, text.as_ref())
}

#[inline(never)]
fn put_bytes(x: u8, y: u8, style: Style, text: &[u8]) -> u8 {
    let width = text.len().min(video::COLUMNS.into()) as u8;
    field_bytes(x, y, width, style, text);
    x.wrapping_add(width)
}

/// Writes exactly `width` cells: the text, cut short or padded with blanks.
#[inline(always)]
pub fn field<T: AsRef<[u8]> + ?Sized>(x: u8, y: u8, width: u8, style: Style, text: &T) {
    field_bytes(x, y, width, style, text.as_ref());
}

#[inline(never)]
fn field_bytes(x: u8, y: u8, width: u8, style: Style, text: &[u8]) {
    video::write(x, y, width, encode(b' ', style), text);
}

/// Writes text in the middle of the `width` cells from column `x`, leaving the others alone.
#[inline(never)]
pub fn centred(x: u8, y: u8, width: u8, style: Style, text: &[u8]) {
    let length = text.len().min(width.into()) as u8;
    field_bytes(x + (width - length) / 2, y, length, style, text);
}

/// Writes one cell.
#[inline(never)]
pub fn cell(x: u8, y: u8, character: u8, style: Style) {
    video::write(x, y, 1, encode(character, style), &[]);
}

/// Fills a rectangle with one character.
#[inline(never)]
pub fn fill(area: &Rect, character: u8, style: Style) {
    for row in 0..area.height {
        video::write(area.x, area.y + row, area.width, encode(character, style), &[]);
    }
}

/// Moves the contents of a rectangle on the screen, of two rows or more, one row up or down. The
/// row that comes free is blank.
pub fn scroll(area: &Rect, up: bool, style: Style) {
    let corner = [area.x + area.width - 1, area.y + area.height - 1];
    video::scroll([area.x, area.y], corner, up, (encode(b' ', style) >> 8) as u8);
}

/// Fills a rectangle with text, wrapped at its width.
#[inline(never)]
pub fn paragraph(area: &Rect, style: Style, mut text: &[u8]) {
    for row in 0..area.height {
        field_bytes(area.x, area.y + row, area.width, style, wrap(&mut text, area.width));
    }
}

/// Draws a single line along the inside edge of `area`, with a title, and blanks the rest.
#[inline(always)]
pub fn frame<T: AsRef<[u8]> + ?Sized>(area: &Rect, title: &T, style: Style) {
    framed(area, title.as_ref(), style, cp437!("┌─┐│ │└─┘"));
}

/// Like [`frame`], with a double line and a shadow to the right and below.
#[inline(always)]
pub fn window<T: AsRef<[u8]> + ?Sized>(area: &Rect, title: &T, style: Style) {
    shadowed(area, title.as_ref(), style);
}

#[inline(never)]
fn shadowed(area: &Rect, title: &[u8], style: Style) {
    let &Rect { x, y, width, height } = area;
    framed(area, title, style, cp437!("╔═╗║ ║╚═╝"));
    fill(&Rect::new(x + width, y + 1, 2, height - 1), b' ', Style::PLAIN);
    // The last row usually holds the keys.
    if y + height + 1 < video::rows() {
        field_bytes(x + 2, y + height, width, Style::PLAIN, &[]);
    }
}

#[inline(never)]
fn framed(area: &Rect, title: &[u8], style: Style, pieces: &[u8; 9]) {
    let &Rect { x, y, width, height } = area;
    for row in 0..height {
        let first = if row == 0 { 0 } else { 3 + 3 * usize::from(row + 1 == height) };
        cell(x, y + row, pieces[first], style);
        video::write(x + 1, y + row, width - 2, encode(pieces[first + 1], style), &[]);
        cell(x + width - 1, y + row, pieces[first + 2], style);
    }
    if !title.is_empty() {
        let length = title.len().min(usize::from(width.saturating_sub(6))) as u8;
        cell(x + 2, y, b' ', style);
        field_bytes(x + 3, y, length, style, title);
        cell(x + 3 + length, y, b' ', style);
    }
}
