//! What each stroke should do, said pixel by pixel.

use pilota::ui::pixels::{Area, Mode, Rgb};

use crate::scene::{CUTS, PATTERN, STENCIL_CHARACTERS, Shape, Stroke, TEXT};

/// The rows of an XPM file that has a string on each line.
fn rows(file: &str, colors: usize) -> Vec<&[u8]> {
    let strings = file.lines().filter_map(|line| line.strip_prefix('"')?.split('"').next());
    strings.skip(1 + colors).map(str::as_bytes).collect()
}

/// Each pixel of a frame, with its character.
fn frame(sheet: &[&[u8]], (width, height): (i16, i16), number: usize) -> Vec<(i64, i64, u8)> {
    let (width, height) = (width as usize, height as usize);
    let across = sheet[0].len() / width;
    let (left, top) = (number % across * width, number / across * height);
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    places.map(|(x, y)| (x as i64, y as i64, sheet[top + y][left + x])).collect()
}

fn nearest(character: u8, palette: &[Rgb]) -> Option<u8> {
    let shades = [0x000000_u32, 0xFFFFFF, 0x50F0F0, 0xFF55FF, 0xB00000, 0xFFFF55];
    let shade = shades[b"#ocmry".iter().position(|&key| key == character)?].to_be_bytes();
    let distance = |&number: &usize| {
        let levels = palette[number].0.to_be_bytes().into_iter().zip(shade);
        levels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum::<u32>()
    };
    (0..palette.len()).min_by_key(distance).map(|number| number as u8)
}

fn bounds(area: Area) -> [i64; 4] {
    [area.x, area.y, area.width, area.height].map(i64::from)
}

pub struct Model {
    pub pixels: Vec<u8>,
    screen: Area,
    clip: Area,
    colors: u16,
    palette: &'static [Rgb],
}

impl Model {
    pub fn new<M: Mode>() -> Self {
        let pixels = vec![0; M::WIDTH as usize * M::HEIGHT as usize];
        Self { pixels, screen: M::SCREEN, clip: M::SCREEN, colors: M::COLORS, palette: M::PALETTE }
    }

    fn put_within(&mut self, clip: Area, x: i64, y: i64, color: u8) {
        let holds = |[left, top, width, height]: [i64; 4]| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        };
        if holds(bounds(clip)) && holds(bounds(self.screen)) {
            let at = y * i64::from(self.screen.width) + x;
            self.pixels[at as usize] = color & (self.colors - 1) as u8;
        }
    }

    fn put(&mut self, x: i64, y: i64, color: u8) {
        self.put_within(self.clip, x, y, color);
    }

    pub fn draw(&mut self, Stroke { shape, area, ink, paper, is_patterned }: Stroke) {
        let [left, top, width, height] = bounds(area);
        let paint = |x: i64, y: i64| {
            let is_paper = PATTERN[(y & 7) as usize] << (x & 7) & 0x80 == 0;
            if is_patterned && is_paper { paper } else { ink }
        };
        let columns = left.max(0)..(left + width).min(720);
        let rows_of_area = top.max(0)..(top + height).min(480);
        let inside = rows_of_area.flat_map(|y| columns.clone().map(move |x| (x, y)));
        let specks = || rows(include_str!("specks.xpm"), 7);
        match shape {
            Shape::Clip => self.clip = area,
            Shape::Fill => inside.for_each(|(x, y)| self.put(x, y, paint(x, y))),
            Shape::Outline => inside
                .filter(|&(x, y)| {
                    [left, left + width - 1].contains(&x) || [top, top + height - 1].contains(&y)
                })
                .for_each(|(x, y)| self.put(x, y, ink)),
            Shape::Disc => inside
                .filter(|(x, y)| {
                    let (dx, dy) = (2 * (x - left) + 1 - width, 2 * (y - top) + 1 - height);
                    (dx * height).pow(2) + (dy * width).pow(2) <= (width * height).pow(2)
                })
                .for_each(|(x, y)| self.put(x, y, paint(x, y))),
            Shape::Line((x, y)) => self.line((left, top), (x.into(), y.into()), ink),
            Shape::Plot => self.put(left, top, ink),
            Shape::Stencil(cut, number) => {
                for (x, y, character) in frame(&specks(), CUTS[cut], number) {
                    if STENCIL_CHARACTERS.contains(&character) {
                        self.put(left + x, top + y, paint(left + x, top + y));
                    }
                }
            }
            Shape::Sprite(cut, number) => {
                for (x, y, character) in frame(&specks(), CUTS[cut], number) {
                    if let Some(color) = nearest(character, self.palette) {
                        self.put(left + x, top + y, color);
                    }
                }
            }
            Shape::SmallText(end) | Shape::LargeText(end) => {
                let (file, height) = match shape {
                    Shape::SmallText(_) => {
                        (include_str!("../../src/library/ui/pixels/font8.xpm"), 8)
                    }
                    _ => (include_str!("../../src/library/ui/pixels/font14.xpm"), 14),
                };
                let font = rows(file, 2);
                for (left, &code) in (left..).step_by(8).zip(&TEXT[..end]) {
                    for (x, y, character) in frame(&font, (8, height), code.into()) {
                        self.put(left + x, top + y, if character == b'#' { ink } else { paper });
                    }
                }
            }
            Shape::Copy { by, .. } if !area.is_empty() => {
                let in_byte = match self.colors {
                    256 => 1,
                    4 => 4,
                    _ => 8,
                };
                let before = self.pixels.clone();
                let right = (left + width + in_byte - 1) / in_byte * in_byte;
                for y in top..top + height {
                    for x in left / in_byte * in_byte..right {
                        let color = before[(y * i64::from(self.screen.width) + x) as usize];
                        self.put_within(
                            self.screen,
                            x + i64::from(by.0),
                            y + i64::from(by.1),
                            color,
                        );
                    }
                }
            }
            Shape::Copy { .. } => {}
        }
    }

    /// Each pixel is the nearest to the true line; of two, the one further from the upper end.
    fn line(&mut self, one: (i64, i64), other: (i64, i64), color: u8) {
        let (from, to) = if one.1 <= other.1 { (one, other) } else { (other, one) };
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let long = dx.abs().max(dy);
        for step in 0..=long {
            let part =
                |whole: i64| (step as f64 * whole as f64 / long.max(1) as f64).round() as i64;
            self.put(from.0 + part(dx), from.1 + part(dy), color);
        }
    }
}
