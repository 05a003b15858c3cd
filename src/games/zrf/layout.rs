//! Turns the pixel positions of squares into the columns, rows and sites of a scene.

use super::cell::MAP_BYTES;
use super::names::Names;
use pilota::base::{List, parse};

/// The most columns and rows.
const LIMITS: [u8; 2] = [17, 22];

const UNSET: [u8; 2] = [0; 2];

/// The centre of each square in pixels, by axis. `i16::MAX` marks a square with no place.
pub struct Centres([[i16; MAP_BYTES]; 2]);

impl Centres {
    pub const EMPTY: Self = Self([[0; _]; 2]);

    #[inline(never)]
    pub fn set(&mut self, square: u8, [x, y]: [i16; 2]) {
        (self.0[0][usize::from(square)], self.0[1][usize::from(square)]) = (x, y);
    }
}

/// Where the squares are drawn. No two share a place.
pub struct Layout {
    /// The numbers of columns and rows.
    pub size: [u8; 2],
    /// The column and row of each square, from 1. Both are 0 for a square that is not drawn.
    pub places: [[u8; 2]; MAP_BYTES],
    /// The centre of each square, from the leftmost and the topmost, on a scale that fits a byte.
    pub sites: [[u8; 2]; MAP_BYTES],
    /// Whether labels along the edges name the squares.
    pub has_labels: bool,
    /// Whether a name begins with the label of its row.
    pub is_row_first: bool,
    labels: [[[u8; 2]; 32]; 2],
}

impl Layout {
    pub const EMPTY: Self = Self {
        size: [0; 2],
        places: [[0; 2]; _],
        sites: [[0; 2]; _],
        has_labels: false,
        is_row_first: false,
        labels: [[UNSET; _]; 2],
    };

    /// Gives the squares places in the order of their pixels, along each axis.
    #[inline(never)]
    pub fn arrange(&mut self, centres: &Centres, squares: u8) {
        let end = usize::from(squares) + 1;
        for (axis, pixels) in centres.0.iter().enumerate() {
            let (mut tolerance, mut ceilings) = (4, [0; 32]);
            let mut distinct = List::<i16, MAP_BYTES>::new(0);
            for &pixel in &pixels[1..end] {
                if !distinct.iter().rev().any(|&other| other == pixel) {
                    distinct.push(pixel);
                }
            }
            while !self.group(axis, &distinct, tolerance, &mut ceilings) {
                tolerance *= 2;
            }
            for (&pixel, place) in pixels[..end].iter().zip(&mut self.places).skip(1) {
                let rank = ceilings.iter().position(|&ceiling| pixel < ceiling);
                place[axis] = rank.map_or(0, |rank| rank as u8 + 1);
            }
        }
        // A square whose place is taken gets the next free one, in reading order.
        let mut taken = [[false; 32]; 32];
        for [column, row] in &mut self.places[1..end] {
            if *column == 0 || *row == 0 {
                (*column, *row) = (0, 0);
                continue;
            }
            while core::mem::replace(
                &mut taken[usize::from(*row % 32)][usize::from(*column % 32)],
                true,
            ) {
                *column += 1;
                if *column > self.size[0].max(12) {
                    (*column, *row) = (1, *row % LIMITS[1] + 1);
                }
            }
            self.size = [self.size[0].max(*column), self.size[1].max(*row)];
        }
    }

    /// Keeps where the squares that are drawn really lie.
    #[inline(never)]
    pub fn find_sites(&mut self, centres: &Centres, squares: u8) {
        let drawn = (1..usize::from(squares) + 1).filter(|&square| self.places[square][0] != 0);
        let (mut least, mut span) = ([i16::MAX; 2], 0);
        for (least, pixels) in least.iter_mut().zip(&centres.0) {
            let mut most = i16::MIN;
            for square in drawn.clone() {
                (*least, most) = (pixels[square].min(*least), pixels[square].max(most));
            }
            span = span.max(most.abs_diff(*least));
        }
        let unit = span / 256 + 1;
        for square in drawn {
            for (axis, site) in self.sites[square].iter_mut().enumerate() {
                *site = (centres.0[axis][square].abs_diff(least[axis]) / unit) as u8;
            }
        }
    }

    /// Finds where each group of pixels within `tolerance` ends. Returns whether they fit.
    fn group(
        &mut self,
        axis: usize,
        pixels: &[i16],
        tolerance: i16,
        ceilings: &mut [i16; 32],
    ) -> bool {
        let mut floor = i16::MIN;
        for rank in 0..LIMITS[axis] + 1 {
            let mut least = i16::MAX;
            for &pixel in pixels {
                if pixel >= floor {
                    least = least.min(pixel);
                }
            }
            if least == i16::MAX {
                self.size[axis] = rank;
                return true;
            }
            floor = least.saturating_add(tolerance);
            ceilings[usize::from(rank % 32)] = floor;
        }
        false
    }

    /// The square at a column and row, or 0.
    #[inline(never)]
    pub fn square_at(&self, place: [u8; 2]) -> u8 {
        self.places.iter().position(|&other| other == place).unwrap_or(0) as u8
    }

    /// Looks for labels along the edges that together tell the name of every square: the number
    /// that ends a name on one edge, and what stands before it on the other.
    #[inline(never)]
    pub fn find_labels(&mut self, names: &Names, squares: u8) {
        for number_axis in [1, 0] {
            (self.labels, self.has_labels) = ([[UNSET; _]; 2], true);
            self.is_row_first = number_axis == 0;
            for square in 1..squares + 1 {
                let mut halves = [*b"  "; 2];
                let (mut half, mut length) = (number_axis ^ 1, 0);
                for &letter in names.square(square) {
                    if letter.is_ascii_digit() && length != 0 && half != number_axis {
                        (half, length) = (number_axis, 0);
                    }
                    self.has_labels &= length < 2;
                    halves[half % 2][length % 2] = letter;
                    length += 1;
                }
                let place = self.places[usize::from(square)];
                for axis in 0..2 {
                    let label = &mut self.labels[axis][usize::from(place[axis] % 32)];
                    self.has_labels &= *label == UNSET || *label == halves[axis] || place[0] == 0;
                    *label = halves[axis];
                }
            }
            if self.has_labels {
                return;
            }
        }
    }

    /// The label of a column (axis 0) or row.
    #[inline(never)]
    pub fn label(&self, axis: usize, rank: u8) -> &[u8] {
        parse::trim(&self.labels[axis % 2][usize::from(rank % 32)])
    }
}
