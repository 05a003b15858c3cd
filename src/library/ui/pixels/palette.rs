//! Changing how colours look. Whatever is on the screen changes with them.

use super::canvas::Canvas;
use super::mode::{Cga320, Cga640, Ega200, Ega350, Mode, Vga256, Vga480};
use super::rgb::{CgaPalette, Rgb, SIXTEEN};
use crate::dos::display::palette;

/// A mode in which each colour can be [set](Canvas::set_color).
pub trait Adjustable: Mode {
    #[doc(hidden)]
    fn set_color(color: u8, rgb: Rgb);
}

impl Adjustable for Ega200 {
    fn set_color(color: u8, rgb: Rgb) {
        palette::set_text_color(color, rgb.nearest(&SIXTEEN));
    }
}

impl Adjustable for Ega350 {
    fn set_color(color: u8, rgb: Rgb) {
        // Three bits give two thirds of red, green and blue; the three above them, one third.
        let join = |value: u8, level: u8| {
            let thirds = level.saturating_add(42) / 85;
            value << 1 | thirds >> 1 | (thirds & 1) << 3
        };
        palette::set_register(color, rgb.levels().into_iter().fold(0, join));
    }
}

impl Adjustable for Vga480 {
    fn set_color(color: u8, rgb: Rgb) {
        palette::set_levels(color & 15, rgb.levels());
        palette::set_register(color, color & 15);
    }
}

impl Adjustable for Vga256 {
    fn set_color(color: u8, rgb: Rgb) {
        palette::set_levels(color, rgb.levels());
    }
}

impl<M: Adjustable> Canvas<M> {
    /// Makes a colour look as much like `rgb` as the mode allows: [`Ega200`] has the sixteen colours
    /// of text, [`Ega350`] four levels of each channel, and a VGA's modes 64 levels.
    pub fn set_color(&mut self, color: u8, rgb: Rgb) {
        M::set_color(color, rgb);
    }
}

impl Canvas<Cga320> {
    /// Chooses colours 1 to 3, and for colour 0 one of the sixteen of text.
    pub fn set_palette(&mut self, palette: CgaPalette, background: u8) {
        palette::set_cga_palette(palette.has_blue(), palette.is_bright(), background);
    }
}

impl Canvas<Cga640> {
    /// Makes colour 1 one of the sixteen of text.
    pub fn set_foreground(&mut self, color: u8) {
        palette::set_cga_foreground(color);
    }
}
