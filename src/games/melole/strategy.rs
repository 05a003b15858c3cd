//! The matchboxes as files.
//!
//! A `.STR` file is the 1987 program's: six bytes, 0 or 1, for each number of counters left, in
//! the order parity, take. Hexapawn's `.HXP` is a line of text with a version mark, and then a
//! letter for each box, from `a` for an empty one to `p` for four matches.

use super::Learner;
use super::graph::{self, FIRST_HEXAPAWN, MAX_COUNT, NODES};
use super::hexapawn::BOXES;
use crate::games::Reply;
use pilota::base::{Text, TextBuf, parse};

/// Room for any strategy file.
pub type StrategyFile = Text<{ 6 * MAX_COUNT as usize }>;

const HEXAPAWN_MARK: &[u8] = b"Pilota HEXAPAWN 1";

/// Appends the `.STR` file for `count` counters.
pub fn write_evens(learner: &Learner, count: u8, out: &mut TextBuf) {
    for matches in learner.boxes.iter().take(usize::from(count) * 2) {
        out.push(matches & 1).push(matches >> 1 & 1).push(matches >> 2);
    }
}

/// Appends the `.HXP` file.
pub fn write_hexapawn(learner: &Learner, out: &mut TextBuf) {
    out.add(HEXAPAWN_MARK).add("\r\n");
    for node in FIRST_HEXAPAWN..NODES {
        out.push(b'a' + learner.boxes[usize::from(node)]);
    }
    out.add("\r\n");
}

/// Whether `file` is a `.STR` file.
#[inline(never)]
pub fn is_evens(file: &TextBuf) -> bool {
    let is_table = !file.is_empty() && !file.overflowed() && file.len().is_multiple_of(6);
    is_table && file.iter().all(|&flag| flag <= 1)
}

/// The letters of the boxes, if `file` is a `.HXP` file.
#[inline(never)]
pub fn hexapawn_letters(file: &[u8]) -> Option<&[u8; BOXES]> {
    let letters: &[u8; BOXES] =
        parse::trim(parse::trim(file).strip_prefix(HEXAPAWN_MARK)?).try_into().ok()?;
    letters.iter().all(|letter| matches!(letter, b'a'..=b'p')).then_some(letters)
}

/// Reads a `.STR` file of any count. Boxes that it lacks are refilled, and impossible takes are
/// dropped. A refusal changes nothing.
#[inline(never)]
pub fn read_evens(learner: &mut Learner, file: &TextBuf) -> Reply {
    if !is_evens(file) {
        return Err("that is no strategy: one has six bytes, 0 or 1, for each counter");
    }
    learner.refill(0..FIRST_HEXAPAWN);
    for (matches, flags) in learner.boxes.iter_mut().zip(file.as_chunks::<3>().0) {
        *matches &= flags[0] | flags[1] << 1 | flags[2] << 2;
    }
    Ok(())
}

/// Reads a `.HXP` file. A refusal changes nothing.
pub fn read_hexapawn(learner: &mut Learner, file: &[u8]) -> Reply {
    let letters = hexapawn_letters(file)
        .ok_or("that is no hexapawn strategy of this version, or it is damaged")?;
    for (node, letter) in (FIRST_HEXAPAWN..).zip(letters) {
        learner.boxes[usize::from(node)] = graph::fresh(node) & (letter - b'a');
    }
    Ok(())
}
