//! A rack of discs, as large as its numbers of columns and rows allow.

use super::discs::{self, LARGE, Palette, Shape};
use super::look::{BOARD_HEIGHT, BOARD_WIDTH, BRIGHT, PLAIN};
use super::{Art, HasArt, pause};
use crate::games::shell::scene::{Event, Marks, Piece, Place, Rack, Scene};
use pilota::ui::{self, Color, Mono, Rect, Style};

const fn on_blue(color: Color, mono: Mono) -> Style {
    Style::new(color, Color::Blue, mono)
}

const PALETTE: Palette = Palette {
    stones: [
        on_blue(Color::Black, Mono::Normal),
        on_blue(Color::LightRed, Mono::Normal),
        on_blue(Color::Yellow, Mono::Bright),
    ],
    marks: [
        Style::new(Color::White, Color::Black, Mono::Bright),
        Style::new(Color::White, Color::Red, Mono::Bright),
        Style::new(Color::White, Color::Brown, Mono::Bright),
    ],
    last: on_blue(Color::White, Mono::Bright),
    has_holes: true,
};

/// Its shading shows only without colour.
const FRAME: Style = on_blue(Color::Blue, Mono::Normal);
const FRAME_CELL: u8 = 0xB1;
const VERDICT: Style = on_blue(Color::White, Mono::Bright);

/// Stones for boards of up to 7, 8, 10 and 12 rows.
static SHAPES: [Shape; 4] = [
    LARGE,
    Shape { width: 4, height: 4, dots: [[6, 15, 15, 6, 0], [6, 9, 9, 6, 0]] },
    Shape { width: 3, height: 3, dots: [[7, 7, 7, 0, 0], [7, 5, 7, 0, 0]] },
    Shape { width: 3, height: 2, dots: [[7, 7, 0, 0, 0], [5, 5, 0, 0, 0]] },
];

/// Where the rack lies.
pub struct RackArt {
    /// Which of [`SHAPES`] the discs have.
    size: u8,
    /// Columns from one disc to the next.
    pitch: u8,
    /// The inside of the frame.
    inside: Rect,
}

impl HasArt for Rack {
    type Art = RackArt;
}

impl RackArt {
    fn shape(&self) -> &'static Shape {
        &SHAPES[usize::from(self.size) % SHAPES.len()]
    }

    #[inline(never)]
    fn draw_disc(&self, place: &Place) {
        let (shape, inside) = (self.shape(), &self.inside);
        let x = inside.x + 1 + place.column * self.pitch;
        let top = 2 * inside.y + (place.row - 1) * (shape.height + 1);
        discs::draw(shape, &PALETTE, place, x, top, inside);
    }
}

impl Art<Rack> for RackArt {
    const NEW: Self = Self { size: 0, pitch: 0, inside: Rect::new(0, 0, 0, 0) };
    const LEGEND_ROWS: u8 = 1;

    fn lay_out(&mut self, scene: &Scene<Rack>) {
        let (columns, rows) = (scene.size[0], scene.size[1] - 1);
        let by_height = u8::from(rows > 7) + u8::from(rows > 8) + u8::from(rows > 10);
        let by_width = u8::from(columns > 8) + u8::from(columns > 10);
        self.size = by_height.max(by_width);
        let shape = self.shape();
        self.pitch = ((BOARD_WIDTH - 3) / columns).min(shape.width + 2);
        let width = (columns - 1) * self.pitch + shape.width + 2;
        let height = (rows * (shape.height + 1)).div_ceil(2);
        let (x, y) = ((BOARD_WIDTH - width) / 2, (BOARD_HEIGHT + 1 - height) / 2);
        self.inside = Rect::new(x, y, width, height);
        ui::fill(&Rect::new(x - 1, y - 1, width + 2, height + 2), FRAME_CELL, FRAME);
        discs::draw_legend(&PALETTE, &scene.sides);
    }

    #[inline(never)]
    fn area(&self, spot: &Place) -> Rect {
        let x = self.inside.x + 1 + spot.column * self.pitch;
        Rect::new(x, self.inside.y - 2, self.shape().width.max(4), 1)
    }

    fn reach(&self, spot: &Place) -> Rect {
        Rect::new(self.area(spot).x, 0, self.pitch, BOARD_HEIGHT)
    }

    fn draw_place(&self, scene: &Scene<Rack>, _index: usize, place: &Place) {
        let Rect { x, y, width, .. } = self.area(place);
        if place.row == scene.size[1] {
            let (y, room) = (self.inside.y + self.inside.height, self.shape().width);
            let words = Rack::words(place.piece, room);
            ui::fill(&Rect::new(x, y, room, 1), FRAME_CELL, FRAME);
            ui::put(x + (room - words.len() as u8) / 2, y, VERDICT, words);
            return;
        }
        if place.row > 0 {
            return self.draw_disc(place);
        }
        if place.marks.has(Marks::LEGAL) {
            let style = if place.marks.has(Marks::HINT) { Style::SELECTED } else { BRIGHT };
            ui::centred(x + 1, y, width - 2, style, scene.column_label(place.column));
        } else {
            ui::field(x + 1, y, width - 2, PLAIN, "");
        }
    }

    /// The holes that the disc passes end as they were, empty and unmarked.
    fn animate(&mut self, scene: &Scene<Rack>, _spoil: impl FnMut(usize)) {
        let Some(landed) = discs::last(scene).filter(|_| scene.event == Event::Fall) else {
            return;
        };
        let mut falling = Place { marks: Marks::NONE, ..*landed };
        for row in 1..landed.row {
            (falling.row, falling.piece) = (row, landed.piece);
            self.draw_disc(&falling);
            pause(1);
            falling.piece = Piece::NONE;
            self.draw_disc(&falling);
        }
    }

    fn finish(&mut self, scene: &Scene<Rack>) {
        if let Some(last) = discs::last(scene) {
            self.draw_disc(last);
        }
    }
}
