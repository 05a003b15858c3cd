//! Compiles a `grid` to squares and links.
//!
//! Links need the number of all squares, so the grid is read twice. In between, the notes hold its
//! sizes and the square of each of its cells, or 0 where that is killed.

use super::Compiler;
use super::board::Rectangle;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::MAX_WORD;
use pilota::base::{List, Text, parse};

const MAX_DIMENSIONS: usize = 5;
/// The most squares in a grid before `kill-positions`.
const MAX_CELLS: u16 = 2000;

/// A number for each dimension, from the last, which changes fastest. Unused ones have size 1.
type Indices = [u16; MAX_DIMENSIONS];

#[derive(Clone, Copy)]
struct Dimension {
    /// The number of its first label among all labels.
    first: u16,
    size: u16,
    /// The pixels from one label to the next.
    offset: [i16; 2],
}

struct Grid {
    start: Rectangle,
    dimensions: List<Dimension, MAX_DIMENSIONS>,
    /// All labels, without blanks.
    text: Text<900>,
    /// Where each label starts in `text`, and where the last ends.
    labels: List<u16, 200>,
}

/// Steps to the next cell. Returns `false` after the last.
#[inline(always)]
fn advance(indices: &mut Indices, sizes: &Indices) -> bool {
    for (index, &size) in indices.iter_mut().zip(sizes) {
        *index += 1;
        if *index < size {
            return true;
        }
        *index = 0;
    }
    false
}

impl Compiler {
    /// `(grid (start-rectangle ...) (dimensions ...) (directions ...))`, for its squares.
    #[inline(never)]
    pub(super) fn grid_squares(&mut self, engine: &mut Engine) {
        let mut grid = Grid {
            start: [0; 4],
            dimensions: List::new(Dimension { first: 0, size: 0, offset: [0; 2] }),
            text: Text::new(),
            labels: List::new(0),
        };
        grid.labels.push(0);
        while self.reader.next_list() {
            match self.reader.token {
                word::START_RECTANGLE => grid.start = self.rectangle(),
                word::DIMENSIONS => self.dimensions(&mut grid),
                word::DIRECTIONS => {}
                _ => self.fault(Problem::Unsupported),
            }
            self.reader.leave();
        }
        let (mut sizes, mut cells) = ([1; MAX_DIMENSIONS], 1u16);
        for (size, dimension) in sizes.iter_mut().zip(grid.dimensions.iter().rev()) {
            (*size, cells) = (dimension.size, cells.saturating_mul(dimension.size));
        }
        if grid.dimensions.is_empty() {
            return self.fault(Problem::BareGrid);
        } else if cells > MAX_CELLS {
            return self.fault(Problem::ManySquares);
        }
        self.note(&mut engine.stack, grid.dimensions.len() as u16);
        for size in sizes {
            self.note(&mut engine.stack, size);
        }
        self.fill_grid(engine, &grid, &sizes);
    }

    /// `(dimensions ("label/label/..." (dx dy))...)`
    fn dimensions(&mut self, grid: &mut Grid) {
        while self.reader.next() {
            self.reader.enter();
            let (first, mut labels) = (grid.labels.len() as u16 - 1, Text::<600>::new());
            self.reader.string(&mut labels);
            let mut has_room = !labels.push(b'/').overflowed();
            let mut rest = &labels[..];
            while !rest.is_empty() {
                for &letter in parse::take(&mut rest, b'/').iter().filter(|&&letter| letter > b' ')
                {
                    grid.text.push(letter);
                }
                has_room &= grid.labels.push(grid.text.len() as u16);
            }
            let mut offset = if first == 0 { [16, 0] } else { [0, 16] };
            if self.reader.next() {
                self.reader.enter();
                offset = [self.reader.number(), self.reader.number()];
                self.reader.close();
            }
            let size = grid.labels.len() as u16 - 1 - first;
            has_room &= grid.dimensions.push(Dimension { first, size, offset });
            self.require_room(has_room && !grid.text.overflowed());
            self.reader.close();
        }
    }

    fn fill_grid(&mut self, engine: &mut Engine, grid: &Grid, sizes: &Indices) {
        let (mut indices, mut name) = ([0; MAX_DIMENSIONS], Text::<MAX_WORD>::new());
        let (dimensions, labels, text) = (&grid.dimensions[..], &grid.labels[..], &grid.text[..]);
        while !self.reader.failed() {
            let mut rectangle = grid.start;
            name.clear();
            for (dimension, &index) in
                dimensions.iter().zip(indices[..dimensions.len()].iter().rev())
            {
                let label = usize::from(dimension.first + index);
                name.add(&text[labels[label].into()..labels[label + 1].into()]);
                let [across, down] = dimension.offset.map(|step| step.wrapping_mul(index as i16));
                for corner in rectangle.as_chunks_mut().0 {
                    *corner = [across.wrapping_add(corner[0]), down.wrapping_add(corner[1])];
                }
            }
            self.reader.token = self.reader.intern(&name);
            let square = self.new_square(&mut engine.rules);
            self.place_square(&mut engine.rules, square, &rectangle);
            self.note(&mut engine.stack, square);
            if !advance(&mut indices, sizes) {
                break;
            }
        }
    }

    /// The same `grid`, for its directions.
    #[inline(never)]
    pub(super) fn grid_links(&mut self, engine: &mut Engine) {
        let dimensions = usize::from(engine.stack.get(self.making.noted));
        let (mut sizes, mut cells) = ([1; MAX_DIMENSIONS], 1);
        for size in &mut sizes {
            self.making.noted += 1;
            *size = engine.stack.get(self.making.noted);
            cells *= *size;
        }
        let first = self.making.noted + 1;
        self.making.noted = first + cells;
        while self.reader.next_list() {
            while self.reader.token == word::DIRECTIONS && self.reader.next_list() {
                self.grid_direction(engine, &sizes[..dimensions], first);
                self.reader.token = word::DIRECTIONS;
            }
            self.reader.leave();
        }
    }

    /// `(name step...)`, with the name in hand and a step for each dimension. The links are made a
    /// run at a time, along the last dimension.
    fn grid_direction(&mut self, engine: &mut Engine, sizes: &[u16], first: u16) {
        let map = self.declare_map(&mut engine.rules, Kind::Direction);
        let (mut steps, mut all_sizes, mut distance) = ([0; MAX_DIMENSIONS], [1; _], 0u16);
        for (axis, &size) in sizes.iter().enumerate().rev() {
            (steps[axis], all_sizes[axis]) = (self.reader.number().cast_unsigned(), size);
            distance = distance.wrapping_mul(size).wrapping_add(steps[axis]);
        }
        self.reader.close();
        let length = core::mem::replace(&mut all_sizes[0], 1);
        let (mut indices, mut run) = ([0u16; MAX_DIMENSIONS], first);
        while !self.reader.failed() {
            let stays = |axis: usize| indices[axis].wrapping_add(steps[axis]) < all_sizes[axis];
            for index in 0..if (1..MAX_DIMENSIONS).all(stays) { length } else { 0 } {
                let from = engine.stack.fetch(run + index);
                if from != 0 && index.wrapping_add(steps[0]) < length {
                    let to = engine.stack.fetch((run + index).wrapping_add(distance));
                    engine.rules.pool.store(map + from, to);
                }
            }
            run += length;
            if !advance(&mut indices, &all_sizes) {
                break;
            }
        }
    }
}
