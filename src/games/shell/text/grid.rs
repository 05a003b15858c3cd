//! Any board of squares, as large as it fits, with lettered pieces.

use super::look::{
    BOARD_HEIGHT, BOARD_WIDTH, HINT_MARKS, LABEL, LAST_MARKS, LEGAL_MARK, WINNING_MARK,
};
use super::{Art, HasArt};
use crate::games::shell::scene::{Colour, Grid, Look, Marks, Piece, Place, Scene};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

/// The letters of the kinds of piece, on a light piece and on a dark one.
const INKS: [[Color; 4]; 2] = [
    [Color::Black, Color::Blue, Color::Red, Color::Magenta],
    [Color::White, Color::Yellow, Color::LightCyan, Color::LightGreen],
];

/// Where the board lies.
pub struct GridArt {
    /// The top left square.
    corner: Rect,
    /// The space between squares, across and down.
    gap: [u8; 2],
}

impl HasArt for Grid {
    type Art = GridArt;
}

impl GridArt {
    #[inline(never)]
    fn square(&self, column: u8, row: u8) -> Rect {
        let Self { corner, gap } = self;
        let x = corner.x + column * (corner.width + gap[0]);
        Rect { x, y: corner.y + row * (corner.height + gap[1]), ..*corner }
    }

    /// Colours the gaps in a grid, or else black pieces would run into them.
    fn draw_ground(&self, scene: &Scene<Grid>) {
        let [columns, rows] = scene.size;
        let has_gaps = usize::from(columns) * usize::from(rows) > scene.places.len();
        if has_gaps && self.gap[0] == 0 && !ui::is_mono() {
            let (width, height) = (columns * self.corner.width, rows * self.corner.height);
            let style = Style::new(Color::Black, Color::Blue, Mono::Normal);
            ui::fill(&Rect { width, height, ..self.corner }, b' ', style);
        }
    }

    fn draw_labels(&self, scene: &Scene<Grid>) {
        let [columns, rows] = scene.size;
        for column in 0..columns {
            let area = self.square(column, rows - 1);
            let label = scene.column_label(column);
            let x = area.x + (area.width / 2).min(area.width - label.len() as u8);
            ui::put(x, area.y + area.height, LABEL, label);
        }
        for row in 0..rows {
            let area = self.square(0, row);
            ui::put(area.x - 3, area.y + (area.height - 1) / 2, LABEL, scene.row_label(row));
        }
    }
}

fn piece_style(look: &Look) -> Style {
    let ground = match look.colour {
        Colour::White => Color::LightGray,
        Colour::Black => Color::Black,
        Colour::Red => Color::Red,
        Colour::Yellow => Color::Brown,
        Colour::Green => Color::Green,
        // The squares themselves are blue and cyan.
        Colour::Blue => return Style::new(Color::LightBlue, Color::Black, Mono::Bright),
        Colour::Cyan => Color::Magenta,
    };
    let ink = INKS[usize::from(look.colour != Colour::White)][usize::from(look.traits & Look::INK)];
    Style::new(ink, ground, if look.has(Look::LIGHT) { Mono::Reverse } else { Mono::Bright })
}

impl Art<Grid> for GridArt {
    const NEW: Self = Self { corner: Rect::new(0, 0, 0, 0), gap: [0; 2] };

    fn lay_out(&mut self, scene: &Scene<Grid>) {
        let [columns, rows] = scene.size.map(|size| size.max(1));
        let down = ((BOARD_HEIGHT - 2) / rows).min(6);
        let across = ((BOARD_WIDTH - 3) / columns).min(2 * down + 1 + u8::from(down < 3) * 2);
        // An odd width has a middle for the letter. The narrowest has a mark, and then the letter.
        let across = ((across - 1) | 1).max(2);
        self.gap = if down > 3 && across > 5 { [2, 1] } else { [0, 0] };
        let x = 3 + (BOARD_WIDTH - 3 - across * columns) / 2;
        let y = (BOARD_HEIGHT - down * rows) / 2;
        self.corner = Rect::new(x, y, across - self.gap[0], down - self.gap[1]);
        if scene.board.has_labels && !scene.places.is_empty() {
            self.draw_ground(scene);
            self.draw_labels(scene);
        }
    }

    fn area(&self, place: &Place) -> Rect {
        let square = self.reach(place);
        Rect { width: if square.width == 2 { 1 } else { square.width }, ..square }
    }

    fn reach(&self, place: &Place) -> Rect {
        self.square(place.column, place.row)
    }

    #[inline(never)]
    fn draw_place(&self, scene: &Scene<Grid>, index: usize, place: &Place) {
        let (grid, first) = (&scene.board, &scene.places[0]);
        let is_odd =
            (place.column ^ place.row ^ first.column ^ first.row) % 2 == 1 && self.gap[0] == 0;
        let ground = if is_odd { Color::Blue } else { Color::Cyan };
        let mut style = Style::new(Color::White, ground, Mono::Normal);
        let area = self.reach(place);
        ui::fill(&area, if ui::is_mono() && !is_odd { cp437!("░")[0] } else { b' ' }, style);

        let (x, y) = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
        let [left, right] = match place.marks {
            marks if marks.has(Marks::WINNING) => [WINNING_MARK; 2],
            marks if marks.has(Marks::PICKED) => *b"[]",
            marks if marks.has(Marks::HINT) => HINT_MARKS,
            marks if marks.has(Marks::LEGAL) => [LEGAL_MARK; 2],
            marks if marks.has(Marks::LAST) => LAST_MARKS,
            _ => *b"  ",
        };
        let mut middle = [left, b' ', right];
        if place.piece != Piece::NONE {
            let look = &grid.looks[place.piece.number()];
            (style, middle[1]) = (piece_style(look), look.letter);
            if look.badge != 0 && ui::is_mono() {
                middle[if area.width == 2 { 0 } else { 2 }] = look.badge;
            }
            if area.height >= 3 && area.width >= 9 {
                ui::fill(&Rect::new(x - 3, y - 1, 7, 3), b' ', style);
            }
        } else if left == LEGAL_MARK {
            middle = [b' ', LEGAL_MARK, b' '];
        } else if place.marks == Marks::NONE {
            if !grid.has_labels && area.width > 2 {
                let style = Style::new(
                    if is_odd { Color::LightGray } else { Color::Black },
                    ground,
                    Mono::Normal,
                );
                ui::field(x - 1, y, 3, style, &grid.names[index]);
            }
            return;
        }
        ui::put(x - 1, y, style, &middle[..usize::from(area.width.min(3))]);
    }
}
