//! Seeded drawings, the same on the host and on the 8086.

use pilota::base::Random;
use pilota::dos::FarBlock;
use pilota::ui::pixels::*;
use pilota::{sprites, stencils};

/// `specks.xpm` cut in three ways: into frames of one byte, of a few and a part, and of many.
pub const CUTS: [(i16, i16); 3] = [(6, 9), (26, 6), (78, 18)];
pub const STENCIL_CHARACTERS: &[u8] = b"#ocy";
static STENCILS: [Stencils; 3] = [
    stencils!("specks.xpm", CUTS[0].0, CUTS[0].1, STENCIL_CHARACTERS),
    stencils!("specks.xpm", CUTS[1].0, CUTS[1].1, STENCIL_CHARACTERS),
    stencils!("specks.xpm", CUTS[2].0, CUTS[2].1, STENCIL_CHARACTERS),
];
pub const PATTERN: Pattern = [0x81, 0x42, 0xFF, 0x18, 0x00, 0xE4, 0x3C, 0x5A];
pub const TEXT: &[u8] =
    b"Quick \xC9\xCD\xB0\x01 zebras jump over 12 lazy dogs, \xDB\xFF and vex them all.";

/// A mode with sprites for each of the [`CUTS`].
pub trait Stage: Mode + Sized {
    const SPRITES: [Sprites<Self>; 3];
}

macro_rules! stages {
    ($($mode:ident),+) => {$(
        impl Stage for $mode {
            const SPRITES: [Sprites<Self>; 3] = {
                const COLORS: Colors = Colors::Nearest($mode::PALETTE);
                [
                    sprites!($mode, "specks.xpm", CUTS[0].0, CUTS[0].1, COLORS),
                    sprites!($mode, "specks.xpm", CUTS[1].0, CUTS[1].1, COLORS, preshifted),
                    sprites!($mode, "specks.xpm", CUTS[2].0, CUTS[2].1, COLORS),
                ]
            };
        }
    )+};
}

stages!(Cga320, Cga640, Hercules, Ega200, Ega350, Vga480, Vga256);

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Clip,
    Fill,
    Outline,
    Disc,
    /// From the area's corner.
    Line((i16, i16)),
    Plot,
    /// A cut and a frame.
    Stencil(usize, usize),
    Sprite(usize, usize),
    SmallText(usize),
    LargeText(usize),
    /// Saves the area, which is on the screen, and restores it so far away.
    Copy {
        by: (i16, i16),
        is_far: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub shape: Shape,
    pub area: Area,
    pub ink: u8,
    pub paper: u8,
    pub is_patterned: bool,
}

/// Mostly near the screen, often at an edge or a multiple of 8, and now and then anywhere.
fn place(random: &mut Random, size: i16) -> i16 {
    let near = random.below(size as u16 + 60) as i16 - 40;
    match random.below(16) {
        0 => random.word() as i16,
        1 => [i16::MIN, i16::MAX, 0, -1][random.below(4) as usize],
        2 | 3 => size - random.below(30) as i16,
        4 | 5 => 10 - random.below(40) as i16,
        6..=9 => near & !7,
        _ => near,
    }
}

fn length(random: &mut Random) -> i16 {
    match random.below(24) {
        0 => random.word() as i16,
        1..=6 => random.below(12) as i16 * 8,
        7..=12 => random.below(12) as i16 - 1,
        _ => random.below(90) as i16,
    }
}

impl Stroke {
    pub fn random<M: Mode>(random: &mut Random) -> Self {
        let (x, y) = (place(random, M::WIDTH), place(random, M::HEIGHT));
        let mut area = Area::new(x, y, length(random), length(random));
        let cut = random.below(3) as usize;
        let frame = random.below([26, 9, 1][cut]) as usize;
        let shape = match random.below(18) {
            0 => {
                let margin = Area::new(x & 63, y & 63, M::WIDTH - 70, M::HEIGHT - 70);
                area = [M::SCREEN, margin, Area { width: 200, height: 99, ..area }][cut];
                Shape::Clip
            }
            1 | 2 => Shape::Fill,
            3 => Shape::Outline,
            4 | 5 => {
                (area.width, area.height) = (area.width.min(720), area.height.min(720));
                Shape::Disc
            }
            6 => Shape::Line((place(random, M::WIDTH), place(random, M::HEIGHT))),
            7 => Shape::Line((x.wrapping_sub(area.width), y.wrapping_add(area.height))),
            8 => Shape::Plot,
            9..=11 => Shape::Stencil(cut, frame),
            12..=14 => Shape::Sprite(cut, frame),
            15 => Shape::SmallText(random.below(TEXT.len() as u16) as usize),
            16 => Shape::LargeText(random.below(TEXT.len() as u16) as usize),
            _ => {
                let by = ((place(random, M::WIDTH) % 1000) & !7, place(random, M::HEIGHT) % 1000);
                area = Area::new(x & 31, y & 31, area.width & 31, area.height & 31);
                Shape::Copy { by, is_far: cut == 0 }
            }
        };
        let (ink, paper) = (random.below(16) as u8, random.below(16) as u8);
        Self { shape, area, ink, paper, is_patterned: random.below(3) == 0 }
    }

    pub fn draw<M: Stage>(self, canvas: &mut Canvas<M>) {
        let Self { shape, area, ink, paper, is_patterned } = self;
        let Area { x, y, width, height } = area;
        let paint = if is_patterned { Paint::pattern(&PATTERN, ink, paper) } else { ink.into() };
        match shape {
            Shape::Clip => canvas.set_clip(area),
            Shape::Fill => canvas.fill(area, paint),
            Shape::Outline => canvas.outline(area, ink),
            Shape::Disc => canvas.disc(area, paint),
            Shape::Line(to) => canvas.line((x, y), to, ink),
            Shape::Plot => canvas.plot(x, y, ink),
            Shape::Stencil(cut, frame) => canvas.stencil(x, y, STENCILS[cut].frame(frame), paint),
            Shape::Sprite(cut, frame) => canvas.sprite(x, y, M::SPRITES[cut].frame(frame)),
            Shape::SmallText(end) => canvas.text(x, y, Font8::STANDARD, &TEXT[..end], ink, paper),
            Shape::LargeText(end) => canvas.text(x, y, Font14::STANDARD, &TEXT[..end], ink, paper),
            Shape::Copy { by, is_far } => {
                let moved = Area { x: x + by.0, y: y + by.1, ..area };
                if is_far {
                    let rows = Canvas::<M>::saved_rows(width, height);
                    let mut block = FarBlock::allocate(rows).unwrap();
                    canvas.save_far(area, &mut block);
                    canvas.restore_far(moved, &block);
                } else {
                    let buffer = &mut [0; 1024][..Canvas::<M>::saved_bytes(width, height)];
                    canvas.save(area, buffer);
                    canvas.restore(moved, buffer);
                }
            }
        }
    }
}

/// What the emulator and the host both draw.
pub fn draw<M: Stage>(canvas: &mut Canvas<M>) {
    let mut random = Random::new(1987);
    for _ in 0..600 {
        Stroke::random::<M>(&mut random).draw(canvas);
    }
    canvas.set_clip(M::SCREEN);
    // Copies a row pixel by pixel, to show that reading works.
    for x in 0..100 {
        canvas.plot(x, 0, canvas.pixel(x + 100, 100).unwrap_or(0));
    }
    canvas.wait_for_retrace();
    canvas.text(16, 16, Font8::STANDARD, b" Small letters ", 15, 0);
    canvas.text(19, 43, Font14::STANDARD, b" Large letters ", 0, 15);
}
