//! The board of a matchbox learner: a small game, the boxes, and how they have fared.

use crate::games::{Side, Tally};
use pilota::base::List;

/// A game on the table, with the learner's matchboxes under it.
///
/// With counters there are three spots, which take one, two and three; the boxes stand in up to 12
/// pairs, for an even pile and an odd one. Without, the places are 3 x 3 squares with pawns,
/// and there are up to 20 boxes, each with its position on the lid.
pub struct Matchboxes {
    /// The counters of the game of evens.
    pub counters: Option<Counters>,
    /// The boxes on show.
    pub boxes: List<Matchbox, 24>,
    /// The learner's results.
    pub tally: Tally,
}

impl Default for Matchboxes {
    #[inline(always)]
    fn default() -> Self {
        Self { counters: None, boxes: List::new(Matchbox::NONE), tally: Tally::NONE }
    }
}

/// The counters, on the table and in the sides' piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// How many there were.
    pub count: u8,
    /// How many are left.
    pub left: u8,
    /// How many the last move took.
    pub just_taken: u8,
    /// How many each side holds.
    pub piles: [u8; 2],
    /// The side that has won.
    pub winner: Option<Side>,
}

impl Counters {
    /// A count of 0, in all zero bytes, which a `None` would not be.
    pub const NONE: Self =
        Self { count: 0, left: 0, just_taken: 0, piles: [0; 2], winner: Some(Side::First) };
}

/// One box. Its sets of matches have a bit for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchbox {
    /// The matches in it.
    pub held: u8,
    /// The matches that were thrown away after the last game.
    pub thrown: u8,
    /// The match that was drawn in this game.
    pub drawn: u8,
    /// The counters left in its position, or 0.
    pub left: u8,
    /// Each side's pawns in its position: bit `4 * rank + file`, from the bottom left.
    pub pawns: [u16; 2],
}

impl Matchbox {
    /// No box.
    pub const NONE: Self = Self { held: 0, thrown: 0, drawn: 0, left: 0, pawns: [0; 2] };
}
