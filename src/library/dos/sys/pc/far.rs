//! Blocks of memory from DOS (48h and 49h).

use super::call::{
    Registers, call, call_with, data_segment, dos_free, dos_query, far_copy, far_read_u8,
    far_read_u16, far_write_u8, far_write_u16, offset,
};
use crate::dos::error::{Error, Result};

unsafe extern "C" {
    fn far_clear(segment: u16, paragraphs: u16);
}

/// Where a block is now. Zero `paragraphs` marks an unused slot.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Slot {
    pub segment: u16,
    pub paragraphs: u16,
    /// The highest offset that lies within the block.
    last: u16,
}

/// Every live block. A swap frees them, and may bring them back at other addresses, so no other
/// place keeps their segments.
#[unsafe(export_name = "pilota_far_blocks")]
pub(super) static mut BLOCKS: [Slot; 16] = [Slot { segment: 0, paragraphs: 0, last: 0 }; 16];

/// The start of a row: its segment, which is valid until the next spawn.
pub type Place = u16;

pub struct Block(core::ptr::NonNull<Slot>);

impl Block {
    /// At least one row, not cleared.
    #[inline(never)]
    pub fn allocate(rows: u16) -> Result<Self> {
        let paragraphs = rows.max(1);
        // SAFETY: nothing else refers to the table during this call.
        unsafe {
            let mut slots = (&raw mut BLOCKS).as_mut().into_iter().flatten();
            let slot = slots.find(|slot| slot.paragraphs == 0).ok_or(Error::OUT_OF_MEMORY)?;
            let segment = call(0x4800, 0, paragraphs, 0)?;
            *slot = Slot { segment, paragraphs, last: last_offset(paragraphs) };
            Ok(Self(slot.into()))
        }
    }

    pub fn largest() -> u16 {
        // SAFETY: the request always fails, and touches no memory.
        unsafe { dos_query(0x4800, 0, 0xFFFF) as u16 }
    }

    pub fn shrink(&mut self, rows: u16) {
        let (segment, paragraphs) = (self.segment(), rows.min(self.rows()).max(1));
        let mut registers =
            Registers { ax: 0x4A00, bx: paragraphs, es: segment, ..Registers::default() };
        // SAFETY: the slot is ours, and no longer covers the part that is freed.
        unsafe {
            self.0.write(Slot { segment, paragraphs, last: last_offset(paragraphs) });
            let _ = call_with(&mut registers);
        }
    }

    #[inline]
    fn slot(&self) -> Slot {
        // SAFETY: the pointer is into a static, and no reference to it is kept.
        unsafe { self.0.read() }
    }

    /// Keeps the block for good, and returns where its segment can always be read.
    pub(super) fn leak(self) -> *const u16 {
        core::mem::ManuallyDrop::new(self).0.as_ptr().cast()
    }

    /// Valid until the next spawn.
    #[inline]
    pub(super) fn segment(&self) -> u16 {
        self.slot().segment
    }

    #[inline]
    pub fn rows(&self) -> u16 {
        self.slot().paragraphs
    }

    /// The highest offset from row 0 that lies within the block.
    #[inline]
    pub fn last(&self) -> u16 {
        self.slot().last
    }

    #[inline]
    pub fn place(&self, row: u16) -> Place {
        self.segment().wrapping_add(row)
    }

    pub fn clear(&mut self) {
        // SAFETY: the paragraphs are ours.
        unsafe { far_clear(self.segment(), self.rows()) }
    }
}

// SAFETY, for each access: the caller has checked that it lies within the block.
impl Block {
    #[inline]
    pub unsafe fn byte(&self, place: Place, at: u16) -> u8 {
        unsafe { far_read_u8(place, at) }
    }

    #[inline]
    pub unsafe fn set_byte(&mut self, place: Place, at: u16, value: u8) {
        unsafe { far_write_u8(place, at, value) }
    }

    #[inline]
    pub unsafe fn word(&self, place: Place, at: u16) -> u16 {
        unsafe { far_read_u16(place, at) }
    }

    #[inline]
    pub unsafe fn set_word(&mut self, place: Place, at: u16, value: u16) {
        unsafe { far_write_u16(place, at, value) }
    }

    #[inline]
    pub unsafe fn read(&self, place: Place, at: u16, bytes: &mut [u8]) {
        let count = bytes.len() as u16;
        unsafe { far_copy(data_segment(), offset(bytes.as_mut_ptr()), place, at, count) }
    }

    #[inline]
    pub unsafe fn write(&mut self, place: Place, at: u16, bytes: &[u8]) {
        unsafe { far_copy(place, at, data_segment(), offset(bytes), bytes.len() as u16) }
    }
}

fn last_offset(paragraphs: u16) -> u16 {
    (paragraphs.min(0x1000) - 1) * 16 + 15
}

impl Drop for Block {
    #[inline(never)]
    fn drop(&mut self) {
        // SAFETY: the block and its slot are ours, and are never used again.
        unsafe {
            dos_free(self.segment());
            self.0.as_mut().paragraphs = 0;
        }
    }
}
