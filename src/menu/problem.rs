//! What can be wrong with a line of the INI.

use super::syntax::Field;

crate::messages! {
    /// What is wrong with a line.
    #[allow(missing_docs)]
    pub enum Problem {
        NoEquals = "expected KEY = VALUE or [TITLE]",
        NoBracket = "the title must end in ]",
        NoTitle = "the title is empty or too long",
        NoRun = "this entry has no run line",
        TooLong = "longer than 510 characters",
        NotYesOrNo = "expected yes or no",
        BadKey = "a key is one letter or digit",
        BadMinutes = "expected 0 to 999 minutes",
        BeforeFirstEntry = "this key needs a [TITLE] above it",
        AfterFirstEntry = "settings go above the first [TITLE]",
        TooManyGroups = "more than 50 groups",
        TooManyEntries = "more than 30000 entries; the rest are left out",
        OutOfMemory = "out of memory; the rest are left out",
        BadSort = "expected file, title, year or played",
    }
}

impl Problem {
    /// Whether the rest of the file is left out.
    pub fn ends_the_menu(self) -> bool {
        matches!(self, Self::TooManyEntries | Self::OutOfMemory)
    }

    /// What is wrong with a value that [`is_valid`](super::syntax::is_valid) refuses.
    pub fn with_value(field: Field) -> Self {
        match field {
            Field::Key => Self::BadKey,
            Field::Blank => Self::BadMinutes,
            Field::Sort => Self::BadSort,
            _ => Self::NotYesOrNo,
        }
    }
}
