//! A field of stones, with the entries round it.

use super::easel::{BOARD_CELLS, Easel, inset};
use super::plan::{self, Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use super::tiles;
use crate::games::shell::scene::{Field, Place};
use pilota::base::Text;
use pilota::ui::pixels::Area;

const EDGE: i16 = 8;

pub fn lay_out<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &mut Plan) {
    let size = [Field::SIZE; 2];
    let mut corner = plan::fit::<S>(&Easel::<S>::board_above(BOARD_CELLS.1), size, S::LARGE.width);
    let field = plan::whole(&corner, size);
    let outer = inset(&field, -EDGE, -Easel::<S>::down(EDGE));
    plan::draw_frame(easel, &outer, &field);

    (corner.x, corner.y) = (corner.x - corner.width, corner.y - corner.height);
    plan.tile(sheet, Surface::Points, &corner);
    plan.tiles.start = sheet.spots;
    let (width, height) = (40, S::LINE + 4 * Easel::<S>::THICK);
    for (area, entry) in plan.areas.iter_mut().zip(&sheet.places[..sheet.spots.into()]) {
        match Field::push_from(entry) {
            (_, 1, _) => (area.x, area.width) = (outer.x - width, width),
            (_, -1, _) => (area.x, area.width) = (outer.x + outer.width, width),
            (_, _, 1) => (area.y, area.height) = (outer.y - height, height),
            _ => (area.y, area.height) = (outer.y + outer.height, height),
        }
    }
}

pub fn draw_entry<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, area: &Area, entry: &Place) {
    let mut name = Text::<3>::new();
    name.add(sheet.column_label(entry.column)).add(sheet.row_label(entry.row));
    tiles::draw_button(easel, area, name.push(Field::push_from(entry).0), entry.marks);
}
