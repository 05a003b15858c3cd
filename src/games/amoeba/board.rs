//! The position, the push, and finding a push that makes four.

use super::tracks::{
    BITS, COLUMNS, DIAGONAL_BITS, DIAGONALS, EMPTY, FAR_RUNS, FIRST_PLACES, FOUR, FULL, HOLES, HOT,
    LANE_CELLS, MIDDLE, MIDDLE_COSTS, ORIGINS, STEPS, TRACKS, VALUES, cell_bits,
};
pub use super::tracks::{Cell, SIZE};
use crate::games::search::{Key, KeyTable, Score, holes};
use crate::games::{Outcome, Side};

/// A move: its lane (rows from 0, columns from 8), plus [`FAR_END`] from the right or the top.
pub type Entry = u8;

/// In an [`Entry`]: the push goes left or down.
pub const FAR_END: u8 = 16;

/// The cells of the field.
pub const CELLS: u8 = SIZE * SIZE;

/// Keeps the costs of stones in the middle from borrowing from the count of hot tracks.
const EMPTY_TOTAL: u16 = 256;

/// All 28 entries, whether open or not.
pub fn entries() -> impl Iterator<Item = Entry> {
    (0..2 * FAR_END).filter(|entry| entry % 8 != SIZE)
}

/// The cell in `column` and `row`.
pub const fn cell_at(column: u8, row: u8) -> Cell {
    row << 3 | column
}

/// What a push changes. A copy of it undoes the push.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    patterns: [[u8; TRACKS]; 2],
    /// The sum of each side's [`VALUES`], from [`EMPTY_TOTAL`].
    totals: [u16; 2],
    key: Key,
    stones: u8,
    side: Side,
}

/// What the mover's patterns promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// Nothing at once.
    Quiet,
    /// Some push makes four.
    Wins,
    /// There are four in a row already.
    HasWon,
}

/// A game of Amoeba.
pub struct Board {
    /// The position. Put back an earlier copy to undo.
    pub position: Position,
    keys: KeyTable,
}

impl Board {
    /// All zero bytes. [`set_up`](Self::set_up) makes it a board.
    pub const BLANK: Self = Self {
        position: Position {
            patterns: [[0; TRACKS]; 2],
            totals: [0; 2],
            key: Key::ZERO,
            stones: 0,
            side: Side::First,
        },
        keys: KeyTable::BLANK,
    };

    /// Sets up each side's stones, given as a byte for each row, with `side` to move.
    pub fn set_up(&mut self, rows: &[[u8; SIZE as usize]; 2], side: Side) {
        let stones = rows.as_flattened().iter().map(|row| row.count_ones() as u8).sum();
        // The stones tell who moves, given who would have begun; so that picks the keys.
        let key = self.keys.fill((stones ^ side as u8) & 1);
        self.position =
            Position { patterns: [EMPTY; 2], totals: [EMPTY_TOTAL; 2], key, stones, side };
        for owner in [Side::First, Side::Second] {
            for (row, &pattern) in (0..).zip(&rows[owner.index()]) {
                self.change_lane(owner, row, pattern);
            }
        }
    }

    /// Who moves next.
    pub fn side(&self) -> Side {
        self.position.side
    }

    /// The number of stones on the field.
    pub fn stones(&self) -> u8 {
        self.position.stones
    }

    /// The hash of the stones.
    pub fn key(&self) -> &Key {
        &self.position.key
    }

    /// An estimate of the mover's prospects.
    pub fn evaluate(&self) -> Score {
        let [first, second] = self.position.totals.map(|total| (total % HOT) as Score);
        if self.side() == Side::First { first - second } else { second - first }
    }

    #[inline(always)]
    fn pattern(&self, side: Side, track: u8) -> u8 {
        self.position.patterns[side.index()][usize::from(track) % TRACKS]
    }

