//! Works out, from what the rules give away, what each piece is worth on each square.
//!
//! A plain piece is worth about 100. What a square adds is a *shape*: a map in the pool.

use super::distances::{Distances, FAR};
use super::parity::study_layers;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::papers::Tag;
use crate::games::zrf::ruleset::{Cell, Feature, Ruleset, Square, role, slot};

/// The squares on which a piece is tried, to learn how freely it moves.
const SAMPLES: u16 = 4;
/// The most squares of all shapes that are a piece's own. Measuring takes an XT a second for 600.
const MOST_MEASURED: u16 = 2400;

/// By its distance, what a piece gains that wins by arriving; and one that is promoted there.
const RACE: [i16; 8] = [300, 130, 44, 22, 12, 7, 3, 0];
const RISE: [i16; 8] = [15, 13, 8, 4, 2, 1, 0, 0];
/// What a piece gains on a square where an enemy would win, or be promoted.
const GUARD: i16 = 24;
const PROMOTION_GUARD: i16 = 26;

/// Why a piece should head for some squares.
#[derive(Clone, Copy, PartialEq)]
enum Errand {
    None,
    /// One such piece there wins.
    Race,
    /// Many must arrive.
    Gather,
    Rise,
}

/// Studies the game that has just been compiled, and leaves its board empty.
#[inline(never)]
pub fn study(engine: &mut Engine) {
    engine.clear_board();
    (engine.state.list, engine.state.top) = (0, 0);
    study_layers(engine);
    let words = engine.rules.squares + 1;
    let flat = engine.rules.allocate_zeros(words).unwrap_or(0);
    let common = common_shape(&mut engine.rules).unwrap_or(flat);
    let mut measured = 0;
    for cell in 1..=engine.rules.last_cell() {
        let index = usize::from(cell);
        let is_rival = engine.rules.owners[index] & engine.rules.rivals != 0;
        let is_sheltered = engine.rules.roles[index] & (role::ROYAL | role::MISSED) != 0;
        engine.rules.values[index] = if is_rival { value(engine, cell).cast_unsigned() } else { 0 };
        engine.rules.shapes[index] = if is_rival && !is_sheltered { common } else { flat };
        if is_rival && measured < MOST_MEASURED && own_shape(engine, cell).is_some() {
            measured += words;
        }
    }
}

fn value(engine: &mut Engine, cell: Cell) -> i16 {
    let rules = &engine.rules;
    let (is_giveaway, role) = (rules.has(Feature::Giveaway), rules.roles[usize::from(cell)]);
    let value = match rules.pieces {
        _ if rules.seat_count == 1 && !is_giveaway => 0,
        // A piece that may be turned at any time counts for little until the end.
        1 if rules.has(Feature::Turncoats) => 1,
        1 => 100,
        _ => {
            let mut moves = 0;
            for sample in 1..=SAMPLES {
                // Near the middle of a board, but not all in one row or column.
                let square = engine.rules.squares / 9 * (2 + sample) + sample % 2 + 1;
                engine.try_out(cell, square.min(engine.rules.squares));
                moves += engine.part_count().min(40) as i16;
                engine.state.top = 0;
            }
            64 + moves * 30 / SAMPLES as i16 + if role & role::MISSED != 0 { 300 } else { 0 }
        }
    };
    if is_giveaway { -value } else { value }
}

/// Pieces like the middle of the board. Where they can be turned, they like its corners, and shun
/// what lies beside those. Lines tell better than either.
#[inline(never)]
fn common_shape(rules: &mut Ruleset) -> Option<u16> {
    if rules.lines.exist() {
        return None;
    }
    let shape = rules.allocate_zeros(rules.squares + 1)?;
    for square in 1..=rules.squares {
        let place = rules.place(square);
        let inward =
            |axis: usize| place[axis].saturating_sub(1).min(rules.size[axis] - place[axis]);
        let (near, far) = (inward(0).min(inward(1)), inward(0).max(inward(1)));
        let worth = match (near, far) {
            _ if !rules.has(Feature::Turncoats) || rules.pieces > 1 => {
                let step = if rules.seat_count == 1 { 8 } else { 3 };
                step * i16::from(near.min(3) + far.min(3))
            }
            (0, 0) => 120,
            (1, 1) => -40,
            (0, 1) => -16,
            (0, _) => 8,
            (1, _) => -2,
            _ => 0,
        };
        rules.pool.set(shape + square, worth.cast_unsigned());
    }
    Some(shape)
}

