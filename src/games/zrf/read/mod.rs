//! From the bytes of a rules file to a stream of words and lists, with macros expanded.

mod expander;
mod forms;
mod input;
mod lexer;
mod report;
mod scanner;
mod store;
mod weight;
pub(super) mod word;

pub(super) use expander::IDENTITY_WORDS;
pub use expander::Reader;
pub use report::report;
pub(super) use store::{Kind, Store};
