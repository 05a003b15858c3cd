//! The menu's entries: the INI, its index, and the changes that it has yet to take in.

mod changes;
mod entries;
mod loading;
mod merging;

pub use changes::Change;
pub use entries::Catalog;
pub use loading::{SMALL, Trust, stamp_of};
