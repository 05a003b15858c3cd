//! What is known of a rules file as a whole.

use super::fault::Fault;
use super::sources::Includes;
use pilota::base::List;

/// The warnings that are kept.
pub const MAX_WARNINGS: usize = 8;

/// What reading a file tells, whichever of its games is played.
#[derive(Clone)]
pub struct Contents {
    /// The number of its games and variants.
    pub games: u16,
    /// The number of the first `game` among them, from 0.
    pub main_game: u16,
    /// The files that it includes.
    pub includes: Includes,
    /// The first few warnings.
    pub warnings: List<Fault, MAX_WARNINGS>,
}

impl Contents {
    /// No file.
    pub const NONE: Self =
        Self { games: 0, main_game: 0, includes: Includes::NONE, warnings: List::new(Fault::NONE) };
}
