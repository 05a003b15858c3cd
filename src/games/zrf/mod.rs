//! Plays games that are defined in ZRF, the rules language of Zillions of Games.
//!
//! `read` turns a file into words and lists, `compile` turns those into a `Ruleset`, `engine` runs
//! that, and `player` and `learning` play it.

mod cache;
mod checking;
mod code;
mod commands;
mod compile;
mod compiling;
mod contents;
mod diagram;
mod engine;
mod fault;
mod game;
mod learning;
mod lessons;
mod limits;
mod lines;
mod loading;
mod looks;
mod memory;
mod papers;
mod picks;
mod pictures;
mod player;
mod port;
mod progress;
mod read;
mod request;
mod ruleset;
mod sources;
mod view;

pub use compile::Compiler;
pub use contents::Contents;
pub use fault::{Fault, Problem};
pub use game::Zrf;
pub use progress::Progress;
pub use read::report;
pub use sources::{Disk, Includes, Source};
pub use view::ZrfView;
