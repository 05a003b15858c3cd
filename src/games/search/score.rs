//! Scores in the four-in-a-row games.

use pilota::base::TextBuf;

/// The value of a position for the side to move.
pub type Score = i16;

/// More than any score.
pub const INFINITE: Score = 10_000;

/// The score for making four when that leaves `stones` on the board.
///
/// Every move adds a stone, so the sooner win scores more, and a score means the same at any
/// distance from the root.
pub const fn win_at(stones: u8) -> Score {
    INFINITE - stones as Score
}

/// The stones on the board when the game ends, if `score` is a forced win or loss.
pub fn stones_at_end(score: Score) -> Option<u8> {
    u8::try_from(INFINITE - score.abs()).ok()
}

/// Appends `wins in N` or `loses in N`, in the winner's moves, if `score` is decided.
///
/// `score` is for the side to move when there are `stones` on the board.
pub fn write_verdict(score: Score, stones: u8, out: &mut TextBuf) {
    if let Some(end) = stones_at_end(score) {
        out.add(if score > 0 { "wins in " } else { "loses in " });
        out.number((end - stones).div_ceil(2).into());
    }
}

/// The places in a line of `stones` where one more would make four.
pub const fn holes(stones: u16) -> u16 {
    let (after, before) = (stones << 1, stones >> 1);
    let two_after = after & after << 1;
    let two_before = before & before >> 1;
    two_after & (two_after << 1 | before) | two_before & (two_before >> 1 | after)
}
