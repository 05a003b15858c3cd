//! DOS's names and errors for the host's files.

extern crate std;

use std::cell::RefCell;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::string::String;
use std::vec::Vec;

use crate::base::cp437;
use crate::dos::error::{Error, Result};

pub(super) const DRIVE: u8 = b'C';
const GENERAL_FAILURE: Error = Error(31);

std::thread_local! {
    /// `None` stands for the process's.
    pub(super) static DIRECTORY: RefCell<Option<PathBuf>> = const { RefCell::new(None) };
}

pub(super) fn current_directory() -> Result<PathBuf> {
    DIRECTORY.with_borrow(Clone::clone).map_or_else(|| std::env::current_dir().map_err(error), Ok)
}

pub(super) fn decode(text: &[u8]) -> String {
    text.iter().map(|&byte| cp437::to_char(byte)).collect()
}

/// What the code page lacks becomes `?`.
pub(super) fn encode(text: &OsStr) -> Vec<u8> {
    text.to_string_lossy().chars().map(|letter| cp437::from_char(letter).unwrap_or(b'?')).collect()
}

/// An absolute path, as DOS would write it.
pub(super) fn to_dos(path: &Path) -> Vec<u8> {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<_> = parts.map(|part| encode(part.as_os_str())).collect();
    [&[DRIVE, b':', b'\\'][..], &parts.join(&b'\\')].concat()
}

/// The host's path for a DOS one. All but its last part must exist.
pub(super) fn to_host(path: &[u8]) -> Result<PathBuf> {
    let route = match path {
        [drive, b':', route @ ..] if drive.to_ascii_uppercase() == DRIVE => route,
        [] | [_, b':', ..] => return Err(Error::PATH_NOT_FOUND),
        route => route,
    };
    let is_separator = |byte: &u8| matches!(byte, b'\\' | b'/');
    let mut host =
        if route.first().is_some_and(is_separator) { "/".into() } else { current_directory()? };
    for part in route.split(is_separator) {
        if !host.is_dir() {
            return Err(Error::PATH_NOT_FOUND);
        }
        match part {
            b"" | b"." => {}
            b".." => _ = host.pop(),
            name => host = in_any_case(&host, &decode(name)),
        }
    }
    Ok(host)
}

fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    if exact.exists() {
        return exact;
    }
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    alike.map(|entry| entry.path()).min().unwrap_or(exact)
}

pub(super) fn error(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::NotFound => Error::FILE_NOT_FOUND,
        ErrorKind::NotADirectory | ErrorKind::InvalidFilename | ErrorKind::InvalidInput => {
            Error::PATH_NOT_FOUND
        }
        ErrorKind::PermissionDenied | ErrorKind::IsADirectory | ErrorKind::AlreadyExists => {
            Error::ACCESS_DENIED
        }
        ErrorKind::ReadOnlyFilesystem => Error::WRITE_PROTECTED,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Error::DISK_FULL
        }
        ErrorKind::OutOfMemory => Error::OUT_OF_MEMORY,
        _ => GENERAL_FAILURE,
    }
}
