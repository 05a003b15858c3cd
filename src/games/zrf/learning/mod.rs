//! MELOLE for any game: matchboxes by position.

mod boxes;
mod keeping;
mod learner;
mod training;

pub use keeping::signature;
pub use learner::Learner;
pub use training::School;
