//! What things are called.

use super::cell::{MAP_BYTES, TYPE};
use crate::games::shell::scene::Figure;
use pilota::base::Text;

/// The names and texts of one game.
pub struct Names {
    pub title: Text<60>,
    pub description: Text<2000>,
    /// The players, in lower case.
    pub players: [Text<16>; 2],
    /// The letter of each piece type.
    pub letters: [u8; 32],
    /// The piece of the stock that each type is named after.
    pub figures: [Figure; 32],
    /// Where each square's name ends in `squares`.
    pub square_ends: [u16; MAP_BYTES],
    pub squares: Text<900>,
    /// A line for each piece type: its letter, its name and its help.
    pub legend: Text<700>,
}

impl Names {
    /// No names.
    pub const EMPTY: Self = Self {
        title: Text::new(),
        description: Text::new(),
        players: [Text::new(); 2],
        letters: [0; _],
        figures: [Figure::Lettered; _],
        square_ends: [0; _],
        squares: Text::new(),
        legend: Text::new(),
    };

    /// The name of a square.
    #[inline(never)]
    pub fn square(&self, square: u8) -> &[u8] {
        let end = |square: u8| usize::from(self.square_ends[usize::from(square)]);
        self.squares.get(end(square - 1)..end(square)).unwrap_or_default()
    }

    /// The letter of a cell's piece type, in capitals.
    pub fn letter(&self, cell: u8) -> u8 {
        self.letters[usize::from(cell & TYPE)]
    }
}
