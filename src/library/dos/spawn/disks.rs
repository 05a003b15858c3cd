//! Asking for the disks that DOS needs to start a child.

use super::lookup::check;
use crate::base::Key;
use crate::dos::sys::spawn::fetch_loader;
use crate::dos::{Error, Path, Result, console, current_directory, keyboard, set_directory};

/// PC DOS 2 may need COMMAND.COM first. With one drive, the disk of `program` must then come back.
pub(super) fn gather(program: &Path) -> Result<()> {
    let mut directory = Path::new();
    // DOS forgets a directory that the other disk lacks.
    let _ = current_directory(&mut directory);
    if !fetch_loader() {
        while {
            ask_for(b"COMMAND.COM", Error::NO_SHELL)?;
            !fetch_loader()
        } {}
        while let Err(error) = check(program) {
            ask_for(program, error)?;
        }
        let _ = set_directory(&directory);
    }
    Ok(())
}

#[inline(never)]
fn ask_for(file: &[u8], refusal: Error) -> Result<()> {
    console::eprint("Insert the disk with ");
    console::eprint(file);
    console::eprint(" and press a key, or Esc.\n");
    if keyboard::read() == Key::ESCAPE { Err(refusal) } else { Ok(()) }
}
