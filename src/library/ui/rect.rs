//! Rectangles of cells.

/// A rectangle of cells. Column and row count from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: u8,
    /// The top row.
    pub y: u8,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    pub const fn new(x: u8, y: u8, width: u8, height: u8) -> Self {
        Self { x, y, width, height }
    }

    /// Whether the cell at a column and row lies inside.
    pub const fn contains(&self, (x, y): (u8, u8)) -> bool {
        x.wrapping_sub(self.x) < self.width && y.wrapping_sub(self.y) < self.height
    }
}
