//! The process's arguments and environment, in code page 437.

extern crate std;

use std::env;
use std::sync::LazyLock;
use std::vec::Vec;

use super::names::{encode, to_dos};
use crate::base::TextBuf;

/// A blank comes before each argument, and quotes round one that holds a blank or nothing.
pub fn command_tail() -> &'static [u8] {
    static TAIL: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let typed = |word: Vec<u8>| {
            let quote: &[u8] = if word.is_empty() || word.contains(&b' ') { b"\"" } else { b"" };
            [b" ", quote, &word, quote].concat()
        };
        env::args_os().skip(1).flat_map(|word| typed(encode(&word))).collect()
    });
    &TAIL
}

pub fn version() -> u8 {
    panic!("the host has no version of DOS")
}

pub fn exit(code: u8) -> ! {
    std::process::exit(code.into())
}

/// The host has no critical errors, and Ctrl-C stays the user's way to stop a test.
pub fn catch_errors() {}

pub fn environment(name: &[u8], value: &mut TextBuf) -> bool {
    value.clear();
    let found = env::vars_os().find(|variable| encode(&variable.0) == name);
    found.map(|variable| value.add(&encode(&variable.1))).is_some()
}

pub fn knows_own_path() -> bool {
    env::current_exe().is_ok()
}

/// Only if [`knows_own_path`].
pub fn own_path(result: &mut TextBuf) {
    result.set(&to_dos(&env::current_exe().unwrap_or_default()));
}
