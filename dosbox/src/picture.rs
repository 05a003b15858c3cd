//! What the monitor shows, dot by dot, and PNG files of it.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use crate::{Error, Result, fail};

/// Marks the dots that differ, on a dimmed copy of the picture.
const DIFFERENT: u32 = 0xFF00FF;

/// The screen in the dots of its video mode, counted from 0 at the top left.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    dots: Vec<u32>,
}

impl Picture {
    /// `dots` go row by row.
    pub(crate) fn new(width: usize, dots: Vec<u32>) -> Self {
        Self { width, dots }
    }

    /// The dots in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows.
    pub fn height(&self) -> usize {
        self.dots.len() / self.width
    }

    /// A dot's colour as `0xRRGGBB`, if it is in the picture.
    pub fn pixel(&self, x: usize, y: usize) -> Option<u32> {
        (x < self.width && y < self.height()).then(|| self.row(y)[x])
    }

    pub(crate) fn row(&self, y: usize) -> &[u32] {
        &self.dots[y * self.width..][..self.width]
    }

    /// Fails unless this is the picture in a PNG file. Then it writes the two and their difference
    /// beside that file, as `NAME.expected.png`, `NAME.actual.png` and `NAME.difference.png`.
    pub fn compare(&self, stored: &Path) -> Result {
        let beside = |kind: &str| stored.with_extension(format!("{kind}.png"));
        let read = fs::read(stored).map_err(Error::new).and_then(|bytes| Self::decode(&bytes));
        let expected = read.map(|expected| expected.enlarged());
        let actual = self.enlarged();
        if expected.as_ref().is_ok_and(|expected| *expected == actual) {
            return Ok(());
        }
        self.save(&beside("actual"))?;
        let seen = format!("the screen is in {}", beside("actual").display());
        let expected = expected.map_err(|cause| Error::at(stored)(format!("{cause}; {seen}")))?;
        expected.save(&beside("expected"))?;
        let mark = |(at, &dot): (usize, &u32)| {
            let is_same = expected.pixel(at % actual.width, at / actual.width) == Some(dot);
            if is_same { dot >> 2 & 0x3F3F3F } else { DIFFERENT }
        };
        Self::new(actual.width, actual.dots.iter().enumerate().map(mark).collect())
            .save(&beside("difference"))?;
        let is_as_large = (expected.width, expected.height()) == (actual.width, actual.height());
        let expected =
            if is_as_large { expected.resized(self.width, self.height()) } else { expected };
        let difference = self.difference(&expected).unwrap_or("parts of pixels differ".into());
        fail!("{difference}; {seen}, and the difference beside it");
    }

    /// Describes how this differs from `expected`, if it does.
    pub(crate) fn difference(&self, expected: &Self) -> Option<String> {
        let size = |picture: &Self| format!("{} by {}", picture.width, picture.height());
        if size(self) != size(expected) {
            return Some(format!("the picture has {} pixels, not {}", size(self), size(expected)));
        }
        let mut places = (0..self.dots.len()).filter(|&at| self.dots[at] != expected.dots[at]);
        let (first, count) = (places.next()?, 1 + places.count());
        let (x, y, now, then) =
            (first % self.width, first / self.width, self.dots[first], expected.dots[first]);
        Some(format!(
            "{count} of the pixels differ; the first, {x} {y}, is {now:06X} and not {then:06X}"
        ))
    }

    pub(crate) fn resized(&self, width: usize, height: usize) -> Self {
        let mut dots = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = self.row(y * self.height() / height);
            dots.extend((0..width).map(|x| row[x * self.width / width]));
        }
        Self { width, dots }
    }

    /// With wide or tall dots doubled, so that it has about the monitor's shape.
    fn enlarged(&self) -> Self {
        let doubled = |size: usize, limit| if size < limit { 2 * size } else { size };
        self.resized(doubled(self.width, 400), doubled(self.height(), 300))
    }

    pub(crate) fn decode(file: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(Error::new)?;
        let (width, height) = reader.info().size();
        if width.max(height) > 4096 {
            fail!("no screen has {width} by {height} pixels");
        }
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut bytes).map_err(Error::new)?;
        let colour = |dot: &[u8]| match *dot {
            [red, green, blue, ..] => u32::from_be_bytes([0, red, green, blue]),
            _ => u32::from(dot[0]) * 0x010101,
        };
        let dots = bytes.chunks_exact(frame.color_type.samples()).map(colour);
        Ok(Self::new(width as usize, dots.collect()))
    }

    pub(crate) fn save(&self, path: &Path) -> Result {
        let (picture, mut file) = (self.enlarged(), Vec::new());
        let bytes: Vec<u8> =
            picture.dots.iter().flat_map(|dot| dot.to_be_bytes().into_iter().skip(1)).collect();
        let mut encoder =
            png::Encoder::new(&mut file, picture.width as u32, picture.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().map_err(Error::at(path))?;
        writer.write_image_data(&bytes).and_then(|()| writer.finish()).map_err(Error::at(path))?;
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(path, file)).map_err(Error::at(path))
    }
}
