//! The one way in which compiling fails.

use std::fmt::{self, Display};

/// IR that cannot be translated.
#[derive(Debug)]
pub struct Error {
    item: String,
    statement: String,
    reason: String,
}

impl Error {
    pub(crate) fn new(item: &str, statement: &str, reason: String) -> Self {
        Self {
            item: item.to_string(),
            statement: statement.trim().chars().take(200).collect(),
            reason,
        }
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "cannot compile `{}` for the 8086: {}\n    {}",
            self.item, self.reason, self.statement
        )
    }
}

impl std::error::Error for Error {}
