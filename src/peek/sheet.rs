//! Rows of 80 cells in far memory, of which the latest are kept.

use pilota::base::FarMemory;
use pilota::dos::{self, FarBlock};

/// The cells in a row.
pub const COLUMNS: u8 = 80;
/// Grey on black.
pub const PLAIN: u8 = 0x07;
const MOST_LINES: u16 = 400;
const LINE_ROWS: u16 = 2 * COLUMNS as u16 / 16;

/// A row: its characters, and then their attributes.
pub type Line = [[u8; COLUMNS as usize]; 2];
const BLANK: Line = [[b' '; _], [PLAIN; _]];

/// A sheet that grows downwards.
pub struct Sheet {
    memory: FarBlock,
    /// How many rows it has had.
    pub height: u16,
}

impl Sheet {
    /// An empty one.
    pub fn new() -> dos::Result<Self> {
        let rows = FarBlock::largest().clamp(64 * LINE_ROWS, MOST_LINES * LINE_ROWS);
        Ok(Self { memory: FarBlock::allocate_uncleared(rows)?, height: 0 })
    }

    /// The first row that is still kept.
    pub fn first(&self) -> u16 {
        self.height.saturating_sub(self.memory.rows() / LINE_ROWS)
    }

    fn place(&self, y: u16) -> u16 {
        y % (self.memory.rows() / LINE_ROWS) * LINE_ROWS
    }

    /// Writes `text` from column `x` of row `y`, as far as the row goes.
    #[inline(never)]
    pub fn write(&mut self, x: u8, y: u16, attribute: u8, text: &[u8]) {
        while self.height <= y && self.height < u16::MAX {
            self.memory.write(self.place(self.height), 0, BLANK.as_flattened());
            self.height += 1;
        }
        let length = text.len().min(COLUMNS.saturating_sub(x).into());
        if y >= self.first() {
            self.memory.write(self.place(y), x.into(), &text[..length]);
            self.memory.write(
                self.place(y),
                u16::from(COLUMNS) + u16::from(x),
                &[attribute; COLUMNS as usize][..length],
            );
        }
    }

    /// Row `y`, which is blank unless it is kept.
    pub fn line(&self, y: u16) -> Line {
        let mut line = BLANK;
        if (self.first()..self.height).contains(&y) {
            self.memory.read(self.place(y), 0, line.as_flattened_mut());
        }
        line
    }
}
