//! Turns pictures into stencils and sprites while a program is compiled. Only the macros and
//! [`Colors`] are meant for users.

use core::marker::PhantomData;

use super::format::Format;
use super::mode::Mode;
pub use super::picture::Packing;
use super::picture::{Sprites, Stencils};
use super::rgb::Rgb;
use super::xpm::{Shade, Xpm};

/// The frames of an XPM file as [`Stencils`], made while compiling.
///
/// The arguments are the file, as for `include_bytes!`; a frame's width and height; and the
/// characters of the pixels that the stencil has.
///
/// ```text
/// static PIECES: Stencils = stencils!("pieces.xpm", 48, 48, b"#o");
/// ```
#[macro_export]
macro_rules! stencils {
    ($file:expr, $width:expr, $height:expr, $characters:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const STENCILS_OF_FILE: $crate::ui::pixels::Stencils = {
            use $crate::ui::pixels::convert::{pack_stencils, stencil_bytes, stencils};
            const XPM_FILE: &[u8] = ::core::include_bytes!($file);
            const PACKED_BYTES: &[u8] = &{
                let mut bytes = [0; stencil_bytes(XPM_FILE, $width, $height)];
                pack_stencils(XPM_FILE, $width, $height, $characters, &mut bytes);
                bytes
            };
            stencils(PACKED_BYTES, $width, $height)
        };
        STENCILS_OF_FILE
    }};
}

/// The frames of an XPM file as [`Sprites`], made while compiling.
///
/// The arguments are the mode; the file, as for `include_bytes!`; a frame's width and height; and
/// the [`Colors`]. The word `preshifted` after them keeps a copy for each x within a byte of video
/// memory, which makes drawing as fast at any x.
///
/// ```text
/// static SHIP: Sprites<Cga320> = sprites!(Cga320, "ship.xpm", 24, 24, Colors::Nearest(Cga320::PALETTE));
/// ```
#[macro_export]
macro_rules! sprites {
    ($mode:ty, $file:expr, $width:expr, $height:expr, $colors:expr $(,)?) => {
        $crate::sprites!($mode, $file, $width, $height, $colors; false)
    };
    ($mode:ty, $file:expr, $width:expr, $height:expr, $colors:expr, preshifted $(,)?) => {
        $crate::sprites!($mode, $file, $width, $height, $colors; true)
    };
    ($mode:ty, $file:expr, $width:expr, $height:expr, $colors:expr; $is_preshifted:literal) => {{
        #[allow(long_running_const_eval)]
        const SPRITES_OF_FILE: $crate::ui::pixels::Sprites<$mode> = {
            use $crate::ui::pixels::convert::{Packing, pack_sprites, sprite_bytes, sprites};
            const XPM_FILE: &[u8] = ::core::include_bytes!($file);
            const PACKING: &Packing = &Packing::new::<$mode>($width, $height, $is_preshifted);
            const PACKED_BYTES: &[u8] = &{
                let mut bytes = [0; sprite_bytes::<$mode>(XPM_FILE, PACKING)];
                pack_sprites::<$mode>(XPM_FILE, PACKING, $colors, &mut bytes);
                bytes
            };
            sprites(PACKED_BYTES, PACKING)
        };
        SPRITES_OF_FILE
    }};
}

/// Which of a mode's colours the pixels of a picture get, in [`sprites!`](crate::sprites).
#[derive(Clone, Copy, Debug)]
pub enum Colors<'a> {
    /// Each gets the number of the nearest of these. `None` is transparent.
    Nearest(&'a [Rgb]),
    /// The characters that get colour 0, those that get colour 1, and so on. All others are
    /// transparent.
    Keys(&'a [&'a [u8]]),
}

/// For each character of a picture its colour's number, if it is not transparent.
type Numbers = [Option<u8>; 256];

impl Colors<'_> {
    const fn numbers(self, xpm: &Xpm) -> Numbers {
        let (mut numbers, mut index) = ([None; 256], 0);
        match self {
            Self::Nearest(palette) => {
                while index < 256 {
                    numbers[index] = match xpm.shades[index] {
                        Shade::Color(rgb) => Some(rgb.nearest(palette)),
                        Shade::Named(place) => xpm.fail(place, "write this colour as #RRGGBB"),
                        _ => None,
                    };
                    index += 1;
                }
            }
            Self::Keys(keys) => {
                let mut is_any_defined = false;
                while index < keys.len() {
                    let mut characters = keys[index];
                    while let [character, rest @ ..] = characters {
                        numbers[*character as usize] = Some(index as u8);
                        is_any_defined |=
                            !matches!(xpm.shades[*character as usize], Shade::Undefined);
                        characters = rest;
                    }
                    index += 1;
                }
                assert!(is_any_defined, "the picture has none of these characters");
            }
        }
        numbers
    }

    const fn count(self) -> usize {
        match self {
            Self::Nearest(palette) => palette.len(),
            Self::Keys(keys) => keys.len(),
        }
    }
}

