//! What both sides of the platform boundary need to know of graphics.

/// The sixteen colours of text, as 0xRRGGBB.
pub const TEXT_COLORS: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
    0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

/// The way into a graphics mode, and out of it.
pub trait Switch {
    fn enter();
    fn leave();
}

/// Evenly spaced rows of video memory; at least one.
#[derive(Clone, Copy)]
pub struct Rows {
    /// Where the first begins.
    pub at: u16,
    pub step: u16,
    pub count: u16,
}

impl Rows {
    /// The same rows, from so many bytes further right.
    #[inline(always)]
    pub fn skip(self, bytes: u16) -> Self {
        Self { at: self.at + bytes, ..self }
    }

    /// How much of a buffer is touched by `bytes` of each row, if they lie `step` apart there.
    #[inline(always)]
    pub fn extent(self, bytes: u16, step: u16) -> u16 {
        let last = u32::from(self.count.wrapping_sub(1)) * u32::from(step);
        u16::try_from(last).ok().and_then(|last| last.checked_add(bytes)).expect("within 64 KB")
    }
}
