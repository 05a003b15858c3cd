//! What a game has that play seldom needs, in far memory: texts, the names and places of squares,
//! and the names of pictures.
//!
//! An entry is its tag, a number, the length of its contents, and those.

use pilota::base::{FarMemory, TextBuf};
use pilota::dos::FarBlock;

const HEADER: u16 = 4;
const MOST_ROWS: u16 = 4095;

/// What an entry holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    /// A [`Site`], and the square's name.
    Square,
    Description,
    /// The line of help for a piece type.
    Legend,
    /// The file with the picture of a cell, or for number 0 of the board.
    Picture,
    /// A `relative-config`, until its lines are built.
    Config,
    /// Where a cell helps to win: a square or a zone's map, the zone's player's bit, and which of
    /// its config's places that is, from 1.
    Aim,
}

/// Where a square is drawn.
pub struct Site;

impl Site {
    /// The offset of its column and row, from 1. Both are 0 for a square that is not drawn.
    pub const PLACE: u16 = 0;
    /// Of its centre, from the leftmost and the topmost, on a scale that fits two bytes.
    pub const CENTRE: u16 = 2;
    /// Of its left, top, right and bottom in the file's own pixels.
    pub const RECTANGLE: u16 = 4;
    pub const BYTES: u16 = 12;
}

/// An entry is known by the address of its contents, which is even.
pub struct Papers {
    pub block: Option<FarBlock>,
    /// The bytes in use.
    pub end: u16,
}

impl Papers {
    pub const EMPTY: Self = Self { block: None, end: 0 };

    /// Takes half of the free memory, until [`shrink`](Self::shrink).
    pub fn open(&mut self) {
        self.block = FarBlock::allocate_uncleared((FarBlock::largest() / 2).min(MOST_ROWS)).ok();
    }

    pub fn shrink(&mut self) {
        if let Some(block) = &mut self.block {
            block.shrink(self.end / 16 + 1);
        }
    }

    /// Appends an entry; `None` if there is no room.
    #[inline(never)]
    pub fn add(&mut self, tag: Tag, number: u8, contents: &[u8]) -> Option<u16> {
        let (block, length) = (self.block.as_mut()?, contents.len() as u16);
        let at = self.end + HEADER;
        self.end = at.checked_add(length + length % 2).filter(|end| end / 16 < block.rows())?;
        block.write(0, at, contents);
        block.set_word(at / 2 - 2, u16::from_le_bytes([tag as u8, number]));
        block.set_word(at / 2 - 1, length);
        Some(at)
    }

    #[inline(never)]
    pub fn word(&self, at: u16) -> u16 {
        self.block.as_ref().map_or(0, |block| block.word(at / 2))
    }

    /// The bytes of an entry's contents.
    pub fn length(&self, at: u16) -> u16 {
        self.word(at - 2)
    }

    /// Fills `bytes` from an address.
    #[inline(never)]
    pub fn read(&self, at: u16, bytes: &mut [u8]) {
        if let Some(block) = &self.block {
            block.read(0, at, bytes);
        }
    }

    /// Writes `bytes` over those at an address.
    #[inline(never)]
    pub fn replace(&mut self, at: u16, bytes: &[u8]) {
        if let Some(block) = &mut self.block {
            block.write(0, at, bytes);
        }
    }

    /// The next entry with `tag` after the entry `previous`, or the first after 0; and its number.
    #[inline(never)]
    pub fn next(&self, tag: Tag, previous: u16) -> Option<(u16, u8)> {
        let mut at = previous;
        loop {
            let length = if at == 0 { 0 } else { self.length(at) };
            let start = at + length + length % 2;
            if start >= self.end {
                return None;
            }
            at = start + HEADER;
            let [own, number] = self.word(start).to_le_bytes();
            if own == tag as u8 {
                return Some((at, number));
            }
        }
    }

    /// Appends the contents of the entry `at`, without their first `skipped` bytes.
    #[inline(never)]
    pub fn write(&self, at: u16, skipped: u16, out: &mut TextBuf) {
        if let Some(block) = &self.block {
            for at in at + skipped..at + block.word(at / 2 - 1) {
                out.push(block.byte(at));
            }
        }
    }
}
