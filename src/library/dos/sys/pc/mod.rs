//! The 8086 side: DOS, the BIOS and the hardware, through the shim.

mod call;
mod claim;
pub mod clock;
pub mod commit;
pub mod console;
pub mod directory;
pub mod far;
pub mod file;
mod heap;
mod hook;
pub mod keyboard;
pub mod mouse;
pub mod process;
pub mod runtime;
pub mod screen;
pub mod search;
pub mod serial;
pub mod shield;
pub mod spawn;
mod start;
pub mod statics;
pub mod video;
