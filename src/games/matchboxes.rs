//! MELOLE's way to learn, for any game: a box for each position, with a match for each move that has
//! not yet been found to lose.

use super::Side;
use pilota::base::parse;

/// A move that was played.
#[derive(Clone, Copy)]
pub struct Step<Node, Edge> {
    /// The position before it.
    pub node: Node,
    /// The move.
    pub edge: Edge,
    /// Whether the learner drew a match for it.
    pub was_drawn: bool,
    /// Whether the learner is to blame for it: it drew a match, or found its box empty.
    pub by_learner: bool,
}

/// Learns from the loser's `steps`, latest first: throws away its last match and, while that empties
/// a box, the one before. `throw` does so, and says whether the box is then empty. Returns the
/// earliest step that it came to.
///
/// It stops at a move that somebody else made for the loser, which may have spoilt a won game.
#[inline(always)]
pub fn learn<'a, Node: 'a, Edge: 'a>(
    steps: impl Iterator<Item = &'a Step<Node, Edge>>,
    mut throw: impl FnMut(&Step<Node, Edge>) -> bool,
) -> Option<&'a Step<Node, Edge>> {
    let mut earliest = None;
    for step in steps.take_while(|step| step.by_learner).filter(|step| step.was_drawn) {
        earliest = Some(step);
        if !throw(step) {
            break;
        }
    }
    earliest
}

crate::keywords! {
    enum Choice { Random = "random", Perfect = "perfect", First = "first", Second = "second" }
}

/// What `train GAMES [random|perfect] [first|second]` asks for.
pub struct Lesson {
    /// The games to play.
    pub games: u16,
    /// Whether the teacher does its best, rather than move at random.
    pub is_strict: bool,
    /// Where the learner is to sit, if not where it does.
    pub seat: Option<Side>,
}

impl Lesson {
    /// Reads what follows `train`.
    #[inline(always)]
    pub fn read(text: &[u8]) -> Result<Self, &'static str> {
        const USAGE: &str = "the form is: train GAMES [random|perfect] [first|second]";
        let (games, mut choices) = parse::word(text);
        let games =
            parse::number(games).filter(|&games| games > 0).ok_or("give 1 to 65535 games")?;
        let mut lesson = Self { games, is_strict: false, seat: None };
        while !choices.is_empty() {
            let choice;
            (choice, choices) = parse::word(choices);
            match Choice::find(choice).ok_or(USAGE)? {
                Choice::Random => lesson.is_strict = false,
                Choice::Perfect => lesson.is_strict = true,
                Choice::First => lesson.seat = Some(Side::First),
                Choice::Second => lesson.seat = Some(Side::Second),
            }
        }
        Ok(lesson)
    }
}
