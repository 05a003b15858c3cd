//! Compiles a `grid` to squares and links.

use super::Compiler;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::Ruleset;
use pilota::base::{List, Text, parse};

const MAX_DIMENSIONS: usize = 4;
/// The most squares in a grid before `kill-positions`.
const MAX_CELLS: usize = 361;

/// A place in a grid: one index for each dimension. The last changes fastest.
type Indices = [u8; MAX_DIMENSIONS];

#[derive(Clone, Copy)]
struct Dimension {
    /// The number of its first label among all labels.
    first: u8,
    size: u8,
    /// The pixels from one label to the next.
    offset: [i16; 2],
}

struct Grid {
    origin: [i16; 2],
    dimensions: List<Dimension, MAX_DIMENSIONS>,
    /// All labels, each followed by `/`.
    text: Text<400>,
    /// Where each label starts in `text`.
    labels: List<u16, 128>,
    /// The place of each cell, and its square or else 0 if it is killed.
    cells: List<(Indices, u8), MAX_CELLS>,
}

impl Grid {
    /// Steps to the next cell. Returns `false` after the last.
    fn advance(&self, indices: &mut Indices) -> bool {
        for (index, dimension) in indices.iter_mut().zip(self.dimensions.iter()).rev() {
            *index += 1;
            if *index < dimension.size {
                return true;
            }
            *index = 0;
        }
        false
    }
}

impl Compiler<'_> {
    /// `(grid (start-rectangle ...) (dimensions ...) (directions ...))`
    #[inline(never)]
    pub(super) fn grid(&mut self, rules: &mut Ruleset) {
        let mut grid = Grid {
            origin: [0; 2],
            dimensions: List::new(Dimension { first: 0, size: 0, offset: [0; 2] }),
            text: Text::new(),
            labels: List::new(0),
            cells: List::new(([0; _], 0)),
        };
        while self.reader.next_list() {
            match self.reader.token {
                word::START_RECTANGLE => grid.origin = self.rectangle(),
                word::DIMENSIONS => self.dimensions(&mut grid),
                word::DIRECTIONS => {}
                _ => self.fault(Problem::Unsupported),
            }
            self.reader.leave();
        }
        if grid.dimensions.is_empty() {
            return self.fault(Problem::BareGrid);
        }
        self.fill_grid(rules, &mut grid);
        self.reader.restart_list();
        while self.reader.next_list() {
            if self.reader.token == word::DIRECTIONS {
                while self.reader.next_list() {
                    self.grid_direction(rules, &grid);
                }
            }
            self.reader.leave();
        }
    }

    /// `(dimensions ("label/label/..." (dx dy))...)`
    fn dimensions(&mut self, grid: &mut Grid) {
        while self.reader.next() {
            self.reader.enter();
            let (first, mut start) = (grid.labels.len(), grid.text.len());
            self.reader.string(&mut grid.text);
            let mut has_room = !grid.text.push(b'/').overflowed();
            while let Some((label, _)) = parse::split(&grid.text[start..], b'/') {
                has_room &= grid.labels.push(start as u16);
                start += label.len() + 1;
            }
            let mut offset = if first == 0 { [16, 0] } else { [0, 16] };
            if self.reader.next() {
                self.reader.enter();
                offset = [self.reader.number(), self.reader.number()];
                self.reader.close();
            }
            let size = (grid.labels.len() - first) as u8;
            has_room &= grid.dimensions.push(Dimension { first: first as u8, size, offset });
            self.require_room(has_room);
            self.reader.close();
        }
    }

    fn fill_grid(&mut self, rules: &mut Ruleset, grid: &mut Grid) {
        let mut indices = [0; MAX_DIMENSIONS];
        let mut name = Text::<60>::new();
        while !self.reader.failed() {
            let mut centre = grid.origin;
            name.clear();
            for (&index, dimension) in indices.iter().zip(grid.dimensions.iter()) {
                let start = grid.labels[usize::from(dimension.first + index)];
                for &letter in
                    grid.text[start.into()..].iter().take_while(|&&letter| letter != b'/')
                {
                    if letter > b' ' {
                        name.push(letter);
                    }
                }
                let moved = |axis: usize| {
                    centre[axis].wrapping_add(dimension.offset[axis].wrapping_mul(index.into()))
                };
                centre = [moved(0), moved(1)];
            }
            self.reader.token = self.reader.intern(&name);
            let square = self.new_square(rules);
            self.centres.set(square, centre);
            if !grid.cells.push((indices, square)) {
                self.fault(Problem::ManySquares);
            }
            if !grid.advance(&mut indices) {
                break;
            }
        }
    }

    /// `(name step...)`, with the name in hand and a step for each dimension.
    fn grid_direction(&mut self, rules: &mut Ruleset, grid: &Grid) {
        let direction = self.declare(rules, Kind::Direction);
        let (mut steps, mut sizes, mut distance) = ([0; MAX_DIMENSIONS], [1; MAX_DIMENSIONS], 0i16);
        for (axis, dimension) in grid.dimensions.iter().enumerate() {
            let step = self.reader.number();
            let fits = step.unsigned_abs() < dimension.size.into();
            (steps[axis], sizes[axis]) = (step as u8, if fits { dimension.size } else { 0 });
            distance = distance.wrapping_mul(dimension.size.into()).wrapping_add(step);
        }
        self.reader.close();
        let cells = &grid.cells[..];
        for (cell, (indices, square)) in cells.iter().enumerate() {
            let stays = |axis: usize| indices[axis].wrapping_add(steps[axis]) < sizes[axis];
            if *square != 0
                && stays(0)
                && stays(1)
                && stays(2)
                && stays(3)
                && let Some(&(_, to)) = cells.get(cell.wrapping_add_signed(distance.into()))
            {
                *rules.entry(direction, *square) = to;
            }
        }
    }
}
