//! The order in which the solver tries moves. The weights were tuned on random positions.
//!
//! A change here changes the work that a proof takes, so the book must then be made again.

use super::lines::{HEIGHT, OWN_ROWS, WIDTH, crossing, take_line, unrolled};
use super::position::Position;

/// A move: its column in the low three bits, then [`URGENT`], and above them its promise.
pub(super) type Rated = i16;

/// The move makes a threat, or lies under one of its own.
const URGENT: Rated = 8;
const POINT: Rated = 16;
/// Threats add nothing beyond this, which keeps a rating within its word.
const HIGHEST: Rated = 1000 * POINT;

/// What a side's move gains or loses in promise, in [`POINT`]s.
struct Weights {
    /// For each line through the cell, and for each step from the edge.
    line: Rated,
    inward: Rated,
    rows: [Rated; HEIGHT as usize],
    /// For a new threat that must be blocked at once: in the same column, and in another.
    stack: Rated,
    forcing: Rated,
    /// For a new threat on the other side's rows, and on its own.
    threat: [Rated; 2],
    /// For giving up a threat there, by playing under it.
    waste: [Rated; 2],
}

const WEIGHTS: [Weights; 2] = [
    Weights {
        line: 15,
        inward: 2,
        rows: [10, 16, 20, 2, 2, 12],
        stack: 261,
        forcing: 211,
        threat: [34, 90],
        waste: [-15, -43],
    },
    Weights {
        line: 11,
        inward: 7,
        rows: [0, 5, -13, 18, 4, 23],
        stack: 159,
        forcing: 100,
        threat: [20, 65],
        waste: [-11, -22],
    },
];

/// What a cell's rating tends to if moves there keep succeeding after others failed, or failing.
const SUCCESS: Rated = 102 * POINT;
const FAILURE: Rated = -130 * POINT;

/// By side and cell, the rating of a move before anything is learnt.
static FIRST_RATINGS: [[Rated; 64]; 2] = {
    let (mut table, mut index) = ([[0; 64]; 2], 0);
    while index < 2 * WIDTH * HEIGHT {
        let (side, column, row) = (index as usize % 2, index / 2 % WIDTH, index / 2 / WIDTH);
        let weights = &WEIGHTS[side];
        let promise = weights.line * crossing(column, 1 << row).count() as Rated
            + weights.inward * (3 - column.abs_diff(3)) as Rated
            + weights.rows[row as usize];
        table[side][(8 * column + row) as usize] = promise * POINT + column as Rated;
        index += 1;
    }
    table
};

/// In the place of a move that cannot be played, and of one that was taken.
const ABSENT: Rated = Rated::MIN;
const TAKEN: Rated = ABSENT + 1;

/// A position's moves, by column.
pub(super) struct Moves([Rated; 8]);

impl Moves {
    /// The columns of those that are left.
    #[inline(always)]
    pub fn left(&self) -> impl Iterator<Item = usize> {
        (0..WIDTH.into()).filter(|&column: &usize| self.0[column] > TAKEN)
    }

    /// Drops those that are not [`URGENT`].
    #[inline(never)]
    pub fn keep_urgent(&mut self) {
        unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => if self.0[column] & URGENT == 0 {
            self.0[column] = ABSENT;
        });
    }

    /// Takes the column of the most promising. Most lists end after one or two, so sorting would
    /// not pay.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        let mut best = self.0[3];
        unrolled!(column in [2, 4, 1, 5, 0, 6] => best = best.max(self.0[column]));
        let column = best as usize % 8;
        (best > TAKEN).then(|| {
            self.0[column] = TAKEN;
            column
        })
    }
}

/// The ratings of the cells, which a search adjusts as it goes.
pub(super) struct History([[Rated; 64]; 2]);

impl History {
    pub fn new() -> Self {
        Self(FIRST_RATINGS)
    }

    /// Lists the moves that do not lie under a threat of the other side, rated by their cells.
    #[inline(always)]
    pub fn list<const SIDE: usize>(&self, position: &Position) -> Moves {
        let rate = |column: usize| match position.is_mined(column, 1 - SIDE) {
            true => ABSENT,
            false => self.0[SIDE][position.tops[column].cell % 64],
        };
        Moves([rate(0), rate(1), rate(2), rate(3), rate(4), rate(5), rate(6), ABSENT])
    }

    /// Notes that the move in `column` succeeded, and that the others taken from `moves` failed.
    #[inline(never)]
    pub fn learn(&mut self, position: &Position, moves: &Moves, column: usize) {
        let side = position.side();
        for taken in (0..WIDTH.into()).filter(|&other: &usize| moves.0[other] == TAKEN) {
            let cell = position.tops[taken].cell % 64;
            let aim = FIRST_RATINGS[side][cell] + if taken == column { SUCCESS } else { FAILURE };
            let rating = &mut self.0[side][cell];
            *rating += (aim - *rating + 4 * POINT) >> 3 & -POINT;
        }
    }
}

impl Moves {
    /// Adds what the moves gain or lose by threats.
    #[inline(never)]
    pub fn rate<const SIDE: usize>(&mut self, position: &Position) {
        let twos = position.twos(SIDE);
        unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => if self.0[column] != ABSENT {
            let rated = &mut self.0[column];
            if position.is_mined(column, SIDE) || position.has_pair(column, SIDE) {
                *rated = rate_column::<SIDE>(position, column, *rated);
            }
            unrolled!(word in [0, 1, 2] => {
                let threes = position.tops[column].lines.0[word] & twos.0[word];
                if threes != 0 {
                    *rated = rate_threats::<SIDE>(position, column, word, threes, *rated);
                }
            });
        });
    }
}

/// Whether the row of `bit` is one of the side's own, as an index.
#[inline(always)]
fn is_own(side: usize, bit: u8) -> usize {
    usize::from(bit & OWN_ROWS[side] != 0)
}

/// Rates a move that lies under a threat of its own side, or stacks three.
#[inline(never)]
fn rate_column<const SIDE: usize>(position: &Position, column: usize, mut rated: Rated) -> Rated {
    let column = column % 8;
    if position.is_mined(column, SIDE) {
        rated += WEIGHTS[SIDE].waste[is_own(SIDE, position.tops[column].bit_above)] * POINT;
    }
    if position.has_pair(column, SIDE) {
        rated += WEIGHTS[SIDE].stack * POINT;
    }
    rated | URGENT
}

/// Rates a move that is the third stone in `threes`, which is word `word` of a set of lines.
#[inline(never)]
fn rate_threats<const SIDE: usize>(
    position: &Position,
    column: usize,
    word: usize,
    mut threes: u16,
    mut rated: Rated,
) -> Rated {
    while threes != 0 && rated < HIGHEST {
        let hole = position.hole(take_line(word, &mut threes), column);
        if position.is_playable(hole) {
            rated += WEIGHTS[SIDE].forcing * POINT;
        } else if position.threats[SIDE][usize::from(hole.column % 8)] & hole.bit == 0 {
            rated += WEIGHTS[SIDE].threat[is_own(SIDE, hole.bit)] * POINT;
        }
    }
    rated | URGENT
}
