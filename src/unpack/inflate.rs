//! Deflate, as RFC 1951 describes it.

use super::fault::{Cause, Result};
use super::huffman::{BITS, LINK, OTHER, Table};

/// A little short of deflate's window, which is larger than any value on the 8086.
pub const WINDOW: usize = 0x7FFE;
const INPUT: usize = 4096;

/// Where a member comes from and goes to.
pub trait Stream {
    /// Fills `buffer` with more input; past its end with anything, until that proves it cut short.
    fn read(&mut self, buffer: &mut [u8]) -> Result<()>;

    /// Takes output.
    fn write(&mut self, bytes: &[u8]) -> Result<()>;

    /// The byte of the output that was written `distance` before the end, where 1 is the last.
    fn recall(&mut self, distance: u16) -> Result<u8>;
}

/// The buffers and tables, but for the window.
pub struct Inflater {
    input: [u8; INPUT],
    literals: Table,
    distances: Table,
    bits: Bits,
    /// Where in the window the next byte goes, and whether that has been filled before.
    out: usize,
    has_wrapped: bool,
}

/// The input that has not been used: up to 16 bits, lowest first, and the place of the next byte.
#[derive(Clone, Copy)]
struct Bits {
    word: u16,
    count: u8,
    next: usize,
}

/// What [`expand_codes`](Inflater::expand_codes) stopped for.
enum Pause {
    /// The input is nearly used up, or the window is full.
    Buffers,
    /// A match that does not lie in one piece of the window.
    Match {
        length: usize,
        distance: u16,
    },
    End,
    Invalid,
}

/// A shorter match is copied sooner than a string instruction is set up.
const SHORT_MATCH: usize = 6;
/// The most input that a length and a distance take, with what is read ahead.
const MARGIN: usize = 8;

const fn bases<const N: usize>(first: u16, extra: &[u8; N]) -> [u16; N] {
    let (mut bases, mut at) = ([first; N], 1);
    while at < N {
        bases[at] = bases[at - 1] + (1 << extra[at - 1]);
        at += 1;
    }
    bases
}

/// By the number of a length, from 1, or of a distance: its extra bits and its least value.
static LENGTH_BITS: [u8; 29] =
    [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 0];
static LENGTHS: [u16; 29] = {
    let mut lengths = bases(3, &LENGTH_BITS);
    lengths[28] = 258;
    lengths
};
static DISTANCE_BITS: [u8; 30] = [
    0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13,
    13,
];
static DISTANCES: [u16; 30] = bases(1, &DISTANCE_BITS);
static MASKS: [u8; 16] = [0, 1, 3, 7, 15, 31, 63, 127, 255, 255, 255, 255, 255, 255, 255, 255];

impl Bits {
    /// The next eight bits.
    #[inline(always)]
    fn peek(&mut self, input: &[u8; INPUT]) -> u8 {
        if self.count < 8 {
            self.word |= u16::from(input[self.next % INPUT]).wrapping_shl(self.count.into());
            self.next += 1;
            self.count += 8;
        }
        self.word as u8
    }

    #[inline(always)]
    fn skip(&mut self, count: u8) {
        self.word = self.word.wrapping_shr(count.into());
        self.count -= count;
    }

    /// Takes up to eight bits.
    #[inline(always)]
    fn take(&mut self, input: &[u8; INPUT], count: u8) -> u8 {
        let value = self.peek(input) & MASKS[usize::from(count % 16)];
        self.skip(count);
        value
    }

    /// Takes a code whose first table's entry has this `step` and `value`, and returns its own.
    #[inline(always)]
    fn finish(
        &mut self,
        input: &[u8; INPUT],
        table: &Table,
        mut step: u8,
        mut value: u8,
    ) -> (u8, u8) {
        if step >= LINK {
            self.skip(8);
            let index = 256
                + 2 * usize::from(value)
                + usize::from(self.peek(input) & MASKS[usize::from(step % 16)]);
            (step, value) = (table.steps[index], table.values[index]);
        }
        self.skip(step & BITS);
        (step, value)
    }

    /// Takes a code of a table that has no literals, and returns its value.
    #[inline(always)]
    fn decode(&mut self, input: &[u8; INPUT], table: &Table) -> u8 {
        let index = usize::from(self.peek(input));
        self.finish(input, table, table.steps[index], table.values[index]).1
    }
}

