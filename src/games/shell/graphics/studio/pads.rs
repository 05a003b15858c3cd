//! Places that lie where their rules file puts them, as hexagons or as discs.

use super::easel::{Easel, inset, middle};
use super::ink::Ink;
use super::plan::{Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use super::tiles;
use crate::games::shell::scene::Place;
use pilota::ui::pixels::{Area, Stencil};

const WIDEST: i16 = 56;
/// Pads of places that lie even closer overlap.
const NARROWEST: i16 = 12;
/// A hexagon is 15/13 as long from corner to corner as from side to side.
const LONGEST: usize = 66;
const ROW_BYTES: usize = LONGEST.div_ceil(8);

/// What lies round the place that is nearest to a board's middle.
pub struct Neighbourhood {
    /// Places that are about as near as the nearest.
    count: u8,
    /// Whether one of them lies straight to the side.
    has_one_beside: bool,
}

/// To within a few percent, without a root.
#[inline(never)]
fn distance(one: [u8; 2], other: [u8; 2]) -> u16 {
    let (across, down) =
        (u16::from(one[0].abs_diff(other[0])), u16::from(one[1].abs_diff(other[1])));
    let (long, short) = (across.max(down), across.min(down));
    long.max(long - long / 8 + short / 2)
}

fn sites(sheet: &Sheet) -> &[[u8; 2]] {
    &sheet.sites[..sheet.places.len()]
}

/// The greatest site, across and down.
fn spans(sheet: &Sheet) -> [u8; 2] {
    sites(sheet).iter().fold([0; 2], |[x, y], site| [x.max(site[0]), y.max(site[1])])
}

/// How far the nearest other place is.
#[inline(never)]
fn clearance(sites: &[[u8; 2]], site: [u8; 2]) -> u16 {
    sites.iter().map(|&other| distance(site, other)).filter(|&far| far > 0).min().unwrap_or(255)
}

impl Neighbourhood {
    /// There must be a place.
    pub fn of(sheet: &Sheet) -> Self {
        let (sites, centre) = (sites(sheet), spans(sheet).map(|span| span / 2));
        let hub = *sites.iter().min_by_key(|&&site| distance(site, centre)).unwrap_or(&centre);
        let nearest = clearance(sites, hub);
        let mut found = Self { count: 0, has_one_beside: false };
        for &site in
            sites.iter().filter(|&&site| (1..=nearest + nearest / 4).contains(&distance(hub, site)))
        {
            found.count += 1;
            found.has_one_beside |= u16::from(site[1].abs_diff(hub[1])) <= nearest / 8;
        }
        found
    }

    /// A square has four such neighbours at most.
    pub fn is_hexagonal(&self) -> bool {
        self.count > 4
    }
}

/// The shape of a board's pads.
pub struct Pad {
    width: i16,
    height: i16,
    /// As a stencil of the largest width, if it is a hexagon.
    rows: [[u8; ROW_BYTES]; LONGEST],
    is_hexagon: bool,
}

impl Pad {
    /// All zero bytes, for a static.
    pub const NEW: Self = Self { width: 0, height: 0, rows: [[0; _]; _], is_hexagon: false };

    pub fn lay_out<S: Skin>(
        &mut self,
        easel: &mut Easel<S>,
        sheet: &Sheet,
        plan: &mut Plan,
        room: &Area,
        neighbourhood: &Neighbourhood,
    ) {
        let (sites, [across, down]) = (sites(sheet), spans(sheet).map(i32::from));
        // A sample is enough, and all pairs would take an XT seconds.
        let sample = sites.iter().step_by(sites.len() / 12 + 1);
        let apart = i32::from(sample.map(|&site| clearance(sites, site)).min().unwrap_or(255));
        let (wide, high) = (i32::from(S::LARGE.width), i32::from(S::LARGE.height));
        // Pixels across for 256 units of a site.
        let margin = apart + apart / 6;
        let scale = (i32::from(room.width) * 256 / (across + margin))
            .min(i32::from(room.height) * wide / high * 256 / (down + margin))
            .min(i32::from(WIDEST) * 256 / apart);
        let pixels =
            |x: i32, y: i32| (((x * scale) >> 8) as i16, ((y * scale * high / wide) >> 8) as i16);
        let width = pixels(apart, 0).0.max(NARROWEST);
        let (span_x, span_y) = pixels(across, down);
        let height = Easel::<S>::down(width);
        let all = middle(room, span_x + width, span_y + height);
        for (area, &[x, y]) in plan.areas.iter_mut().zip(sites) {
            let (x, y) = pixels(x.into(), y.into());
            *area = Area::new(all.x + x, all.y + y, width, height);
        }
        (plan.surface, plan.tiles) = (Surface::Pads, 0..sites.len() as u16);

        self.is_hexagon = neighbourhood.is_hexagonal();
        (self.width, self.height) = (width - 2, height - 1);
        if self.is_hexagon {
            self.cut_hexagon(neighbourhood.has_one_beside);
        }
        easel.forget_stamp();
    }

    /// One with a side to the left has a corner at the top.
    fn cut_hexagon(&mut self, is_upright: bool) {
        let longer = if is_upright { &mut self.height } else { &mut self.width };
        *longer = *longer * 15 / 13;
        let (width, height) = (self.width, self.height);
        for (y, row) in (0..height).zip(&mut self.rows) {
            let from_edge = 2 * y.min(height - 1 - y) + 1;
            let gap = match is_upright {
                true => (width / 2 - width * from_edge / height).max(0),
                false => width * (height - from_edge) / (4 * height),
            };
            *row = [0; _];
            for x in gap as usize..(width - gap) as usize {
                row[x / 8] |= 0x80 >> (x % 8);
            }
        }
    }

    /// All that the pad of a place with this area covers.
    pub fn cover(&self, area: &Area) -> Area {
        middle(area, self.width.max(area.width), self.height.max(area.height))
    }

    #[inline(never)]
    pub fn draw<S: Skin>(&self, easel: &mut Easel<S>, sheet: &Sheet, area: &Area, place: &Place) {
        let ink = tiles::marked_ink(place.marks).unwrap_or(Ink::LightSquare);
        let pad = middle(area, self.width, self.height);
        if self.is_hexagon {
            let shape = Stencil::new(ROW_BYTES as i16 * 8, self.height, self.rows.as_flattened());
            easel.stencil(pad.x, pad.y, shape, ink);
        } else {
            easel.disc(&pad, ink);
        }
        tiles::draw_contents(easel, sheet, &inset(area, area.width / 10, area.height / 10), place);
    }
}
