//! The position: stones, and the threats that they make.
//!
//! Every row and diagonal is a *track*: one word for each side, with a bit for each column. A table
//! turns such a word into its *holes*, the places where one more stone would make four. A move
//! therefore costs three look-ups on any size of board. An empty hole is a *threat*; threats are
//! kept by column, so the search never has to look for a line.

use crate::games::Side;
use crate::games::search::{Key, KeyTable};

/// The fewest columns or rows.
pub const MIN_SIZE: u8 = 4;
/// The most columns or rows.
pub const MAX_SIZE: u8 = 12;

/// A place on the board: 16 times its column plus its row, both from 0 at the lower left.
pub type Cell = u8;

/// What a step to the right adds to a cell along a row, a rising and a falling diagonal.
const STEPS: [u8; 3] = [16, 17, 15];
const TRACK_PATTERNS: usize = 1 << MAX_SIZE;

/// The cell in `column` and `row`.
pub const fn cell_at(column: u8, row: u8) -> Cell {
    column << 4 | row
}

/// The column of `cell`.
pub const fn column_of(cell: Cell) -> u8 {
    cell >> 4
}

/// One column. Its masks have a bit for each row.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Column {
    /// Where a stone would land; no bit if the column is full.
    pub next: u16,
    /// The empty rows.
    pub room: u16,
    /// Each side's threats. A bit stays when its cell fills, so mask with `room` or `next`.
    pub threats: [u16; 2],
    stones: [u16; 2],
    /// This column's bit in a track.
    pub bit: u16,
    /// The cell of `next`.
    pub top: Cell,
}

impl Column {
    /// Whether a stone of `side` would be the third of its own in a stack.
    #[inline(always)]
    fn makes_three(&self, side: usize) -> bool {
        let stones = self.stones[side];
        (stones & stones << 1) << 1 & self.next != 0
    }
}

/// What is the same in every position of one size, by cell.
struct Geometry {
    /// The track through the cell, for each of [`STEPS`].
    tracks: [[u8; 256]; 3],
    row_bits: [u16; 256],
    /// The number of lines of four through the cell.
    lines: [u8; 256],
    holes: [u16; TRACK_PATTERNS],
    keys: KeyTable,
}

/// A game of Connect Four.
pub struct Board {
    pub(super) columns: [Column; 16],
    tracks: [[u16; 256]; 2],
    /// The empty cells of each track.
    open: [u16; 256],
    /// The threats of each side in the order that they arose, so that undoing can drop them.
    trails: [[Cell; 256]; 2],
    trail_lengths: [u8; 2],
    /// By ply: the cell played, and the length of the mover's trail before it.
    played: [Cell; 256],
    trail_marks: [u8; 256],
    /// The lines through the mover's stones, less those through the opponent's.
    pub(super) centrality: i16,
    key: Key,
    side: Side,
    stones: u8,
    cells: u8,
    width: u8,
    height: u8,
    geometry: Geometry,
}

impl Board {
    /// A board without columns, all zero bytes. [`reset`](Self::reset) gives it a size.
    pub const BLANK: Self = Self {
        columns: [Column { next: 0, room: 0, threats: [0; 2], stones: [0; 2], bit: 0, top: 0 }; 16],
        tracks: [[0; 256]; 2],
        open: [0; 256],
        trails: [[0; 256]; 2],
        trail_lengths: [0; 2],
        played: [0; 256],
        trail_marks: [0; 256],
        centrality: 0,
        key: Key::ZERO,
        side: Side::First,
        stones: 0,
        cells: 0,
        width: 0,
        height: 0,
        geometry: Geometry {
            tracks: [[0; 256]; 3],
            row_bits: [0; 256],
            lines: [0; 256],
            holes: [0; TRACK_PATTERNS],
            keys: KeyTable::BLANK,
        },
    };

    /// Empties the board and gives it a size from [`MIN_SIZE`] to [`MAX_SIZE`] each way.
    pub fn reset(&mut self, width: u8, height: u8) {
        while self.stones > 0 {
            self.undo();
        }
        if (width, height) != (self.width, self.height) {
            self.lay_out(width, height);
        }
    }

