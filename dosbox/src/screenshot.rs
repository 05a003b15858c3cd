//! Draws a text screen, with the character shapes in the emulator's video ROM.

use std::sync::OnceLock;

use crate::{Machine, Picture, Profile, Result, Screen};

/// The heights of the three ROM fonts.
pub(crate) const FONT_HEIGHTS: [usize; 3] = [8, 14, 16];

/// The MDA and CGA keep their fonts where no program can read them, so a VGA lends its copies.
pub(crate) fn rom_font(height: usize) -> Result<&'static [u8]> {
    static FONTS: OnceLock<[Vec<u8>; 3]> = OnceLock::new();
    if FONTS.get().is_none() {
        let fonts = Machine::new(Profile::AtVga).start()?.rom_fonts();
        FONTS.get_or_init(|| fonts);
    }
    let mut fonts = FONTS.get().into_iter().flatten();
    Ok(fonts.find(|font| font.len() == 256 * height).expect("a ROM font has this height"))
}

/// A character cell's width and height in dots.
pub(crate) fn cell_size(profile: Profile, rows: usize) -> (usize, usize) {
    match profile {
        Profile::XtCga => (8, 8),
        Profile::XtHercules | Profile::XtMda => (9, 14),
        Profile::AtEga => (8, if rows > 25 { 8 } else { 14 }),
        Profile::AtVga => (9, if rows > 28 { 8 } else { 16 }),
    }
}

pub(crate) fn draw(screen: &Screen, profile: Profile) -> Result<Picture> {
    let (width, height) = cell_size(profile, screen.rows());
    let font = rom_font(height)?;
    let mut pixels = Vec::new();
    for y in 0..screen.rows() * height {
        let (row, line) = (y / height, y % height);
        for column in 0..screen.columns {
            let cell = screen.cell(row, column);
            let look = screen.look(cell.attribute);
            let mut dots = u16::from(font[usize::from(cell.character) * height + line]) << 1;
            if (0xC0..0xE0).contains(&cell.character) {
                // The adapter joins line-drawing characters by repeating their last column.
                dots |= dots >> 1 & 1;
            }
            let cursor = screen.cursor == Some((row, column)) && line + 2 >= height;
            if cursor || look.underlined && line + 2 == height {
                dots = 0x1FF;
            }
            for x in 0..width {
                let [red, green, blue] = if dots << x & 0x100 == 0 { look.paper } else { look.ink };
                pixels.push(u32::from_be_bytes([0, red, green, blue]));
            }
        }
    }
    Ok(Picture::new(screen.columns * width, pixels))
}
