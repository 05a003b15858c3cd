//! Draws a text screen as a PNG, with the character shapes in the emulator's video ROM.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::sync::OnceLock;

use crate::{Error, Machine, Profile, Result, Screen, fail};

/// The heights of the three ROM fonts.
pub(crate) const FONT_HEIGHTS: [usize; 3] = [8, 14, 16];

/// The MDA and CGA keep their fonts where no program can read them, so a VGA lends its copies.
fn rom_font(height: usize) -> Result<&'static [u8]> {
    static FONTS: OnceLock<[Vec<u8>; 3]> = OnceLock::new();
    if FONTS.get().is_none() {
        let fonts = Machine::new(Profile::AtVga).start()?.rom_fonts();
        FONTS.get_or_init(|| fonts);
    }
    let mut fonts = FONTS.get().into_iter().flatten();
    Ok(fonts.find(|font| font.len() == 256 * height).expect("a ROM font has this height"))
}

/// A character cell: its width and height in dots, and how often each line of dots is drawn.
fn cell_size(profile: Profile, rows: usize) -> (usize, usize, usize) {
    match profile {
        Profile::XtCga => (8, 8, 2),
        Profile::XtHercules | Profile::XtMda => (9, 14, 1),
        Profile::AtEga => (8, if rows > 25 { 8 } else { 14 }, 1),
        Profile::AtVga => (9, if rows > 28 { 8 } else { 16 }, 1),
    }
}

pub(crate) fn save(screen: &Screen, profile: Profile, path: &Path) -> Result {
    if screen.cells.is_empty() {
        fail!("only text screens can be drawn, and the guest is in mode {:02X}h", screen.mode);
    }
    let (width, height, repeats) = cell_size(profile, screen.rows());
    let font = rom_font(height)?;
    let mut pixels = Vec::new();
    for y in 0..screen.rows() * height * repeats {
        let (row, line) = (y / repeats / height, y / repeats % height);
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
                pixels.extend(if dots << x & 0x100 == 0 { look.paper } else { look.ink });
            }
        }
    }

    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
    }
    let file = BufWriter::new(File::create(path).map_err(Error::at(path))?);
    let size = (screen.columns * width, screen.rows() * height * repeats);
    let mut encoder = png::Encoder::new(file, size.0 as u32, size.1 as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(Error::at(path))?;
    writer.write_image_data(&pixels).and_then(|()| writer.finish()).map_err(Error::at(path))
}