    /// Whose stone is on `cell`.
    pub fn owner(&self, cell: Cell) -> Option<Side> {
        let owns = |&side: &Side| self.pattern(side, cell / 8) & BITS[usize::from(cell % 8)] != 0;
        [Side::First, Side::Second].into_iter().find(owns)
    }

    #[inline(always)]
    fn filling(&self, lane: u8) -> u8 {
        self.pattern(Side::First, lane) | self.pattern(Side::Second, lane)
    }

    /// Whether the lane of `entry` has room.
    #[inline(always)]
    pub fn is_open(&self, entry: Entry) -> bool {
        self.filling(entry % FAR_END) != FULL
    }

    /// The number of stones that a push at an open `entry` would shove ahead of it.
    pub fn run_length(&self, entry: Entry) -> u8 {
        let filled = self.filling(entry % FAR_END);
        (if entry < FAR_END { filled.trailing_ones() } else { (filled << 1).leading_ones() }) as u8
    }

    /// Pushes the mover's stone in at an open `entry`.
    #[inline(never)]
    pub fn push(&mut self, entry: Entry) {
        let (lane, side) = (entry % FAR_END, self.side());
        let (own, other) = (self.pattern(side, lane), self.pattern(side.other(), lane));
        let filled = own | other;
        let (now_own, now_filled) = if entry < FAR_END {
            (pushed_from_near(own, filled), pushed_from_near(filled, filled))
        } else {
            (pushed_from_far(own, filled), pushed_from_far(filled, filled))
        };
        self.change_lane(side, lane, now_own);
        if now_filled ^ now_own != other {
            self.change_lane(side.other(), lane, now_filled ^ now_own);
        }
        self.position.stones += 1;
        self.position.side = side.other();
    }

    /// Gives `side` a new pattern in `lane`, and brings every crossing track up to date.
    #[inline(always)]
    fn change_lane(&mut self, side: Side, lane: u8, pattern: u8) {
        // A copy for each side frees the registers that this needs.
        match side {
            Side::First => self.change_lane_of::<false>(lane, pattern),
            Side::Second => self.change_lane_of::<true>(lane, pattern),
        }
    }

    #[inline(never)]
    fn change_lane_of<const IS_SECOND: bool>(&mut self, lane: u8, pattern: u8) {
        let side = if IS_SECOND { Side::Second } else { Side::First };
        let lane = lane % FAR_END;
        let mut changes = self.pattern(side, lane) ^ pattern;
        let bit = BITS[usize::from(lane % 8)];
        if bit & MIDDLE != 0 && changes & MIDDLE != 0 {
            let cost = |pattern: u8| u16::from(MIDDLE_COSTS[usize::from(pattern & MIDDLE)]);
            let total = &mut self.position.totals[side.index()];
            *total = *total + cost(pattern ^ changes) - cost(pattern);
        }
        self.toggle(side, lane, changes);
        while changes != 0 {
            let place = FIRST_PLACES[usize::from(changes & FULL)] % 8;
            let cell = LANE_CELLS[usize::from((lane * 8) | place)];
            self.change_cell(side, cell, !lane & COLUMNS | place, bit);
            changes &= changes - 1;
        }
    }

    /// Flips `cell` in the lane `across`, where it is `bit`, in its diagonals and in the hash.
    #[inline(always)]
    fn change_cell(&mut self, side: Side, cell: Cell, across: u8, bit: u8) {
        self.toggle(side, across, bit);
        let at = usize::from(cell % 64);
        self.toggle(side, DIAGONALS[0][at], DIAGONAL_BITS[0][at]);
        self.toggle(side, DIAGONALS[1][at], DIAGONAL_BITS[1][at]);
        self.keys.toggle(&mut self.position.key, side, cell % 64);
    }

    /// Flips `bits` of a track.
    #[inline(always)]
    fn toggle(&mut self, side: Side, track: u8, bits: u8) {
        let pattern = &mut self.position.patterns[side.index()][usize::from(track) % TRACKS];
        let total = &mut self.position.totals[side.index()];
        *total -= VALUES[usize::from(*pattern)];
        *pattern ^= bits;
        *total += VALUES[usize::from(*pattern)];
    }

