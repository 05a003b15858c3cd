//! Push-in Amoeba: four in a row on a field that stones enter from its edges.

pub mod board;
mod commands;
mod game;
pub mod notation;
pub mod search;
mod tracks;
mod view;

pub use game::{Amoeba, STRONG};
pub use view::AmoebaView;
