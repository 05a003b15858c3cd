//! The ways in which a game ends.

use crate::games::{Outcome, Side};

crate::messages! {
    /// Whether and why the game is over.
    pub enum Verdict {
        /// It is not.
        InPlay = "",
        /// The side to move is mated.
        Checkmate = "Checkmate",
        /// The side to move has given up.
        Resigned = "Resigned",
        /// The side to move has run out of time.
        TimeForfeit = "Time forfeit",
        /// It has, but the other side could never mate.
        TimeDraw = "Time, but no mate left",
        /// The players have agreed.
        Agreed = "Draw agreed",
        /// The side to move has no move.
        Stalemate = "Stalemate",
        /// Neither side can mate.
        NoMaterial = "Insufficient material",
        /// The position stands for the third time.
        Repetition = "Repetition",
        /// Fifty moves have passed without a capture or a pawn's move.
        FiftyMoves = "Fifty moves",
    }
}

impl Verdict {
    /// What it means when it is the turn of `side`.
    #[inline(never)]
    pub fn outcome(self, side: Side) -> Option<Outcome> {
        match self {
            Self::InPlay => None,
            Self::Checkmate | Self::Resigned | Self::TimeForfeit => {
                Some(Outcome::Win(side.other()))
            }
            _ => Some(Outcome::Draw),
        }
    }

    /// Whether it is a draw only because a player claims it.
    pub fn is_claim(self) -> bool {
        matches!(self, Self::Repetition | Self::FiftyMoves)
    }
}

/// A result as PGN writes it.
#[inline(never)]
pub fn result(outcome: Option<Outcome>) -> &'static [u8] {
    match outcome {
        Some(Outcome::Win(Side::First)) => b"1-0",
        Some(Outcome::Win(Side::Second)) => b"0-1",
        Some(Outcome::Draw) => b"1/2-1/2",
        None => b"*",
    }
}
