//! The menu. The modules here read and write PILOTA.INI; `app` adds keys, files and the screen.
//!
//! The file stays in far memory as it was saved, with an index beside it. A change writes
//! a new file from pieces of the old one and reads that, so memory never differs from the disk.

mod app;
pub mod catalog;
pub mod command;
pub mod document;
pub mod entry;
pub mod guess;
pub mod identity;
mod indexer;
mod memory;
pub mod problem;
pub mod recent;
pub mod record;
pub mod rewrite;
pub mod settings;
pub mod syntax;
pub mod trail;
pub mod value;
pub mod view;

pub use app::{Menu, run};
