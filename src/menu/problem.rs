//! What can be wrong with a line of the INI.

use super::syntax::Field;
use pilota::base::parse;

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Problem {
    NoEquals,
    NoBracket,
    NoTitle,
    NoRun,
    TooLong,
    NotYesOrNo,
    BadKey,
    BadMinutes,
    BeforeFirstEntry,
    AfterFirstEntry,
    TooManyGroups,
    TooManyEntries,
    OutOfMemory,
}

impl Problem {
    /// The problem in words.
    pub fn sentence(self) -> &'static [u8] {
        const SENTENCES: &str = "expected KEY = VALUE or [TITLE]|the title must end in ]|\
            the title is empty or too long|this entry has no run line|longer than 510 characters|\
            expected yes or no|a key is one letter or digit|expected 0 to 999 minutes|\
            this key needs a [TITLE] above it|settings go above the first [TITLE]|\
            more than 50 groups|more than 2000 entries; the rest are left out|\
            out of memory; the rest are left out";
        parse::item(SENTENCES.as_bytes(), self as u8)
    }

    /// What is wrong with a value that [`is_valid`](super::syntax::is_valid) refuses.
    pub fn with_value(field: Field) -> Self {
        match field {
            Field::Key => Self::BadKey,
            Field::Blank => Self::BadMinutes,
            _ => Self::NotYesOrNo,
        }
    }
}
