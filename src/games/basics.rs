//! What all games speak of: sides, outcomes, refusals and settings.

/// Success, or the reason for a refusal: one line, in lower case, without a full stop.
///
/// Whatever stands in the shell's `line` is printed before the reason.
pub type Reply = Result<(), &'static str>;

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The side that opens a new game.
    First,
    /// The side that answers.
    Second,
}

impl Side {
    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// That side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

crate::keywords! {
    /// The value of a setting.
    pub enum OnOff {
        /// It holds.
        On = "on",
        /// It does not.
        Off = "off",
    }
}
