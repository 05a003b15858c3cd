//! The game above the matchboxes: counters with their buttons, or pawns.

use super::easel::{Easel, inset};
use super::figures::{Shape, Token};
use super::ink::Ink;
use super::plan::{self, Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use super::tiles;
use crate::games::Side;
use crate::games::shell::scene::{Colour, Counters, Place};
use pilota::base::Text;
use pilota::ui::pixels::Area;

/// The rows of cells that the table takes.
pub const ROWS: u8 = 10;
/// Up to so many counters are drawn large.
const FEW_COUNTERS: u8 = 13;
const COUNTERS_IN_A_ROW: u8 = 25;
const COUNTER: Token = Token::plain(Shape::Man, Colour::Yellow);

pub fn lay_out<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &mut Plan) {
    if sheet.has_counters() {
        let (x, top) = (Easel::<S>::BOARD_WIDTH / 2 - 152, S::row_top(7) + S::LINE / 2);
        let button = Area::new(x, top & !1, 104, S::row_top(9) - top);
        plan.tile(sheet, Surface::Chequers, &button);
        plan.tiles = 0..0;
        plan.areas[..3].iter_mut().for_each(|area| area.width -= 16);
    } else {
        let room = Easel::<S>::board_above(ROWS);
        let room = Area { y: 2, height: room.height - S::LINE - 6, ..room };
        let corner = plan::fit::<S>(&room, sheet.size, S::LARGE.width);
        plan.tile(sheet, Surface::Chequers, &corner);
        plan.is_corner_dark = true;
        plan::draw_labelled_frame(easel, sheet, &corner, true);
    }
}

pub fn draw_button<S: Skin>(easel: &mut Easel<S>, area: &Area, place: &Place) {
    let mut label = Text::<6>::new();
    tiles::draw_button(easel, area, label.add("Take ").push(b'1' + place.column), place.marks);
    easel.surround(area, &inset(area, 1, 1), easel.either(Ink::Grey, Ink::White));
}

/// On the table, just taken, or gone.
fn state(counters: &Counters, counter: u8) -> u16 {
    u16::from(counter >= counters.left) + u16::from(counter >= counters.left + counters.just_taken)
}

/// Draws what differs from the counters `shown`.
#[inline(never)]
pub fn draw_counters<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, shown: &Counters) {
    let (counters, centre) = (&sheet.counters, Easel::<S>::BOARD_WIDTH / 2);
    let first = if counters.count <= FEW_COUNTERS {
        let x = centre - i16::from(counters.count) * (S::SMALL.width / 2);
        Area::new(x, S::row_top(1), S::SMALL.width, S::SMALL.height)
    } else {
        Area::new(centre - 200, S::row_top(0), 16, S::LINE)
    };
    easel.forget_stamp();
    for counter in 0..counters.count {
        let design = state(counters, counter);
        let area = plan::square(&first, counter % COUNTERS_IN_A_ROW, counter / COUNTERS_IN_A_ROW);
        if shown.count != 0 && design == state(shown, counter) || easel.repeat(design, &area) {
            continue;
        }
        easel.fill(&area, Ink::Ground);
        match design {
            0 => COUNTER.draw(easel, &area),
            1 => easel.disc(&inset(&area, area.width / 4, area.height / 4), Ink::Grey),
            _ => {}
        }
        easel.keep(design, &area);
    }
    let mut text = Text::<26>::new();
    easel.caption(
        centre - 32,
        4,
        64,
        text.padded(counters.left.into(), 2, b' ').add(" left"),
        Ink::White,
    );
    for side in [Side::First, Side::Second] {
        let (pile, has_won) = (counters.piles[side.index()], counters.winner == Some(side));
        let x = if side == Side::First { centre - 192 } else { centre + 8 };
        text.set(&sheet.words[side.index()]).add(" holds ").number(pile.into());
        text.add(if pile % 2 == 0 { ", even" } else { ", odd" });
        easel.caption(x, 5, 192, &text, if has_won { Ink::Yellow } else { Ink::Stone });
        draw_pile(easel, x, pile);
    }
}

/// Stacks of two, seen from the side, so that an odd counter stands out.
fn draw_pile<S: Skin>(easel: &mut Easel<S>, left: i16, pile: u8) {
    let (top, half) = (S::row_top(6) + 1, S::LINE / 2);
    let (pitch, ink) = (if pile <= 24 { 16 } else { 4 }, easel.either(Ink::Yellow, Ink::White));
    easel.block(left, top, 200, 2 * half, Ink::Ground);
    for counter in 0..i16::from(pile) {
        let (x, y) = (left + counter / 2 * pitch, top + half - counter % 2 * half);
        easel.block(x, y, pitch - pitch / 4, half - 1, ink);
    }
}
