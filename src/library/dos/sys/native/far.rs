//! Far memory on the heap. Each block may be as large as all of a PC's memory.

extern crate std;

use std::vec::Vec;

use crate::dos::error::{Error, Result};

const ROW: usize = 16;
const MOST_ROWS: u16 = 640 * 64;

/// The start of a row: its index among the bytes.
pub type Place = usize;

pub struct Block(Vec<u8>);

impl Block {
    /// At least one row. It is not zero, so that a test notices code which counts on that.
    pub fn allocate(rows: u16) -> Result<Self> {
        if rows > MOST_ROWS {
            return Err(Error::OUT_OF_MEMORY);
        }
        Ok(Self(std::vec![0xA5; usize::from(rows.max(1)) * ROW]))
    }

    pub fn largest() -> u16 {
        MOST_ROWS
    }

    pub fn shrink(&mut self, rows: u16) {
        self.0.truncate(usize::from(rows.max(1)) * ROW);
    }

    #[inline]
    pub fn rows(&self) -> u16 {
        (self.0.len() / ROW) as u16
    }

    /// The highest offset from row 0 that lies within the block.
    #[inline]
    pub fn last(&self) -> u16 {
        (self.0.len().min(0x1_0000) - 1) as u16
    }

    #[inline]
    pub fn place(&self, row: u16) -> Place {
        usize::from(row) * ROW
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// No bytes may be asked for anywhere, as on the 8086.
    #[inline]
    pub(super) fn bytes(&self, place: Place, at: u16, count: usize) -> &[u8] {
        if count == 0 { &[] } else { &self.0[place + usize::from(at)..][..count] }
    }

    #[inline]
    pub(super) fn bytes_mut(&mut self, place: Place, at: u16, count: usize) -> &mut [u8] {
        if count == 0 { &mut [] } else { &mut self.0[place + usize::from(at)..][..count] }
    }
}

// These are unsafe only to match the 8086 side, which relies on the caller's check.
impl Block {
    #[inline]
    pub unsafe fn byte(&self, place: Place, at: u16) -> u8 {
        self.bytes(place, at, 1)[0]
    }

    #[inline]
    pub unsafe fn set_byte(&mut self, place: Place, at: u16, value: u8) {
        self.bytes_mut(place, at, 1)[0] = value;
    }

    #[inline]
    pub unsafe fn word(&self, place: Place, at: u16) -> u16 {
        let bytes = self.bytes(place, at, 2);
        u16::from_le_bytes([bytes[0], bytes[1]])
    }

    #[inline]
    pub unsafe fn set_word(&mut self, place: Place, at: u16, value: u16) {
        self.bytes_mut(place, at, 2).copy_from_slice(&value.to_le_bytes());
    }

    #[inline]
    pub unsafe fn read(&self, place: Place, at: u16, bytes: &mut [u8]) {
        bytes.copy_from_slice(self.bytes(place, at, bytes.len()));
    }

    #[inline]
    pub unsafe fn write(&mut self, place: Place, at: u16, bytes: &[u8]) {
        self.bytes_mut(place, at, bytes.len()).copy_from_slice(bytes);
    }
}
