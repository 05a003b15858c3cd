//! A part of a turn on the stack.
//!
//! A *plain* part is a header alone: one piece goes from a square, or from the reserve, to another.
//! Any other also has *entries* of two words, which then say all that it does.

use crate::games::zrf::code::{CAPTURE, SET_ATTRIBUTE};
use crate::games::zrf::limits::{Cell, Square};

/// The words of the header.
pub const HEADER: u16 = 5;
/// The header's word that a search keeps its order in.
pub const RANK: u16 = 4;

/// An entry that takes a piece off its square, or for square 0 a cell from the reserve. Its second
/// word is the cell that arrives.
pub const LIFT: u8 = 0;
/// An entry that puts a piece down, with its attributes in the high byte.
pub const LAND: u8 = 1;
/// Like `LAND`, but among the edits, which come after all steps and have their instructions' codes.
pub const SPAWN: u8 = 2;

const _: () = assert!(CAPTURE > SPAWN && SET_ATTRIBUTE < 0x40);

/// The header of a part.
#[derive(Clone, Copy)]
pub struct Part {
    /// The words of the whole record.
    pub size: u16,
    /// The square that the first piece leaves; 0 for a drop or a pass.
    pub from: Square,
    /// The square that it reaches; 0 for a pass.
    pub to: Square,
    /// The cell that it becomes; 0 if no piece moves.
    pub cell: Cell,
    /// The move type with which the turn goes on, or 0.
    pub then: u8,
}

impl Part {
    #[inline(always)]
    pub fn from_words([size, from, to, last]: [u16; 4]) -> Self {
        let [cell, then] = last.to_le_bytes();
        Self { size, from, to, cell, then }
    }

    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.size == HEADER
    }
}

/// What an entry says.
#[derive(Clone, Copy)]
pub struct Entry {
    pub action: u8,
    pub square: Square,
    pub value: u8,
    pub attributes: u8,
}

impl Entry {
    /// The square's ninth bit lies below the action.
    #[inline(always)]
    pub fn to_words(self) -> [u16; 2] {
        [
            self.square | u16::from(2 * self.action) << 8,
            u16::from_le_bytes([self.value, self.attributes]),
        ]
    }

    #[inline(always)]
    pub fn from_words([first, second]: [u16; 2]) -> Self {
        let [value, attributes] = second.to_le_bytes();
        Self { action: (first >> 8) as u8 / 2, square: first & 0x1FF, value, attributes }
    }
}
