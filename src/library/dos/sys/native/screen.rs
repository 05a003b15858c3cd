//! Copies of the thread's screen.

use super::video::{CELLS, Cells, plain};
use crate::dos::error::Result;

pub struct Snapshot(Cells);

impl Snapshot {
    pub fn save() -> Result<Self> {
        Ok(Self(CELLS.with_borrow(|cells| *cells)))
    }

    pub fn restore(&self) {
        CELLS.set(self.0);
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        self.restore();
    }
}

pub struct Picture(Cells);

impl Picture {
    pub fn take() -> Option<Self> {
        Some(Self(CELLS.with_borrow(|cells| *cells)))
    }

    pub fn show(&self) {
        CELLS.set(self.0);
    }
}

pub fn reset() {
    fill(b' ');
}

pub fn fill(character: u8) {
    CELLS.set(plain(character));
}
