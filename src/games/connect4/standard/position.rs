//! A position on 7 x 6, small enough to be copied for each move rather than taken back.
//!
//! What the search calls has the side to move as a constant, `SIDE`.

use super::lines::{
    CELLS, HEIGHT, Lines, RED, Spot, TOPS, Top, WIDTH, YELLOW, take_line, unrolled,
};

/// The value of a position for the side to move: 0 for a draw, [`win_with`] for a win, and its
/// negative for a loss.
pub type Value = i8;

/// The value of making four when that leaves `stones` on the board; 0 if it has not so many cells.
#[inline(always)]
pub const fn win_with(stones: u8) -> Value {
    (CELLS + 1).saturating_sub(stones) as Value
}

/// Stands among a side's threats just above each full column, so that no move there is safe.
const LID: u8 = 0x80;

/// The place among the codes that has the bit of the lowest row in play.
const FLOOR: usize = 7;

/// The stones, and what they threaten. Arrays by column have eight places, to spare checks.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    pub(super) tops: [&'static Top; 8],
    /// For each column, a bit for each red stone and one just above the topmost stone.
    pub(super) codes: [u8; 8],
    /// By side and column, the rows on which it would make four.
    pub(super) threats: [[u8; 8]; 2],
    /// By side, the lines with no stone of the other.
    pub(super) live: [Lines; 2],
    /// The lines that have one or three stones, and those that have two or three.
    odd: Lines,
    two_or_three: Lines,
    pub(super) hash: u16,
    stones: u8,
    /// Where the mover must block.
    pub(super) danger: Danger,
}

/// [`Self::NONE`], a column, or [`Self::TWOFOLD`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Danger(pub u8);

impl Danger {
    pub const NONE: Self = Self(0xFF);
    pub const TWOFOLD: Self = Self(WIDTH);

    #[inline(always)]
    fn add(&mut self, column: u8) {
        *self = if *self == Self::NONE || self.0 == column { Self(column) } else { Self::TWOFOLD };
    }
}

/// By a column's code, one more than the side that has the top two stones and room for four.
static PAIRS: [u8; 256] = {
    let (mut table, mut code) = ([0; 256], 4usize);
    while code < 32 {
        table[code] = match code >> (code.ilog2() - 2) & 3 {
            0b11 => 1,
            0b00 => 2,
            _ => 0,
        };
        code += 1;
    }
    table
};

impl Position {
    /// The position after stones were dropped into `columns`, of which none made four.
    pub fn after(columns: impl IntoIterator<Item = u8>) -> Self {
        columns
            .into_iter()
            .fold(Self::empty(WIDTH, HEIGHT), |position, column| position.with(column))
    }

    /// An empty board of up to 7 x 6. It is the top left part of the whole, whose other cells count
    /// as stones of neither side. So "red" is the side that will not fill the last cell.
    #[inline(never)]
    pub fn empty(width: u8, height: u8) -> Self {
        let floor = HEIGHT - height;
        let mut position = Self {
            tops: [&TOPS[0][0]; 8],
            codes: [1 << floor; 8],
            threats: [[LID; 8]; 2],
            live: [Lines::ALL; 2],
            odd: Lines::NONE,
            two_or_three: Lines::NONE,
            hash: 0,
            stones: CELLS - width * height,
            danger: Danger::NONE,
        };
        for (column, tops) in TOPS.iter().enumerate() {
            let filled = usize::from(if column < width.into() { floor } else { HEIGHT });
            (position.tops[column], position.codes[column]) = (&tops[filled], 1 << filled);
            for top in &tops[..filled] {
                position.live = [position.live[0] & top.other_lines; 2];
            }
        }
        position
    }

    /// The position after a stone in `column`, which is not full and does not make four.
    #[inline(never)]
    pub fn with(&self, column: u8) -> Self {
        let mut child = *self;
        match self.side() {
            RED => child.play::<RED>(column.into()),
            _ => child.play::<YELLOW>(column.into()),
        }
        // The search takes every four at once, so only here can a threat be left over.
        for other in (0..WIDTH).filter(|&other| self.wins_in(other)) {
            child.danger.add(other);
        }
        child.threats[child.side()][usize::from(column)] &= !self.tops[usize::from(column)].bit;
        child
    }

    /// Drops a stone on the one threat that the mover must block.
    #[inline(always)]
    pub(super) fn block<const SIDE: usize>(&mut self) {
        let column = usize::from(self.danger.0 % 8);
        self.threats[1 - SIDE][column] ^= self.tops[column].bit;
        self.play::<SIDE>(column);
    }

