//! The computer player: an iteratively deepened search, on a board that is made for the 8088.

mod attacks;
mod board;
mod captures;
mod deepening;
mod endings;
mod entry;
mod evaluate;
mod generate;
mod history;
pub mod hunt;
mod margins;
mod mate;
mod moving;
mod node;
pub mod pawn_ending;
mod pawn_tree;
mod quiescence;
mod scales;
mod scores;
mod search;
mod searcher;
mod steps;
pub mod terms;
mod trail;
pub mod weights;

pub use deepening::MAX_DEPTH;
pub use evaluate::{FORCES, FULL_FORCE};
pub use mate::LONGEST_MATE;
pub use scales::USUAL_WORTH;
pub use searcher::{Engine, MATE, MATE_BOUND};
