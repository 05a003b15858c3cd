//! The score sheet: a game's moves with their variations, its tags and its notes.

mod cursor;
mod notes;
mod tree;
mod verdict;

pub use cursor::Sheet;
pub use notes::{GLYPHS, is_named, write_value};
pub use tree::{Id, LONGEST_NOTE, NO_MEMORY, NONE, Note, Place, ROOT, Tree};
pub use verdict::{Verdict, result};
