//! Plain data structures that need neither DOS nor an allocator.

mod args;
pub mod cp437;
pub(crate) mod date;
pub mod decode;
mod far;
mod key;
mod list;
pub mod parse;
pub mod path;
mod random;
mod text;

pub use args::{Arg, Args};
pub use date::DateTime;
pub use far::FarMemory;
pub use key::Key;
pub use list::List;
pub use random::Random;
pub use text::{Text, TextBuf};
