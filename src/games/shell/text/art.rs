//! What the painter needs to draw one kind of board in cells.

use crate::games::shell::scene::{Place, Scene};
use pilota::dos::{clock, keyboard};
use pilota::ui::Rect;

/// A kind of board that can be drawn in cells.
pub trait HasArt: Default {
    /// How. Each kind has a type of its own, so that a program carries only the art that it uses.
    type Art: Art<Self>;
}

/// Draws boards of the kind `B`, and remembers their layout.
pub trait Art<B> {
    /// All zero bytes, until [`lay_out`](Self::lay_out).
    const NEW: Self;

    /// The rows of the panel that it takes for a legend, in place of notes.
    const LEGEND_ROWS: u8 = 0;

    /// On a blank screen, decides where the places lie and draws what never changes.
    fn lay_out(&mut self, scene: &Scene<B>);

    /// Where a spot lies. The arrows go by this, and the cursor takes the first and the last cell
    /// of its middle row.
    fn area(&self, spot: &Place) -> Rect;

    /// Where a click chooses a spot.
    fn reach(&self, spot: &Place) -> Rect {
        self.area(spot)
    }

    /// Draws the place with this index.
    fn draw_place(&self, scene: &Scene<B>, index: usize, place: &Place);

    /// Shows the scene's event happening, and calls `spoil` with the index of each place that it
    /// has drawn over.
    fn animate(&mut self, _scene: &Scene<B>, _spoil: impl FnMut(usize)) {}

    /// Draws whatever else may have changed.
    fn finish(&mut self, _scene: &Scene<B>) {}
}

/// Lets `ticks` pass, or fewer if a key is waiting.
#[inline(never)]
pub fn pause(ticks: u8) {
    for _ in 0..ticks {
        let start = clock::seed();
        if keyboard::waiting() {
            return;
        }
        while clock::seed() == start {}
    }
}
