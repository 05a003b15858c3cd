//! Where pieces fall and the board fills up, the first player tends to get the odd layers in the end.
//! A line of that player's which lacks only such a square is worth more.

use crate::games::zrf::engine::Engine;
use crate::games::zrf::lines::{OWN_SQUARE, row_of, watch};
use crate::games::zrf::ruleset::{Cell, Ruleset, bit};

/// The needs of a longer line would leave no room for the mark.
const LONGEST_LINE: u8 = 7;

/// Gives the lines their marks, if this is such a game. The board is empty, before and after.
#[inline(never)]
pub fn study_layers(engine: &mut Engine) -> Option<()> {
    let rules = &engine.rules;
    let [needs, sign, owner] =
        [watch::NEEDS, watch::SIGN, watch::OWNER].map(|word| rules.lines.watches[0][word]);
    let is_plain_duel = rules.players == 2 && rules.turn_count == 2 && rules.pieces == 1;
    // Both players want the same lines, and a gap is all that either lacks.
    let has_plain_lines =
        rules.lines.watch_count == 1 && sign == 1 && rules.pool.get(needs) == 0x0101;
    (is_plain_duel && has_plain_lines).then_some(())?;
    let first = rules.turns[0][0];
    let mark = u16::from(OWN_SQUARE) << if owner == bit(first).into() { 0 } else { 8 };
    let (words, piece) = (rules.squares + 1, rules.cell(first, 1));
    let (marks, mut layers) = (engine.rules.allocate_zeros(words)?, 0);
    while fill_layer(engine, piece, marks, layers + 1) {
        layers += 1;
    }
    engine.clear_board();
    engine.update_lines();
    // Looking at every line is slow on a large board, so that comes last.
    (layers > 2 && layers % 2 == 0 && has_short_lines(&engine.rules)).then_some(())?;

    let Ruleset { lines, pool, squares, .. } = &mut engine.rules;
    lines.marks = marks;
    for square in 1..=*squares {
        // A gap in the first layer is closed at once, and one at the top comes too late.
        let layer = pool.get(marks + square);
        let mark = if layer % 2 == 1 && (2..layers - 1).contains(&layer) { mark } else { 0 };
        pool.set(marks + square, mark);
        let row = row_of(&lines.watches[0], square);
        for at in row + 1..row + 1 + pool.get(row) {
            let line = pool.get(at);
            pool.set(line, pool.get(line) ^ mark);
        }
    }
    Some(())
}

fn has_short_lines(rules: &Ruleset) -> bool {
    (1..=rules.squares).all(|square| {
        let row = row_of(&rules.lines.watches[0], square);
        let need = |at| rules.pool.get(rules.pool.get(at)) as u8;
        (row + 1..row + 1 + rules.pool.get(row)).all(|at| need(at) <= LONGEST_LINE)
    })
}

/// Puts `piece` wherever it can be dropped, and notes the `layer` of those squares. Returns
/// whether there were any.
#[inline(never)]
fn fill_layer(engine: &mut Engine, piece: Cell, map: u16, layer: u16) -> bool {
    engine.try_drops(piece);
    let (mut at, mut has_filled) = (engine.state.list, false);
    while at < engine.state.top {
        let square = engine.header(at).to;
        if square != 0 && engine.rules.pool.get(map + square) == 0 {
            engine.rules.pool.set(map + square, layer);
            engine.replace(square, piece);
            has_filled = true;
        }
        at = engine.after(at);
    }
    engine.state.top = 0;
    has_filled
}
