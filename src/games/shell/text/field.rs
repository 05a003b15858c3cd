//! A field of discs, with the entries round it.

use super::discs::{self, LARGE, Palette};
use super::look::{BRIGHT, LABEL};
use super::{Art, HasArt, pause};
use crate::games::shell::scene::{Event, Field, Marks, Place, Scene};
use pilota::base::Text;
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const fn on_field(color: Color, mono: Mono) -> Style {
    Style::new(color, Color::Cyan, mono)
}

const PALETTE: Palette = Palette {
    stones: [
        on_field(Color::Black, Mono::Normal),
        on_field(Color::White, Mono::Bright),
        on_field(Color::Black, Mono::Normal),
    ],
    marks: [
        on_field(Color::Black, Mono::Normal),
        Style::new(Color::Red, Color::LightGray, Mono::Bright),
        Style::new(Color::Yellow, Color::Black, Mono::Bright),
    ],
    last: on_field(Color::White, Mono::Bright),
    has_holes: false,
};

/// The field's upper edge, which gives the top row of stones the margin that the others have.
const EDGE: Style = Style::new(Color::Cyan, Color::Black, Mono::Normal);

const SIZE: u8 = Field::SIZE;
/// The column or row of the entries on the right and at the bottom.
const FAR_EDGE: u8 = SIZE + 1;

/// A square takes 6 columns and 3 rows, so a push slides in three steps of 2 columns or 1 row.
const STEPS_PER_SQUARE: u8 = 3;
const FIELD: Rect = Rect::new(5, 2, 6 * SIZE + 1, 3 * SIZE);

/// A field has one layout.
pub struct FieldArt;

impl HasArt for Field {
    type Art = FieldArt;
}

/// Draws a disc, moved right by `dx` columns and down by `dy` rows, which may wrap below zero.
#[inline(never)]
fn draw_disc(place: &Place, dx: u8, dy: u8) {
    let x = (FIELD.x + 1 + 6 * (place.column - 1)).wrapping_add(dx);
    let y = (FIELD.y + 3 * (place.row - 1)).wrapping_add(dy);
    discs::draw(&LARGE, &PALETTE, place, x, 2 * y, &FIELD);
}

impl Art<Field> for FieldArt {
    const NEW: Self = Self;
    const LEGEND_ROWS: u8 = 1;

    fn lay_out(&mut self, scene: &Scene<Field>) {
        let edge = if ui::is_mono() { b' ' } else { cp437!("▄")[0] };
        ui::fill(&Rect::new(FIELD.x, FIELD.y - 1, FIELD.width, 1), edge, EDGE);
        discs::draw_legend(&PALETTE, &scene.sides);
    }

    #[inline(never)]
    fn area(&self, entry: &Place) -> Rect {
        let y = match entry.row {
            0 => FIELD.y - 2,
            FAR_EDGE => FIELD.y + FIELD.height,
            row => FIELD.y + 3 * row - 2,
        };
        Rect::new(6 * entry.column, y, 5, 1)
    }

    fn draw_place(&self, scene: &Scene<Field>, index: usize, place: &Place) {
        if index >= scene.spots.into() {
            return draw_disc(place, 0, 0);
        }
        let mut name = Text::<3>::new();
        if place.marks.has(Marks::LEGAL) {
            name.add(scene.column_label(place.column)).add(scene.row_label(place.row));
            name.push(Field::push_from(place).0);
        }
        let style = match place.marks {
            marks if marks.has(Marks::HINT) => Style::SELECTED,
            marks if marks.has(Marks::LAST) => BRIGHT,
            _ => LABEL,
        };
        let area = self.area(place);
        ui::field(area.x + 1, area.y, 3, style, &name);
    }

    fn animate(&mut self, scene: &Scene<Field>, mut spoil: impl FnMut(usize)) {
        let Event::Push { entry, length } = scene.event else { return };
        let entry = &scene.places[usize::from(entry)];
        let (_, right, down) = Field::push_from(entry);
        for lag in (1..STEPS_PER_SQUARE as i8).rev() {
            let (mut column, mut row) = (entry.column, entry.row);
            for _ in 0..length {
                (column, row) = (column.wrapping_add_signed(right), row.wrapping_add_signed(down));
                let is_there = |place: &Place| place.column == column && place.row == row;
                let Some(index) = scene.places.iter().position(is_there) else { break };
                let sliding = Place { marks: Marks::NONE, ..scene.places[index] };
                draw_disc(&sliding, (-2 * lag * right) as u8, (-lag * down) as u8);
                spoil(index);
            }
            pause(2);
        }
    }

    fn finish(&mut self, scene: &Scene<Field>) {
        if let Some(last) = discs::last(scene) {
            draw_disc(last, 0, 0);
        }
    }
}
