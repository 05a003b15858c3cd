//! What the readers of pictures share.

use pilota::dos::{Error, File};

/// The most pixels in a row, and the most rows.
pub const LARGEST: usize = 1024;

/// Why a picture cannot be shown.
pub type Result<T> = core::result::Result<T, &'static [u8]>;

pub const DAMAGED: &[u8] = b"It is damaged or cut short";

pub fn sentence(error: Error) -> &'static [u8] {
    error.sentence()
}

/// A picture's size and colours.
pub struct Shape {
    pub width: u16,
    pub height: u16,
    /// The file has its last row first.
    pub is_upside_down: bool,
    /// Red, green and blue.
    pub palette: [[u8; 3]; 256],
}

impl Shape {
    pub fn set_size(&mut self, width: u32, height: u32) -> Result<()> {
        if width == 0 || height == 0 {
            return Err(DAMAGED);
        } else if width.max(height) > LARGEST as u32 {
            return Err(b"It is more than 1024 pixels wide or high");
        }
        (self.width, self.height) = (width as u16, height as u16);
        Ok(())
    }
}

pub fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Fills `bytes` from the file.
#[inline(never)]
pub fn read_all(file: &mut File, bytes: &mut [u8]) -> Result<()> {
    if file.read(bytes).map_err(sentence)? == bytes.len() { Ok(()) } else { Err(DAMAGED) }
}

/// Shifts `bits` more bits of each pixel, from `packed`, in below those that `pixels` has.
#[inline(never)]
pub fn spread_bits(packed: &[u8], bits: u8, pixels: &mut [u8]) {
    for (&byte, pixels) in packed.iter().zip(pixels.chunks_mut(usize::from(8 / bits))) {
        let mut rest = byte;
        for pixel in pixels {
            [rest, *pixel] =
                (u16::from_le_bytes([rest, *pixel]).wrapping_shl(bits.into())).to_le_bytes();
        }
    }
}
