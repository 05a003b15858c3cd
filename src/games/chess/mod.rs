//! Chess, after Pietro Valocchi's LaMoSca.

pub mod board;
pub mod book;
mod commands;
mod editor;
pub mod engine;
mod game;
mod launch;
mod limits;
pub mod notation;
mod pgn;
mod player;
mod view;
mod xboard;

pub use game::{Chess, Verdict};
pub use view::ChessView;
pub use xboard::TimeControl;
