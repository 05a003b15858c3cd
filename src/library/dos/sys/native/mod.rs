//! The native side, on `std`. What a PC has one of, each thread has one of.

mod calendar;
pub mod clock;
pub mod commit;
pub mod console;
pub mod directory;
pub mod far;
pub mod file;
pub mod held;
pub mod interrupt;
pub mod joystick;
pub mod keyboard;
pub mod mouse;
mod names;
pub mod port;
pub mod process;
pub mod runtime;
pub mod screen;
pub mod search;
pub mod serial;
pub mod shield;
pub mod spawn;
pub mod speaker;
mod start;
pub mod statics;
pub mod timer;
pub mod video;
