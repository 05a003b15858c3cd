//! All of a position but its pieces.

use crate::games::zrf::limits::Square;

/// The verdict on a drawn game. Any other is the winner's owner bit, or [`NOBODY`].
pub const DRAW: u8 = 0x80;
/// The verdict on a game that everybody has lost, such as a puzzle.
pub const NOBODY: u8 = 0xC0;

/// One is kept for each part played.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct State {
    /// Where the legal parts start on the stack.
    pub list: u16,
    /// Where they end. Once one is played, what undoes it follows, up to the next state's list.
    pub top: u16,
    /// In the trail, the part that was played from here.
    pub played: u16,
    /// The turns played.
    pub plies: u16,
    /// The squares of the last part.
    pub last_from: Square,
    pub last_to: Square,
    /// The hash of the pieces, on the board and off it.
    pub key: [u16; 2],
    /// What they are worth to the favoured player.
    pub score: i16,
    /// The place in the turn order.
    pub turn: u8,
    /// Who chooses the move, and whose pieces move.
    pub chooser: u8,
    pub mover: u8,
    /// The move type allowed.
    pub move_type: u8,
    /// The parts of this turn so far.
    pub parts: u8,
    /// The turns since one that cannot be undone.
    pub quiet: u8,
    /// The passes in a row.
    pub passes: u8,
    /// The owner bits of the players who have lost, while others play on.
    pub out: u8,
    /// The events of this turn.
    pub events: u8,
    /// The pieces taken so far.
    pub captures: u8,
    /// How often the position has stood before.
    pub repeats: u8,
    /// Whether the list may still hold moves into check.
    pub is_unsifted: bool,
}

impl State {
    pub const BLANK: Self = Self {
        list: 0,
        top: 0,
        played: 0,
        plies: 0,
        last_from: 0,
        last_to: 0,
        key: [0; 2],
        score: 0,
        turn: 0,
        chooser: 0,
        mover: 0,
        move_type: 0,
        parts: 0,
        quiet: 0,
        passes: 0,
        out: 0,
        events: 0,
        captures: 0,
        repeats: 0,
        is_unsifted: false,
    };
}
