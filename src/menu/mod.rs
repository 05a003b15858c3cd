//! The menu. Everything about PILOTA.INI also runs natively; `app` adds DOS and the screen.
//!
//! The file stays in far memory exactly as it was saved, with an index beside it. A change writes
//! a new file from pieces of the old one and reads that, so memory never differs from the disk.

#[cfg(target_arch = "msp430")]
mod app;
pub mod catalog;
pub mod command;
pub mod document;
pub mod encoding;
pub mod entry;
pub mod guess;
mod indexer;
pub mod problem;
pub mod recent;
pub mod rewrite;
pub mod settings;
pub mod store;
pub mod syntax;
pub mod view;

#[cfg(target_arch = "msp430")]
pub use app::run;
