//! Pictures as the screen takes them, in far memory.
//!
//! The first rows hold two words for each cell's sprite: its first row, and its width and height.
//! Then each square has a row with its area, and the lines of the board and of the sprites follow.
//! A line is its planes and its mask, one after the other, and begins a row.

use crate::games::shell::graphics::canvas::Canvas;
use crate::games::zrf::limits::{Cell, Square};
use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// The rows of the cells' words.
const DIRECTORY_ROWS: u16 = 64;
/// The most pixels across a sprite, and down it.
pub const LARGEST_SPRITE: u16 = 152;

/// Left, top, width and height on the screen.
pub type Area = [u16; 4];

/// Where a picture's lines are.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub row: u16,
    pub size: [u16; 2],
}

impl Sheet {
    /// The bytes of one plane of a line.
    pub fn bytes(&self) -> u16 {
        self.size[0].div_ceil(8)
    }

    /// The first row of a line.
    #[inline(never)]
    pub fn line(&self, y: u16, planes: u8) -> u16 {
        self.row + y * (self.bytes() * (u16::from(planes) + 1)).div_ceil(16)
    }
}

/// All pictures of one game. Without a block there are none.
pub struct Album {
    pub block: Option<FarBlock>,
    /// The rows in use.
    pub rows: u16,
    pub canvas: Canvas,
    /// All that is drawn. Its left is a multiple of 8.
    pub ground: Area,
    /// The size of the board's picture, which lies at the top left of that; or 0.
    pub board: [u16; 2],
    /// The size of the largest sprite.
    pub reach: [u16; 2],
}

impl Album {
    pub const EMPTY: Self = Self {
        block: None,
        rows: 0,
        canvas: Canvas { size: [0; 2], square: [0; 2], planes: 0, is_two_tone: false },
        ground: [0; 4],
        board: [0; 2],
        reach: [0; 2],
    };

    /// The row with a square's area. The board's lines begin after the last.
    pub fn square_row(square: Square) -> u16 {
        DIRECTORY_ROWS + square
    }

    #[inline(never)]
    pub fn area(&self, square: Square) -> Area {
        let mut bytes = [[0; 2]; 4];
        if let Some(block) = &self.block {
            block.read(Self::square_row(square), 0, bytes.as_flattened_mut());
        }
        bytes.map(u16::from_le_bytes)
    }

    pub fn has_sprite(&self, cell: Cell) -> bool {
        self.block.as_ref().is_some_and(|block| block.word(2 * u16::from(cell)) != 0)
    }

    /// The sprite of a cell, if it has one.
    #[inline(never)]
    pub fn sprite(&self, cell: Cell) -> Option<Sheet> {
        let block = self.block.as_ref()?;
        let (row, size) = (block.word(2 * u16::from(cell)), block.word(2 * u16::from(cell) + 1));
        (row != 0).then(|| Sheet { row, size: size.to_le_bytes().map(u16::from) })
    }
}
