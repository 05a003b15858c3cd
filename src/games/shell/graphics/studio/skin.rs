//! What the painter needs to know of one adapter: its mode, its font and its art.

use super::ink::Palette;
use pilota::ui::pixels::{Canvas, Mode, Stencils};

/// The frames of one picture file, as a stencil for each coat of paint. In two tones those are all
/// of a piece, the black of a light one and the black of a dark one. In colour they are halo,
/// outline, body, detail, shade and highlight.
pub struct Art {
    pub width: i16,
    pub height: i16,
    pub coats: &'static [Stencils],
}

/// One adapter's look.
pub trait Skin: 'static {
    /// It has 640 pixels across for the cells, and perhaps more to their left.
    type Mode: Mode;

    /// The lines of the font.
    const LINE: i16;
    /// The lines above and below the font in a row of cells.
    const PADDING: [i16; 2] = [0, 0];
    /// The chess set, man, crowned man, stone, cross and ring. Its frames look square.
    const LARGE: Art;
    /// The same, smaller.
    const SMALL: Art;
    /// The goat and the wolf.
    const ANIMALS: Art;

    /// The first line of a row of cells.
    fn row_top(row: u8) -> i16;

    /// Writes in the skin's font.
    fn write(canvas: &mut Canvas<Self::Mode>, x: i16, y: i16, text: &[u8], ink: u8, paper: u8);

    /// The lines of a character.
    fn glyph(character: u8) -> &'static [u8];

    /// The colours, if the mode has any.
    const PALETTE: Option<&'static Palette> = None;

    /// Sets one of them.
    fn set_color(_canvas: &mut Canvas<Self::Mode>, _ink: u8, _rgb: u32) {}
}
