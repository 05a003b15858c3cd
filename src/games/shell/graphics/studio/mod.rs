//! The painter's own side: it serves a game's cells, scenes and mouse on a [`Skin`].

mod animation;
mod board;
mod cells;
mod chessboard;
mod curve;
mod easel;
mod field;
mod figures;
mod grid;
mod ink;
mod matchboxes;
mod mouse;
mod pads;
mod pasture;
mod plan;
mod rack;
mod server;
mod sheet;
mod skin;
mod skins;
mod table;
mod tiles;

pub use server::{Server, Studio, serve};
pub use skin::Skin;
pub use skins::{CgaSkin, EgaSkin, HerculesSkin, VgaSkin};
