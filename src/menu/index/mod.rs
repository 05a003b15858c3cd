//! The index: a record of each entry, with what makes searching and sorting them quick.
//!
//! Entries are numbered in the order of the INI, and 512 make a *chapter*. A large menu's index is
//! a file, of which a few records are in memory at a time. That of a small menu, or of a protected disk,
//! is the records alone, in far memory.

mod build;
pub mod check;
pub mod classes;
pub mod layout;
mod order;
mod sorting;
mod store;
pub mod summary;
mod update;

pub use build::Builder;
pub use order::Order;
pub use store::Index;
pub use update::Update;
