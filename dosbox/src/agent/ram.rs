//! The guest's RAM, which DOSBox-X keeps in a file that both processes map.

use std::fs::File;
use std::path::Path;
use std::sync::atomic::{AtomicU8, Ordering};

use memmap2::MmapRaw;

const FIRST_MEGABYTE: usize = 1 << 20;

pub struct Ram(MmapRaw);

impl Ram {
    /// Maps the file, once the emulator has given it its size.
    pub fn map(path: &Path) -> Option<Self> {
        let file = File::options().read(true).write(true).open(path).ok()?;
        MmapRaw::map_raw(&file).ok().filter(|map| map.len() >= FIRST_MEGABYTE).map(Self)
    }

    /// Addresses wrap at the end of memory, as on an 8086.
    fn cell(&self, address: usize) -> &AtomicU8 {
        // SAFETY: the address lies in the mapping, which lives as long as `self`.
        unsafe { AtomicU8::from_ptr(self.0.as_mut_ptr().add(address % self.0.len())) }
    }

    pub fn byte(&self, address: usize) -> u8 {
        self.cell(address).load(Ordering::Acquire)
    }

    /// A copy in one piece, for memory that the guest is not writing.
    pub fn bytes(&self, address: usize, length: usize) -> Vec<u8> {
        assert!(address + length <= self.0.len(), "the guest has no memory at {address:X}h");
        // SAFETY: the range lies in the mapping, and every bit pattern is a byte.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().add(address), length) }.to_vec()
    }

    pub fn set_byte(&self, address: usize, value: u8) {
        self.cell(address).store(value, Ordering::Release);
    }

    pub fn set_word(&self, address: usize, value: u16) {
        self.write(address, &value.to_le_bytes());
    }

    pub fn write(&self, address: usize, bytes: &[u8]) {
        for (address, &byte) in (address..).zip(bytes) {
            self.set_byte(address, byte);
        }
    }
}
