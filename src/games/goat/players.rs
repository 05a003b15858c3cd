//! The computer's players: easy and perfect for either side, and Pobeditel.
//!
//! The table says who wins but not how soon, so progress comes from elsewhere. The wolves have
//! only so many steps, and prefer one to a pass unless they are losing. Between two of their steps
//! the goat keeps to a shortest path through squares that stay won.

use super::board::{self, GOAL, Map, SQUARES, STEPS, Square, slot};
use super::calculator::{Calculator, Display};
use super::position::{GOAT, Move, Position, WOLVES};
use super::table::{Row, Table, Value};
use pilota::base::{List, Random};

/// The third time that a position arises, the game is drawn.
pub(super) const REPETITIONS: u8 = 3;

/// How often the goat has stood on each square since a wolf moved, by the side to move.
pub(super) type Visits = [Map; 2];

// In a map of distances.
const UNREACHED: u8 = 62;
const BLOCKED: u8 = 63;

/// The move of the highest merit; chance decides between equals.
fn best(position: &Position, random: &mut Random, merit: &mut dyn FnMut(Move) -> u16) -> Move {
    let (mut best, mut highest, mut equals) = (Move::PASS, 0, 0);
    for &candidate in position.moves().iter() {
        let merit = merit(candidate);
        if merit > highest {
            (highest, equals) = (merit, 0);
        }
        if merit == highest {
            equals += 1;
            if random.below(equals) == 0 {
                best = candidate;
            }
        }
    }
    best
}

/// Takes a win in one move. Otherwise the wolves go anywhere, and the goat is shy: it mostly backs
/// away from the wolves above it into tight spots, and runs only once it is past three of them.
pub(super) fn easy(position: &Position, random: &mut Random) -> Move {
    let wanders = position.turn == WOLVES || random.below(4) == 0;
    let is_shy = position.wolves.iter().filter(|&&wolf| wolf > position.goat).count() > 1;
    best(position, random, &mut |candidate| {
        let next = position.after(candidate);
        if next.winner() == Some(position.turn) {
            return u16::MAX;
        }
        if wanders {
            return (candidate != Move::PASS).into();
        }
        let exits = Position { turn: GOAT, ..next }.moves().len() as u16;
        8 * u16::from((candidate.to < candidate.from) == is_shy) + 4 - exits
    })
}

/// The calculator's step. It may give up, or stop with an error, even where it has one.
#[inline(never)]
pub(super) fn pobeditel(position: &Position) -> Option<Move> {
    match Calculator::new(position).run() {
        Display::Number(to @ 1..) => Some(Move { from: position.goat, to: to as Square }),
        _ => None,
    }
}

/// Numbers the `UNREACHED` squares by their distance from those marked zero.
/// Returns how many squares have a distance.
#[inline(never)]
fn spread(distances: &mut Map) -> u8 {
    let mut queue = List::<Square, 41>::new(0);
    for &square in SQUARES.iter().filter(|&&square| distances[slot(square)] == 0) {
        queue.push(square);
    }
    let mut done = 0;
    while let Some(&from) = queue.get(done) {
        for &step in &STEPS {
            if let Some(to) = board::step(from, step)
                && distances[slot(to)] == UNREACHED
            {
                distances[slot(to)] = distances[slot(from)] + 1;
                queue.push(to);
            }
        }
        done += 1;
    }
    done as u8
}

/// Perfect with a table. Among moves of one value, and without a table, the wolves lengthen the
/// goat's way out, and then shrink its pasture.
pub(super) fn wolves(
    position: &Position,
    table: Option<&Table>,
    visits: &Visits,
    random: &mut Random,
) -> Move {
    let goat = position.goat;
    let pass_draws = visits[GOAT.index()][slot(goat)] == REPETITIONS - 1;
    best(position, random, &mut |candidate| {
        let (next, is_pass) = (position.after(candidate), candidate == Move::PASS);
        let class = Row::new(table, &next).class(goat);
        let value =
            if is_pass && pass_draws { Value::Draw } else { Value::of(class, next.may_pass) };
        let mut distances = [UNREACHED; _];
        next.wolves.iter().for_each(|&wolf| distances[slot(wolf)] = BLOCKED);
        distances[slot(goat)] = 0;
        let pasture = spread(&mut distances);
        if pasture == 1 {
            return u16::MAX;
        }
        let way_out = distances[slot(GOAL)..=slot(99)].iter().fold(15, |way, &it| it.min(way));
        let progress = value != Value::Goat && !is_pass;
        let standing = (2 * value as u8 + u8::from(progress)) << 2 | class;
        (u16::from(standing) << 10 | u16::from(way_out) << 6) | u16::from(41 - pasture)
    })
}

/// Perfect. Where it cannot win, it leaves the wolves the fewest good answers.
pub(super) fn goat(
    position: &Position,
    table: &Table,
    visits: &Visits,
    random: &mut Random,
) -> Move {
    /// What an answer of each value adds to the danger of a square.
    const DANGER: [u8; 3] = [0, 1, 16];
    let mut dangers: Map = [0; _];
    let waiting = Position { goat: 0, turn: WOLVES, ..*position };
    for &answer in waiting.moves().iter() {
        let next = waiting.after(answer);
        let row = Row::new(Some(table), &next);
        for &square in SQUARES.iter().filter(|&&square| square != answer.to) {
            dangers[slot(square)] += DANGER[Value::of(row.class(square), next.may_pass) as usize];
        }
    }
    let mut distances = [BLOCKED; _];
    for &square in SQUARES.iter().filter(|&&square| !position.has_wolf(square)) {
        let at = slot(square);
        let draws = |side: usize| visits[side][at] == REPETITIONS - 1;
        if draws(WOLVES.index()) || (draws(GOAT.index()) && dangers[at] == 0) {
            dangers[at] = 1;
        }
        if dangers[at] == 0 {
            distances[at] = if square >= GOAL { 0 } else { UNREACHED };
        }
    }
    spread(&mut distances);
    best(position, random, &mut |Move { from, to }| {
        !u16::from_be_bytes([dangers[slot(to)], distances[slot(to)] << 1 | u8::from(to < from)])
    })
}
