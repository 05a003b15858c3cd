//! The rules, on a board of 16 columns (0x88). They are made to be small and plain; the engine has
//! a board of its own that is made to be fast.

pub mod book_format;
pub mod notation;
mod pieces;
mod position;
mod setup;

pub use pieces::*;
pub use position::{Position, Undo};
pub use setup::{START, Setup};
