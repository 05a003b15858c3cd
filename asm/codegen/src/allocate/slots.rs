//! Gives each web that needs one a slot. Two share it unless one instruction, or one point, sees both.

use super::liveness::Liveness;
use super::webs::Webs;
use crate::collections::BitSet;
use crate::expand::Home;
use crate::mir::{Function, Var};

/// Returns each web's slot, and how many there are.
pub fn number(f: &Function, liveness: &Liveness, webs: &Webs, homes: &[Home]) -> (Vec<u32>, u32) {
    let in_memory = f.variables.iter().zip(homes).filter(|(_, home)| **home == Home::Memory);
    let stored: BitSet = in_memory
        .filter(|(piece, _)| piece.constant.is_none())
        .map(|(piece, _)| piece.value)
        .collect();
    let mut slots: Vec<BitSet> = Vec::new();
    let number = |web: &Vec<Var>| {
        // A value's slot may be relied on while the value is in a register too.
        let pieces = web.iter().filter(|&&var| stored.contains(f.variables[var].value));
        let points =
            pieces.flat_map(|&var| liveness.points[var].iter().chain(&liveness.mentions[var]));
        let points: BitSet = points.map(|&point| point as usize).collect();
        if points.iter().next().is_none() {
            return 0;
        }
        let free = slots.iter().position(|slot| !slot.intersects(&points)).unwrap_or(slots.len());
        slots.resize(slots.len().max(free + 1), BitSet::default());
        slots[free].add(&points);
        free as u32
    };
    let numbers = webs.members.iter().map(number).collect();
    (numbers, slots.len() as u32)
}
