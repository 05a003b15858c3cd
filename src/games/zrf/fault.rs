//! What can be wrong with a rules file.

/// Defines [`Problem`] and its table of messages, in which `%` stands for the word at fault.
macro_rules! problems {
    ($($name:ident $message:literal)*) => {
        /// A kind of fault. Those before `Unreadable` are warnings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub enum Problem {
            /// Nothing is wrong.
            None,
            $(#[doc = $message] $name,)*
        }

        impl Problem {
            /// The warnings, by their numbers.
            pub(super) const WARNINGS: &[Self] = {
                let all = &[Self::None, $(Self::$name),*];
                all.split_at(Self::Unreadable as usize).0
            };
        }

        pub(super) const MESSAGES: &str = concat!($("|", $message),*);
    };
}

problems! {
    SpareClose "spare ) skipped"
    StrayText "% is outside any form, and skipped"
    UnknownOption "unknown option % has no effect"
    TieBreak "% is played as true, with no tie-break"
    AttributeValue "% is neither true nor false, and counts as false"
    LeftOut "the macro was given no %, so that is left out"
    Endless "the game has no end condition"
    OverAtOnce "the game is over at the start"
    Unreadable "cannot read the file"
    Stopped "reading was stopped"
    NoMemory "there is not enough memory for these rules"
    NoInclude "cannot read the included file %"
    Circular "% includes itself"
    ManyFiles "more than 15 included files, or their names are too long"
    PlugIn "the rules are in the plug-in %, which cannot be run"
    NoGame "the file has no (game ...)"
    TooLarge "too large: the limits are 200 KB, 4000 names and free memory"
    NotText "not a text file"
    OpenString "this string is never closed"
    OpenList "this ( is never closed"
    LongWord "a word has at most 76 letters"
    TooDeep "nested too deeply"
    Recursive "macro % calls itself"
    TooMuch "the rules are too long"
    MissingArgument "the macro was given no %"
    Unsupported "unknown or unsupported word %"
    Unexpected "% is not expected here"
    ExpectedList "expected ( before %"
    ExpectedName "expected a name, not %"
    ExpectedNumber "expected a number, not %"
    ExpectedString "expected a string, not %"
    NoSquare "% is not a square"
    NoDirection "% is not a direction"
    NoZone "% is not a zone"
    NoPiece "% is not a piece"
    NoPlayer "% is not a player"
    ManySquares "more than 511 squares"
    ManyDirections "more than 63 directions and zones"
    ManyPieces "more than 255 piece types, counting each once for each player"
    ManyPlayers "more than 7 players"
    NoChooser "a game needs a player who is not random"
    Many "too many of these"
    Twice "% is given twice"
    Nameless "a (name ...) is missing before %"
    BareZone "a zone needs a (name ...) and (players ...)"
    BareGrid "a grid needs (dimensions ...)"
    Incomplete "the game needs players, a board and a piece"
    EndlessWhile "this while never ends"
    EndlessTurn "a turn has more than 24 parts"
    ManyMoves "too many moves, or too large a move"
}

/// A problem and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub problem: Problem,
    /// The number of words, strings and parentheses before the place. The line is worked out only
    /// when the fault is shown, so that a loaded file takes two bytes a token.
    pub token: u16,
}

impl Fault {
    /// No fault.
    pub const NONE: Self = Self { problem: Problem::None, token: 0 };

    /// The token of a fault of the file as a whole.
    pub(super) const NOWHERE: u16 = u16::MAX;

    /// Whether it stops the game from being played.
    pub fn is_error(&self) -> bool {
        self.problem >= Problem::Unreadable
    }

    /// Records a problem, unless there is one already: the first explains the rest.
    pub(super) fn raise(&mut self, problem: Problem, token: u16) {
        if self.problem == Problem::None {
            *self = Self { problem, token };
        }
    }
}
