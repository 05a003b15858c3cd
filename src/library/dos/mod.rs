//! DOS and the BIOS, as safe functions over the shim. The floor is DOS 2.0 on an 8088.
//!
//! Text and paths are bytes in code page 437. [`interrupt::hook`] says what a handler may call.
//!
//! # On the host
//!
//! All of this also compiles natively, for tests. Each thread then has a PC of its own:
//!
//! - Drive C: is the host's root. A name that matches no file exactly is matched in any case.
//! - The console, the arguments and the environment are the process's. The standard streams
//!   cannot seek. The clock and the times of files are in UTC.
//! - The screen is 80 by 25 cells in colour, without a cursor, which [`video::read`] reads back.
//! - The only keys are those given to [`keyboard::type_ahead`].
//! - Nor is there a speaker, a joystick, a fine timer, a held key, a port or an interrupt.
//! - [`host`] chooses the adapter for graphics, shows its picture, and works a mouse.
//! - There is no serial port or child. What cannot say so in its result panics.

mod adapter;
mod button;
pub mod clock;
pub mod console;
mod directory;
pub(crate) mod display;
mod entry;
mod error;
mod far;
mod file;
mod format;
pub mod held;
pub mod interrupt;
pub mod joystick;
pub mod keyboard;
mod macros;
mod message;
pub mod mouse;
#[doc(hidden)]
pub mod overlay;
mod path;
pub mod port;
mod process;
mod reader;
mod registers;
#[doc(hidden)]
pub mod relay;
mod replace;
pub mod screen;
pub mod search;
pub mod serial;
pub mod spawn;
pub mod speaker;
mod statics;
mod sys;
pub mod timer;
pub mod video;

pub use directory::{
    Directory, absolute, create_directory, current_directory, free_space, long_name,
    remove_directory, set_directory,
};
pub use error::{Error, Result};
pub use far::FarBlock;
pub use file::{File, exists, is_directory, remove, rename};
pub use path::Path;
pub use process::{
    arguments, beside_program, catch_errors, command_tail, environment, exit, program_folder,
    version,
};
pub use reader::Reader;
pub use replace::{Writer, open_saved, recover_file, replace_file};
pub use statics::{Global, Once};
pub use sys::host;
#[doc(hidden)]
pub use sys::runtime;
