//! From the bytes of a rules file to a stream of words and lists, with macros expanded.

mod decoder;
mod expander;
mod lexer;
mod report;
mod scanner;
mod store;
pub(super) mod word;

pub use decoder::Source;
pub use expander::Reader;
pub use report::report;
pub(super) use store::Kind;
pub use store::rows_wanted;

/// The longest file, in bytes.
const MAX_FILE: u32 = 200 * 1024;

/// The deepest nesting of lists and macro calls together.
const MAX_DEPTH: usize = 64;
