//! The matchboxes, each with its matches.

use super::easel::{Easel, inset};
use super::ink::Ink;
use super::plan;
use super::sheet::Sheet;
use super::skin::Skin;
use super::table;
use crate::games::shell::scene::Matchbox;
use pilota::base::Text;
use pilota::cp437;
use pilota::ui::pixels::Area;

const MOST_BOXES: usize = 24;

/// What the boxes show.
pub struct Shelf([Matchbox; MOST_BOXES]);

fn left<S: Skin>() -> i16 {
    Easel::<S>::TEXT_LEFT / 2
}

impl Shelf {
    /// No boxes, in all zero bytes.
    pub const EMPTY: Self = Self([Matchbox::NONE; _]);

    pub fn lay_out<S: Skin>(&mut self, easel: &mut Easel<S>, sheet: &Sheet) {
        *self = Self::EMPTY;
        if sheet.has_counters() {
            for (row, label) in [(0, "left"), (2, "even"), (5, "odd")] {
                easel.caption(left::<S>(), table::ROWS + row, 0, label.as_bytes(), Ink::Accent);
            }
        }
    }

    /// Draws the boxes that differ from those on the screen.
    #[inline(never)]
    pub fn draw<S: Skin>(&mut self, easel: &mut Easel<S>, sheet: &Sheet) {
        easel.forget_stamp();
        for index in 0..MOST_BOXES {
            self.draw_box(
                easel,
                sheet,
                index as u8,
                sheet.boxes.get(index).unwrap_or(&Matchbox::NONE),
            );
        }
    }

    #[inline(never)]
    pub fn draw_box<S: Skin>(
        &mut self,
        easel: &mut Easel<S>,
        sheet: &Sheet,
        index: u8,
        matchbox: &Matchbox,
    ) {
        let shown = core::mem::replace(&mut self.0[usize::from(index)], *matchbox);
        if shown == *matchbox {
            return;
        }
        let row = S::row_top(table::ROWS + 1) - S::row_top(table::ROWS);
        if sheet.has_counters() {
            let first = Area::new(left::<S>() + 40, S::row_top(table::ROWS + 1), 32, 3 * row);
            let area = plan::square(&first, index / 2, index % 2);
            if shown.left != matchbox.left {
                let mut count = Text::<2>::new();
                easel.caption(
                    area.x + 8,
                    table::ROWS,
                    0,
                    count.padded(matchbox.left.into(), 2, b' '),
                    Ink::Accent,
                );
            }
            draw_tray(easel, &area, matchbox, 3);
        } else {
            let first = Area::new(
                left::<S>() + 16,
                S::row_top(table::ROWS) + row / 2,
                40,
                4 * row + row / 4,
            );
            let area = plan::square(&first, index % 10, index / 10);
            if matchbox.pawns == [0; 2] {
                return easel.fill(&area, Ink::Ground);
            }
            let lid = Area { height: 3 * S::LINE, ..area };
            if shown.pawns != matchbox.pawns || (shown.drawn == 0) != (matchbox.drawn == 0) {
                draw_lid(easel, &lid, matchbox);
            }
            draw_tray(
                easel,
                &Area { y: lid.y + lid.height, height: area.height - lid.height, ..area },
                matchbox,
                4,
            );
        }
    }
}

/// The position of a box of pawns.
fn draw_lid<S: Skin>(easel: &mut Easel<S>, area: &Area, matchbox: &Matchbox) {
    let [mut white, mut black] = matchbox.pawns;
    let paper =
        if matchbox.drawn == 0 { Ink::Stone } else { easel.either(Ink::Yellow, Ink::White) };
    easel.fill(&inset(area, 3, 0), paper);
    for line in (0..3).rev() {
        let mut rank = [0; 4];
        for square in &mut rank {
            *square = cp437!("·○•·")[usize::from(white & 1 | (black & 1) << 1)];
            (white, black) = (white >> 1, black >> 1);
        }
        easel.write(area.x + 8, area.y + line * S::LINE, &rank[..3], Ink::Black, paper);
    }
}

/// An open box with room for so many matches. In evens, a match that takes more is longer.
#[inline(never)]
fn draw_tray<S: Skin>(easel: &mut Easel<S>, area: &Area, matchbox: &Matchbox, room: u8) {
    let Matchbox { held, thrown, drawn, .. } = *matchbox;
    let design = u16::from_le_bytes([held | thrown << 4, drawn]);
    if easel.repeat(design, area) {
        return;
    }
    easel.fill(area, Ink::Ground);
    let (thick, is_evens) = (Easel::<S>::THICK, room == 3);
    let tray = if is_evens {
        inset(area, 2, thick)
    } else {
        Area { height: area.height - thick, ..inset(area, 3, 0) }
    };
    easel.fill(&tray, easel.either(Ink::Stone, Ink::White));
    let inside = inset(&tray, 1, 1);
    easel.fill(&inside, Ink::Frame);
    let sleeve = if is_evens { tray.height / 4 } else { 0 };
    let floor = inside.y + inside.height - sleeve;
    easel.block(inside.x, floor, inside.width, sleeve, Ink::Blue);
    for edge in 0..room {
        let (bit, x) =
            (1 << edge, inside.x + (inside.width - 8 * i16::from(room)) / 2 + 8 * i16::from(edge));
        let shorter = if is_evens { i16::from(2 - edge) * (inside.height / 6) } else { 0 };
        let top = inside.y + thick + shorter;
        if thrown & bit != 0 {
            let cross = S::glyph(b'x');
            let (y, ink) = (floor - S::LINE + thick, easel.either(Ink::Red, Ink::White));
            easel.stencil(x, y, pilota::ui::pixels::Stencil::new(8, S::LINE - thick, cross), ink);
        } else if held & bit != 0 {
            let (mut stick, mut head) = (Ink::Ivory, easel.either(Ink::Red, Ink::White));
            if drawn & bit != 0 {
                easel.block(
                    x,
                    inside.y,
                    8,
                    floor - inside.y,
                    easel.either(Ink::Yellow, Ink::White),
                );
                (stick, head) = (Ink::Frame, easel.either(Ink::Red, Ink::Black));
            }
            easel.block(x + 3, top, 2, floor - top, stick);
            easel.block(x + 2, top, 4, 2 * thick + 1, head);
        }
    }
    easel.keep(design, area);
}
