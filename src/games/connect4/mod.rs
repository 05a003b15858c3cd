//! Connect Four, on boards from 4 x 4 to 12 x 12.

pub mod board;
pub mod classic;
mod commands;
mod evaluate;
mod game;
mod overlay;
pub mod perfect;
mod portion;
mod search;
pub mod standard;
pub mod strong;
mod verdicts;
mod view;

pub use game::{CLASSIC, Connect4, PERFECT, STRONG};
pub use view::Connect4View;
