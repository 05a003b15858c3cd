//! The process's standard streams, which get the same bytes as on DOS.

extern crate std;

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::vec::Vec;

pub const INPUT: u16 = 0;
pub const OUTPUT: u16 = 1;
pub const ERROR: u16 = 2;

pub fn write(text: &[u8], handle: u16) {
    let bytes = text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
    let stream: &mut dyn Write =
        if handle == ERROR { &mut io::stderr() } else { &mut io::stdout() };
    // As on DOS, printing has nobody to tell of a failure.
    let _ = stream.write_all(&bytes).and_then(|()| stream.flush());
}

pub fn is_device(handle: u16) -> bool {
    if handle == INPUT { io::stdin().is_terminal() } else { io::stdout().is_terminal() }
}

/// Runs `read` while no other thread does.
pub fn with_input<T>(read: impl FnOnce() -> T) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    read()
}
