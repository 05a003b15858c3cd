//! Weighs a square for all six kinds at once. Two kinds share a word, a byte each: a carry from one
//! to the other does no harm, as long as both sums end within a byte.

use super::terms::{HEEDED, Traits, VALUES};
use super::weights::WEIGHTS;

/// What a square weighs that adds nothing to a piece.
pub const USUAL_WORTH: u8 = 90;

/// For each trait the index of its first value, and the number of all values.
const LAYOUT: (Traits, usize) = {
    let (mut firsts, mut count, mut which) = ([0; _], 0, 0);
    while which < VALUES.len() {
        (firsts[which], count, which) = (count, count + VALUES[which], which + 1);
    }
    (firsts, count as usize)
};
static FIRST_VALUES: Traits = LAYOUT.0;
const STRIDE: usize = LAYOUT.1;

/// For each two kinds, the weights of each value of each trait. Any byte is an index in each part.
pub struct Scales([u16; 2 * STRIDE + 256]);

impl Scales {
    pub const BLANK: Self = Self([0; _]);

    /// Fills blank scales with the weights at so many 128ths of the way from the ending to the middle
    /// game, in points.
    #[inline(never)]
    pub fn mix(&mut self, share: i16) {
        let mut weights = WEIGHTS.iter();
        for (kind, heeded) in HEEDED.iter().enumerate() {
            for &which in *heeded {
                let first = kind / 2 * STRIDE + usize::from(FIRST_VALUES[which as usize]);
                let words = self.0[first..].iter_mut().take(VALUES[which as usize].into());
                for (word, &[middle, ending]) in words.zip(&mut weights) {
                    let mixed = i16::from(middle) * share + i16::from(ending) * (128 - share);
                    let [_, weight] = (mixed + 128).to_le_bytes();
                    let lane = u16::from_le_bytes([0, weight]);
                    *word =
                        word.wrapping_add(if kind % 2 == 1 { lane } else { weight as i8 as u16 });
                }
            }
        }
    }

    /// For each kind, [`USUAL_WORTH`] plus its terms on a square with these traits.
    #[inline(never)]
    pub fn weigh(&self, traits: &Traits, worths: &mut [[u8; 2]; 3]) {
        let mut sums = [u16::from_le_bytes([USUAL_WORTH; 2]); 3];
        for (value, first) in traits.iter().zip(&FIRST_VALUES) {
            let words = &self.0[usize::from(value.wrapping_add(*first))..];
            sums[0] = sums[0].wrapping_add(words[0]);
            sums[1] = sums[1].wrapping_add(words[STRIDE]);
            sums[2] = sums[2].wrapping_add(words[2 * STRIDE]);
        }
        *worths = sums.map(u16::to_le_bytes);
    }
}
