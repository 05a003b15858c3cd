//! How a cell looks, in colour and in monochrome.

/// The sixteen colours of a text screen. Only the first eight can be backgrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// Colour 0.
    Black,
    /// Colour 1.
    Blue,
    /// Colour 2.
    Green,
    /// Colour 3.
    Cyan,
    /// Colour 4.
    Red,
    /// Colour 5.
    Magenta,
    /// Colour 6.
    Brown,
    /// Colour 7.
    LightGray,
    /// Colour 8, the bright twin of black.
    DarkGray,
    /// Colour 9, the bright twin of blue.
    LightBlue,
    /// Colour 10, the bright twin of green.
    LightGreen,
    /// Colour 11, the bright twin of cyan.
    LightCyan,
    /// Colour 12, the bright twin of red.
    LightRed,
    /// Colour 13, the bright twin of magenta.
    LightMagenta,
    /// Colour 14, the bright twin of brown.
    Yellow,
    /// Colour 15, the bright twin of light grey.
    White,
}

/// All that a monochrome screen can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mono {
    /// Grey on black.
    Normal = 0x07,
    /// White on black.
    Bright = 0x0F,
    /// Underlined on an MDA or Hercules; bright on a colour adapter used without colours.
    Underline = 0x01,
    /// Black on grey.
    Reverse = 0x70,
}

/// A colour attribute, and the monochrome one that stands in for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style(u16);

impl Style {
    /// Grey on black, as at the DOS prompt.
    pub const PLAIN: Self = Self::new(Color::LightGray, Color::Black, Mono::Normal);
    /// The inside of a box.
    pub const BOX: Self = Self::new(Color::Black, Color::LightGray, Mono::Normal);
    /// The frame of a box, and what stands out in it.
    pub const BOX_ACCENT: Self = Self::new(Color::Blue, Color::LightGray, Mono::Bright);
    /// The selected item of a box, or the line being typed.
    pub const SELECTED: Self = Self::new(Color::White, Color::Blue, Mono::Reverse);

    /// A style that never blinks: a bright background is shown as its dark twin.
    pub const fn new(foreground: Color, background: Color, mono: Mono) -> Self {
        Self(u16::from_le_bytes([foreground as u8 | (background as u8 & 7) << 4, mono as u8]))
    }

    /// This style on another background, in colour; in monochrome it stays as it is.
    pub const fn on(self, background: Color) -> Self {
        Self(self.0 & 0xFF0F | (background as u16 & 7) << 4)
    }

    /// The attribute byte for a colour or a monochrome screen.
    pub const fn attribute(self, mono: bool) -> u8 {
        if mono { (self.0 >> 8) as u8 } else { self.0 as u8 }
    }
}
