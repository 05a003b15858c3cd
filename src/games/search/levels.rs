//! The levels below full strength, and telling the player what the search has seen.

use super::{Score, stones_at_end, write_verdict};
use crate::games::shell::{Level, PERSON, Rules, Shell, seconds};
use pilota::base::Random;

/// The first three levels of both games. Their depth ends the search long before their time.
pub const GENTLE_LEVELS: [Level; 3] = [
    Level { name: "Child", ticks: seconds(3) },
    Level { name: "Easy", ticks: seconds(3) },
    Level { name: "Medium", ticks: seconds(3) },
];

/// How far a gentle `level` looks on this turn; `None` if it plays without looking.
pub fn gentle_depth(level: u8, random: &mut Random) -> Option<u8> {
    let (careless_percent, depth) = match level {
        1 => (70, 1),
        2 => (20, 1),
        _ => (0, 2),
    };
    (random.below(100) >= careless_percent).then_some(depth)
}

/// After a move of the computer that scored `score`, says who wins and how soon, if that is known.
///
/// A redirected dialogue is left alone, since programs read its answers.
pub fn announce(shell: &mut Shell, game: &impl Rules, score: Score, stones: u8) {
    #[cfg(target_arch = "msp430")]
    let is_read_by_person = !shell.is_text() || !pilota::dos::console::input_redirected();
    #[cfg(not(target_arch = "msp430"))]
    let is_read_by_person = !shell.is_text();
    let mover = game.turn().other();
    let was_computer = shell.players[mover.index()] != PERSON;
    if is_read_by_person && was_computer && game.outcome().is_none() {
        say_winner(shell, game, -score, stones);
    }
}

/// Ends the shell's line with `red wins in 3` or the like, if the mover's `score` is decided.
#[inline(never)]
pub fn say_winner(shell: &mut Shell, game: &impl Rules, score: Score, stones: u8) {
    if stones_at_end(score).is_some() {
        let winner = if score > 0 { game.turn() } else { game.turn().other() };
        shell.line.add("With best play ").add(game.side_name(winner)).push(b' ');
        write_verdict(score.abs(), stones, &mut shell.line);
        shell.say(".");
    }
}