impl Inflater {
    /// All zero bytes.
    pub const ZERO: Self = Self {
        input: [0; _],
        literals: Table::ZERO,
        distances: Table::ZERO,
        bits: Bits { word: 0, count: 0, next: 0 },
        out: 0,
        has_wrapped: false,
    };

    /// Inflates one member.
    #[inline(never)]
    pub fn inflate(&mut self, window: &mut [u8; WINDOW], stream: &mut impl Stream) -> Result<()> {
        (self.bits, self.out, self.has_wrapped) =
            (Bits { word: 0, count: 0, next: INPUT }, 0, false);
        loop {
            let header = self.take(stream, 3)?;
            match header >> 1 {
                0 => self.copy_block(window, stream)?,
                1 => self.use_fixed_codes().and_then(|()| self.expand_block(window, stream))?,
                2 => self.read_codes(stream).and_then(|()| self.expand_block(window, stream))?,
                _ => return Err(Cause::Damaged.into()),
            }
            if header & 1 != 0 {
                return stream.write(&window[..self.out]);
            }
        }
    }

    /// Makes sure of [`MARGIN`] bytes of input.
    #[inline(never)]
    fn provide(&mut self, stream: &mut impl Stream) -> Result<()> {
        if self.bits.next > INPUT - MARGIN {
            self.input.copy_within(self.bits.next.., 0);
            stream.read(&mut self.input[INPUT - self.bits.next..])?;
            self.bits.next = 0;
        }
        Ok(())
    }

    #[inline(never)]
    fn take(&mut self, stream: &mut impl Stream, count: u8) -> Result<u8> {
        self.provide(stream)?;
        Ok(self.bits.take(&self.input, count))
    }

    /// Writes the window out if it is full.
    #[inline(never)]
    fn drain(&mut self, window: &[u8; WINDOW], stream: &mut impl Stream) -> Result<()> {
        if self.out == WINDOW {
            stream.write(window)?;
            (self.out, self.has_wrapped) = (0, true);
        }
        Ok(())
    }

    fn copy_block(&mut self, window: &mut [u8; WINDOW], stream: &mut impl Stream) -> Result<()> {
        self.bits.skip(self.bits.count % 8);
        let mut header = [0; 4];
        for byte in &mut header {
            *byte = self.take(stream, 8)?;
        }
        let mut left = u16::from_le_bytes([header[0], header[1]]);
        if left != !u16::from_le_bytes([header[2], header[3]]) {
            return Err(Cause::Damaged.into());
        }
        while left > 0 {
            self.provide(stream).and_then(|()| self.drain(window, stream))?;
            let count = usize::from(left).min(INPUT - self.bits.next).min(WINDOW - self.out);
            window[self.out..][..count].copy_from_slice(&self.input[self.bits.next..][..count]);
            (self.out, self.bits.next, left) =
                (self.out + count, self.bits.next + count, left - count as u16);
        }
        Ok(())
    }

    fn use_fixed_codes(&mut self) -> Result<()> {
        let mut lengths = [8; 288];
        lengths[144..256].fill(9);
        lengths[256..280].fill(7);
        self.literals.build(&lengths, 256).and(self.distances.build(&[5; 32], 0))
    }

    #[inline(never)]
    fn read_codes(&mut self, stream: &mut impl Stream) -> Result<()> {
        const ORDER: [u8; 19] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
        let literals = 257 + usize::from(self.take(stream, 5)?);
        let total = literals + 1 + usize::from(self.take(stream, 5)?);
        let mut lengths = [0; 320];
        for &symbol in ORDER.iter().take(4 + usize::from(self.take(stream, 4)?)) {
            lengths[usize::from(symbol)] = self.take(stream, 3)?;
        }
        self.distances.build(&lengths[..ORDER.len()], 0)?;
        let mut done = 0;
        while done < total {
            self.provide(stream)?;
            let (length, repeats) = match self.bits.decode(&self.input, &self.distances) {
                length @ ..16 => {
                    lengths[done] = length;
                    done += 1;
                    continue;
                }
                16 if done > 0 => (lengths[done - 1], 3 + self.take(stream, 2)?),
                17 => (0, 3 + self.take(stream, 3)?),
                18 => (0, 11 + self.take(stream, 7)?),
                _ => return Err(Cause::Damaged.into()),
            };
            lengths[..total]
                .get_mut(done..done + usize::from(repeats))
                .ok_or(Cause::Damaged)?
                .fill(length);
            done += usize::from(repeats);
        }
        self.literals
            .build(&lengths[..literals], 256)
            .and(self.distances.build(&lengths[literals..total], 0))
    }