/// One layer of every frame: where it goes, and what each character puts there.
struct Layer {
    start: usize,
    frame_bytes: usize,
    row_bytes: usize,
    bits: usize,
    /// How many pixels the rows are moved to the right.
    shift: usize,
    /// `None` for a character that the picture does not define.
    values: [Option<u8>; 256],
}

/// What goes into a layer: a bit field of the colour, or all ones for any colour.
const fn values(xpm: &Xpm, numbers: &Numbers, plane: Option<u8>, bits: usize) -> [Option<u8>; 256] {
    let (mut values, mut index, ones) = ([None; 256], 0, 0xFF >> (8 - bits));
    while index < 256 {
        values[index] = match (xpm.shades[index], numbers[index], plane) {
            (Shade::Undefined, ..) => None,
            (_, None, _) => Some(0),
            (_, Some(_), None) => Some(ones),
            (_, Some(number), Some(plane)) => Some(number >> plane & ones),
        };
        index += 1;
    }
    values
}

impl Layer {
    /// Flips the layer's bits in `bytes`.
    const fn pack(&self, mut xpm: Xpm, width: usize, height: usize, bytes: &mut [u8]) {
        let (file, across, mut y) = (xpm.file, xpm.width / width, 0);
        while y < xpm.height {
            let (mut at, mut frame) = (xpm.next_row(), y / height * across);
            let row_end = at + xpm.width;
            while at < row_end {
                let row = self.start + frame * self.frame_bytes + y % height * self.row_bytes;
                let (end, mut bit) = (at + width, self.shift * self.bits);
                while at < end {
                    bit += self.bits;
                    match self.values[file[at] as usize] {
                        Some(0) => {}
                        Some(value) => bytes[row + (bit - 1) / 8] ^= value << (7 - (bit - 1) % 8),
                        None => xpm.fail(at, "this row has a character without a colour"),
                    }
                    at += 1;
                }
                frame += 1;
            }
            y += 1;
        }
        xpm.close();
    }
}

const fn frames(file: &[u8], width: i16, height: i16) -> usize {
    let xpm = Xpm::open(file);
    assert!(width > 0 && height > 0, "a frame's width and height must be positive");
    let (width, height) = (width as usize, height as usize);
    assert!(xpm.width.is_multiple_of(width), "the picture's width is no multiple of a frame's");
    assert!(xpm.height.is_multiple_of(height), "the picture's height is no multiple of a frame's");
    (xpm.width / width) * (xpm.height / height)
}

const fn total(count: usize, bytes_each: usize) -> usize {
    match count.checked_mul(bytes_each) {
        Some(bytes @ ..0x8000) => bytes,
        _ => panic!("the frames of one picture must take less than 32 KB"),
    }
}

pub const fn stencil_bytes(file: &[u8], width: i16, height: i16) -> usize {
    total(frames(file, width, height), (width as usize).div_ceil(8) * height as usize)
}

pub const fn pack_stencils(file: &[u8], width: i16, height: i16, keys: &[u8], bytes: &mut [u8]) {
    let (xpm, width, height) = (Xpm::open(file), width as usize, height as usize);
    let values = values(&xpm, &Colors::Keys(&[keys]).numbers(&xpm), None, 1);
    let row_bytes = width.div_ceil(8);
    Layer { start: 0, frame_bytes: row_bytes * height, row_bytes, bits: 1, shift: 0, values }
        .pack(xpm, width, height, bytes);
}

pub const fn stencils(bytes: &'static [u8], width: i16, height: i16) -> Stencils {
    Stencils { bytes, width, height }
}

pub const fn sprite_bytes<M: Mode>(file: &[u8], packing: &Packing) -> usize {
    let layers = packing.copies as usize * (1 + M::Format::PLANES as usize);
    total(frames(file, packing.width, packing.height), total(layers, packing.layer_bytes))
}

pub const fn pack_sprites<M: Mode>(
    file: &[u8],
    packing: &Packing,
    colors: Colors,
    bytes: &mut [u8],
) {
    let count = colors.count();
    assert!(count > 0 && count <= M::COLORS as usize, "the mode has not that many colours");
    let (xpm, bits) = (Xpm::open(file), M::Format::BITS as usize);
    let (numbers, layers) = (colors.numbers(&xpm), 1 + M::Format::PLANES as usize);

    let mut at = 0;
    while at < bytes.len() {
        bytes[at] = if (at / packing.layer_bytes).is_multiple_of(layers) { 0xFF } else { 0 };
        at += 1;
    }
    let mut index = 0;
    while index < packing.copies as usize * layers {
        let layer = Layer {
            start: index * packing.layer_bytes,
            frame_bytes: packing.frame_bytes::<M>(),
            row_bytes: packing.row_bytes as usize,
            bits,
            shift: index / layers,
            values: values(&xpm, &numbers, ((index % layers) as u8).checked_sub(1), bits),
        };
        layer.pack(xpm, packing.width as usize, packing.height as usize, bytes);
        index += 1;
    }
}

pub const fn sprites<M: Mode>(bytes: &'static [u8], packing: &'static Packing) -> Sprites<M> {
    Sprites { bytes, packing, frame_bytes: packing.frame_bytes::<M>(), mode: PhantomData }
}
