//! Fonts.

use super::convert;
use super::picture::Stencils;

/// The 256 characters of code page 437, each 8 pixels wide and `H` high; 16 at most.
#[derive(Clone, Copy, Debug)]
pub struct Font<const H: usize>(pub(super) &'static [[u8; H]; 256]);

/// For 25 rows on 200 lines.
pub type Font8 = Font<8>;
/// For 25 rows on 350 lines.
pub type Font14 = Font<14>;

impl<const H: usize> Font<H> {
    /// The library's own, of 8 or 14 lines. It takes 256 bytes a line.
    // Being generic, it is converted only for a program that names it.
    #[allow(long_running_const_eval)]
    pub const STANDARD: Self = Self(&{
        let file: &[u8] = match H {
            8 => include_bytes!("font8.xpm"),
            14 => include_bytes!("font14.xpm"),
            _ => panic!("the standard fonts have 8 and 14 lines"),
        };
        let mut glyphs = [[0; H]; 256];
        convert::pack_stencils(file, 8, H as i16, b"#", glyphs.as_flattened_mut());
        glyphs
    });

    /// A font of your own. Panics unless there are 256 frames of 8 by `H`.
    pub const fn new(glyphs: Stencils) -> Self {
        assert!(glyphs.width == 8 && glyphs.height == H as i16, "a font's frames are 8 by H");
        Self(glyphs.bytes.as_chunks().0.first_chunk().expect("a font has 256 frames"))
    }

    /// The rows of a character, with bit 7 leftmost.
    pub const fn glyph(self, character: u8) -> &'static [u8; H] {
        &self.0[character as usize]
    }
}
