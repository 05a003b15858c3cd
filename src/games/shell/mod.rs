//! The shell that every game shares: move list, undo, commands, files, clock and screen.
//!
//! A game is one type that implements [`Rules`], [`Player`], [`Game`] and, on the 8086, `View`.
//! Every move is text, and every key is a command, so the screen and `/TEXT` run the same code.

mod clock;
mod commands;
#[cfg(target_arch = "msp430")]
mod cursor;
mod dialogue;
mod game;
mod host;
#[cfg(target_arch = "msp430")]
mod launch;
#[cfg(target_arch = "msp430")]
mod panel;
mod record;
mod saving;
#[cfg(target_arch = "msp430")]
mod screen;
mod state;
#[cfg(target_arch = "msp430")]
pub mod view;

pub use clock::{Clock, NodeBudget, UNLIMITED, seconds};
pub use game::{Game, Level, Outcome, Player, Reply, Rules, Side};
pub use host::{FileResult, Host};
#[cfg(target_arch = "msp430")]
pub use launch::run;
pub use record::{MoveText, Record};
#[cfg(target_arch = "msp430")]
pub use screen::type_into;
pub use state::{PERSON, Shell};
#[cfg(target_arch = "msp430")]
pub use view::View;
