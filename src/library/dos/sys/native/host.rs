//! What a test on the host can do to its thread's PC. On the 8086 this module is empty.

extern crate std;

use std::vec::Vec;

pub use super::card::Card;
use super::card::{STATE, State};
use super::mouse::{PLACE, PRESSES};
pub use super::relay::stand_in_for_relay;
use crate::dos::button::Button;

/// What the monitor shows in a graphics mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// In the mode's pixels.
    pub width: usize,
    /// In the mode's pixels.
    pub height: usize,
    /// Row after row, each as 0xRRGGBB.
    pub pixels: Vec<u32>,
}

impl Picture {
    /// The colour of one pixel, which must lie within the picture.
    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width..][..self.width][x]
    }
}

/// Changes the adapter that graphics find, which is a VGA at first. The new one shows text.
pub fn install(card: Card) {
    STATE.set(State::new(card));
}

/// `None` in a text mode.
pub fn picture() -> Option<Picture> {
    STATE.with_borrow(|state| {
        let geometry = state.geometry?;
        let (width, height) = (geometry.width, geometry.height);
        let pixels = (0..width * height).map(|at| state.pixel(geometry, at % width, at / width));
        Some(Picture { width, height, pixels: pixels.collect() })
    })
}

/// Moves the mouse to a pixel; a text cell counts as 8 by 8. The first call plugs the mouse in.
pub fn move_mouse(x: i16, y: i16) {
    let is_coarse = STATE.with_borrow(|state| state.geometry.is_some_and(|it| it.width < 640));
    PLACE.set(Some([(x as u16) << u8::from(is_coarse), y as u16]));
}

/// Presses and releases a button where the mouse is.
pub fn click(button: Button) {
    PRESSES.with(|presses| presses[button as usize].set(PLACE.get()));
}
