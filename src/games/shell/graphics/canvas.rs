//! A game's side of drawing pictures of its own on the board's part of the screen.

use super::order;
use crate::games::shell::scene::Spot;
use pilota::dos::relay::{MOST_BYTES, send};

/// The most bytes of each plane that [`draw_line`] takes.
pub const LINE_BYTES: usize = MOST_BYTES / 4;

/// The board's part of the screen.
#[derive(Clone, Copy)]
pub struct Canvas {
    /// Its width and height in pixels.
    pub size: [u16; 2],
    /// The width and height of something that looks square.
    pub square: [u8; 2],
    /// 1, or 4 for sixteen inks.
    pub planes: u8,
    /// Whether only the first and the last ink are to be used.
    pub is_two_tone: bool,
}

impl Canvas {
    /// Asks the painter, which must have the screen.
    pub fn measure() -> Self {
        let size = send(order::MEASURE, order::SIZE, [0; 4], &[]);
        let [wide, high, planes, is_two_tone] =
            send(order::MEASURE, order::GRAIN, [0; 4], &[]).to_le_bytes();
        Self {
            size: [size as u16, (size >> 16) as u16],
            square: [wide, high],
            planes,
            is_two_tone: is_two_tone != 0,
        }
    }

    /// Blue, green and red of an ink.
    pub fn colour(ink: u8) -> [u8; 3] {
        let [blue, green, red, _] = send(order::MEASURE, ink, [0; 4], &[]).to_le_bytes();
        [blue, green, red]
    }
}

/// Draws `width` bytes of line `y` from byte `x` on. `planes` holds those of each plane in turn.
pub fn draw_line(x: u8, y: u16, width: u8, planes: &[u8]) {
    let [low, high] = y.to_le_bytes();
    send(order::PIXELS, 0, [x, width, low, high], planes);
}

/// Tells where a place's marks go, as left, top, width and height, and that they have to be drawn again.
pub fn expose(place: Spot, area: [u16; 4]) {
    send(order::AREA, 0, u32::from(place).to_le_bytes(), area.map(u16::to_le_bytes).as_flattened());
}
