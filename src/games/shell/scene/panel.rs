//! What stands beside any board: the players, remarks and keys.

use crate::games::{Outcome, Side};
use pilota::base::{Key, Text};

/// A short remark, such as the pieces in hand.
#[derive(Clone, Copy)]
pub struct Note {
    /// What does not fit is cut off.
    pub text: Text<24>,
    /// Whether it should catch the eye.
    pub is_strong: bool,
}

impl Note {
    /// No remark.
    pub const NONE: Self = Self { text: Text::new(), is_strong: false };
}

/// A key that stands for a command. It is listed in the panel, where it can be clicked too.
pub struct Shortcut {
    /// A game's own is Tab, Insert, Delete, Home, End, a page key or a control character.
    pub key: Key,
    /// Up to 12 characters: the key's name, a blank, and what it does.
    pub label: &'static str,
    /// The command. One that ends in a blank is left on the command line to be completed.
    pub command: &'static str,
}

impl Shortcut {
    /// A key, its label and its command.
    pub const fn new(key: Key, label: &'static str, command: &'static str) -> Self {
        Self { key, label, command }
    }
}

/// How the game stands, as the shell knows it.
pub struct Standing<'a> {
    /// Who plays each side.
    pub players: [&'a str; 2],
    /// The side to move.
    pub turn: Side,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// The moves played, each followed by a blank.
    pub moves: &'a [u8],
    /// Their number, and one more if the second side opened.
    pub plies: u16,
    /// Whether they are listed in pairs, as those of two players are.
    pub is_paired: bool,
}
