//! What DOS tells a program about itself: arguments, environment and its own folder.

use super::file::exists;
use super::sys::process as sys;
use crate::base::{Args, Text, TextBuf, path};

/// Everything after the program's name on the command line.
pub fn command_tail() -> &'static [u8] {
    sys::command_tail()
}

/// The command line's switches and words.
pub fn arguments() -> Args<'static> {
    Args::new(command_tail())
}

/// The major version of DOS. The host has none, and panics.
pub fn version() -> u8 {
    sys::version()
}

/// Ends the program at once, without dropping anything. A saved screen and a serial port's
/// interrupt are put back all the same.
pub fn exit(code: u8) -> ! {
    sys::exit(code)
}

/// From now on Ctrl-C does not end the program, and a critical error, such as an open drive door,
/// is an ordinary [`Error`](super::Error) instead of "Abort, Retry, Ignore?".
pub fn catch_errors() {
    sys::catch_errors();
}

/// Reads the environment variable `name`, given in capitals. `false`, with `value` empty, if it
/// is not set.
pub fn environment(name: &[u8], value: &mut TextBuf) -> bool {
    sys::environment(name, value)
}

/// Sets `result` to the path of the file `name` in the program's own folder.
///
/// DOS 2 does not tell a program where it lies. There `name` is looked for as the shell looked
/// for the program: in the current directory, then along PATH.
#[inline(never)]
pub fn beside_program(name: &[u8], result: &mut TextBuf) {
    if sys::knows_own_path() {
        program_folder(result).add(name);
        return;
    }
    if !exists(name) {
        let mut folders = Text::<160>::new();
        environment(b"PATH", &mut folders);
        for folder in folders.split(|&byte| byte == b';') {
            if exists(path::join(result.set(folder), name)) {
                return;
            }
        }
    }
    result.set(name);
}

/// Sets `result` to the program's folder, with its last backslash. On DOS 2 it is empty.
#[inline(never)]
pub fn program_folder(result: &mut TextBuf) -> &mut TextBuf {
    let mut folder = 0;
    if sys::knows_own_path() {
        sys::own_path(result);
        folder = path::folder(result).len();
    }
    result.truncate(folder)
}
