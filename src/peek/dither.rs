//! Showing 256 colours with a few, by an ordered dither.
//!
//! On every adapter a picture is 320 *dots* wide, and a dot is two bits of each plane: one pixel
//! on a CGA, and two on a Hercules card or an EGA.

use pilota::ui::pixels::{Ega200, Mode, Rgb};

/// The dots in a row.
pub const DOTS: usize = 320;
/// The bytes of one plane of a row.
pub const PLANE_BYTES: usize = DOTS / 4;

/// The order in which the pixels of a square light up.
const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// What the bits of a dot stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inks {
    /// Red and green, which make magenta, cyan and white.
    Cga,
    /// Two pixels of light.
    Hercules,
    /// Two pixels in each of four planes: blue, green, red and brightness.
    Ega,
}

/// By plane, row modulo 4, dot modulo 2 and colour: a dot's bits, four times over.
pub struct Dither(pub [[[[u8; 256]; 2]; 4]; 4]);

impl Inks {
    pub fn planes(self) -> usize {
        if self == Self::Ega { 4 } else { 1 }
    }

    /// How bright, from 0 to 16, the first and the second bit of a dot should be.
    fn levels(self, plane: usize, [red, green, blue]: [u8; 3]) -> [u8; 2] {
        let level = |channel: u8| channel / 16 + channel / 128;
        let grey = level(red / 4 + green / 2 + green / 8 + blue / 8 + 2);
        match self {
            // A tint would make the CGA's own colours speckled.
            Self::Cga if red.min(green) == 0x55 && blue == 0xFF && red.max(green) == 0xFF => {
                [red / 0xFF * 16, green / 0xFF * 16]
            }
            Self::Cga => [level(red - red / 4 + blue / 4), level(green - green / 4 + blue / 4)],
            Self::Hercules => [grey; 2],
            Self::Ega => match Ega200::PALETTE
                .iter()
                .position(|&own| own == Rgb(u32::from_be_bytes([0, red, green, blue])))
            {
                Some(colour) => [(colour >> plane & 1) as u8 * 16; 2],
                None => [[level(blue), level(green), level(red), grey][plane]; 2],
            },
        }
    }
}

impl Dither {
    #[inline(never)]
    pub fn prepare(&mut self, inks: Inks, palette: &[[u8; 3]; 256]) {
        for (plane, rows) in self.0.iter_mut().enumerate().take(inks.planes()) {
            for (colour, &channels) in palette.iter().enumerate() {
                let [first, second] = inks.levels(plane, channels);
                for (dots, order) in rows.iter_mut().zip(&ORDER) {
                    for (x, dot) in dots.iter_mut().enumerate() {
                        // A CGA's two bits are one pixel, and light up together for grey.
                        let (left, right) = if inks == Inks::Cga {
                            (order[x], order[x])
                        } else {
                            (order[2 * x], order[2 * x + 1])
                        };
                        dot[colour] = if first > left { 0xAA } else { 0 }
                            | if second > right { 0x55 } else { 0 };
                    }
                }
            }
        }
    }
}

/// Sets `bytes` to one plane of a row, by that plane's table for the row.
#[inline(never)]
pub fn pack_plane([even, odd]: &[[u8; 256]; 2], dots: &[u8; DOTS], bytes: &mut [u8; PLANE_BYTES]) {
    for (byte, &[a, b, c, d]) in bytes.iter_mut().zip(dots.as_chunks().0) {
        let [a, b, c, d] = [a, b, c, d].map(usize::from);
        *byte = even[a] & 0xC0 | odd[b] & 0x30 | even[c] & 0x0C | odd[d] & 0x03;
    }
}
