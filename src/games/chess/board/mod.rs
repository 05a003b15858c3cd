//! The rules: a board of 16 columns (0x88) with a list of men, and moves made in place.
//!
//! Every table that a byte indexes has 256 entries, so no access needs a bounds check. A program
//! has one [`Board`], in a static, so that the code generator addresses it directly.

mod attacks;
mod captures;
mod generate;
mod moving;
mod pieces;
mod position;
mod setup;

pub use attacks::{LINE_STEPS, way};
pub use generate::{FORCING, KEEP_ALL, MAX_MOVES};
pub use pieces::*;
pub use position::{
    BISHOP_SLOTS, Board, EDGE, KNIGHT_SLOTS, LIST_SIZE, PLACINGS, ROOK_SLOTS, SLOTS, State,
    first_placing,
};
pub use setup::{START, Setup};
