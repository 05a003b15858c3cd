//! The shell that every game shares: move list, undo, commands, files, clock and screen.
//!
//! A game is one type that implements [`Rules`], [`Player`] and [`Game`]. Its [`View`] describes it
//! as a [`scene`], which a painter draws, in [`text`] or [`graphics`]. Every move is text, and every key is a command,
//! so the screen and `/TEXT` run the same code.

mod choice;
mod commands;
mod dialogue;
mod dragging;
mod file_name;
mod files;
mod forecast;
mod game;
pub mod graphics;
mod help;
mod host;
mod keys;
mod launch;
mod options;
mod painters;
mod play;
mod prompts;
mod record;
mod replacing;
mod rules;
mod saving;
pub mod scene;
mod screen;
mod seats;
mod sounds;
mod state;
mod stepping;
pub mod text;
mod thinking;
mod timer;
mod view;

pub use file_name::FileName;
pub use files::TextFile;
pub use game::{Game, Setting};
pub use host::Host;
pub use launch::run;
pub use record::{MoveText, Record};
pub use rules::{Player, Rules};
pub use screen::{Screen, type_into};
pub use sounds::Sound;
pub use state::{PERSON, Shell};
pub use view::View;
