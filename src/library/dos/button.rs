//! The mouse's buttons.

/// A mouse button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// The left one.
    Left,
    /// The right one.
    Right,
}
