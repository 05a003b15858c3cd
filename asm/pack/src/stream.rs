//! The packed stream, which is like that of ZX0.
//!
//! A number is a 1 followed by its other binary digits, each after a 0 bit; a 1 bit ends it. The
//! stream begins with literals, and each step ends with a bit that says what comes next:
//!
//! | Step | Holds | Then 0 | Then 1 |
//! |---|---|---|---|
//! | Literals | Their number, and the bytes | Repeat | Match |
//! | Repeat | A length, for the last distance | Literals | Match |
//! | Match | The distance / 512 + 1; its ninth bit; a byte of its low eight; the length - 1 | Literals | Match |
//!
//! A distance of 0 ends the stream. Bits are gathered in bytes that lie where the first is needed.

pub const FARTHEST: usize = 0xFFFF;
pub const FIRST_DISTANCE: usize = 1;

#[derive(Clone, Copy)]
pub enum Step {
    Literals(usize),
    Repeat(usize),
    Match { distance: usize, length: usize },
}

impl Step {
    pub fn length(self) -> usize {
        let (Self::Literals(length) | Self::Repeat(length) | Self::Match { length, .. }) = self;
        length
    }

    /// What it takes of the stream.
    pub fn bits(self) -> u32 {
        let number = |value: usize| 2 * value.ilog2() + 1;
        1 + match self {
            Self::Literals(length) => number(length) + 8 * length as u32,
            Self::Repeat(length) => number(length),
            Self::Match { distance, length } => number(distance / 512 + 1) + 9 + number(length - 1),
        }
    }
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    /// The byte that gathers bits, and its next free one.
    gathering: usize,
    mask: u8,
}

impl Writer {
    fn bit(&mut self, is_set: bool) {
        if self.mask == 0 {
            (self.gathering, self.mask) = (self.bytes.len(), 0x80);
            self.bytes.push(0);
        }
        self.bytes[self.gathering] |= if is_set { self.mask } else { 0 };
        self.mask >>= 1;
    }

    fn number(&mut self, value: usize) {
        let digits = (0..value.ilog2()).rev().flat_map(|place| [false, value >> place & 1 == 1]);
        digits.chain([true]).for_each(|bit| self.bit(bit));
    }

    fn distance(&mut self, distance: usize) {
        self.bit(true);
        self.number(distance / 512 + 1);
        self.bit(distance & 256 != 0);
        self.bytes.push(distance as u8);
    }
}

/// The stream, and the most by which what is left of it is ever longer than what is left to unpack.
pub fn encode(data: &[u8], steps: &[Step]) -> (Vec<u8>, usize) {
    let (mut out, mut done, mut lead) = (Writer::default(), 0, 0);
    for &step in steps {
        match step {
            Step::Literals(length) => {
                if done > 0 {
                    out.bit(false);
                }
                out.number(length);
                out.bytes.extend(&data[done..done + length]);
            }
            Step::Repeat(length) => {
                out.bit(false);
                out.number(length);
            }
            Step::Match { distance, length } => {
                out.distance(distance);
                out.number(length - 1);
            }
        }
        done += step.length();
        lead = lead.max(done.saturating_sub(out.bytes.len()));
    }
    out.distance(0);
    let overhang = (lead + out.bytes.len()).saturating_sub(data.len());
    (out.bytes, overhang)
}
