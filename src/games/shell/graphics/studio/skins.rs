//! The four adapters.

use super::ink::Palette;
use super::skin::{Art, Skin};
use pilota::stencils;
use pilota::ui::pixels::{Canvas, Cga640, Ega350, Font8, Font14, Hercules, Rgb, Vga480};

/// The characters of a picture file are `-` halo, `#` outline, `o` body, `=` detail, `+` shade and
/// `*` highlight.
macro_rules! art {
    (two_tones $file:literal, $width:literal x $height:literal) => {
        art!($file, $width x $height, b"-#o=+*" b"#=" b"#o+*")
    };
    (colours $file:literal, $width:literal x $height:literal) => {
        art!($file, $width x $height, b"-" b"#" b"o" b"=" b"+" b"*")
    };
    ($file:literal, $width:literal x $height:literal, $($coat:literal)+) => {
        Art {
            width: $width,
            height: $height,
            coats: &[$(stencils!(concat!("../art/", $file), $width, $height, $coat)),+],
        }
    };
}

macro_rules! font {
    ($font:ident, $lines:literal) => {
        const LINE: i16 = $lines;

        #[inline(always)]
        fn write(canvas: &mut Canvas<Self::Mode>, x: i16, y: i16, text: &[u8], ink: u8, paper: u8) {
            canvas.text(x, y, $font::STANDARD, text, ink, paper);
        }

        fn glyph(character: u8) -> &'static [u8] {
            $font::STANDARD.glyph(character)
        }
    };
}

/// 640 by 200 in black and white: four colours would leave 40 columns, and pieces 24 pixels wide.
pub struct CgaSkin;

impl Skin for CgaSkin {
    type Mode = Cga640;
    font!(Font8, 8);
    const LARGE: Art = art!(two_tones "cga/large.xpm", 48 x 22);
    const SMALL: Art = art!(two_tones "cga/small.xpm", 32 x 14);
    const ANIMALS: Art = art!(two_tones "cga/animals.xpm", 40 x 18);

    fn row_top(row: u8) -> i16 {
        i16::from(row) * 8
    }
}

/// 720 by 348.
pub struct HerculesSkin;

impl Skin for HerculesSkin {
    type Mode = Hercules;
    font!(Font14, 14);
    const LARGE: Art = art!(two_tones "hercules/large.xpm", 56 x 38);
    const SMALL: Art = art!(two_tones "hercules/small.xpm", 32 x 22);
    const ANIMALS: Art = art!(two_tones "hercules/animals.xpm", 48 x 32);

    /// The screen is two lines short, so three rows share the blank lines between them.
    fn row_top(row: u8) -> i16 {
        i16::from(row) * 14 - i16::from(row.clamp(1, 3) - 1)
    }
}

/// 640 by 350, in sixteen of 64 colours.
pub struct EgaSkin;

impl Skin for EgaSkin {
    type Mode = Ega350;
    font!(Font14, 14);
    const LARGE: Art = art!(colours "ega/large.xpm", 48 x 38);
    const SMALL: Art = art!(colours "ega/small.xpm", 32 x 24);
    const ANIMALS: Art = art!(colours "ega/animals.xpm", 40 x 32);
    const PALETTE: Option<&'static Palette> = Some(&Palette {
        inks: [
            0x000000, 0x000000, 0x000000, 0x555555, 0xFFFFFF, 0xAAAAAA, 0xAAAAAA, 0x5555AA,
            0x000055, 0xAAAA55, 0x0055AA, 0xAA0000, 0xFFAA00, 0x55AA55, 0x55AAAA, 0xFFFFFF,
        ],
        meadow: [0x55AA55, 0x005500, 0x555500],
    });

    fn row_top(row: u8) -> i16 {
        i16::from(row) * 14
    }

    fn set_color(canvas: &mut Canvas<Ega350>, ink: u8, rgb: u32) {
        canvas.set_color(ink, Rgb(rgb));
    }
}

/// 640 by 480.
pub struct VgaSkin;

impl Skin for VgaSkin {
    type Mode = Vga480;
    font!(Font14, 14);
    const PADDING: [i16; 2] = [2, 3];
    const LARGE: Art = art!(colours "vga/large.xpm", 48 x 48);
    const SMALL: Art = art!(colours "vga/small.xpm", 32 x 32);
    const ANIMALS: Art = art!(colours "vga/animals.xpm", 40 x 40);
    const PALETTE: Option<&'static Palette> = Some(&Palette {
        inks: [
            0x000000, 0x1C2228, 0x3E3E44, 0x808088, 0xF4E8CC, 0xC8BCA4, 0xD6BE96, 0x967054,
            0x54301C, 0xB4AC58, 0x34588C, 0xC04438, 0xE8C040, 0x4C8440, 0x70B4C0, 0xFFFFFF,
        ],
        meadow: [0xA0BC78, 0x6C9454, 0x54301C],
    });

    fn row_top(row: u8) -> i16 {
        2 + i16::from(row) * 19
    }

    fn set_color(canvas: &mut Canvas<Vga480>, ink: u8, rgb: u32) {
        canvas.set_color(ink, Rgb(rgb));
    }
}
