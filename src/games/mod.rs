//! The games, and the shell that they share.

#[cfg(feature = "amoeba")]
pub mod amoeba;
#[cfg(feature = "chess")]
pub mod chess;
#[cfg(feature = "connect4")]
pub mod connect4;
#[cfg(all(target_arch = "msp430", any(feature = "amoeba", feature = "connect4")))]
mod discs;
#[cfg(feature = "goat")]
pub mod goat;
#[cfg(feature = "melole")]
pub mod melole;
#[cfg(any(feature = "amoeba", feature = "connect4"))]
pub mod search;
pub mod shell;
#[cfg(feature = "zrf")]
pub mod zrf;
