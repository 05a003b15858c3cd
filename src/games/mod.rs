//! The games, and what they share.

#[cfg(feature = "amoeba")]
pub mod amoeba;
mod basics;
#[cfg(any(feature = "connect4", feature = "zrf"))]
pub mod checksum;
#[cfg(feature = "chess")]
pub mod chess;
#[cfg(feature = "connect4")]
pub mod connect4;
#[cfg(feature = "goat")]
pub mod goat;
mod lack;
pub mod matchboxes;
#[cfg(feature = "melole")]
pub mod melole;
pub mod search;
pub mod shell;
mod tally;
#[cfg(feature = "zrf")]
pub mod zrf;

pub use basics::{OnOff, Outcome, Reply, Side};
pub use lack::{Lack, write_fault};
pub use tally::Tally;
