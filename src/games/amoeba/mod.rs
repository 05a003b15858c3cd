//! Push-in Amoeba: four in a row on a field that stones enter from its edges.

pub mod board;
mod game;
pub mod notation;
pub mod search;
mod tracks;
#[cfg(target_arch = "msp430")]
mod view;

pub use game::{Amoeba, STRONG};
