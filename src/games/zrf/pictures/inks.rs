//! Reduces shades to the painter's inks, by an ordered dither.

use super::raster::{BRIGHTEST, CLEAR, Shade};
use crate::games::shell::graphics::canvas::Canvas;
use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// The order in which the pixels of a square take their second ink.
const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const WHITE: u8 = 15;

/// By brightness, the white pixels in sixteen. A board is kept light, so that pieces stand out.
const BOARD_TONES: [u8; 16] = [0, 0, 1, 4, 8, 8, 12, 12, 14, 14, 15, 16, 16, 16, 16, 16];
const PIECE_TONES: [u8; 16] = [0, 0, 0, 2, 4, 6, 8, 10, 12, 14, 16, 16, 16, 16, 16, 16];

/// Blue, green and red.
type Colour = [i16; 3];

/// The painter's inks.
pub struct Inks {
    palette: [Colour; 16],
    /// By colour, once it is worked out: its two inks, and one more than the second's share of sixteen.
    /// There is none for two tones.
    mixes: Option<FarBlock>,
}

impl Inks {
    /// `None` if memory is short.
    pub fn new(canvas: &Canvas) -> Option<Self> {
        let mut inks = Self { palette: [[0; _]; _], mixes: None };
        if !canvas.is_two_tone {
            for (ink, colour) in (0..).zip(&mut inks.palette) {
                *colour = Canvas::colour(ink).map(|channel| i16::from(channel / 4));
            }
            inks.mixes = Some(FarBlock::allocate(4096 / 8).ok()?);
        }
        Some(inks)
    }

    /// The ink that is nearest to a colour, apart from one.
    #[inline(never)]
    fn nearest(&self, colour: &Colour, but: u8) -> u8 {
        let distance = |ink: &u8| {
            let own = &self.palette[usize::from(*ink % 16)];
            own.iter()
                .zip(colour)
                .map(|(own, wanted)| (own - wanted).unsigned_abs().pow(2))
                .sum::<u16>()
        };
        (0..16).filter(|&ink| ink != but).min_by_key(distance).unwrap_or(0)
    }

    /// The second ink lies beyond the colour, as seen from the first.
    #[inline(never)]
    fn mix(&self, shade: Shade) -> u16 {
        let colour = [0, 4, 8].map(|shift| (shade >> shift & 15) as i16 * 17 / 4);
        let first = self.nearest(&colour, u8::MAX);
        let near = self.palette[usize::from(first % 16)];
        let second = self.nearest(&[0, 1, 2].map(|axis| 2 * colour[axis] - near[axis]), first);
        let (mut along, mut length) = (0, 0);
        for (axis, far) in self.palette[usize::from(second % 16)].into_iter().enumerate() {
            along += (colour[axis] - near[axis]) * (far - near[axis]);
            length += (far - near[axis]).pow(2);
        }
        let share = (along / (length / 16 + 1)).clamp(0, 8) as u8;
        u16::from_le_bytes([second << 4 | first, share + 1])
    }

    /// Sets `planes`, and the mask after them, to line `y` of a board or a piece.
    #[inline(never)]
    pub fn reduce(&mut self, line: &[Shade], y: u16, is_piece: bool, planes: &mut [u8]) {
        let (order, bytes) = (&ORDER[usize::from(y % 4)], line.len().div_ceil(8));
        let (colours, mask) = planes.split_at_mut(planes.len() - bytes);
        let mut bits = [0u8; 5];
        for (byte, start) in (0..bytes).zip((0..).step_by(8)) {
            // Eight pixels of a board that are like the last eight give the same bits.
            let is_repeated =
                !is_piece && start != 0 && line[start..].starts_with(&line[start - 8..start]);
            for x in start..if is_repeated { start } else { start + 8 } {
                let shade = *line.get(x).unwrap_or(&CLEAR);
                let ink = match self.mixes {
                    _ if shade == CLEAR => 0,
                    Some(_) => self.ink(shade, order[x % 4]),
                    None => tone(line, x, is_piece, order[x % 4]),
                };
                bits[0] = bits[0] << 1 | ink & 1;
                bits[4] = bits[4] << 1 | u8::from(shade != CLEAR);
                if self.mixes.is_some() {
                    (1..4).for_each(|plane| bits[plane] = bits[plane] << 1 | ink >> plane & 1);
                }
            }
            for (plane, colour) in colours.chunks_mut(bytes).enumerate() {
                colour[byte] = bits[if self.mixes.is_some() { plane % 4 } else { 0 }];
            }
            mask[byte] = bits[4];
        }
    }

    #[inline(always)]
    fn ink(&mut self, shade: Shade, threshold: u8) -> u8 {
        let mut mix = self.mixes.as_ref().map_or(0, |mixes| mixes.word(shade & 0xFFF));
        if mix == 0 {
            mix = self.mix(shade);
            self.mixes.iter_mut().for_each(|mixes| mixes.set_word(shade & 0xFFF, mix));
        }
        let [inks, share] = mix.to_le_bytes();
        if threshold + 1 < share { inks >> 4 } else { inks & 15 }
    }
}

/// Black or white. A light piece gets a black edge.
#[inline(always)]
fn tone(line: &[Shade], x: usize, is_piece: bool, threshold: u8) -> u8 {
    let brightness = ((line[x] >> 12) as u8).min(BRIGHTEST);
    let is_clear = |x: usize| line.get(x).is_none_or(|&shade| shade == CLEAR);
    let whites = match is_piece {
        false => BOARD_TONES[usize::from(brightness)],
        true if is_clear(x.wrapping_sub(1)) || is_clear(x + 1) => 0,
        true => PIECE_TONES[usize::from(brightness)],
    };
    if threshold < whites { WHITE } else { 0 }
}
