//! What went wrong, in words for the person who started the build.

use std::fmt;
use std::path::Path;

/// A failed build. Its text includes whatever the failing tool printed.
pub struct Error(pub(crate) String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.trim_end())
    }
}

// `unwrap` prints this form, and compiler output is unreadable with its newlines escaped.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

/// Names the file in an I/O error.
pub(crate) fn about<T>(path: &Path, result: std::io::Result<T>) -> Result<T> {
    result.map_err(|cause| Error(format!("{}: {cause}", path.display())))
}
