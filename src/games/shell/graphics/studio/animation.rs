//! Shows a move happening. A key ends any of it.

use super::easel::Easel;
use super::figures::Token;
use super::plan::Plan;
use super::sheet::Sheet;
use super::skin::Skin;
use super::tiles;
use crate::games::shell::scene::{Field, Marks, Piece, Place};
use pilota::dos::keyboard;
use pilota::ui::pixels::Area;

/// Stands for a place that has been drawn over: no board has such a column.
pub const SPOILT: Place = Place { column: u8::MAX, ..Place::BLANK };

/// The steps of a way. Adapters with colours are mostly found in faster machines.
fn steps<S: Skin>() -> i16 {
    if Easel::<S>::HAS_COLOURS { 6 } else { 3 }
}

/// Lets a step be seen, and says whether to go on.
#[inline(never)]
pub fn linger<S: Skin>(easel: &Easel<S>) -> bool {
    for _ in 0..1 + u8::from(Easel::<S>::HAS_COLOURS) {
        easel.canvas.wait_for_retrace();
    }
    !keyboard::waiting()
}

/// The places that a piece has left and reached. Of two, as in castling, that of the higher kind.
pub fn find_move(shown: &[Place], sheet: &Sheet) -> Option<(usize, usize)> {
    let places = &sheet.places[..];
    let changed = (0..places.len()).filter(|&index| shown[index].piece != places[index].piece);
    let arrivals = changed.clone().filter(|&index| places[index].piece != Piece::NONE);
    let to = arrivals.max_by_key(|&index| places[index].piece.kind())?;
    let mover = places[to].piece;
    let left = changed.filter(|&index| {
        places[index].piece == Piece::NONE && sheet.are_friends(shown[index].piece, mover)
    });
    Some((left.max_by_key(|&index| shown[index].piece == mover)?, to))
}

/// Carries a piece over the board.
pub fn slide<S: Skin>(easel: &mut Easel<S>, token: Token, from: &Area, to: &Area) {
    let parts = steps::<S>() + 1;
    for step in 1..parts {
        let x = (from.x + (to.x - from.x) * step / parts + 4) & !7;
        let area = Area { x, y: from.y + (to.y - from.y) * step / parts, ..*from };
        easel.keep(0, &area);
        token.draw(easel, &area);
        let goes_on = linger(easel);
        easel.repeat(0, &area);
        if !goes_on {
            break;
        }
    }
}

/// Lets the last disc fall from hole to hole.
pub fn fall<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &Plan) {
    let is_last = |place: &&Place| place.marks.has(Marks::LAST);
    let Some(landed) = sheet.places.iter().find(is_last) else { return };
    let is_passed =
        |place: &Place| place.column == landed.column && (1..landed.row).contains(&place.row);
    // Of a high rack only some holes show it, so that it takes no longer.
    let stride = usize::from(landed.row / 7 + 1);
    let holes = (0..sheet.places.len()).rev().filter(|&index| is_passed(&sheet.places[index]));
    for index in holes.step_by(stride) {
        let area = &plan.areas[index];
        easel.keep(0, area);
        if let Some(token) = Token::of(sheet, landed.piece) {
            token.draw(easel, area);
        }
        let goes_on = linger(easel);
        easel.repeat(0, area);
        if !goes_on {
            break;
        }
    }
}

/// Moves so many stones along from an entry, the new one included, and notes what that spoils.
pub fn push<S: Skin>(
    easel: &mut Easel<S>,
    sheet: &Sheet,
    plan: &Plan,
    shown: &mut [Place],
    entry: u8,
    length: u8,
) {
    let entry = &sheet.places[usize::from(entry)];
    let (_, right, down) = Field::push_from(entry);
    let nth = |distance: u8| {
        let step = |line: u8, way: i8| line.wrapping_add_signed(way * distance as i8);
        let wanted = (step(entry.column, right), step(entry.row, down));
        sheet.places.iter().position(|place| (place.column, place.row) == wanted)
    };
    (1..length + 1).filter_map(nth).for_each(|index| shown[index] = SPOILT);
    let Some(first) = nth(1) else { return };
    let (tile, parts) = (plan.areas[first], steps::<S>() + 1);
    // Where the stone that lay so many places in lies after so many steps.
    let along = |stone: u8, step: i16| {
        let (stone, right, down) = (i16::from(stone) - 1, i16::from(right), i16::from(down));
        let x = tile.x + right * (stone * tile.width + ((tile.width * step / parts) & !7));
        let y = tile.y + down * (stone * tile.height + ((tile.height * step / parts) & !1));
        Area { x, y, ..tile }
    };
    for step in 1..parts {
        for stone in (1..length).rev() {
            easel.keep(0, &along(stone, step - 1));
            easel.repeat(0, &along(stone, step));
        }
        let entering = along(0, step);
        easel.canvas.set_clip(entering.intersection(tile));
        tiles::draw(
            easel,
            sheet,
            plan,
            &entering,
            &Place { marks: Marks::NONE, ..sheet.places[first] },
        );
        easel.unclip();
        if !linger(easel) {
            break;
        }
    }
}
