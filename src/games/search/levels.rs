//! The strengths at which the computer plays.

use super::clock::seconds;
use pilota::base::Random;

/// A strength at which the computer plays.
pub struct Level {
    /// Up to 10 characters, without blanks.
    pub name: &'static str,
    /// Thinking time for a move: see [`seconds`].
    pub ticks: u16,
}

/// The first three levels of four in a row. Their depth ends the search long before their time.
pub const GENTLE_LEVELS: [Level; 3] = [
    Level { name: "Child", ticks: seconds(3) },
    Level { name: "Easy", ticks: seconds(3) },
    Level { name: "Medium", ticks: seconds(3) },
];

/// How one of the gentle levels plays.
#[derive(Clone, Copy)]
pub struct Gentle {
    /// How often it plays without looking.
    pub careless_percent: u16,
    pub depth: u8,
}

impl Gentle {
    /// How far it looks on this turn; `None` if it plays without looking.
    pub fn depth_now(self, random: &mut Random) -> Option<u8> {
        (random.below(100) >= self.careless_percent).then_some(self.depth)
    }
}
