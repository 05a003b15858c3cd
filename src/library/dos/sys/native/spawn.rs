//! The host finds a DOS program as a PC would, but cannot start it.

extern crate std;

use std::path::PathBuf;

use super::file::Handle;
use super::names::{DIRECTORY, DRIVE};
use crate::base::Text;
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;

pub struct Directories(Option<PathBuf>);

impl Directories {
    pub const fn new() -> Self {
        Self(None)
    }

    pub fn note(&mut self, _visited: &[u8]) {
        self.0 = DIRECTORY.with_borrow(Clone::clone);
    }

    pub fn restore(&self) {
        DIRECTORY.set(self.0.clone());
    }
}

pub fn is_fixed(drive: u8) -> bool {
    drive == DRIVE
}

pub fn switch_character() -> u8 {
    b'/'
}

pub fn shell_takes_paths() -> bool {
    true
}

pub fn environment_size(_changes: &[&[u8]]) -> Option<u16> {
    None
}

pub fn fetch_loader() -> bool {
    true
}

pub fn launcher_number() -> u16 {
    0
}

pub fn hand_over(_program: Handle, _tail: &[u8]) -> Error {
    Error::UNSUPPORTED
}

pub fn launch(
    _program: &Path,
    _tail: &Text<127>,
    _path: &[u8],
    _changes: &[&[u8]],
    _swap_files: Option<&[Path; 2]>,
    _above_64k: bool,
) -> Result<[u8; 2]> {
    Err(Error::UNSUPPORTED)
}
