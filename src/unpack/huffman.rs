//! Deflate's codes, as tables that take eight bits at a time.

use super::fault::{Cause, Result};

/// Enough for the worst set of codes: 660 entries for the literals and lengths.
const ENTRIES: usize = 768;
const LONGEST: usize = 15;

/// In an entry's step: its value is not a literal, but the number of a length or a distance.
pub const OTHER: u8 = 0x40;
/// The code goes on in a table of its own. That has an index of as many bits as the step says, and
/// starts at twice the value past the first table.
pub const LINK: u8 = 0x80;
/// The bits of a step that count the code's.
pub const BITS: u8 = 0x0F;
/// The value of what is no code.
const INVALID: u8 = u8::MAX;

/// By the next bits of the input, lowest first, how many of them a code has and what it means.
pub struct Table {
    pub steps: [u8; ENTRIES],
    pub values: [u8; ENTRIES],
}

impl Table {
    pub const ZERO: Self = Self { steps: [0; _], values: [0; _] };

    /// Makes the table of codes with these `lengths`, of which the first `literals` are literals.
    #[inline(never)]
    pub fn build(&mut self, lengths: &[u8], literals: usize) -> Result<()> {
        let (mut counts, mut sorted) = ([0u16; LONGEST + 1], [0u16; 288]);
        lengths.iter().for_each(|&length| counts[usize::from(length % 16)] += 1);
        let (mut places, mut room, mut total) = ([0; LONGEST + 1], 1u16, 0);
        for length in 1..=LONGEST {
            room = (room * 2).checked_sub(counts[length]).ok_or(Cause::Damaged)?;
            (places[length], total) = (total, total + counts[length]);
        }
        for (&length, symbol) in lengths.iter().zip(0..).filter(|(length, _)| **length != 0) {
            let place = &mut places[usize::from(length % 16)];
            sorted[usize::from(*place)] = symbol;
            *place += 1;
        }
        if room > 0 {
            self.steps.fill(OTHER);
            self.values.fill(INVALID);
        }
        // The code is kept with its first bit lowest, as the input has it.
        let (mut code, mut free, mut linked) = (0u16, 256, (u16::MAX, 0, 0));
        for &symbol in &sorted[..total.into()] {
            let length = lengths[usize::from(symbol)];
            let (kind, value) = match usize::from(symbol).checked_sub(literals) {
                Some(other) => (OTHER, other as u8),
                None => (0, symbol as u8),
            };
            if length <= 8 {
                self.spread(code.into(), 256, 1 << length, kind | length, value);
            } else {
                if linked.0 != code % 256 {
                    let bits = bits_for(&counts, length);
                    (linked, free) = ((code % 256, free, free + (1 << bits)), free + (1 << bits));
                    if free > ENTRIES {
                        return Err(Cause::Damaged.into());
                    }
                    self.spread(
                        linked.0.into(),
                        256,
                        256,
                        LINK | bits,
                        ((linked.1 - 256) / 2) as u8,
                    );
                }
                self.spread(
                    linked.1 + usize::from(code >> 8),
                    linked.2,
                    1 << (length - 8),
                    kind | (length - 8),
                    value,
                );
            }
            counts[usize::from(length % 16)] -= 1;
            let mut bit = 1 << (length - 1);
            while code & bit != 0 {
                (code, bit) = (code ^ bit, bit >> 1);
            }
            code |= bit;
        }
        Ok(())
    }

    /// Sets every entry that is `stride` apart, from `first` up to `end`.
    #[inline(never)]
    fn spread(&mut self, mut first: usize, end: usize, stride: usize, step: u8, value: u8) {
        while first < end.min(ENTRIES) {
            (self.steps[first], self.values[first]) = (step, value);
            first += stride;
        }
    }
}

/// The bits of the linked table that begins with a code of this length, given the codes to come.
fn bits_for(counts: &[u16; LONGEST + 1], mut length: u8) -> u8 {
    let mut room = 1u16 << (length - 8);
    while usize::from(length) < LONGEST && room > counts[usize::from(length % 16)] {
        room = (room - counts[usize::from(length % 16)]) * 2;
        length += 1;
    }
    length - 8
}
