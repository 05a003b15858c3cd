//! Chess on squares of 6 by 3 cells, with the tray beside them.

use super::look::{HINT_MARKS, LABEL, LAST_MARKS, PLAIN};
use super::{Art, HasArt};
use crate::games::Side;
use crate::games::shell::scene::{Chessboard, Marks, Piece, Place, Scene};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = 2;

/// The three rows of the pieces from pawn to king, each four columns and a gap.
const SHAPES: [&[u8; 30]; 3] = [
    cp437!("     ▄▄█▄  ▐▌  ▌▐▌▐ ♦♦♦♦ ▄██▄ "),
    cp437!(" ▐▌  ▀ ██ ▐██▌ ▐██▌ ▀██▀  ██  "),
    cp437!(" ▀▀   ▀▀▀ ▄▀▀▄ ▀▀▀▀ ▀▀▀▀ ▀▀▀▀ "),
];

/// The same pieces, hollow.
const OUTLINES: [&[u8; 30]; 3] = [
    cp437!("     ┌─┴┐  /\\  ╥╥╥╥ oooo ─┼┼─ "),
    cp437!(" ┌┐  └┐ │ (  ) │  │ \\  / ┌┘└┐ "),
    cp437!(" ╘╛   ╘═╛ ╘══╛ ╘══╛ ╘══╛ ╘══╛ "),
];

/// The letters of the kinds, for the tray.
const LETTERS: &[u8; 8] = b" PNBRQK ";

/// A chessboard has one layout.
pub struct ChessboardArt;

impl HasArt for Chessboard {
    type Art = ChessboardArt;
}

/// Without colours the squares are black and white, as in a printed diagram. So a piece of its
/// square's colour is an outline.
#[inline(never)]
fn draw_square(scene: &Scene<Chessboard>, area: &Rect, place: &Place) {
    let is_light = (place.column ^ place.row).is_multiple_of(2);
    let (unmarked, mono) =
        if is_light { (Color::LightGray, Mono::Reverse) } else { (Color::Cyan, Mono::Normal) };
    let (ground, [left, right]) = match place.marks {
        marks if marks.has(Marks::PICKED) => (Color::Green, *b"[]"),
        marks if marks.has(Marks::HINT) => (Color::Green, HINT_MARKS),
        marks if marks.has(Marks::LEGAL) => (unmarked, *b"**"),
        marks if marks.has(Marks::THREATENED) => (Color::Red, *b"!!"),
        marks if marks.has(Marks::LAST) => (unmarked, LAST_MARKS),
        _ => (unmarked, *b"  "),
    };
    let style = Style::new(Color::Black, ground, mono);
    ui::fill(area, b' ', style);
    if let Some(side) = place.piece.owner() {
        let is_white = side == Side::First;
        let is_outline = ui::is_mono() && is_white == is_light;
        let bright = if is_light { mono } else { Mono::Bright };
        let ink = if is_white { Style::new(Color::White, ground, bright) } else { style };
        for (y, shapes) in (area.y..).zip(if is_outline { &OUTLINES } else { &SHAPES }) {
            let shape = &shapes.as_chunks::<5>().0[usize::from(place.piece.kind() - 1)];
            ui::put(area.x + 1, y, ink, shape);
        }
    }
    if place.marks != Marks::NONE {
        let inset = if place.piece == Piece::NONE { 2 } else { 0 };
        ui::cell(area.x + inset, area.y + inset / 2, left, style);
        ui::cell(area.x + 5 - inset, area.y + inset / 2, right, style);
    }
    // The board fills the screen's height, so the files are named in the lowest squares' corners.
    if place.row == 7 {
        ui::put(area.x, area.y + 2, style, scene.column_label(place.column));
    }
}

impl Art<Chessboard> for ChessboardArt {
    const NEW: Self = Self;

    fn lay_out(&mut self, _scene: &Scene<Chessboard>) {}

    #[inline(never)]
    fn area(&self, place: &Place) -> Rect {
        match place.column {
            Chessboard::TRAY => Rect::new(LEFT + 49, place.row * 2, 3, 2),
            column => Rect::new(LEFT + column * 6, place.row * 3, 6, 3),
        }
    }

    fn draw_place(&self, scene: &Scene<Chessboard>, _index: usize, place: &Place) {
        let area = self.area(place);
        if place.column != Chessboard::TRAY {
            return draw_square(scene, &area, place);
        }
        let mut letter = LETTERS[usize::from(place.piece.kind()) % LETTERS.len()];
        if place.piece.owner() == Some(Side::Second) {
            letter.make_ascii_lowercase();
        }
        let style = if place.marks.has(Marks::PICKED) { Style::SELECTED } else { PLAIN };
        ui::put(area.x, area.y, style, &[b' ', letter, b' ']);
    }

    fn finish(&mut self, scene: &Scene<Chessboard>) {
        for line in 0..8 {
            ui::put(0, line * 3 + 1, LABEL, scene.row_label(line));
        }
    }
}
