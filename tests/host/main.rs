//! Tests of the harness, the script language, the floppy and the `pilota` command.

mod harness;
mod script;

use pilota_tests::{Drive, Result, add_child};

/// A drive with the named programs from `children/`.
fn drive_with(children: &[&str]) -> Result<Drive> {
    let drive = Drive::new()?;
    for child in children {
        add_child(&drive, &format!("host/children/{child}.asm"))?;
    }
    Ok(drive)
}
