//! Keeps count of every line of every `relative-config`, so that a turn costs only what it changes.
//!
//! A *line* is one place on the board where a config fits. In the pool it is a word with a *need*
//! in each byte: that of the config's player, and that of the second player if the two share it.
//! A *watch* has, for each square, a row with the lines that want one pattern there.

use super::limits::{Cell, SQUARES, Square, slot};
use super::memory::Words;

/// The memory of a compiled game.
pub type Pool = Words<4400, 61_100>;

/// The most squares in a line.
pub const MAX_LENGTH: usize = 15;
/// The most configs, counting each once for every player who does not share it.
pub const MAX_CONFIGS: usize = 64;
/// The most watches.
pub const MAX_WATCHES: usize = 32;

/// A need is the number of squares that do not match, plus this for each that holds another piece.
pub const BLOCKED: u8 = 16;
/// Set in a need if an odd number of its gaps tend to come to its player.
pub const OWN_SQUARE: u8 = 128;
/// What [`Lines::gain`] gives for a line that is completed.
pub const COMPLETION: i16 = 1000;
const TOUCHED: usize = 32;

/// What a line is worth by its need.
const WORTH: [u8; 256] = {
    let mut worth = [0; 256];
    (worth[1], worth[2], worth[3], worth[4]) = (32, 8, 2, 1);
    let own = OWN_SQUARE as usize;
    (worth[own + 1], worth[own + 2], worth[own + 3], worth[own + 4]) = (80, 8, 2, 1);
    worth
};

/// The words of a watch.
pub mod watch {
    /// The address of what each cell adds to the needs.
    pub const NEEDS: usize = 0;
    /// The address of the row for square 0. A row is the number of its lines, and their addresses.
    pub const ROWS: usize = 1;
    /// The words from one row to the next.
    pub const STRIDE: usize = 2;
    /// 1 if its lines win, -1 if they lose, and 0 if they draw.
    pub const SIGN: usize = 3;
    /// The owner bit of the player whose need is the low byte.
    pub const OWNER: usize = 4;
    pub const WORDS: usize = 5;
}

/// The state of all lines.
pub struct Lines {
    pub watch_count: u8,
    pub watches: [[u16; watch::WORDS]; MAX_WATCHES],
    /// Where the lines of each config end.
    pub ends: [u16; MAX_CONFIGS],
    /// The complete lines, by config and byte, and in all.
    pub complete: [u16; 2 * MAX_CONFIGS],
    pub complete_in_all: u16,
    /// If not 0, the address of what filling or emptying each square flips in its lines.
    pub marks: u16,
    /// How much nearer the favoured player is to a line than the others.
    pub promise: i16,
    /// That player's owner bit.
    pub favoured: u8,
    /// The cells that the needs were counted for.
    pub seen: [Cell; SQUARES],
    /// The squares that may differ from those. If there are too many, all may.
    touched: [Square; TOUCHED],
    touched_count: u8,
}

impl Lines {
    pub const EMPTY: Self = Self {
        watch_count: 0,
        watches: [[0; _]; _],
        ends: [0; _],
        complete: [0; _],
        complete_in_all: 0,
        marks: 0,
        promise: 0,
        favoured: 0,
        seen: [0; _],
        touched: [0; _],
        touched_count: 0,
    };

    /// Whether the game has any.
    pub fn exist(&self) -> bool {
        self.watch_count != 0
    }

    /// Whether completing some line loses.
    pub fn can_lose(&self) -> bool {
        self.watches().iter().any(|watch| watch[watch::SIGN] == u16::MAX)
    }

    /// Whether a line is complete, given twice its config's number plus the byte's.
    pub fn is_complete(&self, index: u8) -> bool {
        self.complete[usize::from(index) % (2 * MAX_CONFIGS)] != 0
    }

    fn watches(&self) -> &[[u16; watch::WORDS]] {
        self.watches.get(..self.watch_count.into()).unwrap_or_default()
    }

    /// Whether a complete line passes through `square`.
    pub fn has_complete_line(&self, pool: &Pool, square: Square) -> bool {
        self.watches().iter().any(|watch| {
            let row = row_of(watch, square);
            (row + 1..row + 1 + pool.get(row)).any(|at| is_met(pool.get(pool.get(at))))
        })
    }

    /// Adds `change` to the counts of complete lines, for a line with these needs.
    #[inline(never)]
    pub fn count_complete(&mut self, line: u16, needs: u16, change: u16) {
        let config = self.ends.iter().position(|&end| line < end).unwrap_or(0);
        for (count, need) in self.complete[2 * config..].iter_mut().zip(needs.to_le_bytes()) {
            if need == 0 {
                *count = count.wrapping_add(change);
                self.complete_in_all = self.complete_in_all.wrapping_add(change);
            }
        }
    }

    /// Notes that a square's cell has changed.
    #[inline(always)]
    pub fn touch(&mut self, square: Square) {
        if let Some(touched) = self.touched.get_mut(usize::from(self.touched_count)) {
            *touched = square;
            self.touched_count += 1;
        }
    }

