//! The board of a rules file: squares if its places lie in even columns and rows, and else pads.

use super::easel::{BOARD_CELLS, Easel};
use super::ink::Ink;
use super::pads::{Neighbourhood, Pad};
use super::plan::{self, Plan, Surface};
use super::sheet::Sheet;
use super::skin::Skin;
use crate::games::shell::scene::Place;

pub fn lay_out<S: Skin>(easel: &mut Easel<S>, sheet: &Sheet, plan: &mut Plan, pad: &mut Pad) {
    if sheet.is_pictured {
        return (plan.surface, plan.tiles) = (Surface::Pictures, 0..sheet.spots);
    }
    let room = plan::within_frame::<S>(&Easel::<S>::board_above(BOARD_CELLS.1));
    let Some(first) = sheet.places.first() else { return plan.tiles = 0..0 };
    let is_full = usize::from(sheet.size[0]) * usize::from(sheet.size[1]) == sheet.places.len();
    let neighbourhood = Neighbourhood::of(sheet);
    if !is_even(sheet) || !is_full && neighbourhood.is_hexagonal() {
        return pad.lay_out(easel, sheet, plan, &room, &neighbourhood);
    }

    let corner = plan::fit::<S>(&room, sheet.size, S::LARGE.width + 16);
    let parity = |place: &Place| (place.column ^ place.row) & 1 != 0;
    let is_staggered = !is_full && sheet.places.iter().all(|place| parity(place) == parity(first));
    plan.tile(
        sheet,
        if sheet.has_only_stones && !is_staggered { Surface::Ruled } else { Surface::Chequers },
        &corner,
    );
    // The squares that are played on are dark, and so is the bottom left one.
    plan.is_corner_dark = if is_staggered { !parity(first) } else { sheet.size[1] % 2 == 1 };
    if !is_full {
        easel.fill(
            &plan::whole(&corner, sheet.size),
            if is_staggered { Ink::LightSquare } else { Ink::Frame },
        );
    }
    plan::draw_labelled_frame(easel, sheet, &corner, sheet.has_labels);
}

/// Whether every place lies within a quarter of a step of where its column and row would put it.
fn is_even(sheet: &Sheet) -> bool {
    let sites = &sheet.sites[..sheet.places.len()];
    (0..2).all(|axis| {
        let span = u16::from(sites.iter().map(|site| site[axis]).max().unwrap_or(0));
        let steps = u16::from(sheet.size[axis] - 1);
        sheet.places.iter().zip(sites).all(|(place, site)| {
            let line = u16::from([place.column, place.row][axis]);
            (u16::from(site[axis]) * steps).abs_diff(line * span) <= span / 4
        })
    })
}