    fn lay_out(&mut self, width: u8, height: u8) {
        (self.width, self.height, self.cells) = (width, height, width * height);
        let geometry = &mut self.geometry;
        // Positions of different sizes must not share entries in the hash table.
        self.key = geometry.keys.fill(cell_at(width, height));
        for (stones, holes) in (0..1 << width).zip(&mut geometry.holes) {
            *holes = crate::games::search::holes(stones);
        }
        self.open.fill(0);
        geometry.row_bits.fill(0);
        geometry.lines.fill(0);
        for (x, column) in (0..width).zip(&mut self.columns) {
            (column.next, column.room) = (1, (1 << height) - 1);
            (column.bit, column.top) = (1 << x, cell_at(x, 0));
            for y in 0..height {
                let cell = usize::from(cell_at(x, y));
                geometry.row_bits[cell] = 1 << y;
                for (tracks, track) in geometry.tracks.iter_mut().zip([y, 32 + x - y, 48 + x + y]) {
                    tracks[cell] = track;
                    self.open[usize::from(track)] |= column.bit;
                }
            }
        }
        for first in 0..cell_at(width, 0) {
            for step in [1, 15, 16, 17] {
                let on_board = |cell: Cell| geometry.row_bits[usize::from(cell)] != 0;
                if on_board(first) && on_board(first + 3 * step) {
                    (0..4).for_each(|n| geometry.lines[usize::from(first + n * step)] += 1);
                }
            }
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub fn cells(&self) -> u8 {
        self.cells
    }

    /// The number of stones on the board.
    pub fn stones(&self) -> u8 {
        self.stones
    }

    /// Who moves next.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The hash of the position.
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// The cells played, in order.
    pub fn played(&self) -> &[Cell] {
        &self.played[..usize::from(self.stones)]
    }

    /// The number of lines of four through `cell`.
    pub(super) fn lines_through(&self, cell: Cell) -> u8 {
        self.geometry.lines[usize::from(cell)]
    }

    /// The bit of `cell` in its column's masks; none if the cell is off the board.
    pub(super) fn row_bit(&self, cell: Cell) -> u16 {
        self.geometry.row_bits[usize::from(cell)]
    }

    pub(super) fn column(&self, cell: Cell) -> &Column {
        &self.columns[usize::from(column_of(cell))]
    }

    fn column_mut(&mut self, cell: Cell) -> &mut Column {
        &mut self.columns[usize::from(column_of(cell))]
    }

    /// The columns that this size of board has.
    pub(super) fn columns(&self) -> &[Column] {
        &self.columns[..usize::from(self.width % 16)]
    }

    /// The bits of the columns that are not full.
    pub(super) fn open_columns(&self) -> u16 {
        self.open[usize::from(self.height - 1)]
    }

    /// Where a stone dropped into `column` lands; `None` if it is full or does not exist.
    pub fn landing(&self, column: u8) -> Option<Cell> {
        self.columns()
            .get(usize::from(column))
            .filter(|found| found.next != 0)
            .map(|found| found.top)
    }

    /// Whose stone is on `cell`.
    pub fn owner(&self, cell: Cell) -> Option<Side> {
        let stones = &self.column(cell).stones;
        [Side::First, Side::Second]
            .into_iter()
            .find(|&side| stones[side as usize] & self.row_bit(cell) != 0)
    }

    /// Whether a stone of `side` on `cell` would make four, or did so when it was played.
    pub fn is_threat(&self, cell: Cell, side: Side) -> bool {
        self.column(cell).threats[side as usize] & self.row_bit(cell) != 0
    }

    /// The side whose last move made four.
    pub fn winner(&self) -> Option<Side> {
        let mover = self.side.other();
        self.is_threat(*self.played().last()?, mover).then_some(mover)
    }

    /// Whether `cell` is one of four or more in a line.
    pub fn is_in_line(&self, cell: Cell) -> bool {
        let owner = self.owner(cell);
        let run = |step: u8| {
            let mut next = cell;
            let same = |_: &u8| {
                next = next.wrapping_add(step);
                self.owner(next) == owner
            };
            (0..3).take_while(same).count()
        };
        owner.is_some() && [1, 15, 16, 17].iter().any(|&step| run(step) + run(!step + 1) >= 3)
    }

    /// The leftmost cell on which the mover makes four at once.
    pub fn winning_cell(&self) -> Option<Cell> {
        self.threat_to_play(self.side)
    }

    /// The leftmost threat of `side` on which a stone can be dropped now.
    #[inline(never)]
    pub(super) fn threat_to_play(&self, side: Side) -> Option<Cell> {
        let wins = |column: &&Column| column.threats[side as usize] & column.next != 0;
        self.columns().iter().find(wins).map(|column| column.top)
    }

    /// Puts the mover's stone on `cell`, which must come from [`landing`](Self::landing).
    #[inline(never)]
    pub fn play(&mut self, cell: Cell) {
        let (side, ply) = (self.side as usize, usize::from(self.stones));
        self.played[ply] = cell;
        let mut mark = self.trail_lengths[side];
        self.trail_marks[ply] = mark;
        let end = self.find_threats(cell);
        self.trail_lengths[side] = end;
        while mark != end {
            self.toggle_threat(mark);
            mark = mark.wrapping_add(1);
        }
        self.toggle_stone(cell);
        let column = self.column_mut(cell);
        column.next = (column.next << 1) & column.room;
        column.top += 1;
        self.centrality = -(self.centrality + i16::from(self.lines_through(cell)));
        self.stones += 1;
        self.side = self.side.other();
    }

    /// Takes back the last move, of which there must be one.
    #[inline(never)]
    pub fn undo(&mut self) {
        self.side = self.side.other();
        self.stones -= 1;
        let (side, ply) = (self.side as usize, usize::from(self.stones));
        let mut mark = self.trail_marks[ply];
        let end = core::mem::replace(&mut self.trail_lengths[side], mark);
        while mark != end {
            self.toggle_threat(mark);
            mark = mark.wrapping_add(1);
        }
        let cell = self.played[ply];
        self.centrality = -self.centrality - i16::from(self.lines_through(cell));
        let row_bit = self.row_bit(cell);
        let column = self.column_mut(cell);
        (column.next, column.top) = (row_bit, cell);
        self.toggle_stone(cell);
    }

    #[inline(always)]
    fn toggle_stone(&mut self, cell: Cell) {
        let side = self.side;
        let column = self.column_mut(cell);
        column.room ^= column.next;
        column.stones[side as usize] ^= column.next;
        let bit = column.bit;
        let mut toggle = |direction: usize| {
            let track = usize::from(self.geometry.tracks[direction][usize::from(cell)]);
            self.tracks[side as usize][track] ^= bit;
            self.open[track] ^= bit;
        };
        toggle(0);
        toggle(1);
        toggle(2);
        self.geometry.keys.toggle(&mut self.key, side, cell);
    }

    #[inline(always)]
    fn toggle_threat(&mut self, index: u8) {
        let (side, cell) = (self.side as usize, self.trail(index));
        self.column_mut(cell).threats[side] ^= self.row_bit(cell);
    }

    /// Entry `index` of the mover's trail of threats.
    pub(super) fn trail(&self, index: u8) -> Cell {
        self.trails[self.side as usize][usize::from(index)]
    }

    /// The length of the mover's trail.
    pub(super) fn trail_length(&self) -> u8 {
        self.trail_lengths[self.side as usize]
    }

    /// Writes the threats that the mover's stone on `cell` would add just past the end of the
    /// mover's trail, and returns where they end. The position does not change.
    #[inline(never)]
    pub(super) fn find_threats(&mut self, cell: Cell) -> u8 {
        let side = self.side as usize;
        let mut end = self.trail_lengths[side];
        let column = self.column(cell);
        let bit = column.bit;
        if column.makes_three(side) {
            end = self.note_threat(cell + 1, end);
        }
        let mut look = |direction: usize| {
            let holes = self.holes_after(side, direction, cell, bit);
            if holes != 0 {
                end = self.note_holes(holes, cell, STEPS[direction], end);
            }
        };
        look(0);
        look(1);
        look(2);
        end
    }

    /// Whether a stone of `side` in `column` is sure to add no threat and to lie under none of its
    /// own. That is true of most moves, and cheaper to see than what the others do.
    #[inline(always)]
    pub(super) fn is_quiet(&self, side: usize, column: &Column) -> bool {
        let is_dull = |direction| self.holes_after(side, direction, column.top, column.bit) == 0;
        is_dull(0)
            && is_dull(1)
            && is_dull(2)
            && column.threats[side] & column.next << 1 == 0
            && !column.makes_three(side)
    }

    /// The empty holes of a track once `side` has a stone on `cell`, whose column is `bit`.
    #[inline(always)]
    fn holes_after(&self, side: usize, direction: usize, cell: Cell, bit: u16) -> u16 {
        let track = usize::from(self.geometry.tracks[direction][usize::from(cell)]);
        let stones = self.tracks[side][track] | bit;
        self.geometry.holes[usize::from(stones) % TRACK_PATTERNS] & self.open[track]
    }

    /// Notes the nearest of `holes` on each side of `cell`. Any other was a threat already.
    #[inline(never)]
    fn note_holes(&mut self, holes: u16, cell: Cell, step: u8, mut end: u8) -> u8 {
        let bit = self.column(cell).bit;
        if holes & (bit - 1) != 0 {
            let (mut hole, mut probe) = (cell, bit);
            while holes & probe == 0 {
                (hole, probe) = (hole - step, probe >> 1);
            }
            end = self.note_threat(hole, end);
        }
        if holes > bit {
            let (mut hole, mut probe) = (cell, bit);
            while holes & probe == 0 {
                (hole, probe) = (hole + step, probe << 1);
            }
            end = self.note_threat(hole, end);
        }
        end
    }

    #[inline(always)]
    fn note_threat(&mut self, hole: Cell, end: u8) -> u8 {
        let side = self.side as usize;
        if self.row_bit(hole) & !self.column(hole).threats[side] == 0 {
            return end;
        }
        self.trails[side][usize::from(end)] = hole;
        end + 1
    }
}