/// Gives a piece that has an errand a shape of its own.
#[inline(never)]
fn own_shape(engine: &mut Engine, cell: Cell) -> Option<()> {
    let mut distances = Distances::none();
    let mut errand = mark_aims(&engine.rules, cell, &mut distances);
    if errand == Errand::None && engine.rules.roles[usize::from(cell)] & role::RISING != 0 {
        errand = mark_promotions(engine, cell, &mut distances);
    }
    let rules = &mut engine.rules;
    (errand != Errand::None && !rules.has(Feature::Giveaway) || errand == Errand::Race)
        .then_some(())?;
    distances.measure(rules);
    let (base, owner) = (rules.shapes[usize::from(cell)], rules.owners[usize::from(cell)]);
    let shape = rules.allocate(rules.squares + 1)?;
    let farthest = (1..=rules.squares).map(|square| distances.of(square) % FAR).max().unwrap_or(0);
    for square in 1..=rules.squares {
        let distance = distances.of(square).min(farthest + 1);
        let (steps, common) = (i16::from(distance), rules.pool.get(base + square).cast_signed());
        let near = usize::from(distance.min(7));
        let worth = match errand {
            _ if rules.seat_count == 1 => -steps * (steps + 12),
            Errand::Race => {
                let guards = rules.targets[slot(square)] & rules.rivals & !owner != 0;
                RACE[near] - (steps - 7).max(0) + common / 2 + if guards { GUARD } else { 0 }
            }
            // Stragglers count most.
            Errand::Gather => -steps * (steps + 30) / 3,
            // The far edge is where the others are promoted.
            _ => RISE[near] + common / 2 + if distance == farthest { PROMOTION_GUARD } else { 0 },
        };
        rules.pool.set(shape + square, worth.cast_unsigned());
    }
    rules.shapes[usize::from(cell)] = shape;
    Some(())
}

/// Marks the squares where `cell` helps to win.
#[inline(never)]
fn mark_aims(rules: &Ruleset, cell: Cell, distances: &mut Distances) -> Errand {
    let (mut entry, mut errand) = (0, Errand::None);
    while let Some((next, own)) = rules.papers.next(Tag::Aim, entry.max(rules.paper(rules.squares)))
    {
        entry = next;
        if own != cell {
            continue;
        }
        let (place, [zone_bit, number]) =
            (rules.papers.word(entry), rules.papers.word(entry + 2).to_le_bytes());
        errand = if number > 1 || errand == Errand::Gather { Errand::Gather } else { Errand::Race };
        for square in if zone_bit == 0 { place..place + 1 } else { 1..rules.squares + 1 } {
            if zone_bit == 0 || rules.pool.get(place + square) as u8 & zone_bit != 0 {
                distances.0[slot(square)] = 0;
            }
        }
    }
    errand
}

/// Marks the squares where `cell` is promoted, unless that is more than a third of the board.
#[inline(never)]
fn mark_promotions(engine: &mut Engine, cell: Cell, distances: &mut Distances) -> Errand {
    let mut marked: Square = 0;
    for square in 1..=engine.rules.squares {
        engine.try_out(cell, square);
        for part in engine.parts().map(|at| engine.header(at)) {
            if part.cell != cell && part.cell != 0 && distances.of(part.to) != 0 {
                (distances.0[slot(part.to)], marked) = (0, marked + 1);
            }
        }
        engine.state.top = 0;
    }
    if marked != 0 && marked <= engine.rules.squares / 3 { Errand::Rise } else { Errand::None }
}
