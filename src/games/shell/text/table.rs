//! The game above the matchboxes: counters with their buttons, or pawns.

use super::look::{BRIGHT, HINT_MARKS, LABEL, LAST_MARKS, LEGAL_MARK, PLAIN, WINNING_MARK};
use crate::games::Side;
use crate::games::shell::scene::{Counters, Marks, Matchboxes, Piece, Place, Scene};
use pilota::base::Text;
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const COUNTER: Style = Style::new(Color::LightCyan, Color::Black, Mono::Bright);
const BUTTON: Style = Style::new(Color::Black, Color::Cyan, Mono::Reverse);

/// Up to so many counters are drawn large.
const FEW_COUNTERS: u8 = 13;

pub fn button_area(spot: &Place) -> Rect {
    Rect::new(9 + spot.column * 13, 8, 10, 1)
}

pub fn square_area(spot: &Place) -> Rect {
    Rect::new(16 + spot.column * 7, spot.row * 3, 7, 3)
}

pub fn draw_button(area: &Rect, spot: &Place) {
    let style = if spot.marks.has(Marks::LEGAL) { BUTTON } else { PLAIN };
    let mut label = Text::<9>::new();
    let [left, right] = if spot.marks.has(Marks::HINT) { HINT_MARKS } else { *b"  " };
    label.push(b' ').push(left).add("Take ").push(b'1' + spot.column).push(right);
    ui::field(area.x, area.y, area.width, style, &label);
}

#[inline(never)]
pub fn draw_counters(counters: &Counters, sides: &[&[u8]; 2]) {
    let Counters { count, left, just_taken, .. } = *counters;
    for counter in 0..count {
        // Its upper and lower half when it is large, and then its one cell when it is small.
        let (style, [upper @ .., a, b, c, small]) = if counter < left {
            (COUNTER, cp437!("▄█▄▀█▀■"))
        } else if counter < left + just_taken {
            (PLAIN, cp437!("┌ ┐└ ┘∙"))
        } else {
            (PLAIN, b"       ")
        };
        if count <= FEW_COUNTERS {
            let x = 28 - 2 * count + 4 * counter;
            ui::put(x, 1, style, upper);
            ui::put(x, 2, style, &[*a, *b, *c]);
        } else {
            ui::cell(2 + counter % 25 * 2, counter / 25, *small, style);
        }
    }
    let mut text = Text::<40>::new();
    ui::put(23, 4, BRIGHT, text.padded(left.into(), 2, b' ').add(" left"));
    for side in [Side::First, Side::Second] {
        let (pile, has_won) = (counters.piles[side.index()], counters.winner == Some(side));
        text.clear().push(if has_won { WINNING_MARK } else { b' ' }).push(b' ');
        text.add(sides[side.index()]).add(" holds ").number(pile.into());
        text.add(if pile % 2 == 0 { ", even" } else { ", odd" });
        ui::field(3 + 25 * side as u8, 5, 24, if has_won { BRIGHT } else { PLAIN }, &text);
        // Two counters to a cell, so that an odd one stands out.
        text.clear();
        for _ in 0..pile / 2 {
            text.add(cp437!("█ "));
        }
        if pile % 2 == 1 {
            text.add(cp437!("▄"));
        }
        let heap = if pile < 24 { text.as_bytes() } else { b"" };
        ui::field(5 + 25 * side as u8, 6, 23, COUNTER, heap);
    }
}

#[inline(never)]
pub fn draw_square(scene: &Scene<Matchboxes>, area: &Rect, place: &Place) {
    let is_even = (place.column ^ place.row).is_multiple_of(2);
    let ground = if is_even { Color::Cyan } else { Color::LightGray };
    let mut style = Style::new(Color::White, ground, Mono::Bright);
    let mut picture = cp437!(" ▄ ▐█▌███");
    match place.piece.owner() {
        None => picture = b"         ",
        Some(Side::First) => {}
        Some(Side::Second) => {
            style = Style::new(Color::Black, ground, Mono::Normal);
            if ui::is_mono() {
                picture = cp437!(" o ╒╪╕╔╩╗");
            }
        }
    }
    let mut rows = [*b"       "; 3];
    for (row, part) in rows.iter_mut().zip(picture.as_chunks::<3>().0) {
        row[2..5].copy_from_slice(part);
    }
    if place.marks.has(Marks::LEGAL) {
        rows[1][if place.piece == Piece::NONE { 3 } else { 1 }] = LEGAL_MARK;
    }
    if place.marks.has(Marks::WINNING) {
        [rows[1][1], rows[1][5]] = [WINNING_MARK; 2];
    } else if place.marks.has(Marks::HINT) {
        [rows[1][1], rows[1][5]] = HINT_MARKS;
    } else if place.marks.has(Marks::LAST) {
        [rows[1][1], rows[1][5]] = LAST_MARKS;
    }
    if place.marks.has(Marks::PICKED) {
        style = Style::SELECTED;
    }
    if ui::is_mono() {
        (rows[0][0], rows[0][6], rows[2][0], rows[2][6]) = (*cp437!("┌┐└┘")).into();
    }
    for (y, row) in (area.y..).zip(&rows) {
        ui::put(area.x, y, style, row);
    }
    ui::put(14, area.y + 1, LABEL, scene.row_label(place.row));
    ui::put(area.x + 3, 9, LABEL, scene.column_label(place.column));
}
