//! Reads and writes files, with errors that name them.

use crate::error::{Result, about};
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    about(path, fs::read(path))
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    about(path, fs::write(path, contents))
}

pub(crate) fn create_dir(path: &Path) -> Result<()> {
    about(path, fs::create_dir_all(path))
}

/// Every file below a folder, in the order of their names. A missing folder has none.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.is_dir() {
        for entry in about(folder, fs::read_dir(folder))? {
            let path = about(folder, entry)?.path();
            if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
        }
    }
    files.sort();
    Ok(files)
}
