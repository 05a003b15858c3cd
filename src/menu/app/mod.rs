//! The menu on the screen: its command line, and what each key does.

mod editing;
mod files;
mod form;
mod idle;
mod keys;
mod last_screen;
mod launch;
mod leaving;
mod painter;
mod scan;
mod screen;
mod start;
mod state;
mod texts;

pub use start::run;
pub use state::Menu;
