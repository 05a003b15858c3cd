//! A position, with moves that lead to it.

use pilota_programs::games::connect4::standard::{Position, WIDTH};
use std::fmt;

/// What tells a position, together with its mirror image, from all others.
pub type Key = [u8; WIDTH as usize];

#[derive(Clone)]
pub struct Line {
    pub columns: Vec<u8>,
    pub position: Position,
}

impl Line {
    pub fn new(columns: Vec<u8>) -> Self {
        Self { position: Position::after(columns.iter().copied()), columns }
    }

    pub fn with(&self, column: u8) -> Self {
        Self {
            columns: [&self.columns[..], &[column]].concat(),
            position: self.position.with(column),
        }
    }

    /// Itself or its mirror image, whichever the XT would prove.
    pub fn upright(&self) -> Self {
        Self::new(self.columns.iter().map(|&column| self.turn(column)).collect())
    }

    /// A column of this line as one of the [`upright`](Self::upright) line, or the reverse.
    pub fn turn(&self, column: u8) -> u8 {
        if self.position.is_proved_in_mirror() { WIDTH - 1 - column } else { column }
    }

    pub fn key(&self) -> Key {
        let mut key = self.position.key();
        if self.position.is_proved_in_mirror() {
            key.reverse();
        }
        key
    }

    /// The safe moves, from the middle outward, less those that only mirror another.
    pub fn moves(&self) -> Vec<u8> {
        let is_symmetric = self.position.is_symmetric();
        let is_wanted =
            |&column: &u8| self.position.is_safe(column) && !(is_symmetric && column > 3);
        [3, 2, 4, 1, 5, 0, 6].into_iter().filter(is_wanted).collect()
    }

    /// The positions after `column` and each safe reply.
    pub fn replies(&self, column: u8) -> Vec<Self> {
        let after = self.with(column);
        after.moves().into_iter().map(|reply| after.with(reply)).collect()
    }
}

/// As the game's command `position` takes it.
impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.columns.iter().try_for_each(|column| write!(out, "{}", column + 1))
    }
}
