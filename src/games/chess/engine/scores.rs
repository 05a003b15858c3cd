//! What each piece is worth on each square, in the search's *points* of two centipawns.

use crate::games::chess::rules::*;

/// A kind and its colour, as the number of a row in the tables. As an index it needs no check.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Row {
    WhitePawn, WhiteKnight, WhiteBishop, WhiteRook, WhiteQueen, WhiteKing,
    BlackPawn, BlackKnight, BlackBishop, BlackRook, BlackQueen, BlackKing,
}

pub const ROWS: usize = 12;

impl Row {
    /// A side's rows, from the pawn's.
    #[inline(always)]
    pub fn all_of(side: Colour) -> &'static [Self; 6] {
        use Row::*;
        if side & WHITE != 0 {
            &[WhitePawn, WhiteKnight, WhiteBishop, WhiteRook, WhiteQueen, WhiteKing]
        } else {
            &[BlackPawn, BlackKnight, BlackBishop, BlackRook, BlackQueen, BlackKing]
        }
    }

    #[inline(never)]
    pub fn of(side: Colour, kind: Kind) -> Self {
        Self::all_of(side)[usize::from(kind - 1)]
    }

    /// The index of a square in a table with 256 entries to a row.
    #[inline(always)]
    pub const fn at(self, square: Square) -> usize {
        u16::from_le_bytes([square, self as u8]) as usize
    }
}

/// The columns that are off the board hold the appeals.
const APPEAL: usize = 8;

pub struct Scores {
    /// What a piece is worth beside its square.
    pub material: [i16; ROWS],
    /// What a side's pawns are worth for being on these files.
    pub files: [i8; 256],
    cells: [u8; ROWS * 256 + APPEAL],
}

impl Scores {
    pub const BLANK: Self = Self { material: [0; _], files: [0; _], cells: [0; _] };

    /// What a square adds to a piece's material.
    #[inline(always)]
    pub fn worth(&self, row: Row, square: Square) -> u8 {
        self.cells[row.at(square)]
    }

    /// All that a piece on a square is worth.
    #[inline(always)]
    pub fn value(&self, row: Row, square: Square) -> i16 {
        self.material[row as usize] + i16::from(self.worth(row, square))
    }

    /// The worth, raised or lowered by how moves to that square have done in the search.
    #[inline(always)]
    pub fn appeal(&self, row: Row, square: Square) -> u8 {
        self.cells[row.at(square) + APPEAL]
    }

    #[inline(always)]
    pub fn set_appeal(&mut self, row: Row, square: Square, appeal: u8) {
        self.cells[row.at(square) + APPEAL] = appeal;
    }

    #[inline(always)]
    pub fn set_worth(&mut self, row: Row, square: Square, worth: u8) {
        self.cells[row.at(square)] = worth;
        self.set_appeal(row, square, worth);
    }
}
