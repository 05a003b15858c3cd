//! Windows and OS/2 bitmaps that are not compressed.

use super::raster::{DAMAGED, LARGEST, Result, Shape, read_all, sentence, spread_bits};
use crate::bitmap::Header;
use pilota::dos::File;

/// How a bitmap's rows are stored.
pub struct Bmp {
    bits: u8,
    row_bytes: usize,
}

impl Bmp {
    /// Reads the header, of which `head` is the start, and goes to the first row.
    pub fn open(file: &mut File, head: &[u8; 128], shape: &mut Shape) -> Result<Self> {
        let header = Header::new(head);
        if !matches!(header.bits, 1 | 4 | 8 | 24) || header.is_compressed {
            return Err(b"It is compressed, or has a number of colours that only Windows reads");
        }
        shape.set_size(header.width, header.height)?;
        shape.is_upside_down = header.is_upside_down;
        for (colour, index) in shape.palette.iter_mut().zip(0u8..=255) {
            *colour = [index >> 5 << 5, index >> 2 << 5, index << 6];
        }
        let take = |index: u8, [blue, green, red]: [u8; 3]| {
            shape.palette[usize::from(index)] = [red, green, blue]
        };
        header.read_palette(file, take).ok_or(DAMAGED)?;
        file.seek(header.rows).map_err(sentence)?;
        Ok(Self { bits: header.bits as u8, row_bytes: header.row_bytes() })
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
