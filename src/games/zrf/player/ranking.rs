//! The order in which a search tries the parts of a list.
//!
//! A part's rank is what it seems to gain for its player, and more if it is *sharp*: if it captures,
//! promotes or may end the game. That often spares playing it at all.

use crate::games::zrf::engine::Engine;
use crate::games::zrf::engine::part::{Part, RANK};
use crate::games::zrf::lines::COMPLETION;
use crate::games::zrf::ruleset::{Square, bit, role, slot};

/// The rank of a part that was tried, or is not to be.
pub const DONE: i16 = i16::MIN;
/// Added to the rank of a part that refuted another move, of a sharp one, and of the likely best.
pub const KILLER: i16 = 3000;
pub const SHARP: i16 = 6000;
pub const FAVOURITE: i16 = 12_000;
/// No gain counts for more, so ranks keep their classes.
pub const MOST_GAIN: i16 = 1400;

pub fn is_favourite(rank: i16) -> bool {
    rank >= FAVOURITE - MOST_GAIN
}

pub fn is_sharp(rank: i16) -> bool {
    (if is_favourite(rank) { rank - FAVOURITE } else { rank }) >= SHARP - MOST_GAIN
}

/// What ranking a list has found.
#[derive(Clone, Copy)]
pub struct Survey {
    pub parts: u16,
    /// Whether they begin a turn.
    pub is_first: bool,
    pub has_capture: bool,
    /// Whether a royal piece can be taken, so that the last move was not legal.
    pub takes_royal: bool,
    /// Whether all ranks tell what the parts gain.
    pub is_exact: bool,
}

/// Ranks the listed parts. `killer` is a part's squares as [`mark_of`] gives them.
#[inline(never)]
pub fn rank_parts(engine: &mut Engine, killer: u16) -> Survey {
    let mut survey = Survey {
        parts: 0,
        is_first: engine.state.parts == 0,
        has_capture: false,
        takes_royal: false,
        is_exact: true,
    };
    let (mut at, is_favoured) = (engine.state.list, bit(engine.state.chooser) == engine.favoured);
    while at < engine.state.top {
        let part = engine.part(at);
        let (gain, is_sharp) = weigh(engine, at, &part, &mut survey);
        let gain =
            if is_favoured { gain } else { gain.wrapping_neg() }.clamp(-MOST_GAIN, MOST_GAIN);
        let class = match () {
            _ if is_sharp || gain >= COMPLETION / 2 => SHARP,
            _ if mark_of(part.from, part.to) == killer => KILLER,
            _ => 0,
        };
        engine.stack.store(at + RANK, (class + gain).cast_unsigned());
        (at, survey.parts) = (at + part.size, survey.parts + 1);
    }
    survey
}

/// One word for two squares.
#[inline(always)]
pub fn mark_of(from: Square, to: Square) -> u16 {
    from.swap_bytes().rotate_left(1) ^ to
}

/// What a part seems to gain for the favoured player, and whether it is sharp.
#[inline(always)]
fn weigh(engine: &Engine, at: u16, part: &Part, survey: &mut Survey) -> (i16, bool) {
    let (rules, own) = (&engine.rules, engine.cells[slot(part.from)]);
    let (mut gain, mut is_sharp) = (0i16, false);
    if part.cell != 0 {
        // A dropped piece was worth its value in the reserve.
        let before = match part.from {
            0 => rules.values[usize::from(part.cell)].cast_signed(),
            from => engine.own_worth(own, from),
        };
        gain = engine.signed(part.cell, engine.own_worth(part.cell, part.to).wrapping_sub(before));
        is_sharp = own != part.cell && own != 0;
        if rules.targets[slot(part.to)]
            & rules.owners[usize::from(part.cell)]
            & !rules.targets[slot(part.from)]
            != 0
        {
            gain = gain.wrapping_add(engine.signed(part.cell, COMPLETION));
            is_sharp = true;
        }
    }
    let is_simple = part.is_plain() && part.then == 0;
    if !is_simple || engine.cells[slot(part.to)] != 0 {
        let spoils = weigh_victims(engine, at, survey);
        survey.is_exact &= is_simple || part.then == 0 && !rules.lines.exist();
        if let Some(spoils) = spoils {
            // Of two pieces that could take, the lesser goes first.
            let risk = engine.signed(part.cell, rules.values[usize::from(own)].cast_signed() / 16);
            (gain, is_sharp) = (gain.wrapping_add(spoils).wrapping_sub(risk), true);
        }
    }
    if rules.lines.exist() && is_simple && part.cell != 0 {
        gain = gain.wrapping_add(weigh_lines(engine, part));
    }
    (gain, is_sharp)
}

#[inline(never)]
fn weigh_victims(engine: &Engine, at: u16, survey: &mut Survey) -> Option<i16> {
    let (mut next, mut spoils) = (0, None);
    while let square @ 1.. = engine.next_victim(at, &mut next) {
        let cell = engine.cells[slot(square)];
        let is_own = engine.rules.owners[usize::from(cell)] == bit(engine.state.mover);
        survey.takes_royal |= engine.rules.roles[usize::from(cell)] & role::ROYAL != 0 && !is_own;
        survey.has_capture = true;
        spoils = Some(spoils.unwrap_or(0i16).wrapping_sub(engine.worth(cell, square)));
    }
    spoils
}

#[inline(never)]
fn weigh_lines(engine: &Engine, part: &Part) -> i16 {
    let (lines, pool) = (&engine.rules.lines, &engine.rules.pool);
    let left = if part.from == 0 { 0 } else { lines.gain(pool, part.from, 0) };
    lines.gain(pool, part.to, part.cell).wrapping_add(left).wrapping_mul(2)
}

/// The part of the highest rank above `floor`, with that rank. It is marked as tried.
#[inline(never)]
pub fn pick(engine: &mut Engine, floor: i16) -> Option<(u16, i16)> {
    let (mut at, mut best, mut best_rank) = (engine.state.list, 0, floor);
    while at < engine.state.top {
        let [size, _, _, _, rank] = engine.stack.fetch_all(at);
        if rank.cast_signed() > best_rank {
            (best, best_rank) = (at, rank.cast_signed());
        }
        at += size;
    }
    (best_rank != floor).then(|| {
        engine.stack.store(best + RANK, DONE.cast_unsigned());
        (best, best_rank)
    })
}
