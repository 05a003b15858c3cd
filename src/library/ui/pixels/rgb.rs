//! How colours look.

use crate::dos::display::TEXT_COLORS;

/// A colour as 0xRRGGBB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub u32);

pub(super) const SIXTEEN: [Rgb; 16] = {
    let (mut colors, mut index) = ([Rgb(0); 16], 0);
    while index < 16 {
        colors[index] = Rgb(TEXT_COLORS[index]);
        index += 1;
    }
    colors
};

impl Rgb {
    /// Red, green and blue.
    pub(super) const fn levels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The number of the first colour in `palette` that is most like this one.
    pub(super) const fn nearest(self, palette: &[Rgb]) -> u8 {
        let (mut best, mut least, mut index) = (0, u32::MAX, 0);
        while index < palette.len() {
            let (one, other) = (self.levels(), palette[index].levels());
            let (mut distance, mut channel) = (0, 0);
            while channel < 3 {
                let difference = one[channel].abs_diff(other[channel]) as u16;
                distance += (difference * difference) as u32;
                channel += 1;
            }
            if distance < least {
                (best, least) = (index as u8, distance);
            }
            index += 1;
        }
        best
    }
}

/// Colours 1 to 3 of [`Cga320`](super::Cga320).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CgaPalette {
    /// Text colours 2, 4 and 6.
    GreenRedBrown,
    /// 3, 5 and 7.
    CyanMagentaGray,
    /// 10, 12 and 14.
    BrightGreenRedYellow,
    /// 11, 13 and 15: the palette at first.
    BrightCyanMagentaWhite,
}

impl CgaPalette {
    /// All four colours. `background` is one of the sixteen of text.
    pub const fn colors(self, background: u8) -> [Rgb; 4] {
        let base = self.has_blue() as usize + self.is_bright() as usize * 8;
        [SIXTEEN[background as usize % 16], SIXTEEN[base + 2], SIXTEEN[base + 4], SIXTEEN[base + 6]]
    }

    pub(super) const fn has_blue(self) -> bool {
        matches!(self, Self::CyanMagentaGray | Self::BrightCyanMagentaWhite)
    }

    pub(super) const fn is_bright(self) -> bool {
        matches!(self, Self::BrightGreenRedYellow | Self::BrightCyanMagentaWhite)
    }
}
