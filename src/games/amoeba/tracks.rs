//! The field's geometry.
//!
//! A *track* is a row, a column, or a diagonal of four cells or more. One side's stones on a track
//! make a *pattern*: a byte with a bit for each cell, and above those a prefix that gives the
//! track's length (`0` for seven cells, `10` for six, `110` for five, `1110` for four). So one
//! table of 256 entries answers a question about any track.

use crate::games::search;

/// The cells along an edge of the field.
pub const SIZE: u8 = 7;

/// A place on the field: 8 times its row plus its column, both from 0 at `b2`.
pub type Cell = u8;

/// Tracks come in groups of eight: rows, columns, rising and falling diagonals. The last of each
/// group is unused, and stands for the short diagonals.
pub const TRACKS: usize = 32;
/// The first column; rows and columns together are the *lanes*.
pub const COLUMNS: u8 = 8;
const RISING: u8 = 16;
const FALLING: u8 = 24;

/// The pattern of a lane full of stones.
pub const FULL: u8 = 0x7F;
/// In [`HOLES`]: the pattern has four in a row already.
pub const FOUR: u8 = 0x80;

/// A track's first cell, the step to the next, and its length.
const fn shape(track: u8) -> (Cell, u8, u8) {
    let index = track % 8;
    let (below, above) = (3u8.saturating_sub(index), index.saturating_sub(3));
    match track - index {
        _ if index == SIZE => (0, 0, 0),
        0 => (8 * index, 1, SIZE),
        COLUMNS => (index, 8, SIZE),
        RISING => (8 * above + below, 9, SIZE - above - below),
        _ => (8 * above + 6 - below, 7, SIZE - above - below),
    }
}

/// Builds a table while compiling, from an expression in the index.
macro_rules! table {
    ($index:ident => $value:expr) => {{
        let mut table = [0; _];
        let mut at = 0;
        while at < table.len() {
            let $index = at as u8;
            table[at] = $value;
            at += 1;
        }
        table
    }};
}

/// Each track's first cell.
pub static ORIGINS: [Cell; TRACKS] = table!(track => shape(track).0);
/// What leads from a cell to the next in each track.
pub static STEPS: [u8; TRACKS] = table!(track => shape(track).1);
/// The pattern of each empty track.
pub static EMPTY: [u8; TRACKS] = table!(track => 0xFE << shape(track).2);

/// The track of `group` that runs through `cell`, and the cell's bit in it.
const fn crossing(group: u8, cell: Cell) -> (u8, u8) {
    let mut track = group;
    while track < group + SIZE {
        let (origin, step, length) = shape(track);
        if cell >= origin && (cell - origin).is_multiple_of(step) && (cell - origin) / step < length
        {
            return (track, 1 << ((cell - origin) / step));
        }
        track += 1;
    }
    (track, 0)
}

/// For each cell, its two diagonals.
pub static DIAGONALS: [[u8; 64]; 2] =
    [table!(cell => crossing(RISING, cell).0), table!(cell => crossing(FALLING, cell).0)];
/// For each cell, its bits in those.
pub static DIAGONAL_BITS: [[u8; 64]; 2] =
    [table!(cell => crossing(RISING, cell).1), table!(cell => crossing(FALLING, cell).1)];
/// The cell at each place of each lane, eight to a lane.
pub static LANE_CELLS: [Cell; 128] = table!(at => shape(at / 8).0 + at % 8 * shape(at / 8).1);
/// The first place that has a bit in a lane's pattern.
pub static FIRST_PLACES: [u8; 128] = table!(pattern => pattern.trailing_zeros() as u8);
/// The bit of each place in a track.
pub static BITS: [u8; 8] = table!(place => 1 << place);

/// The bits of a pattern that stand for cells.
pub const fn cell_bits(pattern: u8) -> u8 {
    (FULL as u16 >> pattern.leading_ones()) as u8
}

/// For each pattern, the cells where one more stone makes four; or [`FOUR`].
pub static HOLES: [u8; 256] = table!(pattern => {
    let stones = pattern & cell_bits(pattern);
    let holes = search::holes(stones as u16) as u8 & cell_bits(pattern);
    if holes & stones == 0 { holes } else { FOUR }
});

/// The worth of two and of three stones among four cells in a row. The opponent's stones there do
/// not count, since a push can move them. These and [`MIDDLE_COSTS`] were fitted by self-play.
const TWO: u16 = 5;
const THREE: u16 = 14;

/// In [`VALUES`]: the pattern has four, or lacks one stone. Sums of values count such tracks.
pub const HOT: u16 = 0x800;

/// The worth of each pattern, plus [`HOT`] if it is.
pub static VALUES: [u16; 256] = table!(pattern => {
    let (mut stones, mut cells, mut value) = (pattern, cell_bits(pattern), 0);
    while cells >= 0xF {
        value += [0, 0, TWO, THREE, THREE][(stones & 0xF).count_ones() as usize];
        (stones, cells) = (stones >> 1, cells >> 1);
    }
    if HOLES[pattern as usize] == 0 { value } else { value + HOT }
});

/// The three middle cells of a lane.
pub const MIDDLE: u8 = 0x1C;

/// What to take off for a middle lane's stones in the middle of the field. They lie in many
/// lines, but pushes seldom reach that far to complete them.
pub static MIDDLE_COSTS: [u8; 32] = table!(pattern => 24 * (pattern & MIDDLE).count_ones() as u8);

/// For each filling of a lane, the cells that a push from its far end changes: the run of stones
/// there, and the gap after it.
pub static FAR_RUNS: [u8; 128] =
    table!(filled => FULL & !((0x3F_u16 >> (filled << 1).leading_ones()) as u8));
