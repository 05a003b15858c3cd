//! The standard board, 7 x 6, which has a solver of its own and a book of proofs. The solver takes
//! smaller boards too, as parts of that one.

mod book;
pub mod book_format;
mod follow_up;
mod lines;
mod memory;
mod narrowing;
mod order;
mod position;
mod proof;
mod solver;

pub use book::{Book, Page};
pub use lines::{CELLS, HEIGHT, WIDTH};
pub use memory::{Finding, Memory, Notebook};
pub use narrowing::{ANY_WORK, Aim, Bounds};
pub use position::{Position, Value, win_with};
pub use proof::{ALLOWANCE, Proof};
