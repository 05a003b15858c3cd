//! Chess, after Pietro Valocchi's LaMoSca.

mod book;
mod commands;
mod editor;
pub mod engine;
mod files;
mod game;
mod launch;
mod limits;
mod mating;
mod mind;
mod off_board;
mod overlay;
mod pgn;
mod player;
pub mod rules;
pub mod sheet;
mod study;
mod view;
mod waiting;
mod xboard;

pub use game::Chess;
pub use sheet::Verdict;
pub use view::ChessView;
pub use xboard::TimeControl;
