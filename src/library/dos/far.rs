//! Blocks of memory from DOS (48h and 49h).

use super::call::{
    Registers, call, call_with, data_segment, dos_free, dos_query, far_copy, far_read_u8,
    far_read_u16, far_write_u8, far_write_u16, offset,
};
use super::{Error, Result};
use crate::base::FarMemory;

unsafe extern "C" {
    fn far_clear(segment: u16, paragraphs: u16);
}

/// Where a block is now. Zero `paragraphs` marks an unused slot.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Block {
    pub segment: u16,
    pub paragraphs: u16,
    /// The highest offset that lies within the block.
    last: u16,
}

/// Every live block. A swap frees them, and may bring them back at other addresses, so no other
/// place keeps their segments.
#[unsafe(export_name = "pilota_far_blocks")]
pub(super) static mut BLOCKS: [Block; 16] = [Block { segment: 0, paragraphs: 0, last: 0 }; 16];

/// Memory outside the data segment, used through [`FarMemory`] and freed when dropped. It stays
/// valid across a swap. Sixteen can be alive at once.
pub struct FarBlock(core::ptr::NonNull<Block>);

impl FarBlock {
    /// A zeroed block of `rows` times 16 bytes; at least one row.
    pub fn allocate(rows: u16) -> Result<Self> {
        let mut block = Self::allocate_uncleared(rows)?;
        block.clear();
        Ok(block)
    }

    /// Like [`allocate`](Self::allocate), but faster: the block holds whatever was there before.
    #[inline(never)]
    pub fn allocate_uncleared(rows: u16) -> Result<Self> {
        let paragraphs = rows.max(1);
        // SAFETY: nothing else refers to the table during this call.
        unsafe {
            let mut slots = (&raw mut BLOCKS).as_mut().into_iter().flatten();
            let slot = slots.find(|slot| slot.paragraphs == 0).ok_or(Error::OUT_OF_MEMORY)?;
            let segment = call(0x4800, 0, paragraphs, 0)?;
            *slot = Block { segment, paragraphs, last: last_offset(paragraphs) };
            Ok(Self(slot.into()))
        }
    }

    /// The most rows that [`allocate`](Self::allocate) could give now.
    pub fn largest() -> u16 {
        // SAFETY: the request always fails, and touches no memory.
        unsafe { dos_query(0x4800, 0, 0xFFFF) as u16 }
    }

    /// Gives back all but the first `rows` rows.
    pub fn shrink(&mut self, rows: u16) {
        let (segment, paragraphs) = (self.segment(), rows.min(self.rows()).max(1));
        let mut registers =
            Registers { ax: 0x4A00, bx: paragraphs, es: segment, ..Registers::default() };
        // SAFETY: the slot is ours, and no longer covers the part that is freed.
        unsafe {
            self.0.write(Block { segment, paragraphs, last: last_offset(paragraphs) });
            let _ = call_with(&mut registers);
        }
    }

    fn slot(&self) -> Block {
        // SAFETY: the pointer is into a static, and no reference to it is kept.
        unsafe { self.0.read() }
    }

    /// Valid until the next spawn.
    pub(super) fn segment(&self) -> u16 {
        self.slot().segment
    }

    /// The segment of `row`, after checking that `count` bytes from `offset` lie within both
    /// that segment and the block.
    #[inline(never)]
    pub(super) fn span(&self, row: u16, offset: u16, count: u16) -> u16 {
        if count > 0 {
            let last = offset.checked_add(count - 1);
            assert!(last.is_some_and(|last| last / 16 < self.rows().saturating_sub(row)));
        }
        self.segment().wrapping_add(row)
    }

    fn row_segment(&self, row: u16) -> u16 {
        assert!(row < self.rows());
        self.segment() + row
    }

    fn word_offset(&self, index: u16) -> u16 {
        assert!(index <= self.slot().last / 2);
        index * 2
    }
}

fn last_offset(paragraphs: u16) -> u16 {
    (paragraphs.min(0x1000) - 1) * 16 + 15
}

// SAFETY, for each access below: the address was checked to lie within the block.
impl FarMemory for FarBlock {
    fn rows(&self) -> u16 {
        self.slot().paragraphs
    }

    fn byte_at(&self, row: u16, offset: u16) -> u8 {
        unsafe { far_read_u8(self.span(row, offset, 1), offset) }
    }

    fn set_byte_at(&mut self, row: u16, offset: u16, value: u8) {
        unsafe { far_write_u8(self.span(row, offset, 1), offset, value) }
    }

    #[inline]
    fn byte(&self, index: u16) -> u8 {
        assert!(index <= self.slot().last);
        unsafe { far_read_u8(self.segment(), index) }
    }

    #[inline]
    fn set_byte(&mut self, index: u16, value: u8) {
        assert!(index <= self.slot().last);
        unsafe { far_write_u8(self.segment(), index, value) }
    }

    #[inline]
    fn word(&self, index: u16) -> u16 {
        unsafe { far_read_u16(self.segment(), self.word_offset(index)) }
    }

    #[inline]
    fn set_word(&mut self, index: u16, value: u16) {
        unsafe { far_write_u16(self.segment(), self.word_offset(index), value) }
    }

    #[inline]
    fn row_byte(&self, row: u16, column: u8) -> u8 {
        unsafe { far_read_u8(self.row_segment(row), (column % 16).into()) }
    }

    #[inline]
    fn set_row_byte(&mut self, row: u16, column: u8, value: u8) {
        unsafe { far_write_u8(self.row_segment(row), (column % 16).into(), value) }
    }

    #[inline]
    fn row_word(&self, row: u16, column: u8) -> u16 {
        unsafe { far_read_u16(self.row_segment(row), (column % 8 * 2).into()) }
    }

    #[inline]
    fn set_row_word(&mut self, row: u16, column: u8, value: u16) {
        unsafe { far_write_u16(self.row_segment(row), (column % 8 * 2).into(), value) }
    }

    fn read(&self, row: u16, from: u16, bytes: &mut [u8]) {
        let count = bytes.len() as u16;
        let segment = self.span(row, from, count);
        unsafe { far_copy(data_segment(), offset(bytes.as_mut_ptr()), segment, from, count) }
    }

    fn write(&mut self, row: u16, to: u16, bytes: &[u8]) {
        let count = bytes.len() as u16;
        unsafe { far_copy(self.span(row, to, count), to, data_segment(), offset(bytes), count) }
    }

    fn clear(&mut self) {
        unsafe { far_clear(self.segment(), self.rows()) }
    }
}

impl Drop for FarBlock {
    #[inline(never)]
    fn drop(&mut self) {
        // SAFETY: the block and its slot are ours, and are never used again.
        unsafe {
            dos_free(self.segment());
            self.0.as_mut().paragraphs = 0;
        }
    }
}
