//! Windows and OS/2 bitmaps that are not compressed.

use super::raster::{DAMAGED, LARGEST, Result, Shape, read_all, sentence, spread_bits, word};
use pilota::dos::File;

/// How a bitmap's rows are stored.
pub struct Bmp {
    bits: u8,
    row_bytes: usize,
}

impl Bmp {
    /// Reads the header, of which `head` is the start, and goes to the first row.
    pub fn open(file: &mut File, head: &[u8; 128], shape: &mut Shape) -> Result<Self> {
        let long = |at| u32::from(word(head, at + 2)) << 16 | u32::from(word(head, at));
        let is_old = long(14) == 12;
        let (width, height, bits) = match is_old {
            true => (word(head, 18).into(), word(head, 20).into(), word(head, 24)),
            false => (long(18), long(22) as i32, word(head, 28)),
        };
        if !matches!(bits, 1 | 4 | 8 | 24) || !is_old && long(30) != 0 {
            return Err(b"It is compressed, or has a number of colours that only Windows reads");
        }
        shape.set_size(width, height.unsigned_abs())?;
        shape.is_upside_down = height > 0;
        let (start, entry) = (long(14).saturating_add(14), if is_old { 3 } else { 4 });
        let colours = long(10).checked_sub(start).ok_or(DAMAGED)? / entry as u32;
        file.seek(start).map_err(sentence)?;
        for (colour, index) in shape.palette.iter_mut().zip(0u8..=255) {
            let mut stored = [index << 6, index >> 2 << 5, index >> 5 << 5, 0];
            if bits <= 8 && u32::from(index) < colours {
                read_all(file, &mut stored[..entry])?;
            }
            *colour = [stored[2], stored[1], stored[0]];
        }
        file.seek(long(10)).map_err(sentence)?;
        Ok(Self {
            bits: bits as u8,
            row_bytes: (usize::from(shape.width) * usize::from(bits)).div_ceil(32) * 4,
        })
    }

    /// Reads the next row. True colours become three bits of red and of green, and two of blue.
    pub fn read_row(
        &self,
        file: &mut File,
        scratch: &mut [u8; 3 * LARGEST],
        pixels: &mut [u8; LARGEST],
    ) -> Result<()> {
        if self.bits == 8 {
            return read_all(file, &mut pixels[..self.row_bytes]);
        }
        let stored = &mut scratch[..self.row_bytes];
        read_all(file, stored)?;
        if self.bits == 24 {
            for (pixel, [blue, green, red]) in pixels.iter_mut().zip(stored.as_chunks().0) {
                *pixel = red & 0xE0 | green >> 5 << 2 | blue >> 6;
            }
        } else {
            pixels.fill(0);
            spread_bits(stored, self.bits, pixels);
        }
        Ok(())
    }
}
