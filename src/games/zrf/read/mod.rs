//! From the bytes of a rules file to a stream of words and lists, with macros expanded.

mod expander;
mod input;
mod lexer;
mod report;
mod scanner;
mod store;
pub(super) mod word;

pub use expander::Reader;
pub use input::Source;
pub use report::report;
pub(super) use store::Kind;
pub use store::rows_wanted;
