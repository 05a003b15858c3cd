//! The 48 lines of four along rows and diagonals, as sets, and what each cell has to do with them.

use core::ops::{BitAnd, Not};

/// The columns of the board.
pub const WIDTH: u8 = 7;
/// Its rows.
pub const HEIGHT: u8 = 6;
/// Its cells.
pub const CELLS: u8 = WIDTH * HEIGHT;

const LINE_COUNT: usize = 48;

/// A set of lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lines(pub [u16; 3]);

impl Lines {
    pub const NONE: Self = Self([0; 3]);
    pub const ALL: Self = Self([u16::MAX; 3]);
    /// The bits of the first word for the lines along the bottom row, and along all odd rows.
    pub const BOTTOM_ROW: u16 = 0xF;
    pub const ODD_ROWS: u16 = 0xFFF;

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub const fn count(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()
    }

    const fn with(mut self, line: usize) -> Self {
        self.0[line / 16] |= 1 << (line % 16);
        self
    }
}

impl BitAnd for Lines {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self(other): Self) -> Self {
        Self([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2]])
    }
}

impl Not for Lines {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2]])
    }
}

/// Runs `$body` with each of the values, unrolled.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),*] => $body:expr) => {{
        $({
            let $name: usize = $value;
            $body
        };)*
    }};
}
pub(super) use unrolled;

/// Takes a line out of `lines`, which is word `word` of a set, and returns its cells.
#[inline(always)]
pub(super) fn take_line(word: usize, lines: &mut u16) -> &'static [Spot; 4] {
    let [low, high] = lines.to_le_bytes();
    let bit = if low != 0 { lowest_bit(low) } else { lowest_bit(high) + 8 };
    *lines &= *lines - 1;
    &SPOTS[word][usize::from(bit % 16)]
}

/// The number of the lowest bit that is set.
#[inline(always)]
fn lowest_bit(byte: u8) -> u8 {
    LOWEST_BIT[usize::from(byte)]
}

static LOWEST_BIT: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = byte.trailing_zeros() as u8;
        byte += 1;
    }
    table
};

/// A cell of a line.
#[derive(Clone, Copy)]
#[repr(align(2))]
pub(super) struct Spot {
    pub column: u8,
    /// A bit for its row, counted from 0 at the bottom.
    pub bit: u8,
}

/// The cells of each line, by word and bit.
static SPOTS: [[[Spot; 4]; 16]; 3] = {
    let mut table = [[[Spot { column: 0, bit: 0 }; 4]; 16]; 3];
    let mut index = 0;
    while index < 4 * LINE_COUNT {
        let (column, row) = cell_of(index / 4, (index % 4) as u8);
        table[index / 64][index / 4 % 16][index % 4] = Spot { column, bit: 1 << row };
        index += 1;
    }
    table
};

/// The column and row of a line's cell. The odd rows come first, then the even ones, the rising
/// diagonals and the falling ones.
const fn cell_of(line: usize, step: u8) -> (u8, u8) {
    let (column, track) = (line as u8 % 4 + step, line as u8 / 4);
    match track {
        ..3 => (column, 2 * track),
        3..6 => (column, 2 * track - 5),
        6..9 => (column, track - 6 + step),
        _ => (column, track - 6 - step),
    }
}

/// The lines that cross `column` on one of `rows`, which has a bit for each.
pub(super) const fn crossing(column: u8, rows: u8) -> Lines {
    let (mut lines, mut index) = (Lines::NONE, 0);
    while index < 4 * LINE_COUNT {
        let cell = cell_of(index / 4, (index % 4) as u8);
        if cell.0 == column && rows >> cell.1 & 1 != 0 {
            lines = lines.with(index / 4);
        }
        index += 1;
    }
    lines
}

/// All other lines.
const fn missing(column: u8, rows: u8) -> Lines {
    let Lines([first, second, third]) = crossing(column, rows);
    Lines([!first, !second, !third])
}

/// The index of the side that begins.
pub(super) const RED: usize = 0;
pub(super) const YELLOW: usize = 1;

/// The rows that each side gets when the board fills up: the 1st, 3rd and 5th for red.
pub(super) const OWN_ROWS: [u8; 2] = [0b01_0101, 0b10_1010];

/// The cell on which a column's next stone lands, or the one above a full column.
///
/// A position points to these, which spares the 8086 all indexing.
pub(super) struct Top {
    /// The lines through it, and all others.
    pub lines: Lines,
    pub other_lines: Lines,
    /// The lines through none of the cells above it.
    pub not_above: Lines,
    /// By side, the lines through none of those that lie on its rows.
    pub spared: [Lines; 2],
    /// The lines through no empty cell of the column but those on yellow's rows above this one.
    pub sure_for_yellow: Lines,
    /// The cell above.
    pub next: &'static Top,
    /// What a stone of each side here adds to the position's hash.
    pub hash_steps: [u16; 2],
    /// Eight times its column plus its row.
    pub cell: usize,
    /// The bit of its row.
    pub bit: u8,
    /// The bit of the row above.
    pub bit_above: u8,
    /// The bits of all rows above.
    pub rows_above: u8,
    /// The empty cells of the column.
    pub room: u8,
}

const LEVELS: usize = HEIGHT as usize + 1;

/// By column and row.
pub(super) static TOPS: [[Top; LEVELS]; WIDTH as usize] = {
    macro_rules! column {
        ($column:expr) => {
            column!($column; 0, 1, 2, 3, 4, 5, 6)
        };
        ($column:expr; $($row:expr),*) => {
            [$(Top::new($column, $row, &TOPS[$column][($row + 1) % LEVELS])),*]
        };
    }
    [column!(0), column!(1), column!(2), column!(3), column!(4), column!(5), column!(6)]
};

impl Top {
    const fn new(column: u8, row: u8, next: &'static Top) -> Self {
        let (cell, bit) = (8 * column + row, 1 << row);
        let rows_above = (0xFE << row) & (OWN_ROWS[0] | OWN_ROWS[1]);
        Self {
            lines: crossing(column, bit),
            other_lines: missing(column, bit),
            not_above: missing(column, rows_above),
            spared: [
                missing(column, rows_above & OWN_ROWS[RED]),
                missing(column, rows_above & OWN_ROWS[YELLOW]),
            ],
            sure_for_yellow: missing(column, bit | rows_above & OWN_ROWS[RED]),
            next,
            hash_steps: [hash_step(cell, 2), hash_step(cell, 1)],
            cell: cell as usize,
            bit,
            bit_above: bit << 1,
            rows_above,
            room: HEIGHT - row,
        }
    }
}

/// A stone adds `weight` times its row's bit to its column's code. The last column's code goes into
/// the top of the hash as it is, so a place in the table and the other six codes give the seventh.
const fn hash_step(cell: u8, weight: u16) -> u16 {
    if cell / 8 == WIDTH - 1 {
        return weight << (cell % 8) << 9;
    }
    let mixed = (2 * cell as u32 + weight as u32).wrapping_mul(0x9E37_79B9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as u16
}
