//! A goat and wolves on squares of 5 by 2 cells, which show their numbers while they are empty.

use super::look::{
    BOARD_WIDTH, BRIGHT, HINT_MARKS, LABEL, LAST_MARKS, LEGAL_MARK, PLAIN, WINNING_MARK,
};
use super::{Art, HasArt};
use crate::games::Side;
use crate::games::shell::scene::{Marks, Pasture, Piece, Place, Scene};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = 5;
const TOP: u8 = 1;
const WIDTH: u8 = 5;
const HEIGHT: u8 = 2;
const SIZE: u8 = 9;

const DARK: Style = Style::new(Color::Black, Color::Cyan, Mono::Normal);
const LIGHT: Style = Style::new(Color::White, Color::Cyan, Mono::Bright);
/// Its shading shows only without colour.
const UNUSED_SQUARE: Style = Style::new(Color::LightGray, Color::LightGray, Mono::Normal);

/// A pasture has one layout.
pub struct PastureArt;

impl HasArt for Pasture {
    type Art = PastureArt;
}

impl Art<Pasture> for PastureArt {
    const NEW: Self = Self;

    #[inline(never)]
    fn lay_out(&mut self, scene: &Scene<Pasture>) {
        let frame = Rect::new(LEFT - 1, TOP - 1, SIZE * WIDTH + 2, SIZE * HEIGHT + 2);
        ui::frame(&frame, "The goat's goal", LABEL);
        for line in 0..SIZE {
            ui::put(LEFT - 3, TOP + line * HEIGHT + 1, LABEL, scene.row_label(line));
            ui::put(
                LEFT + line * WIDTH + 2,
                TOP + SIZE * HEIGHT + 1,
                LABEL,
                scene.column_label(line),
            );
        }
    }

    #[inline(never)]
    fn area(&self, place: &Place) -> Rect {
        Rect::new(LEFT + place.column * WIDTH, TOP + place.row * HEIGHT, WIDTH, HEIGHT)
    }

    #[inline(never)]
    fn draw_place(&self, scene: &Scene<Pasture>, _index: usize, place: &Place) {
        let (area, marks, is_empty) = (self.area(place), place.marks, place.piece == Piece::NONE);
        let (figure, mut style) = match place.piece.owner() {
            Some(Side::First) => (cp437!(" \\▄/  ▐█▌ "), LIGHT),
            Some(Side::Second) => (cp437!(" █▄█  ▀█▀ "), DARK),
            None if (place.column ^ place.row).is_multiple_of(2) => {
                (b"          ", if marks == Marks::LEGAL { LIGHT } else { DARK })
            }
            None => return ui::fill(&area, cp437!("▒")[0], UNUSED_SQUARE),
        };
        let mut cells = *figure;
        if is_empty {
            cells[6] = scene.row_label(place.row)[0];
            cells[7] = scene.column_label(place.column)[0];
        }
        if marks.has(Marks::LEGAL) {
            cells[if is_empty { 2 } else { 9 }] = LEGAL_MARK;
        }
        if marks.has(Marks::WINNING) {
            [cells[5], cells[9]] = [WINNING_MARK; 2];
        } else if marks.has(Marks::HINT) {
            [cells[5], cells[9]] = HINT_MARKS;
        } else if marks.has(Marks::LAST) {
            [cells[5], cells[9]] = LAST_MARKS;
        }
        if marks.has(Marks::PICKED) {
            style = Style::SELECTED;
        }
        let (upper, lower) = cells.split_at(WIDTH.into());
        ui::put(area.x, area.y, style, upper);
        ui::put(area.x, area.y + 1, style, lower);
    }

    fn finish(&mut self, scene: &Scene<Pasture>) {
        let [caption, lesser] = scene.board.captions;
        ui::field(2, 22, BOARD_WIDTH - 2, BRIGHT, caption);
        ui::field(2, 23, BOARD_WIDTH - 2, PLAIN, lesser);
    }
}
