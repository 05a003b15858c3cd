//! What searches share. All have the clock, the levels and the hash table. The two four-in-a-row
//! games also share their scores, their hashing and the root of an iterative search; below the root
//! each has its own alpha-beta, since what makes each fast is its own.

mod clock;
mod entry;
mod key;
mod levels;
mod root;
mod score;
mod searcher;
mod table;

pub use clock::{Clock, NodeBudget, UNLIMITED, seconds};
pub use entry::Entry;
pub use key::{Key, KeyTable};
pub use levels::{GENTLE_LEVELS, Level, gentle_depth};
pub use root::{Root, promote};
pub use score::{INFINITE, Score, holes, stones_at_end, win_at, write_verdict};
pub use searcher::{Searcher, Tree};
pub use table::Table;
