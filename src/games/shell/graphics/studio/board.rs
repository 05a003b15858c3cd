//! Knows what the board on the screen shows, and draws only what a new scene changes.

use super::animation::{self, SPOILT};
use super::cells::Cells;
use super::easel::{BOARD_CELLS, Easel, Keepsake};
use super::figures::Token;
use super::ink::Ink;
use super::matchboxes::Shelf;
use super::pads::Pad;
use super::plan::{Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use super::{chessboard, curve, field, grid, pasture, rack, table, tiles};
use crate::games::Side;
use crate::games::shell::graphics::order::{Act, Kind};
use crate::games::shell::scene::{
    Counters, MAX_PLACES, Marks, Matchbox, Piece, Place, Spot, nearest_spot,
};
use pilota::base::{Key, parse};
use pilota::ui::Rect;
use pilota::ui::pixels::Area;

/// The cells of the panel that say which stones are whose.
const LEGEND: Rect = Rect::new(BOARD_CELLS.0 + 2, 5, 22, 1);
/// The design of a tile that needs no drawing.
const DRAWN: u16 = u16::MAX;

/// The board on the screen, with its cursor.
pub struct Board {
    plan: Plan,
    pad: Pad,
    shown: [Place; MAX_PLACES],
    counters: Counters,
    shelf: Shelf,
    /// One more than the games in the curve, or 0 while there is no curve.
    curve: u16,
    under_cursor: Keepsake,
}

impl Board {
    /// All zero bytes, for a static.
    pub const NEW: Self = Self {
        plan: Plan::NEW,
        pad: Pad::NEW,
        shown: [Place::BLANK; _],
        counters: Counters::NONE,
        shelf: Shelf::EMPTY,
        curve: 0,
        under_cursor: [0; _],
    };

    /// Brings the board up to date, after an act with its two numbers.
    pub fn paint<S: Skin>(
        &mut self,
        easel: &mut Easel<S>,
        cells: &mut Cells,
        sheet: &Sheet,
        is_blank: bool,
        act: [u8; 4],
    ) {
        let is_new = is_blank || sheet.has_other_spots;
        if is_new {
            if !is_blank {
                easel.fill(&Easel::<S>::board_above(BOARD_CELLS.1), Ink::Ground);
            }
            cells.cede(&Rect::new(0, 0, BOARD_CELLS.0, BOARD_CELLS.1));
            (self.shown, self.counters, self.curve) = ([SPOILT; _], Counters::NONE, 0);
        }
        if is_new || sheet.is_reframed {
            self.lay_out(easel, cells, sheet);
        }
        if !is_new {
            self.animate(easel, sheet, act);
        }
        self.draw_changes(easel, sheet);
        match sheet.kind {
            Kind::Pasture if is_new || sheet.has_other_words => {
                pasture::draw_captions(easel, sheet)
            }
            Kind::Matchboxes => self.draw_learner(easel, sheet),
            _ => {}
        }
    }

    #[inline(never)]
    fn lay_out<S: Skin>(&mut self, easel: &mut Easel<S>, cells: &mut Cells, sheet: &Sheet) {
        let plan = &mut self.plan;
        match sheet.kind {
            Kind::Rack => rack::lay_out(easel, sheet, plan),
            Kind::Field => field::lay_out(easel, sheet, plan),
            Kind::Chessboard => chessboard::lay_out(easel, sheet, plan),
            Kind::Pasture => pasture::lay_out(easel, sheet, plan),
            Kind::Grid => grid::lay_out(easel, sheet, plan, &mut self.pad),
            Kind::Matchboxes => {
                table::lay_out(easel, sheet, plan);
                self.shelf.lay_out(easel, sheet);
                curve::lay_out(easel);
            }
        }
        if matches!(sheet.kind, Kind::Rack | Kind::Field) {
            cells.cede(&LEGEND);
            draw_legend(easel, sheet);
        }
    }

    #[inline(never)]
    fn animate<S: Skin>(
        &mut self,
        easel: &mut Easel<S>,
        sheet: &Sheet,
        [act, first, second, _]: [u8; 4],
    ) {
        match Act::ALL[usize::from(act)] {
            Act::Nothing => return,
            _ if self.plan.surface == Surface::Pictures => return,
            Act::Fall => return animation::fall(easel, sheet, &self.plan),
            Act::Push => {
                return animation::push(easel, sheet, &self.plan, &mut self.shown, first, second);
            }
            Act::Draw => self.finger_matches(easel, sheet, first),
            Act::Move => {}
        }
        if let Some((from, to)) = animation::find_move(&self.shown, sheet)
            && let Some(token) = Token::of(sheet, self.shown[from].piece)
        {
            easel.forget_stamp();
            self.draw_place(easel, sheet, from);
            animation::slide(easel, token, &self.plan.areas[from], &self.plan.areas[to]);
        }
    }

    /// The learner's hand passes over the matches before it draws one.
    fn finger_matches<S: Skin>(&mut self, easel: &mut Easel<S>, sheet: &Sheet, index: u8) {
        self.shelf.draw(easel, sheet);
        let matchbox = sheet.boxes[usize::from(index)];
        for drawn in
            [1, 2, 4, 8].into_iter().filter(|&bit| matchbox.held & !matchbox.drawn & bit != 0)
        {
            self.shelf.draw_box(easel, sheet, index, &Matchbox { drawn, ..matchbox });
            if !(animation::linger(easel) && animation::linger(easel)) {
                break;
            }
        }
    }

    /// Draws tiles that look alike one after the other, so that all but the first are copies.
    #[inline(never)]
    fn draw_changes<S: Skin>(&mut self, easel: &mut Easel<S>, sheet: &Sheet) {
        let mut designs = [DRAWN; MAX_PLACES];
        let designs = &mut designs[..sheet.places.len()];
        for (index, place) in sheet.places.iter().enumerate() {
            if self.shown[index] != *place {
                designs[index] = tiles::design(&self.plan, place);
            }
        }
        easel.forget_stamp();
        for first in 0..designs.len() {
            let (design, mut index) = (designs[first], first);
            while design != DRAWN && index < designs.len() {
                designs[index] = DRAWN;
                self.draw_place(easel, sheet, index);
                index += count_others(&designs[index..], design);
            }
        }
    }

    #[inline(never)]
    fn draw_place<S: Skin>(&mut self, easel: &mut Easel<S>, sheet: &Sheet, index: usize) {
        let (place, area) = (&sheet.places[index], &self.plan.areas[index]);
        let before = core::mem::replace(&mut self.shown[index], *place);
        if !self.plan.tiles.contains(&(index as Spot)) {
            return match sheet.kind {
                Kind::Chessboard => chessboard::draw_tray(easel, sheet, area, place),
                Kind::Field => field::draw_entry(easel, sheet, area, place),
                Kind::Matchboxes => table::draw_button(easel, area, place),
                _ => rack::draw_words(easel, sheet, area, place),
            };
        }
        if self.plan.surface == Surface::Pads {
            return self.draw_pad(easel, sheet, index, before != SPOILT);
        }
        if self.plan.surface == Surface::Pictures {
            return tiles::draw(easel, sheet, &self.plan, area, place);
        }
        let design = tiles::design(&self.plan, place);
        let is_numbered = sheet.kind == Kind::Pasture && pasture::is_numbered(&self.plan, place);
        let is_stamped = easel.repeat(design, area)
            || tiles::compose(easel, sheet, &self.plan, area, place) && easel.repeat(design, area);
        if !is_stamped {
            tiles::draw(easel, sheet, &self.plan, area, place);
            easel.keep(design, area);
        }
        if is_numbered {
            pasture::draw_number(easel, sheet, area, place);
        }
        draw_name(easel, sheet, &self.plan, index);
    }

    /// What was on a pad may have reached over its edge, so a change takes in its neighbours.
    fn draw_pad<S: Skin>(
        &self,
        easel: &mut Easel<S>,
        sheet: &Sheet,
        index: usize,
        is_change: bool,
    ) {
        let cover = self.pad.cover(&self.plan.areas[index]);
        if is_change {
            easel.canvas.set_clip(cover);
            easel.fill(&cover, Ink::Ground);
        }
        for (other, area) in self.plan.areas[..sheet.places.len()].iter().enumerate() {
            if other == index || is_change && self.pad.cover(area).overlaps(cover) {
                self.pad.draw(easel, sheet, area, &sheet.places[other]);
                draw_name(easel, sheet, &self.plan, other);
            }
        }
        easel.unclip();
    }

    fn draw_learner<S: Skin>(&mut self, easel: &mut Easel<S>, sheet: &Sheet) {
        if sheet.has_counters() && self.counters != sheet.counters {
            table::draw_counters(
                easel,
                sheet,
                &core::mem::replace(&mut self.counters, sheet.counters),
            );
        }
        self.shelf.draw(easel, sheet);
        let curve = sheet.tally.games.wrapping_add(1);
        if core::mem::replace(&mut self.curve, curve) != curve {
            curve::draw(easel, &sheet.tally);
        }
    }

    /// Draws the cursor on a spot, or puts back what it hid.
    pub fn show_cursor<S: Skin>(
        &mut self,
        easel: &mut Easel<S>,
        sheet: &Sheet,
        spot: Spot,
        is_shown: bool,
    ) {
        let Some(area) = self.plan.areas[..sheet.spots.into()].get(usize::from(spot)) else {
            return;
        };
        if !is_shown {
            return easel.canvas.restore(*area, &self.under_cursor);
        }
        easel.canvas.save(*area, &mut self.under_cursor);
        let is_tile = self.plan.tiles.contains(&spot);
        let inner = if is_tile { easel.border(area, Ink::Black) } else { *area };
        let inner = easel.border(&inner, Ink::White);
        if is_tile && easel.is_two_tone() {
            easel.border(&inner, Ink::Black);
        }
    }

    /// The spot that a click on a pixel chooses.
    pub fn spot_at<S: Skin>(&self, sheet: &Sheet, (x, y): (i16, i16)) -> Option<Spot> {
        let reach = |area: &Area| match self.plan.surface {
            Surface::Holes => rack::reach::<S>(area),
            // A picture's squares may be larger than their marks.
            Surface::Pictures => Easel::<S>::board_above(BOARD_CELLS.1),
            _ => *area,
        };
        let spots = (0..sheet.spots)
            .filter(|&spot| reach(&self.plan.areas[usize::from(spot)]).contains(x, y));
        // The areas of hexagons overlap.
        spots.min_by_key(|&spot| {
            let area = &self.plan.areas[usize::from(spot)];
            x.abs_diff(area.x + area.width / 2) + y.abs_diff(area.y + area.height / 2)
        })
    }

    /// The nearest spot in an arrow's direction, or `from` if there is none.
    #[inline(never)]
    pub fn neighbour<S: Skin>(&self, sheet: &Sheet, from: Spot, arrow: Key) -> Spot {
        nearest_spot(sheet.spots, from, arrow, |spot| {
            let Area { x, y, width, height } = self.plan.areas[usize::from(spot)];
            // Only a VGA's pixels are square. The others are about so many halves high.
            let halves = match S::LINE {
                8 => 4,
                14 => 3,
                _ => 2,
            };
            (2 * x + width, (2 * y + height) * halves / 2)
        })
    }

    /// The game has drawn over a place, which lies in `area`.
    pub fn expose(&mut self, place: Spot, area: Area) {
        (self.plan.areas[usize::from(place)], self.shown[usize::from(place)]) = (area, SPOILT);
    }

    /// Where a spot lies.
    pub fn area(&self, spot: Spot) -> Area {
        self.plan.areas[usize::from(spot)]
    }
}

/// How many designs come before the next that is this one.
#[inline(never)]
fn count_others(designs: &[u16], design: u16) -> usize {
    designs.iter().take_while(|&&other| other != design).count()
}

/// On a grid without labels, an empty square shows its name if that fits.
fn draw_name<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &Plan, index: usize) {
    let (place, area, name) =
        (&sheet.places[index], &plan.areas[index], parse::trim(&sheet.names[index]));
    let is_wanted = sheet.kind == Kind::Grid && !sheet.has_labels && place.piece == Piece::NONE;
    let fits = area.width >= 8 * name.len() as i16 + 8 && area.height >= S::LINE + 4;
    if is_wanted && fits && place.marks == Marks::NONE {
        let paper = if plan.is_dark(place) { Ink::DarkSquare } else { Ink::LightSquare };
        easel.label(area, name, Ink::Frame, paper);
    }
}

fn draw_legend<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet) {
    let mut x = Easel::<S>::TEXT_LEFT + 8 * i16::from(LEGEND.x);
    for side in [Side::First, Side::Second] {
        if let Some(token) = Token::of(sheet, Piece::new(side, 0)) {
            token.draw(easel, &Area::new(x, S::row_top(LEGEND.y) + S::PADDING[0], 18, S::LINE));
        }
        easel.caption(x + 24, LEGEND.y, 0, &sheet.words[side.index()], Ink::Stone);
        x += 88;
    }
}
