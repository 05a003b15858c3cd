//! Tests of the harness, the script language, and the disk as a whole.

mod booting;
mod disk;
mod every_dos;
mod floppy;
mod hardware;
mod harness;
mod packing;
mod random_keys;
mod script;

use pilota_tests::{Drive, Result, add_child};

/// The command that starts each game.
const GAMES: [&str; 7] =
    ["MELOLE", "MELOLE /CLASSIC", "GOAT", "CONNECT4", "AMOEBA", "ZRF AMOEBA.ZRF", "CHESS"];

/// A drive with the named programs from `children/`.
fn drive_with(children: &[&str]) -> Result<Drive> {
    let drive = Drive::new()?;
    for child in children {
        add_child(&drive, &format!("host/children/{child}.asm"))?;
    }
    Ok(drive)
}