    /// Drops a stone into `column`, for a mover that has no four to make and none to block.
    #[inline(never)]
    pub(super) fn play<const SIDE: usize>(&mut self, column: usize) {
        let column = column % 8;
        let top = self.tops[column];
        self.tops[column] = top.next;
        if self.has_pair(column, SIDE) && top.bit / 4 >= self.codes[FLOOR] {
            self.threats[SIDE][column] |= top.bit_above;
        }
        self.codes[column] += if SIDE == RED { top.bit_above } else { top.bit };
        self.danger = Danger::NONE;
        if self.threats[SIDE][column] & top.bit_above != 0 {
            self.danger = Danger(column as u8);
        }
        self.stones += 1;
        self.hash = self.hash.wrapping_add(top.hash_steps[SIDE]);
        unrolled!(word in [0, 1, 2] => {
            let lines = top.lines.0[word];
            self.live[1 - SIDE].0[word] &= top.other_lines.0[word];
            self.odd.0[word] ^= lines;
            let odd = lines & self.odd.0[word];
            self.two_or_three.0[word] ^= lines ^ odd;
            let mut threes = odd & self.two_or_three.0[word] & self.live[SIDE].0[word];
            while threes != 0 {
                self.note_threat::<SIDE>(take_line(word, &mut threes));
            }
        });
    }

    #[inline(never)]
    fn note_threat<const SIDE: usize>(&mut self, line: &[Spot; 4]) {
        let hole = self.hole(line, WIDTH.into());
        self.threats[SIDE][usize::from(hole.column % 8)] |= hole.bit;
        if self.is_playable(hole) {
            self.danger.add(hole.column);
        }
    }

    /// The lines in which `side` has two stones and the other none.
    #[inline(always)]
    pub(super) fn twos(&self, side: usize) -> Lines {
        !self.odd & self.two_or_three & self.live[side]
    }

    /// The only empty cell of `line` outside `column`.
    #[inline(always)]
    pub(super) fn hole(&self, line: &[Spot; 4], column: usize) -> Spot {
        // The columns of a line follow one another.
        let codes = &self.codes[usize::from(line[0].column % 4)..][..4];
        let is_hole =
            |at: usize| codes[at] / 2 < line[at].bit && usize::from(line[at].column) != column;
        if is_hole(0) {
            line[0]
        } else if is_hole(1) {
            line[1]
        } else if is_hole(2) {
            line[2]
        } else {
            line[3]
        }
    }

    /// Whether a stone can be dropped on the empty `spot` now.
    #[inline(always)]
    pub(super) fn is_playable(&self, spot: Spot) -> bool {
        self.codes[usize::from(spot.column % 8)] >= spot.bit
    }

    /// Whether `side` has the top two stones of `column`, and room for four. On a low board the
    /// cells under the floor pass for yellow's.
    #[inline(always)]
    pub(super) fn has_pair(&self, column: usize, side: usize) -> bool {
        PAIRS[usize::from(self.codes[column])] == side as u8 + 1
    }

    /// Whether `column` is full, or a stone there would lie just under a threat of `side`.
    #[inline(always)]
    pub(super) fn is_mined(&self, column: usize, side: usize) -> bool {
        self.threats[side][column] & self.tops[column].bit_above != 0
    }

    /// Whether `side` would make four in `column` now.
    pub(super) fn makes_four(&self, column: u8, side: usize) -> bool {
        let column = usize::from(column % 8);
        self.threats[side][column] & self.tops[column].bit != 0
    }

    /// Whether any move is [safe](Self::is_safe) for `side`, the mover.
    #[inline(always)]
    pub(super) fn has_safe_move(&self, side: usize) -> bool {
        match self.danger {
            Danger::NONE => {
                !self.is_mined(0, 1 - side)
                    || (1..WIDTH.into()).any(|column| !self.is_mined(column, 1 - side))
            }
            Danger::TWOFOLD => false,
            Danger(column) => !self.is_mined(usize::from(column % 8), 1 - side),
        }
    }

    /// 0 if red is to move, and 1 if yellow is.
    #[inline(always)]
    pub fn side(&self) -> usize {
        usize::from(self.stones % 2)
    }

    /// The number of stones.
    #[inline(always)]
    pub fn stones(&self) -> u8 {
        self.stones
    }

    /// A byte for each column, which together tell this position from every other.
    #[inline(always)]
    pub fn key(&self) -> [u8; WIDTH as usize] {
        let [key @ .., _] = self.codes;
        key
    }

    /// Whether the mirror image has the smaller key. Such a position is proved in the mirror, so
    /// that both take the same work.
    pub fn is_proved_in_mirror(&self) -> bool {
        let key = self.key();
        key.iter().rev().lt(&key)
    }

    /// Whether it is its own mirror image.
    pub fn is_symmetric(&self) -> bool {
        let [a, b, c, _, e, f, g] = self.key();
        [a, b, c] == [g, f, e]
    }

    /// Whether `column` is not full.
    pub fn is_open(&self, column: u8) -> bool {
        self.tops[usize::from(column % 8)].bit_above != LID
    }

    /// Whether the mover makes four in `column`.
    pub fn wins_in(&self, column: u8) -> bool {
        self.makes_four(column, self.side())
    }

    /// Whether `column` is open, and the other side cannot make four after a stone there.
    #[inline(never)]
    pub fn is_safe(&self, column: u8) -> bool {
        (self.danger == Danger::NONE || self.danger.0 == column)
            && !self.is_mined(usize::from(column % 8), 1 - self.side())
    }
}
