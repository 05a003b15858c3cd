//! Noughts and crosses, solved apart from the program. The benchmark includes this file too.

use std::collections::HashMap;

const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A position in which the game goes on.
pub struct Position {
    /// Turns that lead to it.
    pub turns: Vec<String>,
    /// The turns that keep its value.
    pub perfect: Vec<String>,
}

fn name(square: u16) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 3), square / 3 + 1)
}

/// All 4,520 positions, in a fixed order.
pub fn positions() -> Vec<Position> {
    let mut positions = Vec::new();
    solve([0, 0], &mut Vec::new(), &mut HashMap::new(), &mut positions);
    positions
}

/// 1, 0 or -1 for the player to move, whose marks come first.
fn solve(
    [own, other]: [u16; 2],
    turns: &mut Vec<String>,
    known: &mut HashMap<[u16; 2], i8>,
    positions: &mut Vec<Position>,
) -> i8 {
    if LINES.iter().any(|&line| line & !other == 0) {
        return -1;
    } else if let Some(&value) = known.get(&[own, other]) {
        return value;
    }
    let mut values = Vec::new();
    for square in (0..9).filter(|square| (own | other) >> square & 1 == 0) {
        turns.push(name(square));
        values.push((-solve([other, own | 1 << square], turns, known, positions), name(square)));
        turns.pop();
    }
    let Some(best) = values.iter().map(|&(value, _)| value).max() else { return 0 };
    let perfect = values.into_iter().filter(|&(value, _)| value == best).map(|(_, turn)| turn);
    positions.push(Position { turns: turns.clone(), perfect: perfect.collect() });
    known.insert([own, other], best);
    best
}
