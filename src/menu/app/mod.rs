//! The menu on the screen: its command line, and what each key does.

mod archives;
mod bar;
mod choosing;
mod details;
mod editing;
mod files;
mod form;
mod idle;
mod keys;
mod last_screen;
mod launch;
mod layout;
mod leaving;
mod listing;
mod painter;
mod peeking;
mod plan;
mod saving;
mod scan;
mod screen;
mod start;
mod state;
mod texts;

pub use start::run;
pub use state::Menu;
