//! A picture of either kind, read row by row.

use super::bmp::Bmp;
use super::pcx::Pcx;
use super::raster::{LARGEST, Result, Shape, sentence};
use pilota::dos::File;

#[allow(clippy::large_enum_variant, reason = "there is one, and no heap")]
enum Format {
    Bmp(Bmp),
    Pcx(Pcx),
}

/// An open picture.
pub struct Image {
    /// Its size and colours.
    pub shape: Shape,
    /// The row that was read last, as numbers of colours.
    pub pixels: [u8; LARGEST],
    scratch: [u8; 3 * LARGEST],
    source: Option<(File, Format)>,
}

impl Image {
    /// None yet.
    pub const NONE: Self = Self {
        shape: Shape { width: 0, height: 0, is_upside_down: false, palette: [[0; _]; _] },
        pixels: [0; _],
        scratch: [0; _],
        source: None,
    };

    /// Reads the header of the file at `path`.
    #[inline(never)]
    pub fn open(&mut self, path: &[u8]) -> Result<()> {
        let (mut file, mut head) = (File::open(path).map_err(sentence)?, [0; 128]);
        file.read(&mut head).map_err(sentence)?;
        let format = match head {
            [b'B', b'M', ..] => Format::Bmp(Bmp::open(&mut file, &head, &mut self.shape)?),
            [0x0A, ..=5, 1, ..] => Format::Pcx(Pcx::open(&mut file, &head, &mut self.shape)?),
            _ => return Err(b"It is no PCX or BMP picture. `pilota import` converts others"),
        };
        self.source = Some((file, format));
        Ok(())
    }

    /// Reads the next row that the file has.
    #[inline(never)]
    pub fn read_row(&mut self) -> Result<()> {
        match &mut self.source {
            Some((file, Format::Bmp(bmp))) => {
                bmp.read_row(file, &mut self.scratch, &mut self.pixels)
            }
            Some((file, Format::Pcx(pcx))) => {
                pcx.read_row(file, &mut self.scratch, &mut self.pixels)
            }
            None => Ok(()),
        }
    }
}
