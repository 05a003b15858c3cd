//! A pasture, whose empty squares show their numbers.

use super::easel::{Easel, inset, middle};
use super::ink::Ink;
use super::plan::{self, Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use super::tiles;
use crate::games::shell::graphics::order::FIRST_CAPTION;
use crate::games::shell::scene::{Marks, Piece, Place};
use pilota::base::Text;
use pilota::ui::pixels::Area;

const CAPTION_ROW: u8 = 22;

pub fn lay_out<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &mut Plan) {
    if let Some(palette) = S::PALETTE {
        easel.set_colours(Ink::LightSquare, &palette.meadow);
    }
    let (mut room, heading) =
        (Easel::<S>::board_above(CAPTION_ROW), S::LINE + 2 + 2 * S::PADDING[0]);
    (room.y, room.height) = (heading, room.height - heading - Easel::<S>::THICK);
    let corner = plan::fit::<S>(&room, sheet.size, S::ANIMALS.width);
    plan.tile(sheet, Surface::Chequers, &corner);
    let grass = plan::whole(&corner, sheet.size);
    let below = Easel::<S>::down(8).min(S::row_top(CAPTION_ROW) - grass.y - grass.height);
    let outer = Area {
        y: grass.y - heading,
        height: heading + grass.height + below,
        ..inset(&grass, -8, 0)
    };
    plan::draw_frame(easel, &outer, &grass);
    easel.label(&Area { height: heading - 1, ..outer }, b"The goat's goal", Ink::Stone, Ink::Frame);
}

/// Whether a number stands on it, which then shows a legal move in place of a dot.
pub fn is_numbered(plan: &Plan, place: &Place) -> bool {
    place.piece == Piece::NONE && !plan.is_dark(place)
}

pub fn draw_number<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, area: &Area, place: &Place) {
    let (mut ink, mut paper) = (Ink::DarkSquare, Ink::LightSquare);
    if place.marks.has(Marks::LEGAL) {
        (ink, paper) = (Ink::White, easel.either(Ink::Green, Ink::Black));
        easel.fill(&middle(area, 24, S::LINE + 2 * Easel::<S>::THICK), paper);
    } else if let Some(marked) = tiles::marked_ink(place.marks) {
        paper = marked;
    }
    let mut number = Text::<2>::new();
    number.add(sheet.row_label(place.row)).add(sheet.column_label(place.column));
    easel.label(area, &number, ink, paper);
}

pub fn draw_captions<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet) {
    let (x, first) = (Easel::<S>::TEXT_LEFT / 2 + 16, usize::from(FIRST_CAPTION));
    let width = Easel::<S>::BOARD_WIDTH - x;
    easel.caption(x, CAPTION_ROW, width, &sheet.words[first], Ink::White);
    easel.caption(x, CAPTION_ROW + 1, width, &sheet.words[first + 1], Ink::Stone);
}
