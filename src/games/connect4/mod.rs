//! Connect Four, on boards from 4 x 4 to 12 x 12.

pub mod board;
pub mod classic;
mod commands;
mod evaluate;
mod game;
mod search;
pub mod strong;
mod view;

pub use game::{CLASSIC, Connect4, STRONG};
pub use view::Connect4View;
