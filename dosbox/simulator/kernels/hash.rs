//! A hash table with linear probing counts short names, and is then asked for others.
#![no_std]

const SLOTS: usize = 512;
const LONGEST: usize = 7;
const ROUNDS: usize = 600;

#[derive(Clone, Copy, Default)]
struct Entry {
    name: [u8; LONGEST],
    length: u8,
    /// Zero in a free slot.
    count: u16,
}

struct Table {
    entries: [Entry; SLOTS],
}

fn hash(name: &[u8]) -> u16 {
    name.iter().fold(5381, |hash, &letter| hash.wrapping_mul(33) ^ u16::from(letter))
}

impl Table {
    /// The slot that holds `name`, or the free one where it belongs.
    fn slot(&self, name: &[u8]) -> usize {
        let mut slot = usize::from(hash(name)) % SLOTS;
        loop {
            let entry = &self.entries[slot];
            if entry.count == 0 || entry.name[..usize::from(entry.length)] == *name {
                return slot;
            }
            slot = (slot + 1) % SLOTS;
        }
    }

    fn add(&mut self, name: &[u8]) {
        let entry = &mut self.entries[self.slot(name)];
        if entry.count == 0 {
            entry.name[..name.len()].copy_from_slice(name);
            entry.length = name.len() as u8;
        }
        entry.count += 1;
    }

    fn count(&self, name: &[u8]) -> u16 {
        self.entries[self.slot(name)].count
    }
}

/// Spells one of 512 names.
fn next_name<'a>(seed: &mut u16, buffer: &'a mut [u8; LONGEST]) -> &'a [u8] {
    *seed = seed.wrapping_mul(25173).wrapping_add(13849);
    let mut number = *seed >> 7;
    let name = &mut buffer[..4 + usize::from(number & 3)];
    for letter in name.iter_mut() {
        *letter = b'a' + (number & 15) as u8;
        number >>= 2;
    }
    name
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut table = Table { entries: [Entry::default(); SLOTS] };
    let mut buffer = [0; LONGEST];
    for _ in 0..ROUNDS {
        table.add(next_name(&mut seed, &mut buffer));
    }
    (0..ROUNDS / 2).fold(0, |sum, _| {
        sum.wrapping_mul(3).wrapping_add(table.count(next_name(&mut seed, &mut buffer)))
    })
}
