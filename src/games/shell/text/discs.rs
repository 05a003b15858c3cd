//! The round stones of the four-in-a-row games.
//!
//! They are drawn in half blocks, which make square dots: one to a column, two to a row. Without
//! colour the second side's stones are rings.

use super::look::{BOARD_WIDTH, LAST_MARKS, LEGAL_MARK, NOTES_TOP, PANEL, WINNING_MARK};
use crate::games::shell::scene::{Marks, Place, Scene};
use pilota::ui::{self, Rect, Style};

/// An empty place that is not drawn as a hole.
const EMPTY_MARK: u8 = 0xFA;

/// One size of stone: a byte for each row of dots.
pub struct Shape {
    /// Its columns.
    pub width: u8,
    /// Its rows of dots.
    pub height: u8,
    /// The dots of a disc, and of a ring.
    pub dots: [[u8; 5]; 2],
}

/// The largest stone.
pub const LARGE: Shape = Shape {
    width: 5,
    height: 5,
    dots: [[0x0E, 0x1F, 0x1F, 0x1F, 0x0E], [0x0E, 0x11, 0x11, 0x11, 0x0E]],
};

/// The colours of a board.
pub struct Palette {
    /// An empty place and each side's stone, on the board's background.
    pub stones: [Style; 3],
    /// A mark in the middle of each of those.
    pub marks: [Style; 3],
    /// The marks beside the last move.
    pub last: Style,
    /// Whether an empty place is a disc too, in colour.
    pub has_holes: bool,
}

/// Draws a place from column `x` and row of dots `top`, together with the column on either side.
/// Only a place without marks may reach out of `clip`, and is then cut off.
#[inline(never)]
pub fn draw(shape: &Shape, palette: &Palette, place: &Place, x: u8, top: u8, clip: &Rect) {
    let kind = place.piece.owner().map_or(0, |side| side.index() + 1);
    let is_mono = ui::is_mono();
    let dots = &shape.dots[usize::from(is_mono && kind == 2)];
    let is_visible = kind != 0 || palette.has_holes && !is_mono;
    let dots_in = |row: u8| match dots.get(usize::from(row.wrapping_sub(top))) {
        Some(&dots) if is_visible => dots << 1,
        _ => 0,
    };
    let middle = (top + shape.height / 2) / 2;
    let left = x - 1;
    let skipped = clip.x.saturating_sub(left);
    let end = (clip.x + clip.width - left).min(shape.width + 2);
    for y in top / 2..(top + shape.height).div_ceil(2) {
        let (mut upper, mut lower) = (dots_in(2 * y), dots_in(2 * y + 1) << 1);
        let mut row = [0; 7];
        for character in &mut row {
            *character = b" \xDF\xDC\xDB"[usize::from(upper & 1 | lower & 2)];
            (upper, lower) = (upper >> 1, lower >> 1);
        }
        if y.wrapping_sub(clip.y) < clip.height {
            ui::put(left + skipped, y, palette.stones[kind], &row[skipped.into()..end.into()]);
        }
    }
    let centre = x + (shape.width - 1) / 2;
    if place.marks.has(Marks::LEGAL | Marks::WINNING) {
        let mark = if kind == 0 { LEGAL_MARK } else { WINNING_MARK };
        ui::cell(centre, middle, mark, palette.marks[kind]);
    } else if !is_visible {
        ui::cell(centre, middle, EMPTY_MARK, palette.stones[0]);
    }
    if place.marks.has(Marks::LAST) {
        ui::cell(left, middle, LAST_MARKS[0], palette.last);
        ui::cell(x + shape.width, middle, LAST_MARKS[1], palette.last);
    }
}

/// The disc that was played last. Its marks lie in columns that it shares with its neighbours, so
/// it must be drawn after them.
#[inline(never)]
pub fn last<'a, B>(scene: &'a Scene<B>) -> Option<&'a Place> {
    scene.places.iter().skip(scene.spots.into()).find(|place| place.marks.has(Marks::LAST))
}

/// Says which stones are whose, in the panel's first row.
pub fn draw_legend(palette: &Palette, names: &[&[u8]; 2]) {
    let mut x = BOARD_WIDTH + 2;
    for (kind, name) in (1..).zip(names) {
        let is_ring = kind == 2 && ui::is_mono();
        ui::put(x, NOTES_TOP, palette.stones[kind], if is_ring { b"( )" } else { b"\xDE\xDB\xDD" });
        ui::put(x + 4, NOTES_TOP, PANEL, name);
        x += 11;
    }
}
