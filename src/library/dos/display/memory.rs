//! Video memory.

use super::shapes::Rows;
use crate::dos::far::FarBlock;
use crate::dos::sys::display as sys;

/// An adapter's memory, by its segment. Staying within the picture is the caller's job.
#[derive(Clone, Copy)]
pub struct Memory(u16);

impl Memory {
    pub const EGA: Self = Self(0xA000);
    pub const HERCULES: Self = Self(0xB000);
    pub const CGA: Self = Self(0xB800);

    #[inline(always)]
    pub fn byte(self, at: u16) -> u8 {
        sys::byte(self.0, at)
    }

    #[inline(always)]
    pub fn set_byte(self, at: u16, value: u8) {
        sys::set_byte(self.0, at, value);
    }

    #[inline(always)]
    pub fn word(self, at: u16) -> u16 {
        sys::word(self.0, at)
    }

    #[inline(always)]
    pub fn set_word(self, at: u16, value: u16) {
        sys::set_word(self.0, at, value);
    }

    /// Repeats `word` over the first `bytes` of each row.
    #[inline(always)]
    pub fn fill(self, rows: Rows, bytes: u16, word: u16) {
        sys::fill(self.0, rows, bytes, word);
    }

    /// Copies the first `bytes` of each row to a buffer, where they lie `step` apart.
    #[inline(always)]
    pub fn save(self, rows: Rows, bytes: u16, to: &mut [u8], step: u16) {
        let to = &mut to[..rows.extent(bytes, step).into()];
        // SAFETY: the rows fit.
        unsafe { sys::save(self.0, rows, bytes, to, step) }
    }

    #[inline(always)]
    pub fn restore(self, rows: Rows, bytes: u16, from: &[u8], step: u16) {
        let from = &from[..rows.extent(bytes, step).into()];
        // SAFETY: the rows fit.
        unsafe { sys::restore(self.0, rows, bytes, from, step) }
    }

    /// Like [`save`](Self::save), to a block from an offset in one of its rows.
    #[inline(always)]
    pub fn save_far(self, rows: Rows, bytes: u16, to: (&mut FarBlock, u16, u16), step: u16) {
        let (block, row, at) = to;
        let place = block.span(row, at, rows.extent(bytes, step));
        // SAFETY: the rows fit.
        unsafe { sys::save_far(self.0, rows, bytes, (&mut block.0, place, at), step) }
    }

    #[inline(always)]
    pub fn restore_far(self, rows: Rows, bytes: u16, from: (&FarBlock, u16, u16), step: u16) {
        let (block, row, at) = from;
        let place = block.span(row, at, rows.extent(bytes, step));
        // SAFETY: the rows fit.
        unsafe { sys::restore_far(self.0, rows, bytes, (&block.0, place, at), step) }
    }
}
