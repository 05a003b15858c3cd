//! Making way for another program altogether.

use crate::base::Text;
use crate::dos::sys::spawn as sys;
use crate::dos::{Error, File};

/// Replaces this program by the .COM file at `path`, which keeps its environment, and returns only
/// if that cannot be done. Whatever the library has changed is put back, as at an exit.
///
/// This serves Pilota's menu. It is no part of the promised library.
#[doc(hidden)]
pub fn hand_over(path: &[u8], tail: &Text<126>) -> Error {
    match File::open(path) {
        _ if tail.overflowed() => Error::TAIL_TOO_LONG,
        Ok(File(program)) => sys::hand_over(program, tail),
        Err(error) => error,
    }
}
