//! PGN and FEN files. One is read as a stream, so it may be of any size.

mod index;
mod lexer;
mod read;
mod skim;
mod source;
mod summary;
mod words;
mod write;

pub use index::Index;
pub use lexer::{Lexer, Token};
pub use read::read_game;
pub use source::{END, Source};
pub use summary::{Column, PAGE, Summary};
pub use words::Part;
pub use write::{ROSTER, write_game};
