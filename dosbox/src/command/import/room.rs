//! How much of a DOS disk is left.

use std::path::Path;

use pilota_dosbox::{Result, fail};
use walkdir::WalkDir;

pub const MEGABYTE: u64 = 1 << 20;
/// DOS's own files, its tables, and the index's last chapter.
const RESERVED: u64 = 300 * 1024;
/// An entry's part of the INI, of the index and of the ledger, and of the INI's draft as it is saved.
const BYTES_AN_ENTRY: u64 = 450;

/// Reads a size such as `360K`, `32M`, `2 GB` or a number of bytes.
pub fn parse_size(text: &str) -> std::result::Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(
        text.find(|letter: char| !letter.is_ascii_digit() && letter != '.').unwrap_or(text.len()),
    );
    let power = ["", "K", "M", "G"]
        .iter()
        .position(|known| *known == unit.trim().trim_end_matches(['B', 'I']));
    let size = number
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * 1024f64.powi(power as i32));
    size.map(|size| size as u64).ok_or("a size is a number with K, M or G, as in 32M")
}

pub struct Room {
    free: u64,
    cluster: u64,
}

impl Room {
    /// What a disk of `size` has left beside the collection at `to`.
    pub fn of(to: &Path, size: Option<u64>) -> Result<Self> {
        let Some(size) = size else { return Ok(Self { free: u64::MAX, cluster: 1 }) };
        // As FORMAT makes them: for a floppy, with 12 bits, and with 16.
        let cluster = match size / MEGABYTE {
            ..3 => 1024,
            3..16 => 4096,
            _ => (size / 0x1_0000).next_power_of_two().max(2048),
        };
        let mut this =
            Self { free: size.saturating_sub(RESERVED.min(size / 8) + size / 1024), cluster };
        let sizes = WalkDir::new(to)
            .into_iter()
            .flatten()
            .map(|entry| entry.metadata().map_or(0, |it| if it.is_dir() { 1 } else { it.len() }));
        if !this.take(sizes) {
            fail!("{} does not fit {size} bytes as it is", to.display());
        }
        Ok(this)
    }

    /// That of a disk with so many `free` bytes, less some for the menu's index.
    pub fn left(free: u64, cluster: u64) -> Self {
        Self { free: free.saturating_sub(8 * cluster + free / 1024), cluster }
    }

    /// No more than the `real` disk has, if there is one.
    pub fn within(self, real: Option<Self>) -> Self {
        match real {
            Some(real) => Self { free: real.free.min(self.free), ..real },
            None => self,
        }
    }

    /// Takes room for a game whose files have these sizes, if there is enough.
    pub fn take(&mut self, sizes: impl Iterator<Item = u64>) -> bool {
        let needed = sizes.map(|size| size.next_multiple_of(self.cluster) + 32).sum::<u64>()
            + BYTES_AN_ENTRY;
        self.free.checked_sub(needed).inspect(|&left| self.free = left).is_some()
    }
}