    /// Notes that any cell may have changed.
    pub fn touch_all(&mut self) {
        self.touched_count = TOUCHED as u8;
    }

    /// Brings the needs up to date with the first `squares` of `cells`.
    #[inline(never)]
    pub fn update(&mut self, pool: &mut Pool, cells: &[Cell; SQUARES], squares: Square) {
        let count = core::mem::take(&mut self.touched_count);
        let is_all = usize::from(count) == TOUCHED;
        for index in 0..if is_all { squares } else { count.into() } {
            let square =
                if is_all { index + 1 } else { self.touched[usize::from(index) % TOUCHED] };
            let new = cells[slot(square)];
            if new != self.seen[slot(square)] {
                self.change(pool, square, new);
            }
        }
    }

    #[inline(never)]
    fn change(&mut self, pool: &mut Pool, square: Square, new: Cell) {
        let old = core::mem::replace(&mut self.seen[slot(square)], new);
        let flip = self.flip(pool, square, old, new);
        for index in 0..usize::from(self.watch_count) {
            let watch = &self.watches[index % MAX_WATCHES];
            let (change, sign) = (change_of(pool, watch, old, new), self.sign_of(watch));
            let gain = self.change_row(pool, row_of(watch, square), change, flip);
            self.promise = self.promise.wrapping_add(gain.wrapping_mul(sign));
        }
    }

    /// Changes the needs of each line in a row, and returns what its player gains by it.
    #[inline(never)]
    fn change_row(&mut self, pool: &mut Pool, row: u16, change: u16, flip: u16) -> i16 {
        let mut gain = 0;
        for at in row + 1..row + 1 + pool.fetch(row) {
            let line = pool.fetch(at);
            let old = pool.fetch(line);
            let new = old.wrapping_add(change) ^ flip;
            pool.store(line, new);
            gain += difference(old, new);
            if is_met(old) || is_met(new) {
                self.count_complete(line, old, u16::MAX);
                self.count_complete(line, new, 1);
            }
        }
        gain
    }

    /// What the promise would gain with `new` on `square`. The needs must be up to date.
    #[inline(never)]
    pub fn gain(&self, pool: &Pool, square: Square, new: Cell) -> i16 {
        let (mut total, flip) = (0i16, self.flip(pool, square, self.seen[slot(square)], new));
        for watch in self.watches() {
            let change = change_of(pool, watch, self.seen[slot(square)], new);
            let gain = gain_in_row(pool, row_of(watch, square), change, flip);
            // Conditions count in their order, so the first complete line decides.
            if gain == COMPLETION || gain == -COMPLETION {
                return gain * self.sign_of(watch);
            }
            total = total.wrapping_add(gain.wrapping_mul(self.sign_of(watch)));
        }
        total
    }

    #[inline(always)]
    fn flip(&self, pool: &Pool, square: Square, old: Cell, new: Cell) -> u16 {
        if self.marks != 0 && (old == 0) != (new == 0) {
            pool.fetch(self.marks + square)
        } else {
            0
        }
    }

    #[inline(always)]
    fn sign_of(&self, watch: &[u16; watch::WORDS]) -> i16 {
        let sign = watch[watch::SIGN].cast_signed();
        if watch[watch::OWNER] as u8 == self.favoured { sign } else { sign.wrapping_neg() }
    }
}

#[inline(never)]
fn gain_in_row(pool: &Pool, row: u16, change: u16, flip: u16) -> i16 {
    let mut gain = 0;
    for at in row + 1..row + 1 + pool.fetch(row) {
        let old = pool.fetch(pool.fetch(at));
        let new = old.wrapping_add(change) ^ flip;
        match new.to_le_bytes() {
            [0, _] => return COMPLETION,
            [_, 0] => return -COMPLETION,
            _ => gain += difference(old, new),
        }
    }
    gain
}

/// The address of a square's row.
#[inline(always)]
pub fn row_of(watch: &[u16; watch::WORDS], square: Square) -> u16 {
    watch[watch::ROWS] + square * watch[watch::STRIDE]
}

#[inline(always)]
fn change_of(pool: &Pool, watch: &[u16; watch::WORDS], old: Cell, new: Cell) -> u16 {
    let needs = |cell: Cell| pool.fetch(watch[watch::NEEDS] + u16::from(cell));
    needs(new).wrapping_sub(needs(old))
}

#[inline(always)]
pub fn is_met(needs: u16) -> bool {
    let [first, second] = needs.to_le_bytes();
    first == 0 || second == 0
}

#[inline(always)]
fn difference(old: u16, new: u16) -> i16 {
    let worth = |needs: u16| {
        let [first, second] = needs.to_le_bytes();
        WORTH[usize::from(first)].wrapping_sub(WORTH[usize::from(second)])
    };
    worth(new).wrapping_sub(worth(old)).cast_signed().into()
}
