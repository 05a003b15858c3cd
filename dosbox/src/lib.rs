//! Drives unmodified DOS programs in a headless DOSBox-X.
//!
//! Describe a PC with [`Machine`], start it to get a [`Session`], then type keys and read the
//! [`Screen`]. [`Script`] does the same from a plain-text file. The guest runs only while a call
//! is waiting for it, and every time-out is counted on the guest's own clock, so results do not
//! depend on the host's speed or load.

#![warn(missing_docs)]

mod agent;
pub mod cp437;
mod drive;
mod emulator;
mod error;
#[doc(hidden)]
pub mod fat;
#[doc(hidden)]
pub mod fixed_disk;
pub mod floppy;
mod geometry;
mod glyphs;
mod keys;
mod machine;
mod picture;
#[doc(hidden)]
pub mod release;
mod screen;
mod screenshot;
mod script;
mod session;
mod stagger;
#[doc(hidden)]
pub mod system;
mod tones;

pub use drive::Drive;
pub use emulator::{find_emulator, find_tool};
pub use error::{Error, Result};
pub use keys::Key;
pub use machine::{Machine, Profile};
pub use picture::Picture;
pub use screen::{Cell, Look, Screen};
pub use script::Script;
pub use session::{Button, Live, MemoryBlock, Output, Session};
