//! What bounds a search besides its level, and the share of a clock that one move gets.

use crate::games::search::seconds;
use pilota::base::TextBuf;

/// What bounds a search besides its level.
pub(super) struct Limits {
    /// The depth that `sd` gave, or 0.
    pub(super) depth: u8,
    /// The ticks on each side's clock at the start, or 0 if the clocks only count.
    pub(super) allowance: i32,
    /// The ticks added after each move.
    pub(super) increment: u16,
    /// The most rows of the hash table that `hash` gave, or 0 for all that there are.
    pub(super) table_rows: u16,
    /// Whether time that this move does not use is kept for later ones.
    pub(super) saves_time: bool,
}

impl Limits {
    pub(super) const NONE: Self =
        Self { depth: 0, allowance: 0, increment: 0, table_rows: 0, saves_time: false };

    /// Appends the minutes and any whole seconds, as `clock` takes them.
    pub(super) fn write_clock(&self, out: &mut TextBuf) {
        out.number((self.allowance.unsigned_abs() / u32::from(seconds(60))) as u16);
        if self.increment != 0 {
            out.push(b' ').number(((u32::from(self.increment) * 5 + 4) / 91) as u16);
        }
    }
}

/// The most ticks to spend on one of `moves_left` moves, or of a whole game if that is 0.
///
/// It is half as much again as an even share, since most searches end well before it.
pub fn allot(ticks_left: i32, increment: u16, moves_left: u16) -> u16 {
    let left = (ticks_left - 9).clamp(0, 60_000) as u16;
    let share = left / if moves_left == 0 { 28 } else { moves_left.min(40) + 1 };
    let share = share.saturating_add(increment);
    share.saturating_add(share / 2).min(left / 2)
}
