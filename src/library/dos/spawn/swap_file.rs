//! Where the swap file goes.

use super::command::Swap;
use crate::base::{TextBuf, path};
use crate::dos::sys::spawn::{is_fixed, launcher_number};
use crate::dos::{Path, absolute, environment, program_folder};

/// Sets `files` to the file's absolute names in TEMP and beside the program, where it may go.
pub(super) fn choose(swap: Swap, [in_temp, beside]: &mut [Path; 2]) {
    // The same launcher always gets the same name, so switching off during a game does not make
    // files pile up.
    let mut name = *b"~AAA.SWP";
    let mut number = launcher_number();
    for letter in &mut name[1..4] {
        number >>= 4;
        *letter += number as u8 & 15;
    }
    let mut file = Path::new();
    if environment(b"TEMP", &mut file) {
        accept(path::join(&mut file, &name), swap, in_temp);
    }
    accept(program_folder(&mut file).add(&name), swap, beside);
}

#[inline(never)]
fn accept(file: &TextBuf, swap: Swap, result: &mut TextBuf) {
    let is_allowed = |&drive: &u8| swap == Swap::Yes || is_fixed(drive);
    if file.overflowed()
        || absolute(file, result).is_err()
        || !result.first().is_some_and(is_allowed)
    {
        result.clear();
    }
}
