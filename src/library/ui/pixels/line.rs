//! Lines and single pixels.

use super::canvas::Canvas;
use super::format::Format;
use super::loops::{self, Stroke};
use super::mode::Mode;

impl<M: Mode> Canvas<M> {
    /// Colours one pixel.
    #[inline(never)]
    pub fn plot(&mut self, x: i16, y: i16, color: u8) {
        let clip = self.clip();
        let is_within =
            |at: i16, start, length: i16| (at.wrapping_sub(start) as u16) < length as u16;
        if is_within(x, clip.x, clip.width) && is_within(y, clip.y, clip.height) {
            let at = M::row(y as u16) + x as u16 / 8 * M::Format::BITS;
            M::Format::begin();
            M::Format::blend(M::MEMORY, at, 0x80 >> (x & 7), 0xFF, M::Format::pen(color, color));
            M::Format::end();
        }
    }

    /// Draws a line with both its ends. Neither their order nor the clip changes its course.
    #[inline(never)]
    pub fn line(&mut self, from: (i16, i16), to: (i16, i16), color: u8) {
        let (from, to) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let clip = self.clip();
        let Some(across) = Side::new(from.0, to.0, clip.x, clip.width) else { return };
        let Some(down) = Side::new(from.1, to.1, clip.y, clip.height) else { return };
        let is_steep = down.length > across.length;
        let (long, short) = if is_steep { (&down, &across) } else { (&across, &down) };

        // At its nth pixel the line has made (n * short + long / 2) / long steps along its short side.
        let half = long.length / 2;
        let last_before = |steps: u16| {
            ((u32::from(steps) * u32::from(long.length) - u32::from(half) - 1)
                / u32::from(short.length)) as u16
        };
        let (mut first, mut last) = (long.first, long.last);
        if short.first > 0 {
            first = first.max(last_before(short.first) + 1);
        }
        if short.last < short.length {
            last = last.min(last_before(short.last + 1));
        }
        if first > last {
            return;
        }
        let (mut steps, mut part) = (0, half);
        if first > 0 {
            let way = u32::from(first) * u32::from(short.length) + u32::from(half);
            (steps, part) =
                ((way / u32::from(long.length)) as u16, (way % u32::from(long.length)) as u16);
        }

        let (sideways, downward) = if is_steep { (steps, first) } else { (first, steps) };
        let goes_left = to.0 < from.0;
        let stroke = Stroke {
            x: (from.0 as u16).wrapping_add(if goes_left {
                sideways.wrapping_neg()
            } else {
                sideways
            }),
            y: (from.1 as u16).wrapping_add(downward),
            pixels: last - first + 1,
            is_steep,
            goes_left,
            credit: long.length.wrapping_sub(part + 1),
            short: short.length,
            long: long.length,
        };
        M::Format::begin();
        loops::stroke::<M>(stroke, M::Format::pen(color, color));
        M::Format::end();
    }
}

/// A line's way along one axis, and the first and last of its steps that lie within the clip.
struct Side {
    length: u16,
    first: u16,
    last: u16,
}

impl Side {
    #[inline(never)]
    fn new(from: i16, to: i16, clip_start: i16, clip_length: i16) -> Option<Self> {
        let low = from.min(to).max(clip_start);
        let high = from.max(to).min(clip_start + (clip_length - 1));
        let (first, last) = if from <= to { (low, high) } else { (high, low) };
        let steps_to = |place| from.abs_diff(place);
        (low <= high).then(|| Self {
            length: steps_to(to),
            first: steps_to(first),
            last: steps_to(last),
        })
    }
}
