//! What a shape is filled with.

/// Eight rows of eight pixels, the top row first and bit 7 leftmost. It repeats from the corner of
/// the screen, so that shapes join without a seam.
pub type Pattern = [u8; 8];

/// A colour, or two in a pattern. A colour's number converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub(super) pattern: Option<&'static Pattern>,
    pub(super) ink: u8,
    pub(super) paper: u8,
}

impl Paint {
    /// One colour.
    pub const fn solid(color: u8) -> Self {
        Self { pattern: None, ink: color, paper: color }
    }

    /// `ink` where the pattern's bits are set, and `paper` elsewhere.
    pub const fn pattern(pattern: &'static Pattern, ink: u8, paper: u8) -> Self {
        Self { pattern: Some(pattern), ink, paper }
    }

    /// The pixels that get ink in row `y` of the screen.
    #[inline(always)]
    pub(super) fn bits(self, y: u16) -> u8 {
        self.pattern.map_or(0xFF, |pattern| pattern[usize::from(y % 8)])
    }
}

impl From<u8> for Paint {
    fn from(color: u8) -> Self {
        Self::solid(color)
    }
}
