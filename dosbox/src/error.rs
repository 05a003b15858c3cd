//! The harness's one error type.

use std::fmt;
use std::path::Path;

/// What went wrong, as text for a person. `Debug` prints the same, so `unwrap` shows screens well.
pub struct Error(String);

/// A result with the harness's [`Error`].
pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    /// An error with this message.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// For `map_err`: names the file that an operation failed on.
    pub fn at<E: fmt::Display>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::new(cause)
    }
}

impl From<pilota_toolchain::Error> for Error {
    fn from(cause: pilota_toolchain::Error) -> Self {
        Self::new(cause)
    }
}

/// Returns early with a formatted [`Error`].
#[macro_export]
macro_rules! fail {
    ($($message:tt)*) => {
        return Err($crate::Error::new(format!($($message)*)))
    };
}
