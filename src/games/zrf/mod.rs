//! Plays games that are defined in ZRF, the rules language of Zillions of Games.
//!
//! `read` turns a file into words and lists, `compile` turns those into a `Ruleset`, `engine` runs
//! that, and `search` plays it.

mod cell;
mod code;
mod commands;
mod compile;
mod engine;
mod evaluation;
mod fault;
mod game;
mod layout;
mod lines;
mod loading;
mod names;
mod picks;
mod read;
mod request;
mod ruleset;
mod search;
mod view;

pub use compile::Compiler;
pub use fault::{Fault, Problem};
pub use game::Zrf;
pub use read::{Source, report, rows_wanted};
pub use view::ZrfView;
