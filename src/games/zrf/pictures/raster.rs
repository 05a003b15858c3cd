//! Reads a bitmap at another size.

use crate::bitmap::Header;
use pilota::dos::File;

/// The most pixels in a row, and the most rows.
const LARGEST: u32 = 1024;

/// A pixel: four bits each of brightness, red, green and blue. So the least is the darkest.
pub type Shade = u16;
/// The green that Zillions leaves out.
pub const CLEAR: Shade = Shade::MAX;
/// The brightness of white.
pub const BRIGHTEST: u8 = 14;

#[inline(always)]
fn shade([blue, green, red]: [u8; 3]) -> Shade {
    if red | blue == 0 && green == 0xFF {
        return CLEAR;
    }
    let brightness = ((red / 4 + green / 2 + green / 8 + blue / 8) / 16).min(BRIGHTEST);
    u16::from_le_bytes([green & 0xF0 | blue >> 4, brightness << 4 | red >> 4])
}

/// An open bitmap.
pub struct Raster {
    file: Option<File>,
    /// Its width and height.
    pub size: [u16; 2],
    is_upside_down: bool,
    bits: u8,
    start: u32,
    row_bytes: usize,
    palette: [Shade; 256],
    /// A row, and after it the one before if there is room.
    stored: [u8; 4 * LARGEST as usize],
    /// Whether the last line was made of rows that are all like the last.
    is_even: bool,
}

impl Raster {
    pub const NONE: Self = Self {
        file: None,
        size: [0; 2],
        is_upside_down: false,
        bits: 0,
        start: 0,
        row_bytes: 0,
        palette: [0; _],
        stored: [0; _],
        is_even: false,
    };

    /// `None` if the file is missing, or no bitmap that can be read.
    #[inline(never)]
    pub fn open(&mut self, path: &[u8]) -> Option<()> {
        let (mut file, mut head) =
            (File::open(path).ok().filter(|file| !file.is_device())?, [0; 128]);
        file.read(&mut head).ok()?;
        let header = Header::new(&head);
        self.is_even = false;
        let is_known = matches!(header.bits, 1 | 4 | 8 | 24 | 32) && !header.is_compressed;
        let fits = (1..=LARGEST).contains(&header.width) && (1..=LARGEST).contains(&header.height);
        (head.starts_with(b"BM") && is_known && fits).then_some(())?;
        header.read_palette(&mut file, |index, colour| {
            self.palette[usize::from(index)] = shade(colour)
        })?;
        (self.size, self.is_upside_down) =
            ([header.width as u16, header.height as u16], header.is_upside_down);
        (self.bits, self.start, self.row_bytes) =
            (header.bits as u8, header.rows, header.row_bytes());
        let end = self.start.checked_add(header.height * self.row_bytes as u32)?;
        (file.size().ok()? >= end).then(|| self.file = Some(file))
    }

    /// Fills `line` with line `y` of the picture at that width and this `height`. Each pixel is the
    /// darkest of those that it covers, so that thin lines are kept. It must still hold the line
    /// before, since in a drawing most rows repeat.
    #[inline(never)]
    pub fn read_line(&mut self, y: u16, height: u16, line: &mut [Shade]) -> Option<()> {
        let row_of = |y: u16| (u32::from(y) * u32::from(self.size[1]) / u32::from(height)) as u16;
        let (first, end) = (row_of(y), row_of(y + 1));
        for row in first..end.max(first + 1) {
            let is_first = row == first;
            let row = if self.is_upside_down { self.size[1] - 1 - row } else { row };
            let file = self.file.as_mut()?;
            file.seek(self.start + u32::from(row) * self.row_bytes as u32).ok()?;
            file.read(&mut self.stored[..self.row_bytes]).ok()?;
            let is_repeated = self.is_repeated();
            if is_first && !(is_repeated && self.is_even) {
                line.fill(CLEAR);
            } else if is_repeated {
                continue;
            }
            self.darken(line);
            self.is_even = is_first;
        }
        Some(())
    }

    /// Whether the stored row is known to be like the one before.
    #[inline(never)]
    fn is_repeated(&mut self) -> bool {
        let (row, rest) = self.stored.split_at_mut(self.row_bytes);
        rest.get_mut(..row.len()).is_some_and(|before| {
            let is_repeated = before == row;
            before.copy_from_slice(row);
            is_repeated
        })
    }

    #[inline(never)]
    fn darken(&self, line: &mut [Shade]) {
        let (width, wanted) = (usize::from(self.size[0]), line.len());
        // Each stored pixel pays for `wanted` of a debt of `width` for each pixel of the line.
        let (mut x, mut debt) = (0, 0);
        for pixel in line {
            debt += width;
            loop {
                *pixel = self.pixel(x).min(*pixel);
                if debt < wanted {
                    break;
                }
                (x, debt) = (x + 1, debt - wanted);
                if debt < wanted {
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn pixel(&self, x: usize) -> Shade {
        let index = match self.bits {
            8 => self.stored[x],
            4 => self.stored[x / 2] >> if x.is_multiple_of(2) { 4 } else { 0 } & 15,
            1 => self.stored[x / 8] >> (7 - x % 8) & 1,
            bits => {
                return self.stored[x * usize::from(bits / 8)..]
                    .first_chunk()
                    .map_or(0, |&colour| shade(colour));
            }
        };
        self.palette[usize::from(index)]
    }
}
