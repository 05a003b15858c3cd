//! A chessboard, with the editor's tray beside it.

use super::easel::{BOARD_CELLS, Easel};
use super::figures::Token;
use super::ink::Ink;
use super::plan::{self, FRAME, Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use crate::games::shell::scene::{Marks, Place};
use pilota::ui::pixels::Area;

const SQUARES: u16 = 64;

pub fn lay_out<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &mut Plan) {
    let room = plan::within_frame::<S>(&Easel::<S>::board_above(BOARD_CELLS.1));
    let mut corner = plan::fit::<S>(&room, sheet.size, S::LARGE.width);
    let is_editing = sheet.spots > SQUARES;
    if is_editing {
        corner.x = FRAME;
    }
    plan.tile(sheet, Surface::Chequers, &corner);
    plan.tiles.end = SQUARES;
    plan::draw_labelled_frame(easel, sheet, &corner, true);
    let (width, height) = (S::SMALL.width * i16::from(is_editing), S::SMALL.height);
    let tray = Area::new(Easel::<S>::BOARD_WIDTH - width, corner.y, width, height);
    for (row, area) in (0..).zip(&mut plan.areas[SQUARES.into()..sheet.places.len()]) {
        *area = plan::square(&tray, 0, row);
    }
}

pub fn draw_tray<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, area: &Area, place: &Place) {
    if let Some(token) = Token::of(sheet, place.piece) {
        let is_chosen = place.marks.has(Marks::PICKED);
        easel.fill(area, if is_chosen { easel.either(Ink::Yellow, Ink::White) } else { Ink::Grey });
        token.draw(easel, area);
    }
}
