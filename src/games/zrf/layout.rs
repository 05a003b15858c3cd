//! Turns the pixel positions of squares into columns and rows of a text screen.

use super::ruleset::{MAP_BYTES, Names};

/// The most columns and rows.
const LIMITS: [u8; 2] = [17, 22];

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
}

impl Layout {
    pub const EMPTY: Self = Self { size: [0; 2], places: [[0; 2]; _] };

    /// Gives the squares places in the order of their pixels, along each axis.
    #[inline(never)]
    pub fn arrange(&mut self, centres: &Centres, squares: u8) {
        let end = usize::from(squares) + 1;
        for (axis, pixels) in centres.0.iter().enumerate() {
            let mut tolerance = 4;
            while !self.rank(axis, &pixels[..end], tolerance) {
                tolerance *= 2;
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

    /// Numbers the groups of pixels that lie within `tolerance`. Returns whether they fit.
    fn rank(&mut self, axis: usize, pixels: &[i16], tolerance: i16) -> bool {
        let mut floor = i16::MIN;
        for rank in 0..=LIMITS[axis] {
            let mut least = i16::MAX;
            for (&pixel, place) in pixels.iter().zip(&mut self.places).skip(1) {
                if pixel >= floor && pixel != i16::MAX {
                    (least, place[axis]) = (least.min(pixel), rank + 1);
                }
            }
            if least == i16::MAX {
                self.size[axis] = rank;
                return true;
            }
            floor = least.saturating_add(tolerance);
        }
        false
    }

    /// The square at a column and row, or 0.
    #[inline(never)]
    pub fn square_at(&self, place: [u8; 2]) -> u8 {
        self.places.iter().position(|&other| other == place).unwrap_or(0) as u8
    }

    /// What the names of the squares in one column (axis 0) or row have in common: the part before
    /// their last number, or that number. It is empty if they have neither.
    #[inline(never)]
    pub fn label<'a>(&self, names: &'a Names, axis: usize, rank: u8) -> &'a [u8] {
        let mut common: Option<[&[u8]; 2]> = None;
        for (square, place) in (0..).zip(&self.places) {
            if place[axis % 2] == rank {
                let name = names.square(square);
                let digits = name.iter().rev().take_while(|letter| letter.is_ascii_digit()).count();
                let (head, tail) = name.split_at((name.len() - digits).max(1).min(name.len()));
                for (shared, own) in common.get_or_insert([head, tail]).iter_mut().zip([head, tail])
                {
                    if *shared != own || own.len() > 2 {
                        *shared = &[];
                    }
                }
            }
        }
        let shared = common.unwrap_or_default();
        if shared[axis % 2].is_empty() { shared[!axis % 2] } else { shared[axis % 2] }
    }

    /// Whether labels along the edges tell the name of every square.
    #[inline(never)]
    pub fn has_labels(&self, names: &Names) -> bool {
        (0..2).all(|axis| {
            (0..self.size[axis]).all(|rank| !self.label(names, axis, rank + 1).is_empty())
        })
    }
}
