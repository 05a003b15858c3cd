//! The screen as a picture, and the mouse on it.

use std::path::Path;
use std::sync::OnceLock;

use super::{Button, SETTLE, Session};
use crate::glyphs::{self, Font};
use crate::screenshot::{self, FONT_HEIGHTS, rom_font};
use crate::{Cell, Error, Picture, Profile, Result};

const MONOCHROME_TEXT_LINES: u16 = 350;

/// The picture of a graphics mode, and the text in it.
pub struct Graphics {
    picture: Picture,
    cells: Vec<Cell>,
    row_height: usize,
}

impl Session {
    /// What the monitor shows now, in any mode.
    pub fn picture(&self) -> Result<Picture> {
        match self.graphics() {
            Some(picture) => Ok(picture.clone()),
            None if self.screen.cells.is_empty() => {
                Err(self.failure("the monitor gets no picture"))
            }
            None => screenshot::draw(&self.screen, self.machine.profile),
        }
    }

    /// Saves the picture as a PNG file. Wide or tall dots are doubled.
    pub fn screenshot(&self, path: impl AsRef<Path>) -> Result {
        self.picture()?.save(path.as_ref())
    }

    /// Clicks on a cell. The machine needs [`crate::Machine::mouse`].
    pub fn click(&mut self, row: usize, column: usize, button: Button) -> Result {
        self.use_mouse(self.mouse_at_cell(row, column)?, Some(button))
    }

    /// Presses the left button on one cell, given as its row and column, and lets go on another.
    pub fn drag(&mut self, from: (usize, usize), to: (usize, usize)) -> Result {
        let (from, to) = (self.mouse_at_cell(from.0, from.1)?, self.mouse_at_cell(to.0, to.1)?);
        let held = Button::Left as u16;
        self.steer_mouse(&[(from, 0), (from, held), (to, held), (to, 0)])
    }

    /// Moves the mouse to a pixel of the [`Self::picture`], and clicks there if given a button.
    pub fn point(&mut self, x: usize, y: usize, button: Option<Button>) -> Result {
        self.use_mouse(self.mouse_at_pixel(x, y)?, button)
    }

    fn mouse_at_cell(&self, row: usize, column: usize) -> Result<(usize, usize)> {
        let Some(Graphics { row_height, picture, .. }) = &self.graphics else {
            return Ok((column * 8, row * 8));
        };
        let y = (row * row_height + row_height / 2).min(picture.height() - 1);
        self.mouse_at_pixel(column * 8 + 4, y)
    }

    fn mouse_at_pixel(&self, x: usize, y: usize) -> Result<(usize, usize)> {
        self.pixel(x, y)?;
        Ok(match self.graphics() {
            // A driver counts 640 across a picture of 320.
            Some(picture) => (if picture.width() < 400 { 2 * x } else { x }, y),
            None => {
                let (width, height) =
                    screenshot::cell_size(self.machine.profile, self.screen.rows());
                (x / width * 8, y / height * 8)
            }
        })
    }

    pub(crate) fn pixel(&self, x: usize, y: usize) -> Result<u32> {
        let picture = self.picture()?;
        picture.pixel(x, y).ok_or_else(|| {
            let (width, height) = (picture.width(), picture.height());
            self.failure(format!("pixel {x} {y} is off the screen, which has {width} by {height}"))
        })
    }

    fn use_mouse(&mut self, place: (usize, usize), button: Option<Button>) -> Result {
        match button {
            Some(down) => self.steer_mouse(&[(place, 0), (place, down as u16), (place, 0)]),
            None => self.steer_mouse(&[(place, 0)]),
        }
    }

    /// Gives the mouse each of these places and sets of buttons in turn.
    fn steer_mouse(&mut self, steps: &[((usize, usize), u16)]) -> Result {
        if !self.machine.mouse {
            return Err(Error::new("this machine has no mouse"));
        }
        for &(place, buttons) in steps {
            self.agent.set_mouse(place, buttons);
            // A whole tick first: the guest may report itself idle before it looks at the mouse.
            self.advance(1, false)?;
            self.advance(SETTLE, true)?;
        }
        self.look()
    }

    /// The picture, if the mode is one of graphics.
    pub(crate) fn graphics(&self) -> Option<&Picture> {
        self.graphics.as_ref().map(|graphics| &graphics.picture)
    }

    /// Describes how a graphics screen differs from an `earlier` one, outside some rows of text.
    pub(crate) fn graphics_difference(
        &self,
        earlier: &Picture,
        ignored_rows: &[usize],
    ) -> Option<String> {
        let Graphics { picture, row_height, .. } = self.graphics.as_ref()?;
        let blanked = |picture: &Picture| {
            let dots = (0..picture.height()).flat_map(|y| {
                let is_ignored = ignored_rows.contains(&(y / row_height));
                picture.row(y).iter().map(move |&dot| if is_ignored { 0 } else { dot })
            });
            Picture::new(picture.width(), dots.collect())
        };
        blanked(picture).difference(&blanked(earlier))
    }

    /// The BIOS knows nothing of a Hercules card's graphics, so there the display's size tells.
    fn shows_graphics(&mut self) -> Result<bool> {
        Ok(match self.machine.profile {
            Profile::XtHercules => self.agent.display_lines()? != MONOCHROME_TEXT_LINES,
            _ => !matches!(self.screen.mode, 0..=3 | 7),
        })
    }

    /// Brings the screen up to date after the guest has run.
    pub(super) fn look(&mut self) -> Result {
        if !std::mem::take(&mut self.has_run) {
            return Ok(());
        }
        let earlier = self.graphics.take();
        if !self.shows_graphics()? {
            return Ok(());
        }
        self.screen.cells.clear();
        let Some(file) = self.agent.take_picture()? else { return Ok(()) };
        let picture = in_dots_of_mode(&Picture::decode(&file)?, self.screen.mode);
        let graphics = match earlier.filter(|earlier| earlier.picture == picture) {
            Some(unchanged) => unchanged,
            None => {
                let (cells, row_height) = glyphs::read(&picture, fonts()?);
                Graphics { picture, cells, row_height }
            }
        };
        self.screen.columns = graphics.picture.width() / 8;
        self.screen.cells = graphics.cells.clone();
        self.graphics = Some(graphics);
        Ok(())
    }
}

/// Undoes the doubling of dots and lines, by the adapter or by the emulator.
fn in_dots_of_mode(picture: &Picture, mode: u8) -> Picture {
    let (is_narrow, is_low) =
        (matches!(mode, 4 | 5 | 0x0D | 0x13), matches!(mode, 4..=6 | 0x0D | 0x0E | 0x13));
    let halved =
        |size: usize, limit, applies| if applies && size >= limit { size / 2 } else { size };
    picture.resized(halved(picture.width(), 640, is_narrow), halved(picture.height(), 400, is_low))
}

fn fonts() -> Result<&'static [Font]> {
    static FONTS: OnceLock<Vec<Font>> = OnceLock::new();
    let shapes = FONT_HEIGHTS.into_iter().map(rom_font).collect::<Result<Vec<_>>>()?;
    Ok(FONTS.get_or_init(|| shapes.into_iter().map(Font::new).chain(Font::ours()).collect()))
}
