//! What a move block works on.

/// The most pieces moved by one part, and the most squares emptied or filled beside those.
pub const MAX_CHANGES: usize = 32;

// The places in `Draft::squares`.
pub const FROM: usize = 0;
pub const TO: usize = 1;
pub const MARK: usize = 2;

/// The move that a block is putting together.
pub struct Draft {
    /// The address of the block that runs, or ran last.
    pub block: u16,
    /// The cell that the block drops, or 0.
    pub dropped: u8,
    /// The block's square.
    pub start: u8,
    pub fuel: u16,
    /// Most blocks only step, test and add. Until one does more, the other fields are not set up.
    pub is_open: bool,
    /// The from square, the to square or 0, and the mark.
    pub squares: [u8; 4],
    pub then: u8,
    pub step_count: u8,
    pub edit_count: u8,
    pub flags: u16,
    /// From, to, and the cell that arrives.
    pub steps: [[u8; 4]; MAX_CHANGES],
    /// A square and its new cell.
    pub edits: [[u8; 2]; MAX_CHANGES],
}

impl Draft {
    pub const EMPTY: Self = Self {
        block: 0,
        dropped: 0,
        start: 0,
        fuel: 0,
        is_open: false,
        squares: [0; _],
        then: 0,
        step_count: 0,
        edit_count: 0,
        flags: 0,
        steps: [[0; 4]; _],
        edits: [[0; 2]; _],
    };

    #[inline(never)]
    pub fn begin_move(&mut self) {
        (self.squares[FROM], self.squares[TO]) = (self.start, 0);
        (self.step_count, self.edit_count, self.then) = (0, 0, 0);
    }
}
