//! DOS and the BIOS, as safe functions over the shim. The floor is DOS 2.0 on an 8088.
//!
//! Text and paths are bytes in code page 437. Nothing here is called from an interrupt.

mod call;
pub mod clock;
pub mod console;
mod directory;
mod error;
mod far;
mod file;
pub mod keyboard;
pub mod mouse;
mod process;
mod reader;
mod replace;
pub mod screen;
pub mod search;
pub mod serial;
pub mod spawn;
mod start;
mod statics;
pub mod video;

pub use directory::{Directory, absolute, current_directory, set_directory};
pub use error::{Error, Result};
pub use far::FarBlock;
pub use file::{File, exists, is_directory, remove, rename};
pub use process::{
    arguments, beside_program, catch_errors, command_tail, environment, exit, program_folder,
    version,
};
pub use reader::Reader;
pub use replace::{Writer, recover_file, replace_file};
pub use statics::{Global, Once};

/// Room for the longest path that DOS accepts.
pub type Path = crate::base::Text<80>;
