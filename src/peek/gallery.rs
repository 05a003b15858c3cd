//! Showing a picture in the best graphics that the adapter has.

use super::dither::{DOTS, Dither, Inks, PLANE_BYTES, pack_plane};
use super::image::Image;
use super::raster::{LARGEST, Result, Shape, sentence};
use pilota::dos::screen::SavedScreen;
use pilota::dos::{Once, keyboard};
use pilota::ui;
use pilota::ui::pixels::{Area, Canvas, Cga320, Ega200, Hercules, Mode, Rgb, Vga256};

/// Shows the picture at `path` until a key is pressed.
pub fn show(path: &[u8]) -> Result<()> {
    static IMAGE: Once<Image> = Once::new(Image::NONE);
    static DITHER: Once<Dither> = Once::new(Dither([[[[0; _]; _]; _]; _]));
    let (image, dither) = (IMAGE.take(), DITHER.take());
    image.open(path)?;
    let _screen = SavedScreen::save().map_err(sentence)?;
    ui::use_joystick();
    if Vga256::is_available() {
        let mut canvas = Canvas::<Vga256>::open().map_err(sentence)?;
        for (&[red, green, blue], colour) in image.shape.palette.iter().zip(0..=u8::MAX) {
            canvas.set_color(colour, Rgb(u32::from_be_bytes([0, red, green, blue])));
        }
        canvas.fill(Vga256::SCREEN, darkest(&image.shape));
        draw(image, 200, &mut |y, dots| canvas.restore(Area::new(0, y, 320, 1), dots))
    } else if Ega200::is_available() {
        dithered::<Ega200>(image, dither, Inks::Ega, Area::new(0, 0, 640, 200))
    } else if Cga320::is_available() {
        dithered::<Cga320>(image, dither, Inks::Cga, Cga320::SCREEN)
    } else if Hercules::is_available() {
        dithered::<Hercules>(image, dither, Inks::Hercules, Area::new(40, 19, 640, 310))
    } else {
        Err(b"This adapter has no graphics")
    }
}

fn dithered<M: Mode>(
    image: &mut Image,
    dither: &mut Dither,
    inks: Inks,
    frame: Area,
) -> Result<()> {
    dither.prepare(inks, &image.shape.palette);
    let (mut canvas, mut planes) = (Canvas::<M>::open().map_err(sentence)?, [[0; PLANE_BYTES]; 4]);
    draw(image, frame.height as u16, &mut |y, dots| {
        for (bytes, rows) in planes.iter_mut().zip(&dither.0).take(inks.planes()) {
            pack_plane(&rows[y as usize % 4], dots, bytes);
        }
        canvas.restore(Area { y: frame.y + y, height: 1, ..frame }, planes.as_flattened());
    })
}

fn darkest(shape: &Shape) -> u8 {
    let light = |colour: &u8| {
        shape.palette[usize::from(*colour)].iter().map(|&level| u16::from(level)).sum::<u16>()
    };
    (0..=u8::MAX).min_by_key(light).unwrap_or(0)
}

/// The dots and the rows that the picture takes of a screen of `rows`. A picture of a PC's screen
/// fills it; any other has square pixels.
fn fit(shape: &Shape, rows: u16) -> (u16, u16) {
    let (across, down) = (u32::from(shape.width) * 3, u32::from(shape.height) * 4);
    match (shape.width, shape.height) {
        (320 | 640 | 720, 200 | 348 | 350 | 400) => (DOTS as u16, rows),
        _ if across > down => (DOTS as u16, (u32::from(rows) * down / across).max(1) as u16),
        _ => ((DOTS as u32 * across / down).max(1) as u16, rows),
    }
}

/// Hands `put` each row of the screen that the picture has, and waits for a key, which also stops it.
#[inline(never)]
fn draw(image: &mut Image, rows: u16, put: &mut dyn FnMut(i16, &[u8; DOTS])) -> Result<()> {
    let ((width, height), lines) = (fit(&image.shape, rows), image.shape.height);
    let (mut dots, mut columns) = ([darkest(&image.shape); DOTS], [0; DOTS]);
    for (column, dot) in columns.iter_mut().zip(0..) {
        *column = (dot * u32::from(image.shape.width) / u32::from(width)) as u16;
    }
    let row_of = |line: u16| {
        (rows - height) / 2 + (u32::from(line) * u32::from(height) / u32::from(lines)) as u16
    };
    for line in (0..lines).take_while(|_| !keyboard::waiting()) {
        image.read_row()?;
        let line = if image.shape.is_upside_down { lines - 1 - line } else { line };
        let (shown, covered) = (
            &mut dots[(DOTS - usize::from(width)) / 2..][..width.into()],
            row_of(line)..row_of(line + 1),
        );
        if width == image.shape.width {
            shown.copy_from_slice(&image.pixels[..width.into()]);
        } else if !covered.is_empty() {
            resample(&image.pixels, &columns, shown);
        }
        covered.for_each(|y| put(y as i16, &dots));
    }
    ui::wait_key();
    Ok(())
}

#[inline(never)]
fn resample(pixels: &[u8; LARGEST], columns: &[u16; DOTS], dots: &mut [u8]) {
    for (dot, &column) in dots.iter_mut().zip(columns) {
        *dot = pixels[usize::from(column) % LARGEST];
    }
}
