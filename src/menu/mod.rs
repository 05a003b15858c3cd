//! The menu. The modules here read and write PILOTA.INI; `app` adds keys, files and the screen.
//!
//! The INI is the one source. The `index` says where each entry is in it, and the `journal` holds
//! the changes that a large one has yet to take in. The `catalog` joins the three.

mod app;
pub mod catalog;
pub mod command;
pub mod document;
pub mod entry;
mod extent;
mod extras;
pub mod groups;
pub mod guess;
pub mod identity;
pub mod index;
pub mod indexer;
pub mod journal;
mod known;
mod lines;
mod matches;
mod memory;
pub mod problem;
pub mod progress;
pub mod proposals;
pub mod query;
pub mod recent;
pub mod record;
pub mod rewrite;
pub mod settings;
mod source;
pub mod survey;
pub mod syntax;
pub mod titles;
pub mod trail;
pub mod value;
pub mod view;

pub use app::{Menu, run};
