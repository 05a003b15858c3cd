//! Solves wolves and goat, and writes GOAT.TBL.
//!
//! Wolves only go down the board, so their sets can be solved in order, each from those below it.
//! One set is solved for every square of the goat at once, as bits.

#[allow(dead_code)]
#[path = "../../src/games/goat/board.rs"]
mod board;
#[allow(dead_code)]
#[path = "../../src/games/goat/layout.rs"]
mod layout;

use board::{GOAL, SQUARES, Square, Wolves, slot, step};
use layout::{CLASS_SHIFT, Class, Key, PAIRS, SLOT_MASK};

/// A set of squares: bit n stands for square n.
type Squares = u128;

const GOAL_RANK: Squares = !0 << GOAL;

/// For one set of wolves, the goat's squares by result, with the goat to move.
#[derive(Clone, Copy, Default)]
struct Solution {
    won_with_pass: Squares,
    lost_with_pass: Squares,
    lost_without_pass: Squares,
    /// The squares whose class the table must give.
    listed: Squares,
}

impl Solution {
    fn class(&self, goat: Square) -> Class {
        let has = |squares: Squares| squares >> goat & 1 != 0;
        match (has(self.lost_without_pass), has(self.lost_with_pass)) {
            (true, _) => layout::WOLVES_WIN,
            (false, true) => layout::LOST_WITH_PASS,
            (false, false) => layout::DRAWN_WITH_PASS,
        }
    }
}

/// The generated files, by name.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let board = SQUARES.iter().fold(0, |board, square| board | 1 << square);
    let mut solved: Vec<Vec<Solution>> = vec![Vec::new(); PAIRS.into()];
    let mut lists = vec![List::default(); PAIRS.into()];
    for wolves in wolf_sets() {
        let (key, solution) = (Key::of(wolves), solve(board, wolves, &solved));
        let row = &mut solved[usize::from(key.list)];
        row.resize(key.place.into(), Solution::default());
        row.push(solution);
        if solution.listed != 0 && Key::listed(wolves).0 == key {
            lists[usize::from(key.list)].add(key.place, &solution);
        }
    }
    vec![("GOAT.TBL", file(&lists))]
}

/// Every set of wolves, in the order of their keys.
fn wolf_sets() -> impl Iterator<Item = Wolves> {
    let pairs = |end: usize| (0..end).flat_map(|high| (0..high).map(move |low| (low, high)));
    pairs(SQUARES.len())
        .flat_map(move |(c, d)| pairs(c).map(move |(a, b)| [a, b, c, d].map(|i| SQUARES[i])))
}

fn neighbours(squares: Squares) -> Squares {
    squares << 9 | squares << 11 | squares >> 9 | squares >> 11
}

/// The smallest set that `grow` leaves as it is.
fn least_fixed_point(grow: impl Fn(Squares) -> Squares) -> Squares {
    let mut squares = 0;
    while squares != grow(squares) {
        squares = grow(squares);
    }
    squares
}

fn solve(board: Squares, wolves: Wolves, solved: &[Vec<Solution>]) -> Solution {
    let free = wolves.iter().fold(board, |free, wolf| free & !(1 << wolf));
    // With the wolves to move: where the goat wins after every step, and loses after some step.
    let (mut survives, mut caught, mut caught_without_pass) = (free, 0, 0);
    for (i, down) in (0..4).flat_map(|i| [(i, -9), (i, -11)]) {
        let Some(to) = step(wolves[i], down).filter(|to| !wolves.contains(to)) else { continue };
        let mut moved = wolves;
        moved[i] = to;
        let key = Key::of(moved);
        let next = &solved[usize::from(key.list)][usize::from(key.place)];
        // A goat that stands on the target prevents the step.
        survives &= next.won_with_pass | 1 << to;
        caught |= next.lost_with_pass;
        caught_without_pass |= next.lost_without_pass;
    }
    let in_play = free & !GOAL_RANK;
    let every_step_meets = |danger: Squares| in_play & !neighbours(free & !danger);
    let won_with_pass =
        least_fixed_point(|won| in_play & neighbours(free & GOAL_RANK | won & survives));
    Solution {
        won_with_pass,
        lost_with_pass: least_fixed_point(|lost| every_step_meets(caught | lost)),
        lost_without_pass: every_step_meets(caught_without_pass),
        listed: in_play & !won_with_pass & neighbours(free),
    }
}

#[derive(Clone, Default)]
struct List {
    bytes: Vec<u8>,
    place: u16,
}

impl List {
    fn add(&mut self, place: u16, solution: &Solution) {
        while self.place < place {
            let step = (place - self.place).min(SLOT_MASK.into());
            self.bytes.push(step as u8);
            self.place += step;
        }
        for &goat in SQUARES.iter().filter(|&goat| solution.listed >> goat & 1 != 0) {
            self.bytes.push(solution.class(goat) << CLASS_SHIFT | slot(goat) as u8);
        }
    }
}

fn file(lists: &[List]) -> Vec<u8> {
    let mut offset = 2 * (layout::INDEX_WORD + PAIRS + 1);
    let mut body = offset.to_le_bytes().to_vec();
    for list in lists {
        offset += list.bytes.len() as u16;
        body.extend(offset.to_le_bytes());
    }
    body.extend(lists.iter().flat_map(|list| &list.bytes));
    body.resize(body.len().next_multiple_of(2), 0);
    let words = body.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
    [&layout::MAGIC[..], &words.fold(0, layout::checksum).to_le_bytes(), &body].concat()
}
