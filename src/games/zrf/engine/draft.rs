//! What a move block works on.

use crate::games::zrf::code::{FROM, MARK, TO};
use crate::games::zrf::limits::{Cell, SQUARES, Square};

/// The move that a block is putting together. Its entries lie on the stack, where it will be listed.
pub struct Draft {
    /// Where the block that runs, or ran last, began to be run.
    pub code: u16,
    /// The cell that the block drops, or 0.
    pub dropped: Cell,
    /// The block's square.
    pub start: Square,
    pub fuel: u16,
    /// The square that `IS_AIM` asks for.
    pub aim: Square,
    pub calls: u8,
    pub returns: [u16; 64],
    /// Most blocks only step, test and add. Until one does more, the other fields are not set up.
    pub is_open: bool,
    /// The from square, the to square or 0, and the mark.
    pub squares: [Square; 4],
    pub then: u8,
    pub is_copy: bool,
    /// One more than the player of the next new piece, or 0 for the mover.
    pub creator: u8,
    /// The words of the entries so far.
    pub length: u16,
    /// The from square, the to square and the cell of the first step; that is 0 until there is one.
    pub first: [u16; 3],
    pub flags: [u8; 16],
    /// Whether any position flag is set.
    pub has_position_flags: bool,
    pub position_flags: [u8; SQUARES],
}

impl Draft {
    pub const EMPTY: Self = Self {
        code: 0,
        dropped: 0,
        start: 0,
        fuel: 0,
        aim: 0,
        calls: 0,
        returns: [0; _],
        is_open: false,
        squares: [0; _],
        then: 0,
        is_copy: false,
        creator: 0,
        length: 0,
        first: [0; _],
        flags: [0; _],
        has_position_flags: false,
        position_flags: [0; _],
    };

    /// Sets up the other fields, unless that is done.
    #[inline(always)]
    pub fn open(&mut self) {
        if !self.is_open {
            (self.is_open, self.has_position_flags) = (true, false);
            self.squares[usize::from(MARK)] = self.start;
            (self.flags, self.creator) = ([0; _], 0);
            self.begin_move();
        }
    }

    pub fn begin_step(&mut self, from: Square) {
        (self.squares[usize::from(FROM)], self.squares[usize::from(TO)]) = (from, 0);
    }

    #[inline(never)]
    pub fn begin_move(&mut self) {
        self.begin_step(self.start);
        (self.length, self.first[2], self.then, self.is_copy) = (0, 0, 0, false);
    }
}
