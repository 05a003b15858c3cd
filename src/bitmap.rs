//! The header of a Windows or OS/2 bitmap, for all that read such files.

use pilota::dos::File;

/// What the start of a bitmap says.
pub struct Header {
    /// In pixels.
    pub width: u32,
    /// In rows.
    pub height: u32,
    /// Whether the file has its last row first.
    pub is_upside_down: bool,
    /// The bits of a pixel.
    pub bits: u16,
    /// Whether the pixels are packed, or have their colours in unusual bits.
    pub is_compressed: bool,
    /// Where the first row begins.
    pub rows: u32,
    palette: u32,
    entry_bytes: usize,
}

impl Header {
    /// Reads the first bytes of a file that begins with `BM`.
    #[inline(always)]
    pub fn new(head: &[u8; 128]) -> Self {
        let word = |at: usize| u16::from_le_bytes([head[at], head[at + 1]]);
        let long = |at| u32::from(word(at + 2)) << 16 | u32::from(word(at));
        let is_old = long(14) == 12;
        let (width, height, bits) = match is_old {
            true => (word(18).into(), word(20).into(), word(24)),
            false => (long(18), long(22) as i32, word(28)),
        };
        Self {
            width,
            height: height.unsigned_abs(),
            is_upside_down: height > 0,
            bits,
            is_compressed: !is_old && long(30) != 0,
            rows: long(10),
            palette: long(14).saturating_add(14),
            entry_bytes: if is_old { 3 } else { 4 },
        }
    }

    /// The bytes of a row, for a width that has been checked.
    pub fn row_bytes(&self) -> usize {
        (self.width as usize * usize::from(self.bits)).div_ceil(32) * 4
    }

    /// Hands `take` each colour of the palette, as blue, green and red. `None` if the file is damaged.
    #[inline(always)]
    pub fn read_palette(&self, file: &mut File, mut take: impl FnMut(u8, [u8; 3])) -> Option<()> {
        let colours = self.rows.checked_sub(self.palette)? / self.entry_bytes as u32;
        file.seek(self.palette).ok()?;
        for index in 0..if self.bits <= 8 { colours.min(256) as u16 } else { 0 } {
            let mut entry = [0; 4];
            (file.read(&mut entry[..self.entry_bytes]) == Ok(self.entry_bytes)).then_some(())?;
            take(index as u8, [entry[0], entry[1], entry[2]]);
        }
        Some(())
    }
}
