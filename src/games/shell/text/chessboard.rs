//! Chess on squares of 6 by 3 cells, with the tray beside them.

use super::look::{LABEL, LAST_MARKS, PLAIN};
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

/// The letters of the kinds, for the tray.
const LETTERS: &[u8; 8] = b" PNBRQK ";

/// A chessboard has one layout.
pub struct ChessboardArt;

impl HasArt for Chessboard {
    type Art = ChessboardArt;
}

#[inline(never)]
fn draw_square(area: &Rect, place: &Place) {
    let is_light = (place.column ^ place.row).is_multiple_of(2);
    let unmarked = if is_light { Color::Green } else { Color::Brown };
    let (ground, [left, right]) = match place.marks {
        marks if marks.has(Marks::PICKED) => (Color::Magenta, *b"[]"),
        marks if marks.has(Marks::LEGAL) => (unmarked, *b"**"),
        marks if marks.has(Marks::THREATENED) => (Color::Red, *b"!!"),
        marks if marks.has(Marks::LAST) => (Color::Cyan, LAST_MARKS),
        _ => (unmarked, *b"  "),
    };
    // Without colours a piece needs the opposite of its own behind it, and the squares a texture.
    let ink = if place.piece.owner() == Some(Side::Second) {
        Style::new(Color::Black, Color::Black, Mono::Reverse)
    } else {
        Style::new(Color::White, Color::Black, Mono::Bright)
    };
    let (style, is_empty) = (ink.on(ground), place.piece == Piece::NONE);
    if is_empty {
        let texture = if ui::is_mono() { cp437!("░▒")[usize::from(is_light)] } else { b' ' };
        ui::fill(area, texture, Style::PLAIN.on(ground));
    } else {
        ui::fill(area, b' ', style);
        for (y, shapes) in (area.y..).zip(SHAPES) {
            let shape = &shapes.as_chunks::<5>().0[usize::from(place.piece.kind() - 1)];
            ui::put(area.x + 1, y, style, shape);
        }
    }
    if place.marks != Marks::NONE {
        let inset = if is_empty { 2 } else { 0 };
        ui::cell(area.x + inset, area.y + inset / 2, left, style);
        ui::cell(area.x + 5 - inset, area.y + inset / 2, right, style);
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

    fn draw_place(&self, _scene: &Scene<Chessboard>, _index: u8, place: &Place) {
        let area = self.area(place);
        if place.column != Chessboard::TRAY {
            return draw_square(&area, place);
        }
        let mut letter = LETTERS[usize::from(place.piece.kind()) % LETTERS.len()];
        if place.piece.owner() == Some(Side::Second) {
            letter.make_ascii_lowercase();
        }
        let style = if place.marks.has(Marks::PICKED) { Style::SELECTED } else { PLAIN };
        ui::put(area.x, area.y, style, &[b' ', letter, b' ']);
    }

    /// The files' labels lie on the lowest squares.
    fn finish(&mut self, scene: &Scene<Chessboard>) {
        for line in 0..8 {
            ui::put(0, line * 3 + 1, LABEL, scene.row_label(line));
            ui::put(LEFT + line * 6, 23, LABEL, scene.column_label(line));
        }
    }
}
