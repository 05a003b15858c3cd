//! The four ways in which adapters hold pixels.
//!
//! Shapes are drawn by *octets*: eight pixels from an x that is divisible by 8, each a bit of a
//! byte with the leftmost highest. A format turns those into its own bytes.

use crate::dos::display::{Memory, Rows, planes};

/// Two colours, each repeated over a word.
#[derive(Clone, Copy)]
pub struct Pen {
    paper: u16,
    /// What turns paper into ink, by exclusive or.
    change: u16,
}

impl Pen {
    /// Ink where `bits` are set, and paper elsewhere.
    #[inline(always)]
    pub fn mix(self, bits: u16) -> u16 {
        bits & self.change ^ self.paper
    }

    #[inline(always)]
    fn mix_byte(self, bits: u8) -> u8 {
        bits & self.change as u8 ^ self.paper as u8
    }

    #[inline(always)]
    fn ink(self) -> u8 {
        self.mix_byte(0xFF)
    }
}

pub trait Format {
    /// Of a pixel in one plane; so also the bytes of an octet.
    const BITS: u16;
    const PLANES: u8 = 1;

    fn repeated(color: u8) -> u16;

    #[inline(always)]
    fn pen(ink: u8, paper: u8) -> Pen {
        Pen { paper: Self::repeated(paper), change: Self::repeated(ink ^ paper) }
    }

    /// Drawing with a pen lies between this and `end`.
    #[inline(always)]
    fn begin() {}

    #[inline(always)]
    fn end() {}

    /// Must come before `store` and `repeat`, with no `blend` in between. `spare` is the first
    /// byte past the picture.
    #[inline(always)]
    fn load(_: Memory, _spare: u16, _: Pen) {}

    /// Writes a whole octet: ink where `bits` are set, and paper elsewhere.
    fn store(memory: Memory, at: u16, bits: u8, pen: Pen);

    /// Like `store`, but only for the pixels of `mask`.
    fn blend(memory: Memory, at: u16, mask: u8, bits: u8, pen: Pen);

    /// Like `store`, for so many octets of each row.
    fn repeat(memory: Memory, rows: Rows, octets: u16, bits: u8, pen: Pen);

    /// Runs `action` with each plane in turn made to look like plain memory.
    #[inline(always)]
    fn each_plane(mut action: impl FnMut(u8)) {
        action(0);
    }
}

pub struct OneBit;

impl Format for OneBit {
    const BITS: u16 = 1;

    #[inline(always)]
    fn repeated(color: u8) -> u16 {
        u16::from(color & 1).wrapping_neg()
    }

    #[inline(always)]
    fn store(memory: Memory, at: u16, bits: u8, pen: Pen) {
        memory.set_byte(at, pen.mix_byte(bits));
    }

    #[inline(always)]
    fn blend(memory: Memory, at: u16, mask: u8, bits: u8, pen: Pen) {
        blend_byte(memory, at, mask, pen.mix_byte(bits));
    }

    #[inline(always)]
    fn repeat(memory: Memory, rows: Rows, octets: u16, bits: u8, pen: Pen) {
        memory.fill(rows, octets, pen.mix(u16::from_le_bytes([bits; 2])));
    }
}

pub struct TwoBits;

/// Each octet with its bits doubled, as a word of video memory.
static DOUBLED: [u16; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        let word = u16::swap_bytes(table[bits / 2]) << 2 | ((bits as u16 & 1) * 3);
        table[bits] = word.swap_bytes();
        bits += 1;
    }
    table
};

impl Format for TwoBits {
    const BITS: u16 = 2;

    #[inline(always)]
    fn repeated(color: u8) -> u16 {
        const WORDS: &[u16; 4] = &[0, 0x5555, 0xAAAA, 0xFFFF];
        WORDS[usize::from(color & 3)]
    }

    #[inline(always)]
    fn store(memory: Memory, at: u16, bits: u8, pen: Pen) {
        memory.set_word(at, pen.mix(DOUBLED[usize::from(bits)]));
    }

    #[inline(always)]
    fn blend(memory: Memory, at: u16, mask: u8, bits: u8, pen: Pen) {
        blend_word(memory, at, DOUBLED[usize::from(mask)], pen.mix(DOUBLED[usize::from(bits)]));
    }

