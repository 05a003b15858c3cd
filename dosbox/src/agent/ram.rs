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
        // SAFETY: the address lies in the mapping, which lives as long as `self`, and this process
        // touches it only through atomics.
        unsafe { AtomicU8::from_ptr(self.0.as_mut_ptr().add(address % self.0.len())) }
    }

    pub fn byte(&self, address: usize) -> u8 {
        self.cell(address).load(Ordering::Acquire)
    }

    pub fn bytes(&self, address: usize, length: usize) -> Vec<u8> {
        (address..address + length).map(|address| self.byte(address)).collect()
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
