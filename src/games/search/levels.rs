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

/// How far a gentle `level` looks on this turn; `None` if it plays without looking, as each level
/// does in its share of turns.
pub fn gentle_depth(level: u8, careless_percent: &[u8; 3], random: &mut Random) -> Option<u8> {
    (random.below(100) >= careless_percent[usize::from(level - 1)].into()).then_some(1)
}
