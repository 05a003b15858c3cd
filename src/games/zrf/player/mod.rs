//! The computer: what it works out about a game, and its searches.

mod beam;
mod distances;
mod memo;
mod parity;
mod pruning;
mod ranking;
mod root;
mod search;
mod solver;
mod study;

pub use search::{Effort, Search};
pub use solver::{Finding, Solver};
pub use study::study;
