//! An optional file that cannot be used.

use pilota::base::TextBuf;
use pilota::dos::Error;

/// Which file, and why.
#[derive(Clone, Copy)]
pub struct Lack {
    name: Option<&'static str>,
    error: Error,
}

impl Lack {
    /// Nothing is lacking. All zero bytes.
    pub const NONE: Self = Self { name: None, error: Error(0) };

    /// The file `name` has met with `error`.
    pub const fn new(name: &'static str, error: Error) -> Self {
        Self { name: Some(name), error }
    }

    /// Whether a file is lacking.
    pub const fn is_some(&self) -> bool {
        self.name.is_some()
    }

    /// Appends the file's name and the cause.
    pub fn write(&self, out: &mut TextBuf) {
        write_fault(self.name.unwrap_or_default(), self.error, out);
    }
}

/// Appends the name of an optional file, and why it cannot be used.
#[inline(never)]
pub fn write_fault(name: &str, error: Error, out: &mut TextBuf) {
    out.add(name).add(": ").add::<[u8]>(match error {
        Error::BAD_FORMAT => b"The file is damaged, or of another version",
        error => error.sentence(),
    });
}
