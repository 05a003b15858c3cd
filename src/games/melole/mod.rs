//! MELOLE, the matchbox learner, at the game of evens and at hexapawn.
//!
//! Both games are small enough to number every position, so the learner, the solver and the
//! trainer see only the numbers of [`graph`].

#[cfg(target_arch = "msp430")]
mod classic;
mod commands;
mod curve;
mod game;
pub mod graph;
pub mod hexapawn;
mod learner;
pub mod strategy;
#[cfg(target_arch = "msp430")]
mod view;

pub use game::Melole;
pub use learner::{Bout, Learner, Mover};
