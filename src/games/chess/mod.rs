//! Chess, after Pietro Valocchi's LaMoSca.

pub mod board;
pub mod book;
mod commands;
mod editor;
pub mod engine;
mod game;
pub mod notation;
mod pgn;
mod player;
#[cfg(target_arch = "msp430")]
mod view;
mod xboard;

pub use game::{Chess, Verdict};
use player::allot;
pub use xboard::TimeControl;
