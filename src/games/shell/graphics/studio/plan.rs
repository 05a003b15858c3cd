//! Where the places of a board lie, and what its tiles are like.

use super::easel::{Easel, inset, middle};
use super::ink::Ink;
use super::sheet::Sheet;
use super::skin::Skin;
use crate::games::shell::scene::{MAX_PLACES, Place, Spot};
use pilota::ui::pixels::Area;

/// What the tiles are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    /// Light and dark squares.
    Chequers,
    /// Squares of one colour, with lines between.
    Ruled,
    /// Holes in a rack.
    Holes,
    /// Points on a plain field.
    Points,
    /// Discs or hexagons, which lie anywhere.
    Pads,
    /// What the game has drawn itself.
    Pictures,
}

/// A board's layout.
pub struct Plan {
    pub surface: Surface,
    /// Whether the top left square is dark.
    pub is_corner_dark: bool,
    /// The places that are tiles. The others are buttons and the like, which each board draws itself.
    pub tiles: core::ops::Range<Spot>,
    /// Where each place lies. A tile covers whole bytes of video memory, unless it is a pad.
    pub areas: [Area; MAX_PLACES],
}

impl Plan {
    /// All zero bytes, for a static.
    pub const NEW: Self = Self {
        surface: Surface::Chequers,
        is_corner_dark: false,
        tiles: 0..0,
        areas: [Area::new(0, 0, 0, 0); _],
    };

    /// Makes tiles of all places, side by side from the `corner` one.
    #[inline(never)]
    pub fn tile(&mut self, sheet: &Sheet, surface: Surface, corner: &Area) {
        (self.surface, self.is_corner_dark) = (surface, false);
        self.tiles = 0..sheet.places.len() as Spot;
        for (area, place) in self.areas.iter_mut().zip(sheet.places.iter()) {
            *area = square(corner, place.column, place.row);
        }
    }

    pub fn is_dark(&self, place: &Place) -> bool {
        self.surface == Surface::Chequers
            && ((place.column ^ place.row) & 1 != 0) != self.is_corner_dark
    }
}

/// The square so many columns and rows from the `corner` one.
#[inline(never)]
pub fn square(corner: &Area, column: u8, row: u8) -> Area {
    let (x, y) =
        (corner.x + i16::from(column) * corner.width, corner.y + i16::from(row) * corner.height);
    Area { x, y, ..*corner }
}

/// All the squares.
#[inline(never)]
pub fn whole(corner: &Area, [columns, rows]: [u8; 2]) -> Area {
    Area {
        width: corner.width * i16::from(columns),
        height: corner.height * i16::from(rows),
        ..*corner
    }
}

/// The top left of so many squares in the middle of `room`, each as large as fits, up to `widest`.
#[inline(never)]
pub fn fit<S: Skin>(room: &Area, [columns, rows]: [u8; 2], widest: i16) -> Area {
    let (columns, rows) = (i16::from(columns.max(1)), i16::from(rows.max(1)));
    let (mut width, most_height) =
        (widest.min((room.width / columns) & !7), (room.height / rows) & !1);
    // Squares may be a little flat, if that lets them have the small art.
    let least_width = if most_height >= S::SMALL.height { S::SMALL.width } else { 24 };
    while width > least_width && Easel::<S>::down(width) > most_height {
        width -= 8;
    }
    let height = Easel::<S>::down(width).min(most_height);
    let Area { x, y, .. } = middle(room, width * columns, height * rows);
    Area::new((x + 4) & !7, y & !1, width, height)
}

/// The width of a frame that has labels.
pub const FRAME: i16 = 16;

/// What a frame with labels leaves of `room`.
pub fn within_frame<S: Skin>(room: &Area) -> Area {
    let top = Easel::<S>::THICK * 4;
    Area { y: room.y + top, height: room.height - top - below::<S>(), ..inset(room, FRAME, 0) }
}

/// The height of a frame's lower side.
fn below<S: Skin>() -> i16 {
    S::LINE + 2 * Easel::<S>::THICK + S::PADDING[0]
}

/// Draws `outer`, but for the board `inner`.
#[inline(never)]
pub fn draw_frame<S: Skin>(easel: &mut Easel<S>, outer: &Area, inner: &Area) {
    if !easel.is_two_tone() {
        easel.surround(outer, inner, Ink::Frame);
    }
    easel.surround(&inset(inner, -1, -1), inner, easel.either(Ink::Black, Ink::White));
}

/// Draws a frame round the squares, and if it `has_labels` those of the rows and the columns.
#[inline(never)]
pub fn draw_labelled_frame<S: Skin>(
    easel: &mut Easel<S>,
    sheet: &Sheet,
    corner: &Area,
    has_labels: bool,
) {
    let inner = whole(corner, sheet.size);
    let top = Easel::<S>::down(FRAME).min(inner.y);
    let outer = Area {
        y: inner.y - top,
        height: top + inner.height + below::<S>(),
        ..inset(&inner, -FRAME, 0)
    };
    draw_frame(easel, &outer, &inner);
    if !has_labels {
        return;
    }
    for column in 0..sheet.size[0] {
        let area = Area { height: below::<S>(), ..square(corner, column, sheet.size[1]) };
        easel.label(&area, sheet.column_label(column), Ink::Stone, Ink::Frame);
    }
    // Rows that are lower than the font go without.
    for row in (0..sheet.size[1]).filter(|_| corner.height >= S::LINE) {
        let area = Area { x: outer.x - 1, width: FRAME, ..square(corner, 0, row) };
        easel.label(
            &Area { x: area.x.max(0), ..area },
            sheet.row_label(row),
            Ink::Stone,
            Ink::Frame,
        );
    }
}
