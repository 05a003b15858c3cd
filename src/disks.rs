//! Asking for the other 360 KB floppy, on a PC that runs Pilota from them.

use pilota::base::Text;
use pilota::dos::{self, Path};
use pilota::ui;

/// The floppy with the programs, and the one with the optional files.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Disk {
    /// `pilota-360k.img`.
    First = b'1',
    /// `pilota-360k-2.img`.
    Second = b'2',
}

/// If the program came from a floppy and the file `name` is not beside it, asks for `disk` in a
/// box. Returns whether it did. The screen must be open.
#[inline(never)]
pub fn ask_for(name: &[u8], disk: Disk) -> bool {
    let mut path = Path::new();
    dos::beside_program(name, &mut path);
    if dos::exists(&path) {
        return false;
    }
    // DOS 2 does not say where the program came from.
    if path.get(1) != Some(&b':') {
        _ = dos::current_directory(&mut path);
    }
    let is_floppy = path.first().is_some_and(|letter| letter % 32 < b'C' % 32);
    if is_floppy {
        ui::message(
            "",
            Text::<48>::new().add("Insert Pilota's disk ").push(disk as u8).add(" for ").add(name),
        );
    }
    is_floppy
}
