//! The mouse in graphics.

use core::marker::PhantomData;

use super::area::Area;
use super::canvas::Canvas;
use super::mode::{Mode, Vga480};
use super::picture::Stencil;
use crate::dos::mouse::{self, Button};
use crate::stencils;

/// The arrow's rim, and its inside.
type Arrow = [Stencil<'static>; 2];

const LARGE: Arrow = [
    stencils!("pointer_large.xpm", 12, 16, b"#").frame(0),
    stencils!("pointer_large.xpm", 12, 16, b"o").frame(0),
];
const SMALL: Arrow = [
    stencils!("pointer_small.xpm", 8, 10, b"#").frame(0),
    stencils!("pointer_small.xpm", 8, 10, b"o").frame(0),
];
/// No other mode needs more.
const COVERED_BYTES: usize = Canvas::<Vga480>::saved_bytes(LARGE[0].width(), LARGE[0].height());

/// The mouse, with an arrow in colours 0 and 15. The library draws that itself, since drivers
/// cannot on a Hercules card: call [`show`](Self::show) while waiting, and [`hide`](Self::hide)
/// before drawing.
pub struct Pointer<M> {
    shown_at: Option<(i16, i16)>,
    covered: [u8; COVERED_BYTES],
    mode: PhantomData<M>,
}

impl<M: Mode> Pointer<M> {
    /// A driver counts 640 across a screen of 320.
    const IS_COARSE: bool = M::WIDTH < 640;
    const ARROW: Arrow = if Self::IS_COARSE { SMALL } else { LARGE };

    /// Resets the driver, with the arrow hidden; `None` if there is none. Do so again after a spawn.
    pub fn start(_: &Canvas<M>) -> Option<Self> {
        let width = (M::WIDTH as u16) << u8::from(Self::IS_COARSE);
        let pointer = || Self { shown_at: None, covered: [0; _], mode: PhantomData };
        mouse::start_in_graphics(width, M::HEIGHT as u16).then(pointer)
    }

    /// The pixel that the mouse points at.
    pub fn position(&self) -> (i16, i16) {
        Self::pixel(mouse::state())
    }

    /// Whether `button` is down now.
    pub fn is_down(&self, button: Button) -> bool {
        mouse::state()[0] >> button as u8 & 1 != 0
    }

    /// The pixel where `button` was last pressed, if it was since the last call.
    pub fn pressed(&self, button: Button) -> Option<(i16, i16)> {
        Some(mouse::presses(button as u16)).filter(|[count, ..]| *count != 0).map(Self::pixel)
    }

    /// The pixel where `button` was last let go, if it was since the last call.
    pub fn released(&self, button: Button) -> Option<(i16, i16)> {
        Some(mouse::releases(button as u16)).filter(|[count, ..]| *count != 0).map(Self::pixel)
    }

    /// Draws the arrow where the mouse is, whatever the clip, unless it is there already.
    #[inline(never)]
    pub fn show(&mut self, canvas: &mut Canvas<M>) {
        let (x, y) = self.position();
        if self.shown_at != Some((x, y)) {
            self.hide(canvas);
            self.shown_at = Some((x, y));
            canvas.save(Self::area(x, y), &mut self.covered);
            let clip = canvas.clip();
            canvas.set_clip(M::SCREEN);
            canvas.stencil(x, y, Self::ARROW[1], 15);
            canvas.stencil(x, y, Self::ARROW[0], 0);
            canvas.set_clip(clip);
        }
    }

    /// Puts back what the arrow covers.
    #[inline(never)]
    pub fn hide(&mut self, canvas: &mut Canvas<M>) {
        if let Some((x, y)) = self.shown_at.take() {
            canvas.restore(Self::area(x, y), &self.covered);
        }
    }

    fn area(x: i16, y: i16) -> Area {
        Area::new(x, y, Self::ARROW[0].width(), Self::ARROW[0].height())
    }

    fn pixel([_, x, y]: [u16; 3]) -> (i16, i16) {
        let x = x >> u8::from(Self::IS_COARSE);
        (x.min(M::WIDTH as u16 - 1) as i16, y.min(M::HEIGHT as u16 - 1) as i16)
    }
}