    #[inline(never)]
    fn expand_block(&mut self, window: &mut [u8; WINDOW], stream: &mut impl Stream) -> Result<()> {
        loop {
            self.provide(stream).and_then(|()| self.drain(window, stream))?;
            match self.expand_codes(window) {
                Pause::Buffers => {}
                Pause::Match { length, distance } => {
                    self.copy_round(window, stream, length, distance)?
                }
                Pause::End => return Ok(()),
                Pause::Invalid => return Err(Cause::Damaged.into()),
            }
        }
    }

    /// Nearly all of the time goes here, so it keeps its state in locals.
    #[inline(never)]
    fn expand_codes(&mut self, window: &mut [u8; WINDOW]) -> Pause {
        let (mut bits, mut out, input) = (self.bits, self.out, &self.input);
        let pause = loop {
            if bits.next > INPUT - MARGIN || out >= WINDOW {
                break Pause::Buffers;
            }
            let index = usize::from(bits.peek(input));
            let (step, value) = (self.literals.steps[index], self.literals.values[index]);
            if step < OTHER {
                bits.skip(step);
                (window[out], out) = (value, out + 1);
                continue;
            }
            let (step, value) = bits.finish(input, &self.literals, step, value);
            if step < OTHER {
                (window[out], out) = (value, out + 1);
                continue;
            }
            let number = usize::from(value).wrapping_sub(1);
            let mut length = usize::from(value) + 2;
            if number >= 8 {
                let Some(&least) = LENGTHS.get(number) else {
                    break if value == 0 { Pause::End } else { Pause::Invalid };
                };
                length = usize::from(least) + usize::from(bits.take(input, LENGTH_BITS[number]));
            }
            let number = usize::from(bits.decode(input, &self.distances));
            let Some(&least) = DISTANCES.get(number) else { break Pause::Invalid };
            let extra = DISTANCE_BITS[number];
            let distance = least
                + if extra > 8 {
                    u16::from_le_bytes([bits.take(input, 8), bits.take(input, extra - 8)])
                } else {
                    bits.take(input, extra).into()
                };
            let mut from = out.wrapping_sub(distance.into());
            if usize::from(distance) > out {
                from = from.wrapping_add(WINDOW);
                if from < out || from > WINDOW - length || !self.has_wrapped {
                    break Pause::Match { length, distance };
                }
            }
            if out + length > WINDOW {
                break Pause::Match { length, distance };
            }
            if length < SHORT_MATCH {
                for at in 0..length {
                    window[out + at] = window[from + at];
                }
            } else {
                copy_long(window, from, out, length);
            }
            out += length;
        };
        (self.bits, self.out) = (bits, out);
        pause
    }

    /// Copies a match byte by byte, round the end of the window.
    #[inline(never)]
    fn copy_round(
        &mut self,
        window: &mut [u8; WINDOW],
        stream: &mut impl Stream,
        length: usize,
        distance: u16,
    ) -> Result<()> {
        if usize::from(distance) > self.out && !self.has_wrapped {
            return Err(Cause::Damaged.into());
        }
        for _ in 0..length {
            self.drain(window, stream)?;
            window[self.out] = match self.out.checked_sub(distance.into()) {
                Some(from) => window[from],
                None if usize::from(distance) > WINDOW => {
                    stream.recall(distance - self.out as u16)?
                }
                None => window[self.out + WINDOW - usize::from(distance)],
            };
            self.out += 1;
        }
        Ok(())
    }
}

/// Copies a match. One that overlaps itself repeats, so each piece can be twice the one before.
#[inline(never)]
fn copy_long(window: &mut [u8; WINDOW], from: usize, mut to: usize, mut length: usize) {
    while length > 0 {
        let piece = if from < to { length.min(to - from) } else { length };
        window.copy_within(from..from + piece, to);
        (to, length) = (to + piece, length - piece);
    }
}
