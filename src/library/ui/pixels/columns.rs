//! Cuts a row of bits into the bytes of the screen that it covers, and finds each one's bits in a
//! picture. Drawing goes down one such column at a time, where shift and mask stay the same.

#[derive(Clone, Copy)]
pub struct Column {
    /// Among the bytes of a row of the screen.
    pub number: u16,
    /// The bits that are to be drawn.
    pub mask: u8,
    /// The picture's byte that has the column's first bit, and that bit's distance from its top.
    /// Left of the picture it is `u16::MAX`.
    pub source: u16,
    pub shift: u8,
    /// How many columns from here are whole, if this one is.
    pub whole: u16,
}

/// From the first bit of a byte, and from each later one, to its end.
const FROM: [u8; 8] = [0xFF, 0x7F, 0x3F, 0x1F, 0x0F, 0x07, 0x03, 0x01];

/// Covers `width` bits from bit `left` of the screen's row, which is bit `cut` of the picture's.
/// `draw` says how many columns it has drawn: one, or up to `whole`.
#[inline(always)]
pub fn each_column(left: u16, width: u16, cut: u16, mut draw: impl FnMut(Column) -> u16) {
    let (last, end_mask) = ((left + width) / 8, !FROM[usize::from((left + width) % 8)]);
    let first_bit = cut.wrapping_sub(left % 8) as i16;
    let (mut number, mut source) = (left / 8, (first_bit >> 3) as u16);
    let mut mask = FROM[usize::from(left % 8)];
    while number <= last {
        if number == last {
            mask &= end_mask;
            if mask == 0 {
                break;
            }
        }
        let whole = if mask == 0xFF { last - number } else { 0 };
        let drawn = draw(Column { number, mask, source, shift: first_bit as u8 % 8, whole });
        (number, source, mask) = (number + drawn, source.wrapping_add(drawn), 0xFF);
    }
}

impl Column {
    /// The picture's byte to begin with, and whether the bits also come from the one after it.
    #[inline(always)]
    pub fn sources(self, row_bytes: u16) -> (u16, bool) {
        match self.source {
            u16::MAX => (0, false),
            source => (source, self.shift != 0 && source + 1 < row_bytes),
        }
    }
}
