//! The sixteen inks, and the black and white that stands in for each.

use pilota::ui::pixels::{Paint, Pattern};

/// Its number is its place in the palette. The mouse's arrow has the first and the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Black,
    /// Behind the board and the panel.
    Ground,
    /// The body of a dark piece, and its highlights.
    Ebony,
    Grey,
    /// The body of a light piece, and its shaded side, which is also the colour of text.
    Ivory,
    Stone,
    /// Each kind of board has its own colours for these three.
    LightSquare,
    DarkSquare,
    Frame,
    /// Where the last move has been.
    Trace,
    Blue,
    Red,
    Yellow,
    Green,
    /// Keys, the hint and the curve.
    Accent,
    White,
}

/// The colours of a skin, as 0xRRGGBB.
pub struct Palette {
    pub inks: [u32; 16],
    /// The squares and the frame of a pasture.
    pub meadow: [u32; 3],
}

pub const HALF: Pattern = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];
const STRIPES: Pattern = [0xCC; 8];
const DOTS: Pattern = [0x77, 0xFF, 0xDD, 0xFF, 0x77, 0xFF, 0xDD, 0xFF];

impl Ink {
    /// Where there are no colours.
    #[inline(never)]
    pub fn in_two_tones(self) -> Paint {
        let (black, white) = (Self::Black as u8, Self::White as u8);
        match self {
            Self::Black | Self::Ground | Self::Ebony | Self::Frame | Self::Yellow => black.into(),
            Self::Grey | Self::DarkSquare | Self::Blue => Paint::pattern(&HALF, white, black),
            Self::Red | Self::Accent => Paint::pattern(&STRIPES, white, black),
            Self::Trace | Self::Green => Paint::pattern(&DOTS, white, black),
            Self::Ivory | Self::Stone | Self::LightSquare | Self::White => white.into(),
        }
    }

    /// For one of the sixteen colours of text.
    pub fn of_text(color: u8) -> Self {
        use Ink::*;
        const INKS: [Ink; 16] = [
            Ground, Blue, Green, Accent, Red, Red, Yellow, Stone, Grey, Accent, Green, Accent, Red,
            Red, Yellow, White,
        ];
        INKS[usize::from(color & 15)]
    }
}
