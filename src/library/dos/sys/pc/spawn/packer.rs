//! Appending bytes to far memory.

use crate::dos::sys::pc::call::far_write_u8;

pub(super) struct Packer {
    segment: u16,
    offset: u16,
}

impl Packer {
    /// # Safety
    /// All that will be added must fit into memory that is ours, from this address on.
    pub unsafe fn new(segment: u16, offset: u16) -> Self {
        Self { segment, offset }
    }

    pub fn segment(&self) -> u16 {
        self.segment
    }

    /// Where the next byte goes.
    pub fn offset(&self) -> u16 {
        self.offset
    }

    /// Returns where the byte went.
    #[inline(never)]
    pub fn push(&mut self, byte: u8) -> u16 {
        let at = self.offset;
        // SAFETY: promised to `new`.
        unsafe { far_write_u8(self.segment, at, byte) };
        self.offset += 1;
        at
    }

    /// Returns where the first byte went.
    #[inline(never)]
    pub fn add(&mut self, bytes: &[u8]) -> u16 {
        let at = self.offset;
        for &byte in bytes {
            self.push(byte);
        }
        at
    }
}
