//! The part of a program's code that is a file of its own: the functions that `//! Overlay:` names,
//! and all that only they lead to. Calling one before it is loaded panics.
//!
//! This serves Pilota's own programs. It is no part of the promised library.

use super::error::Result;
use super::path::Path;
use super::process::beside_program;
use super::sys::overlay as sys;

/// The overlay's length and checksum, which tell one build from another.
pub fn seal() -> [u16; 2] {
    sys::seal()
}

/// Loads the file `name` from beside the program, unless that has been done. One that belongs to
/// another build is [`BAD_FORMAT`](super::Error::BAD_FORMAT).
#[inline(never)]
pub fn load(name: &[u8]) -> Result<()> {
    if sys::is_loaded() {
        return Ok(());
    }
    let mut path = Path::new();
    beside_program(name, &mut path);
    sys::load(&path)
}
