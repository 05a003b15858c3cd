//! Ellipses.

use super::area::Area;
use super::canvas::Canvas;
use super::mode::Mode;
use super::paint::Paint;

/// With longer sides the sums would not fit 32 bits.
const LONGEST_SIDE: i16 = 720;

impl<M: Mode> Canvas<M> {
    /// Fills the ellipse that fits `area`: the pixels whose centres lie within it. Panics if a side
    /// is longer than 720.
    #[inline(always)]
    pub fn disc(&mut self, area: Area, paint: impl Into<Paint>) {
        self.disc_with(area, paint.into());
    }

    /// Works from the top and the bottom to the middle, in bands of equal rows.
    #[inline(never)]
    fn disc_with(&mut self, area: Area, paint: Paint) {
        let Area { x, y, width, height } = area;
        assert!(width <= LONGEST_SIDE && height <= LONGEST_SIDE, "a disc is at most 720 across");
        if !area.overlaps(self.clip()) {
            return;
        }
        // In half pixels from the centre, a pixel is inside if (dx * height)² + (dy * width)² is at
        // most (width * height)². `room` is the difference, for the next one to join a row.
        let (wide, high) = (i32::from(width), i32::from(height));
        let (wide_squared, high_squared) = (wide * wide, high * high);
        let mut room = wide_squared * (2 * high - 1) - high_squared * i32::from(1 - width % 2);
        let mut loss = 4 * high_squared * i32::from(2 - width % 2);
        let mut gain = 4 * wide_squared * (high - 2);

        let (mut inset, mut band_top) = ((width + 1) / 2, 0);
        let mut band = |inset: i16, top: i16, height: i16| {
            self.fill(Area::new(x + inset, y + top, width - 2 * inset, height), paint);
        };
        for row in 0..(height + 1) / 2 {
            if room >= 0 && inset > 0 {
                band(inset, band_top, row - band_top);
                band(inset, height - row, row - band_top);
                band_top = row;
            }
            while room >= 0 && inset > 0 {
                (inset, room, loss) = (inset - 1, room - loss, loss + 8 * high_squared);
            }
            if inset == 0 {
                break;
            }
            (room, gain) = (room + gain, gain - 8 * wide_squared);
        }
        band(inset, band_top, height - 2 * band_top);
    }
}