    #[inline(always)]
    fn repeat(memory: Memory, rows: Rows, octets: u16, bits: u8, pen: Pen) {
        memory.fill(rows, octets * 2, pen.mix(DOUBLED[usize::from(bits)]));
    }
}

/// A bit of the colour in each of four planes. The adapter writes a colour to the pixels of its
/// mask, and to the others what it last read.
pub struct Planar;

impl Format for Planar {
    const BITS: u16 = 1;
    const PLANES: u8 = 4;

    #[inline(always)]
    fn repeated(color: u8) -> u16 {
        u16::from_le_bytes([color; 2])
    }

    #[inline(always)]
    fn begin() {
        planes::begin_colors();
    }

    #[inline(always)]
    fn end() {
        planes::end_colors();
    }

    #[inline(always)]
    fn load(memory: Memory, spare: u16, pen: Pen) {
        planes::set_mask(0xFF);
        memory.set_byte(spare, pen.paper as u8);
        memory.byte(spare);
    }

    #[inline(always)]
    fn store(memory: Memory, at: u16, bits: u8, pen: Pen) {
        planes::set_mask(bits);
        memory.set_byte(at, pen.ink());
    }

    #[inline(always)]
    fn blend(memory: Memory, at: u16, mask: u8, bits: u8, pen: Pen) {
        let dab = |pixels: u8, color: u8| {
            if pixels != 0 {
                planes::set_mask(pixels);
                memory.byte(at);
                memory.set_byte(at, color);
            }
        };
        dab(mask & bits, pen.ink());
        dab(mask & !bits, pen.paper as u8);
    }

    #[inline(always)]
    fn repeat(memory: Memory, rows: Rows, octets: u16, bits: u8, pen: Pen) {
        planes::set_mask(bits);
        memory.fill(rows, octets, pen.mix(0xFFFF));
    }

    #[inline(always)]
    fn each_plane(mut action: impl FnMut(u8)) {
        for plane in 0..Self::PLANES {
            planes::select(plane);
            action(plane);
        }
        planes::select_all();
    }
}

pub struct EightBits;

impl Format for EightBits {
    const BITS: u16 = 8;

    #[inline(always)]
    fn repeated(color: u8) -> u16 {
        u16::from_le_bytes([color; 2])
    }

    #[inline(never)]
    fn store(memory: Memory, at: u16, bits: u8, pen: Pen) {
        const PAIRS: &[u16; 4] = &[0, 0xFF00, 0x00FF, 0xFFFF];
        let pair = |bits: u8| pen.mix(PAIRS[usize::from(bits & 3)]);
        memory.set_word(at + 6, pair(bits));
        memory.set_word(at + 4, pair(bits >> 2));
        memory.set_word(at + 2, pair(bits >> 4));
        memory.set_word(at, pair(bits >> 6));
    }

    #[inline(always)]
    fn blend(memory: Memory, mut at: u16, mut mask: u8, mut bits: u8, pen: Pen) {
        while mask != 0 {
            if mask & 0x80 != 0 {
                memory.set_byte(at, if bits & 0x80 != 0 { pen.ink() } else { pen.paper as u8 });
            }
            (at, mask, bits) = (at + 1, mask << 1, bits << 1);
        }
    }

    fn repeat(memory: Memory, rows: Rows, octets: u16, bits: u8, pen: Pen) {
        let mut at = rows.at;
        for _ in 0..rows.count {
            (0..octets).for_each(|octet| Self::store(memory, at + octet * 8, bits, pen));
            at = at.wrapping_add(rows.step);
        }
    }
}

/// Replaces the bits of `mask`.
#[inline(always)]
pub fn blend_byte(memory: Memory, at: u16, mask: u8, new: u8) {
    let old = memory.byte(at);
    memory.set_byte(at, (old ^ new) & mask ^ old);
}

#[inline(always)]
pub fn blend_word(memory: Memory, at: u16, mask: u16, new: u16) {
    let old = memory.word(at);
    memory.set_word(at, (old ^ new) & mask ^ old);
}
