//! Handing the screen and the mouse to a *relay*: a separately built program that is loaded beside
//! this one, and shows its cells in graphics. Programs share it as one file.
//!
//! This serves Pilota's own games. It is no part of the promised library.

use super::error::{Error, Result};
use super::far::FarBlock;
pub use super::message::{MOST_BYTES, Message, ROWS, kind};
use super::sys::relay as sys;
use super::video;

/// In a relay: gives the answer to the last message, and waits for the next.
pub fn receive(answer: u32, message: &mut Message) {
    sys::receive(answer, message);
}

/// A relay's first step. From then on its panic ends the program that loaded it.
pub fn begin_serving() {
    sys::begin_serving();
}

/// While it lives, a relay has the screen and the mouse.
pub struct Relay {
    _running: sys::Running,
}

impl Relay {
    /// Loads and starts the relay in the file at `path`, if `spare_rows` of far memory stay free.
    /// It must answer `greeting` first, or else the number of an [`Error`].
    ///
    /// The file is a .COM image of even length, then the rows that it needs, then a checksum.
    #[inline(never)]
    pub fn start(path: &[u8], spare_rows: u16, greeting: u16) -> Result<Self> {
        let (running, answer) = sys::Running::start(path, spare_rows)?;
        video::hide_bios_cursor();
        match answer {
            _ if answer == greeting => Ok(Self { _running: running }),
            ..0x100 => Err(Error(answer as u8)),
            _ => Err(Error::BAD_FORMAT),
        }
    }
}

/// Reads data that a 360 KB floppy holds as a relay which does nothing but unpack them. Also returns
/// their length.
pub fn unpack(path: &[u8]) -> Result<(FarBlock, u16)> {
    sys::unpack(path).map(|(block, length)| (FarBlock(block), length))
}

/// Whether a relay has the screen.
#[inline(always)]
pub fn is_on() -> bool {
    sys::is_on()
}

/// Sends a message, and returns the answer. Only while a relay [`is_on`].
#[inline(never)]
pub fn send(kind: u8, index: u8, value: [u8; 4], bytes: &[u8]) -> u32 {
    sys::send(kind, index, value, bytes)
}
