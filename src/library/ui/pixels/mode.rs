//! The graphics modes, and where each keeps its rows.

use super::area::Area;
use super::format::{EightBits, Format, OneBit, Planar, TwoBits};
use super::rgb::{CgaPalette, Rgb, SIXTEEN};
use crate::dos::display::switching::{ByBios, HerculesPage};
use crate::dos::display::{Memory, Rows, Switch, adapters};

/// A graphics mode. A colour is a number, of which bits beyond the mode's are ignored; so 15 is
/// white everywhere.
pub trait Mode: Layout {
    /// In pixels.
    const WIDTH: i16;
    /// In pixels.
    const HEIGHT: i16;
    /// How many colours it shows at once.
    const COLORS: u16 = 1 << (Self::Format::BITS * Self::Format::PLANES as u16);
    /// All of the screen.
    const SCREEN: Area = Area::new(0, 0, Self::WIDTH, Self::HEIGHT);
    /// The colours of a canvas that has just been opened; of 256, the first sixteen.
    const PALETTE: &'static [Rgb];

    /// Whether the adapter in use and its monitor can show it. Asking links no drawing code.
    fn is_available() -> bool;
}

const BANK_BYTES: u16 = 0x2000;

/// Rows are dealt to the banks in turn.
pub trait Layout: 'static {
    type Format: Format;
    type Switch: Switch;
    const MEMORY: Memory;
    const BANKS: u16;
    const ROW_BYTES: u16;
    /// The first byte past the picture in its first bank.
    const END: u16;
    const IS_HERCULES: bool = Self::BANKS == 4;

    #[inline(always)]
    fn row(y: u16) -> u16 {
        y % Self::BANKS * BANK_BYTES + y / Self::BANKS * Self::ROW_BYTES
    }

    /// The same place in the next row.
    #[inline(always)]
    fn below(at: u16) -> u16 {
        let last_bank = (Self::BANKS - 1) * BANK_BYTES;
        if at < last_bank {
            at + BANK_BYTES
        } else {
            (at - last_bank).wrapping_add(Self::ROW_BYTES)
        }
    }

    /// Splits `height` rows from `at` into evenly spaced sets, and gives each with the number of its
    /// first row among them all. A set has one row from each turn of a pattern, or else a bank's.
    #[inline(always)]
    fn each_set(mut at: u16, height: u16, is_patterned: bool, mut draw: impl FnMut(u16, Rows)) {
        let period = Self::period(is_patterned);
        let step = period / Self::BANKS * Self::ROW_BYTES;
        for first in 0..period.min(height) {
            let after = height - first - 1;
            let count = if is_patterned { after / 8 } else { after / Self::BANKS } + 1;
            draw(first, Rows { at, step, count });
            at = Self::below(at);
        }
    }

    /// How far apart on the screen the rows of a set are.
    #[inline(always)]
    fn period(is_patterned: bool) -> u16 {
        if is_patterned { 8 } else { Self::BANKS }
    }
}

const BLACK_AND_WHITE: [Rgb; 2] = [SIXTEEN[0], SIXTEEN[15]];
const FOUR: [Rgb; 4] = CgaPalette::BrightCyanMagentaWhite.colors(0);

macro_rules! modes {
    ($(#[$doc:meta] $name:ident: $width:literal x $height:literal, $format:ident, $palette:ident,
        $banks:literal in $memory:ident, $switch:ty, $test:ident;)+) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl Layout for $name {
            type Format = $format;
            type Switch = $switch;
            const MEMORY: Memory = Memory::$memory;
            const BANKS: u16 = $banks;
            const ROW_BYTES: u16 = $width / 8 * $format::BITS;
            const END: u16 = $height / $banks * Self::ROW_BYTES;
        }

        impl Mode for $name {
            const WIDTH: i16 = $width;
            const HEIGHT: i16 = $height;
            const PALETTE: &'static [Rgb] = &$palette;

            fn is_available() -> bool {
                adapters::$test()
            }
        }
    )+};
}

modes! {
    /// 320 by 200 in four colours, on a CGA or any later colour adapter.
    Cga320: 320 x 200, TwoBits, FOUR, 2 in CGA, ByBios<0x04>, has_cga_modes;
    /// 640 by 200 in two colours, on the same.
    Cga640: 640 x 200, OneBit, BLACK_AND_WHITE, 2 in CGA, ByBios<0x06>, has_cga_modes;
    /// 720 by 348 in monochrome.
    Hercules: 720 x 348, OneBit, BLACK_AND_WHITE, 4 in HERCULES, HerculesPage, has_hercules_mode;
    /// 640 by 200 in sixteen colours: the best of an EGA with 64 KB, or on a CGA's monitor.
    Ega200: 640 x 200, Planar, SIXTEEN, 1 in EGA, ByBios<0x0E>, has_ega_200_lines;
    /// 640 by 350 in sixteen of 64 colours, on an EGA or VGA.
    Ega350: 640 x 350, Planar, SIXTEEN, 1 in EGA, ByBios<0x10>, has_ega_350_lines;
    /// 640 by 480 in sixteen colours.
    Vga480: 640 x 480, Planar, SIXTEEN, 1 in EGA, ByBios<0x12>, has_vga_480_lines;
    /// 320 by 200 in 256 colours, on a VGA or MCGA.
    Vga256: 320 x 200, EightBits, SIXTEEN, 1 in EGA, ByBios<0x13>, has_256_colors;
}
