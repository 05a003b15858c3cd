//! Draws a tile: its ground, its marks and its piece.

use super::easel::{Easel, inset, middle};
use super::figures::Token;
use super::ink::{HALF, Ink};
use super::plan::{Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use crate::games::shell::scene::{Marks, Piece, Place};
use pilota::ui::pixels::Area;

/// The ink that marks give a tile, if any does.
#[inline(never)]
pub fn marked_ink(marks: Marks) -> Option<Ink> {
    const INKS: [(Marks, Ink); 4] = [
        (Marks::PICKED, Ink::Yellow),
        (Marks::HINT, Ink::Accent),
        (Marks::THREATENED, Ink::Red),
        (Marks::LAST, Ink::Trace),
    ];
    INKS.iter().find(|(mark, _)| marks.has(*mark)).map(|&(_, ink)| ink)
}

/// Tiles with the same number look alike.
pub fn design(plan: &Plan, place: &Place) -> u16 {
    let [_, _, piece, marks] = place.to_bytes();
    u16::from_le_bytes([piece, marks | u8::from(plan.is_dark(place)) << 6])
}

/// Makes the stamp for a tile without drawing it, if it is a piece on a plain square of two tones.
pub fn compose<S: Skin>(
    easel: &mut Easel<S>,
    sheet: &Sheet,
    plan: &Plan,
    area: &Area,
    place: &Place,
) -> bool {
    let is_plain = plan.surface == Surface::Chequers && place.marks == Marks::NONE;
    let token = Token::of(sheet, place.piece).filter(|_| is_plain);
    let Some(coats) = token.and_then(|token| token.two_coats::<S>(area)) else { return false };
    let ground = if plan.is_dark(place) { &HALF } else { &[0xFF; 8] };
    easel.compose(design(plan, place), area, ground, coats);
    true
}

/// Draws any tile but a pad.
#[inline(never)]
pub fn draw<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &Plan, area: &Area, place: &Place) {
    match plan.surface {
        Surface::Pictures => _ = marked_ink(place.marks).map(|ink| easel.border(area, ink)),
        Surface::Holes | Surface::Points => draw_round_ground(easel, plan.surface, area, place),
        _ => draw_square_ground(easel, plan, area, place),
    }
    draw_contents(easel, sheet, area, place);
}

fn draw_square_ground<S: Skin>(easel: &mut Easel<S>, plan: &Plan, area: &Area, place: &Place) {
    let plain = if plan.is_dark(place) { Ink::DarkSquare } else { Ink::LightSquare };
    let ink = marked_ink(place.marks).unwrap_or(plain);
    // Among black and white squares one more pattern would be lost.
    if ink == Ink::Trace && easel.is_two_tone() {
        easel.fill(area, plain);
        let inner = easel.border(area, Ink::White);
        easel.border(&inner, Ink::Black);
    } else {
        easel.fill(area, ink);
    }
    if plan.surface == Surface::Ruled {
        easel.surround(
            area,
            &Area { width: area.width - 1, height: area.height - 1, ..*area },
            Ink::Frame,
        );
    }
}

fn draw_round_ground<S: Skin>(easel: &mut Easel<S>, surface: Surface, area: &Area, place: &Place) {
    let is_rack = surface == Surface::Holes;
    easel.fill(area, if is_rack { Ink::Blue } else { easel.either(Ink::LightSquare, Ink::Grey) });
    if place.marks.has(Marks::LAST) {
        let inner = easel.border(&inset(area, 1, 1), easel.either(Ink::Trace, Ink::White));
        if easel.is_two_tone() {
            easel.border(&inner, Ink::Black);
        }
    }
    if place.piece.owner().is_none() {
        let art = if area.width < S::LARGE.width {
            S::SMALL.width.min(area.width)
        } else {
            S::LARGE.width
        };
        let width = if is_rack { art - art / 5 } else { 6 };
        let (rim, ink) = (middle(area, width, Easel::<S>::down(width)), Ink::Ground);
        easel.disc(&rim, if is_rack { ink } else { easel.either(Ink::DarkSquare, ink) });
    }
}

/// Draws the piece, and the marks that lie on top of it.
#[inline(never)]
pub fn draw_contents<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, area: &Area, place: &Place) {
    let token = Token::of(sheet, place.piece);
    if let Some(token) = token {
        token.draw(easel, area);
    }
    let spot = |width: i16| middle(area, width, Easel::<S>::down(width).min(area.height));
    if place.marks.has(Marks::WINNING) {
        let width = (area.width >> 1) & !1;
        easel.disc(&spot(width), Ink::Black);
        easel.disc(&inset(&spot(width), 2, 1), Ink::White);
        easel.disc(&spot((width >> 1) & !1), easel.either(Ink::Green, Ink::Black));
    } else if place.marks.has(Marks::LEGAL) {
        let mut dot = spot(if area.width < 24 { 8 } else { 14 });
        // It must not hide what the piece is.
        if place.piece != Piece::NONE {
            (dot.x, dot.y) = (area.x + area.width - dot.width, area.y);
        }
        if easel.is_two_tone() {
            easel.disc(&dot, Ink::White);
        }
        easel.disc(&inset(&dot, 2, Easel::<S>::THICK), easel.either(Ink::Green, Ink::Black));
    }
}

/// Draws a button with a label, or blanks its place.
#[inline(never)]
pub fn draw_button<S: Skin>(easel: &mut Easel<S>, area: &Area, label: &[u8], marks: Marks) {
    let (ink, paper) = match marks {
        _ if marks.has(Marks::HINT) => (Ink::Black, easel.either(Ink::Accent, Ink::White)),
        _ if marks.has(Marks::LAST) => (Ink::Yellow, Ink::Ground),
        _ => (Ink::Stone, Ink::Ground),
    };
    easel.fill(area, paper);
    if marks.has(Marks::LEGAL) {
        easel.label(area, label, ink, paper);
    }
}
