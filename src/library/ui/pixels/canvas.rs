//! Holding the screen in a graphics mode.

use core::marker::PhantomData;

use super::area::Area;
use super::format::Format;
use super::mode::Mode;
use crate::dos::display::{beam, switching};
use crate::dos::{Error, Result};

/// The screen in a graphics mode. Whatever lies outside its [clip](Self::set_clip) is not drawn.
///
/// Dropping it, or any end of the program, brings back the mode that was there, blank; a
/// [`SavedScreen`](crate::dos::screen::SavedScreen) that is taken first brings back the text too.
/// A spawned child gets that mode as well, and afterwards the canvas is as black as when it was
/// opened, with the first palette.
pub struct Canvas<M: Mode> {
    clip: Area,
    /// On the host each thread has its own screen.
    mode: PhantomData<*const M>,
}

impl<M: Mode> Canvas<M> {
    /// Sets the mode, or gives [`Error::NO_SUCH_MODE`]. Panics if another canvas is open.
    pub fn open() -> Result<Self> {
        if !M::is_available() {
            return Err(Error::NO_SUCH_MODE);
        }
        switching::claim::<M::Switch>();
        Ok(Self { clip: M::SCREEN, mode: PhantomData })
    }

    /// The part of the screen that can be drawn on.
    pub fn clip(&self) -> Area {
        self.clip
    }

    /// Keeps all drawing within `area`. At first that is [`Mode::SCREEN`].
    pub fn set_clip(&mut self, area: Area) {
        self.clip = area.intersection(M::SCREEN);
    }

    /// The colour of a pixel; `None` off the screen.
    pub fn pixel(&self, x: i16, y: i16) -> Option<u8> {
        M::SCREEN.contains(x, y).then(|| {
            let (bits, mut color) = (M::Format::BITS, 0);
            let (row, bit) = (M::row(y as u16), x as u16 * bits);
            M::Format::each_plane(|plane| {
                color |= M::MEMORY.byte(row + bit / 8) << (bit % 8) >> (8 - bits) << plane;
            });
            color
        })
    }

    /// Waits until the beam next starts back to the top: 50 times a second on a Hercules card, 60
    /// or 70 on the others.
    pub fn wait_for_retrace(&self) {
        if M::IS_HERCULES {
            beam::wait_for_hercules_retrace()
        } else {
            beam::wait_for_color_retrace()
        }
    }

    /// What shows of `area`.
    #[inline(always)]
    pub(super) fn visible(&self, area: Area) -> Option<Visible> {
        Visible::of(area, self.clip)
    }
}

impl<M: Mode> Drop for Canvas<M> {
    fn drop(&mut self) {
        switching::release::<M::Switch>();
    }
}

/// The part of an area that is on the screen; never empty.
#[derive(Clone, Copy)]
pub(super) struct Visible {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    /// How many of the area's columns are left of it.
    pub cut_left: u16,
    pub cut_top: u16,
}

impl Visible {
    /// `clip` lies within the screen.
    #[inline(always)]
    pub fn of(area: Area, clip: Area) -> Option<Self> {
        let Area { x, y, width, height } = area.intersection(clip);
        (width != 0 && height != 0).then(|| Self {
            x: x as u16,
            y: y as u16,
            width: width as u16,
            height: height as u16,
            cut_left: (x - area.x) as u16,
            cut_top: (y - area.y) as u16,
        })
    }
}
