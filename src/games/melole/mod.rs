//! MELOLE, the matchbox learner, at the game of evens and at hexapawn.
//!
//! Both games are small enough to number every position, so the learner, the solver and the
//! trainer see only the numbers of [`graph`].

mod classic;
mod commands;
mod game;
pub mod graph;
pub mod hexapawn;
mod keeping;
mod learner;
mod node;
pub mod strategy;
mod training;
mod view;

pub use game::Melole;
pub use learner::{Bout, Learner, Mover};
pub use view::MeloleView;
