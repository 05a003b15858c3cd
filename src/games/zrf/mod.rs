//! Plays games that are defined in ZRF, the rules language of Zillions of Games.
//!
//! `read` turns a file into words and lists, `compile` turns those into a `Ruleset`, `engine` runs
//! that, and `search` plays it.

#[cfg(target_arch = "msp430")]
mod chooser;
mod code;
mod compile;
mod engine;
mod evaluation;
mod fault;
mod game;
mod layout;
mod lines;
#[cfg(target_arch = "msp430")]
mod picks;
#[cfg(target_arch = "msp430")]
mod program;
mod read;
mod ruleset;
mod search;
#[cfg(target_arch = "msp430")]
mod view;

pub use compile::Compiler;
pub use fault::{Fault, Problem};
pub use game::Zrf;
#[cfg(target_arch = "msp430")]
pub use program::run;
pub use read::{Source, report, rows_wanted};
