//! Rectangles of pixels.

/// A rectangle of pixels, which count from 0 at the top left. It may lie partly or wholly off the
/// screen, and is empty unless both sides are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The leftmost column.
    pub x: i16,
    /// The top row.
    pub y: i16,
    /// The number of columns.
    pub width: i16,
    /// The number of rows.
    pub height: i16,
}

impl Area {
    /// The rectangle with this top left corner and size.
    pub const fn new(x: i16, y: i16, width: i16, height: i16) -> Self {
        Self { x, y, width, height }
    }

    /// The column just past it.
    pub const fn right(self) -> i16 {
        self.x.saturating_add(self.width)
    }

    /// The row just past it.
    pub const fn bottom(self) -> i16 {
        self.y.saturating_add(self.height)
    }

    /// Whether it has no pixels.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether this pixel lies inside.
    pub const fn contains(self, x: i16, y: i16) -> bool {
        shared(self.x, self.width, x, 1).1 > 0 && shared(self.y, self.height, y, 1).1 > 0
    }

    /// The pixels that both have.
    #[inline(always)]
    pub const fn intersection(self, other: Self) -> Self {
        let (x, width) = shared(self.x, self.width, other.x, other.width);
        let (y, height) = shared(self.y, self.height, other.y, other.height);
        Self { x, y, width, height }
    }

    /// Whether they have a pixel in common.
    pub const fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }
}

/// The start and length of what two stretches have in common.
#[inline(never)]
const fn shared(one: i16, one_length: i16, other: i16, other_length: i16) -> (i16, i16) {
    let (early, early_length, late, late_length) = if one < other {
        (one, one_length, other, other_length)
    } else {
        (other, other_length, one, one_length)
    };
    let lead = late.wrapping_sub(early) as u16;
    if early_length <= 0 || late_length <= 0 || lead >= early_length as u16 {
        return (late, 0);
    }
    let rest = early_length - lead as i16;
    (late, if rest < late_length { rest } else { late_length })
}
