//! The files built into the command, so that it works without the sources.

use pilota_dosbox::{Drive, Result};

type Files = &'static [(&'static str, &'static [u8])];

/// Everything on the floppy, by name.
pub static DISK: Files = include!(concat!(env!("OUT_DIR"), "/disk.rs"));

/// The DOS library and its shim, by their paths in the checkout.
pub static LIBRARY: Files = include!(concat!(env!("PILOTA_OUT"), "/sources.rs"));

/// A scratch copy of the floppy's files.
pub fn disk() -> Result<Drive> {
    unpack(DISK)
}

/// A scratch copy of the DOS library and its shim, laid out as in the checkout.
pub fn library() -> Result<Drive> {
    unpack(LIBRARY)
}

fn unpack(files: Files) -> Result<Drive> {
    let folder = Drive::new()?;
    files.iter().try_for_each(|(name, bytes)| folder.write(name, bytes))?;
    Ok(folder)
}
