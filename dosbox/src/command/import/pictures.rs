//! Pictures of any usual kind become what PEEK.COM draws fastest: 320 by 200, in 256 colours.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use color_quant::NeuQuant;
use image::codecs::bmp::BmpEncoder;
use image::imageops::{self, FilterType};
use image::{ExtendedColorType, ImageReader, RgbaImage};
use pilota_dosbox::{Error, Result};

use super::item::extension;

const SCREEN: (u32, u32) = (320, 200);

/// The new file's extension and bytes.
pub fn convert(path: &Path) -> Result<(&'static str, Vec<u8>)> {
    if extension(path) == "pcx" {
        return Ok(("PCX", fs::read(path)?));
    }
    let picture = ImageReader::open(path)?.with_guessed_format()?.decode().map_err(Error::new)?;
    let (pixels, palette) = reduce(&on_screen(&picture.into_rgba8()));
    let mut file = Vec::new();
    let mut encoder = BmpEncoder::new(&mut file);
    encoder
        .encode_with_palette(&pixels, SCREEN.0, SCREEN.1, ExtendedColorType::L8, Some(&palette))
        .map_err(Error::new)?;
    Ok(("BMP", file))
}

/// A picture of a PC's screen fills it. Any other keeps its shape on a monitor of four by three.
fn on_screen(picture: &RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    if width.is_multiple_of(SCREEN.0)
        && height.is_multiple_of(SCREEN.1)
        && width <= 2 * SCREEN.0 * height / SCREEN.1
        && width / SCREEN.0 >= height / SCREEN.1
    {
        return imageops::resize(picture, SCREEN.0, SCREEN.1, FilterType::Nearest);
    }
    let shape = if matches!(height, 348 | 350) {
        1.0
    } else {
        f64::from(width) * 3.0 / (f64::from(height) * 4.0)
    };
    let part = |whole: u32, share: f64| ((f64::from(whole) * share.min(1.0)) as u32).max(1);
    let small = imageops::resize(
        picture,
        part(SCREEN.0, shape),
        part(SCREEN.1, 1.0 / shape),
        FilterType::Triangle,
    );
    let mut screen = RgbaImage::from_pixel(SCREEN.0, SCREEN.1, [0, 0, 0, 255].into());
    imageops::overlay(
        &mut screen,
        &small,
        ((SCREEN.0 - small.width()) / 2).into(),
        ((SCREEN.1 - small.height()) / 2).into(),
    );
    screen
}

/// The pixels as numbers of colours, and those. Up to 256 stay exactly as they are.
fn reduce(picture: &RgbaImage) -> (Vec<u8>, Vec<[u8; 3]>) {
    let (mut palette, mut numbers) = (Vec::new(), HashMap::new());
    let exact = picture.pixels().map(|&image::Rgba([red, green, blue, _])| {
        let number = *numbers.entry([red, green, blue]).or_insert_with(|| {
            palette.push([red, green, blue]);
            palette.len() - 1
        });
        u8::try_from(number).ok()
    });
    if let Some(pixels) = exact.collect() {
        return (pixels, palette);
    }
    let colours = NeuQuant::new(3, 256, picture.as_raw());
    let pixels = picture.pixels().map(|pixel| colours.index_of(&pixel.0) as u8).collect();
    (pixels, colours.color_map_rgb().as_chunks().0.to_vec())
}
