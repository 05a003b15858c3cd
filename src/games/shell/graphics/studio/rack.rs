//! An upright rack on two feet, with the numbers of its columns above it and their verdicts below.

use super::easel::{BOARD_CELLS, Easel, inset};
use super::ink::Ink;
use super::plan::{self, Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use super::tiles;
use crate::games::shell::scene::{Marks, Place, Rack};
use pilota::ui::pixels::Area;

const POST: i16 = 8;

pub fn lay_out<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &mut Plan) {
    let (edge, size) = (2 * Easel::<S>::THICK, [sheet.size[0], sheet.size[1] - 1]);
    let heading = S::LINE + 2 * edge;
    let mut room = inset(&Easel::<S>::board_above(BOARD_CELLS.1), 2 * POST, edge);
    (room.y, room.height) = (room.y + heading, room.height - heading - S::LINE);
    let mut corner = plan::fit::<S>(&room, size, S::LARGE.width + 8);
    let holes = plan::whole(&corner, size);
    let body = inset(&holes, -POST, -edge);
    easel.surround(&body, &holes, Ink::Blue);
    let rim = easel.either(Ink::Black, Ink::White);
    easel.surround(&inset(&body, -1, -1), &body, rim);
    let (bottom, floor) = (body.y + body.height + 1, room.y + room.height + edge + S::LINE);
    let leg = Easel::<S>::down(16).min(floor - bottom);
    for x in [body.x, body.x + body.width - POST] {
        let ink = easel.either(Ink::Blue, Ink::White);
        easel.block(x, bottom, POST, leg, ink);
        easel.block(x - POST, bottom + (leg - edge).max(0), 3 * POST, edge.min(leg), ink);
    }

    corner.y -= corner.height;
    plan.tile(sheet, Surface::Holes, &corner);
    plan.tiles = sheet.spots..plan.tiles.end - sheet.spots;
    for column in 0..usize::from(sheet.spots) {
        let spot = &mut plan.areas[column];
        (spot.y, spot.height) = (body.y - 1 - heading, heading);
        let verdict = inset(&Area { y: bottom, height: S::LINE, ..*spot }, POST, 0);
        plan.areas[usize::from(plan.tiles.end) + column] = verdict;
    }
}

/// Draws a column's number, or the verdict under it.
pub fn draw_words<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, area: &Area, place: &Place) {
    let (words, marks) = match place.row {
        0 => (sheet.column_label(place.column), place.marks),
        _ => (Rack::words(place.piece, (area.width / 8) as u8), Marks::LEGAL),
    };
    tiles::draw_button(easel, area, words, marks);
}

/// A click anywhere in a column chooses it.
pub fn reach<S: Skin>(heading: &Area) -> Area {
    Area { y: 0, height: S::row_top(BOARD_CELLS.1), ..*heading }
}
