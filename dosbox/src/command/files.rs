//! Reading and replacing files in folders that hold the user's too.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use pilota_dosbox::{Error, Result};

/// A file's contents, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(Error::at(path)),
    }
}

/// Writes a whole new file before the old one goes. Its draft has a name that no other file has.
pub fn replace(path: &Path, bytes: &[u8]) -> Result {
    let folder = path.parent().unwrap_or(Path::new(""));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut draft =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        draft.write_all(bytes)?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(Error::at(path))
}

/// The draft that a DOS program left beside this file, if it was cut short as it saved: any
/// `NAME.$??`. It may be all there is of the user's version, and the program takes it up when it
/// next starts.
pub fn draft_of(path: &Path) -> Option<PathBuf> {
    let is_draft = |other: &PathBuf| {
        other.file_stem() == path.file_stem()
            && other.extension().is_some_and(|it| matches!(it.as_encoded_bytes(), [b'$', _, _]))
    };
    let folder = fs::read_dir(path.parent().filter(|_| is_text(path))?).ok()?;
    folder.filter_map(|entry| Some(entry.ok()?.path())).find(is_draft)
}

/// Whether this is one of the shipped files that people may edit.
pub fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["INI", "ZRF", "TXT", "BAS", "DOC"].iter().any(|text| ending == *text)
    })
}
