//! The solver's memory on the host.

use pilota_programs::games::connect4::standard::{Finding, Memory, Position};

/// Positions with so many stones go to a part that fits the processor's cache.
const LATE: u8 = 26;
const LATE_SLOTS: usize = 1 << 16;
const KEY_BITS: u32 = 49;

/// Each slot has the whole key, the finding, and a quarter of the number of stones.
pub struct Table {
    /// In pairs: the first keeps the position with fewer stones, and the second the latest.
    early: Vec<[u64; 2]>,
    late: Vec<u64>,
}

impl Table {
    /// One of about `megabytes`, a power of two.
    pub fn new(megabytes: usize) -> Self {
        Self { early: vec![[0; 2]; megabytes << 16], late: vec![0; LATE_SLOTS] }
    }

    pub fn clear(&mut self) {
        self.early.fill([0; 2]);
        self.late.fill(0);
    }
}

/// The same for a position and its mirror image, and whether it is that of the image.
fn key(position: &Position) -> (u64, bool) {
    let codes = position.key().map(u64::from);
    let join = |key: u64, code: u64| key << 7 | code;
    let (plain, mirrored) =
        (codes.into_iter().fold(0, join), codes.into_iter().rev().fold(0, join));
    (plain.min(mirrored), mirrored < plain)
}

fn hash(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize
}

fn reflect(note: u8, is_mirrored: bool) -> u8 {
    if is_mirrored { note & 8 | (6 - note % 8) } else { note }
}

fn holds(slot: u64, key: u64) -> bool {
    slot % (1 << KEY_BITS) == key
}

impl Memory for Table {
    fn find(&self, position: &Position) -> Option<Finding> {
        let (key, is_mirrored) = key(position);
        let slots = match position.stones() {
            LATE.. => [self.late[hash(key) % LATE_SLOTS], 0],
            _ => self.early[hash(key) & (self.early.len() - 1)],
        };
        let rest = slots.into_iter().find(|&slot| holds(slot, key))? >> KEY_BITS;
        let note = reflect((rest >> 7) as u8 % 16, is_mirrored);
        Some(Finding { value: (rest % 128) as i8 - 64, note })
    }

    fn store(&mut self, position: &Position, finding: Finding) {
        let ((key, is_mirrored), stones) = (key(position), position.stones());
        let (note, age) =
            (u64::from(reflect(finding.note, is_mirrored)), 15 - u64::from(stones / 4));
        let slot = (age << 11 | note << 7 | (finding.value + 64) as u64) << KEY_BITS | key;
        if stones >= LATE {
            self.late[hash(key) % LATE_SLOTS] = slot;
            return;
        }
        let index = hash(key) & (self.early.len() - 1);
        let [first, second] = &mut self.early[index];
        if holds(*first, key) {
            *first = slot;
        } else if age >= *first >> 60 {
            *second = std::mem::replace(first, slot);
        } else {
            *second = slot;
        }
    }
}
