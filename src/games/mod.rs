//! The games, and what they share.

#[cfg(feature = "amoeba")]
pub mod amoeba;
mod basics;
#[cfg(feature = "chess")]
pub mod chess;
#[cfg(feature = "connect4")]
pub mod connect4;
#[cfg(feature = "goat")]
pub mod goat;
pub mod matchboxes;
#[cfg(feature = "melole")]
pub mod melole;
pub mod search;
pub mod shell;
mod tally;
#[cfg(feature = "zrf")]
pub mod zrf;

pub use basics::{OnOff, Outcome, Reply, Side};
pub use tally::Tally;