    /// Whether `side` has four in a row, or could make four if it were to move.
    ///
    /// A push can only complete a track that lacks one stone, and few do.
    #[inline(never)]
    pub fn prospect(&self, side: Side) -> Prospect {
        let mut prospect = Prospect::Quiet;
        let mut hot = self.position.totals[side.index()];
        let mut track = 0;
        while hot >= HOT {
            while HOLES[usize::from(self.pattern(side, track))] == 0 {
                track += 1;
            }
            let holes = HOLES[usize::from(self.pattern(side, track))];
            if holes == FOUR {
                return Prospect::HasWon;
            }
            if prospect == Prospect::Quiet && self.can_complete(side, track, holes) {
                prospect = Prospect::Wins;
            }
            (hot, track) = (hot - HOT, track + 1);
        }
        prospect
    }

    /// Whether one push along or across `track` gives `side` four in it.
    #[inline(never)]
    fn can_complete(&self, side: Side, track: u8, mut holes: u8) -> bool {
        if track < 2 * COLUMNS {
            let (own, filled) = (self.pattern(side, track), self.filling(track));
            let is_four = |pattern: u8| HOLES[usize::from(pattern)] == FOUR;
            if filled != FULL
                && (is_four(pushed_from_near(own, filled)) || is_four(pushed_from_far(own, filled)))
            {
                return true;
            }
        }
        let index = usize::from(track) % TRACKS;
        let (mut cell, step) = (ORIGINS[index], STEPS[index]);
        while holes != 0 {
            if holes & 1 != 0 {
                let (row, column) = (cell / 8, cell % 8);
                if step != 1 && self.can_reach(side, row, column)
                    || step != 8 && self.can_reach(side, COLUMNS + column, row)
                {
                    return true;
                }
            }
            (holes, cell) = (holes >> 1, cell + step);
        }
        false
    }

    /// Whether a push along `lane` brings a stone of `side` to `place`, where it has none.
    #[inline(always)]
    fn can_reach(&self, side: Side, lane: u8, place: u8) -> bool {
        let (own, filled) = (self.pattern(side, lane), self.filling(lane));
        let reached = pushed_from_near(own, filled) | pushed_from_far(own, filled);
        reached & BITS[usize::from(place % 8)] != 0 && filled != FULL
    }

    /// How the game has ended. If one push made lines for both, the side that pushed wins.
    pub fn outcome(&self) -> Option<Outcome> {
        let has_won = |&side: &Side| self.prospect(side) == Prospect::HasWon;
        let winner = [self.side().other(), self.side()].into_iter().find(has_won);
        winner.map(Outcome::Win).or((self.stones() == CELLS).then_some(Outcome::Draw))
    }

    /// Calls `mark` with each cell that is one of four or more in a row of `side`.
    pub fn mark_lines(&self, side: Side, mut mark: impl FnMut(Cell)) {
        for (track, &pattern) in self.position.patterns[side.index()].iter().enumerate() {
            if HOLES[usize::from(pattern)] == FOUR {
                let stones = pattern & cell_bits(pattern);
                let line = holes(stones.into()) as u8 & stones;
                for place in (0..SIZE).filter(|&place| line & BITS[usize::from(place)] != 0) {
                    mark(ORIGINS[track] + place * STEPS[track]);
                }
            }
        }
    }
}

/// The mover's `own` stones in a lane after a push from the left or the bottom.
#[inline(always)]
fn pushed_from_near(own: u8, filled: u8) -> u8 {
    let run = filled ^ (filled + 1);
    own ^ (own ^ (own << 1 | 1)) & run
}

/// The same after a push from the right or the top.
#[inline(always)]
fn pushed_from_far(own: u8, filled: u8) -> u8 {
    let run = FAR_RUNS[usize::from(filled & FULL)];
    own ^ (own ^ (own >> 1 | 0x40)) & run
}
