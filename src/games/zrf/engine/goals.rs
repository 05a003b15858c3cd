//! Decides whether the game is over.

use super::Engine;
use crate::games::zrf::code::*;
use crate::games::zrf::ruleset::{BOTH, Condition, matches, seat};

impl Engine {
    /// The verdict on the position, or 0. `is_stuck` says that the player to move has no move.
    ///
    /// Conditions count in the order of the file, and within one the player who just moved first.
    #[inline(never)]
    pub(crate) fn judge(&mut self, is_stuck: bool) -> u8 {
        if self.rules.lines.exist() {
            self.rules.lines.update(&mut self.rules.pool, &self.cells);
        }
        let is_deadlock = is_stuck || self.state.is_repeated;
        let mut events = Condition::ALWAYS;
        if is_deadlock {
            events |= Condition::AT_DEADLOCK;
        }
        if self.rules.lines.complete_in_all != 0 {
            events |= Condition::AT_LINE;
        }
        for condition in self.rules.conditions.iter() {
            if condition.trigger & events != 0 {
                let mover = seat(self.trail.last().map_or(0, |before| before.side));
                for player in [mover, mover ^ 1] {
                    if self.reaches(condition.goals[player], is_stuck) {
                        return condition.verdicts[player];
                    }
                }
            }
        }
        if is_deadlock { BOTH } else { 0 }
    }

    /// Whether a square is part of a complete line, or a target that a runner has reached.
    pub(crate) fn is_winning_square(&self, square: u8) -> bool {
        let cell = self.cells[usize::from(square)];
        self.rules.targets[usize::from(square)] & cell != 0 && self.rules.runners[usize::from(cell)]
            || self.rules.lines.has_complete_line(&self.rules.pool, square)
    }

    #[inline(never)]
    fn reaches(&self, mut next: u16, is_stuck: bool) -> bool {
        loop {
            let [operation, argument] = self.word(next).to_le_bytes();
            let target = next + 1;
            next += 2;
            let holds = match operation & !(IF_TRUE | JUMPS) {
                END => return false,
                REACHED => return true,
                LINE => self.rules.lines.is_complete(argument),
                HOLDS => {
                    next += 1;
                    matches(self.word(next - 1) as u8, self.cells[usize::from(argument)])
                }
                REMAINING => {
                    next += 1;
                    self.word(next - 1) == self.count(argument).into()
                }
                CAPTURED => self.taken[usize::from(argument & 0x7F)] != 0,
                DEADLOCK if argument == 0 => self.state.is_repeated,
                DEADLOCK => is_stuck && self.state.side == argument,
                _ => false,
            };
            if holds == (operation >= IF_TRUE) {
                next = self.word(target);
            }
        }
    }
}
