//! PC Paintbrush's files, with up to 256 colours.

use super::raster::{DAMAGED, LARGEST, Result, Shape, read_all, sentence, spread_bits, word};
use pilota::dos::File;
use pilota::ui::pixels::{Cga320, Ega200, Mode, Rgb};

/// How a file's rows are stored, and how far it has been read.
pub struct Pcx {
    bits: u8,
    planes: u8,
    plane_bytes: usize,
    input: [u8; 1024],
    next: usize,
    filled: usize,
    /// A run may go on into the next row.
    repeats: u8,
    repeated: u8,
}

impl Pcx {
    /// Takes the header, and goes to the first row.
    pub fn open(file: &mut File, head: &[u8; 128], shape: &mut Shape) -> Result<Self> {
        let (bits, planes, plane_bytes) = (head[3], head[65], usize::from(word(head, 66)));
        let extent = |first| u32::from(word(head, first + 4).wrapping_sub(word(head, first))) + 1;
        shape.set_size(extent(4), extent(6))?;
        shape.is_upside_down = false;
        let mut use_palette = |colours: &[Rgb]| {
            for (colour, &Rgb(standard)) in shape.palette.iter_mut().zip(colours) {
                [_, colour[0], colour[1], colour[2]] = standard.to_be_bytes();
            }
        };
        let stored = &head[16..64];
        match (bits, planes) {
            (1, 1) => use_palette(&[Rgb(0), Rgb(0xFF_FFFF)]),
            (2, 1) => use_palette(Cga320::PALETTE),
            (1, 2..=4) | (4, 1) if head[1] == 3 || stored == [0; 48] => {
                use_palette(Ega200::PALETTE)
            }
            (1, 2..=4) | (4, 1) => shape.palette.as_flattened_mut()[..48].copy_from_slice(stored),
            (8, 1) => {
                let size = file.size().map_err(sentence)?;
                file.seek(size.checked_sub(768).ok_or(DAMAGED)?).map_err(sentence)?;
                read_all(file, shape.palette.as_flattened_mut())?;
            }
            _ => return Err(b"It has more than 256 colours"),
        }
        if plane_bytes > LARGEST * usize::from(bits) / 8 {
            return Err(DAMAGED);
        }
        file.seek(128).map_err(sentence)?;
        Ok(Self {
            bits,
            planes,
            plane_bytes,
            input: [0; _],
            next: 0,
            filled: 0,
            repeats: 0,
            repeated: 0,
        })
    }

    /// Reads the next row.
    pub fn read_row(
        &mut self,
        file: &mut File,
        scratch: &mut [u8; 3 * LARGEST],
        pixels: &mut [u8; LARGEST],
    ) -> Result<()> {
        if self.bits == 8 {
            return self.read_runs(file, &mut pixels[..self.plane_bytes]);
        }
        let stored = &mut scratch[..self.plane_bytes * usize::from(self.planes)];
        self.read_runs(file, stored)?;
        pixels.fill(0);
        stored
            .rchunks(self.plane_bytes.max(1))
            .for_each(|plane| spread_bits(plane, self.bits, pixels));
        Ok(())
    }

    #[inline(never)]
    fn read_runs(&mut self, file: &mut File, row: &mut [u8]) -> Result<()> {
        const RUN: u8 = 0xC0;
        for byte in row {
            while self.repeats == 0 {
                (self.repeats, self.repeated) = match self.next_byte(file)? {
                    run @ RUN.. => (run - RUN, self.next_byte(file)?),
                    single => (1, single),
                };
            }
            (*byte, self.repeats) = (self.repeated, self.repeats - 1);
        }
        Ok(())
    }

    #[inline(always)]
    fn next_byte(&mut self, file: &mut File) -> Result<u8> {
        if self.next == self.filled {
            self.refill(file)?;
        }
        self.next += 1;
        Ok(self.input[(self.next - 1) % 1024])
    }

    #[inline(never)]
    fn refill(&mut self, file: &mut File) -> Result<()> {
        (self.next, self.filled) = (0, file.read(&mut self.input).map_err(sentence)?);
        if self.filled == 0 { Err(DAMAGED) } else { Ok(()) }
    }
}
