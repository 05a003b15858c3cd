//! The painter for text screens of 80 x 25 cells, and all else that the shell draws on them.
//!
//! The board has the left 54 columns, the panel the rest, and the command line the bottom row.

mod art;
mod chessboard;
mod chooser;
mod discs;
mod field;
mod form;
mod grid;
pub mod look;
mod matchboxes;
mod painter;
pub(super) mod panel;
mod pasture;
mod picker;
mod rack;
pub(super) mod status;
mod table;

pub use art::{Art, HasArt, pause};
pub use chooser::{choose_line, line};
pub(super) use form::{Row, fill_in};
pub use painter::Painter;
pub(super) use picker::pick_file;
pub use status::show_message;
