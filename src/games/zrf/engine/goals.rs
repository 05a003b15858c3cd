//! Decides whether the game is over.

use super::board::TAKEN;
use super::{DRAW, Engine, NOBODY};
use crate::games::zrf::code::*;
use crate::games::zrf::ruleset::{EMPTY, Feature, Square, bit, event, result, slot};

impl Engine {
    /// The verdict on the position, or 0. `is_stuck` says that the player to move has no move.
    #[inline(never)]
    pub(crate) fn judge(&mut self, is_stuck: bool) -> u8 {
        let mut events = self.state.events;
        if self.rules.lines.exist() {
            self.update_lines();
            if self.rules.lines.complete_in_all != 0 {
                events |= event::LINE;
            }
        }
        if is_stuck {
            events |= event::DEADLOCK;
        }
        if events & (self.rules.events | event::DEADLOCK) == 0 {
            0
        } else {
            self.try_conditions(events, is_stuck)
        }
    }

    pub(crate) fn update_lines(&mut self) {
        self.rules.lines.update(&mut self.rules.pool, &self.cells, self.rules.squares);
    }

    /// Conditions count in the order of the file, and within one the player who just moved first.
    #[inline(never)]
    fn try_conditions(&mut self, events: u8, is_stuck: bool) -> u8 {
        let (mut condition, out) = (self.rules.conditions, self.state.out);
        let mut player = self.trail.last().map_or(0, |before| before.chooser);
        while condition != 0 {
            let [own_events, result] = self.rules.pool.get(condition + 1).to_le_bytes();
            for _ in 0..if own_events & events == 0 { 0 } else { self.rules.players } {
                let goal = self.rules.pool.get(condition + 2 + u16::from(player));
                if self.state.out & bit(player) == 0
                    && self.reaches(goal, is_stuck)
                    && let verdict @ 1.. = self.conclude(result, bit(player))
                {
                    return verdict;
                }
                player = if player + 1 == self.rules.players { 0 } else { player + 1 };
            }
            condition = self.rules.pool.get(condition);
        }
        if self.state.out == out {
            return if events & event::DEADLOCK != 0 { DRAW } else { 0 };
        }
        (self.state.events, self.state.repeats) = (event::TURN, 0);
        if self.state.out & bit(self.state.chooser) != 0 {
            self.next_turn();
        }
        0
    }

    /// The verdict once `owner` has reached a goal; 0 if that player is out and others play on.
    #[inline(never)]
    fn conclude(&mut self, result: u8, owner: u8) -> u8 {
        let left = self.rules.rivals & !self.state.out;
        match result {
            result::WIN => owner,
            result::DRAW => DRAW,
            result::LOSS => match left & !owner {
                0 => NOBODY,
                last if last.is_power_of_two() && last != left => last,
                _ => {
                    self.state.out |= owner;
                    0
                }
            },
            _ => {
                let (mut most, mut leader) = (0, DRAW);
                for owner in (0..self.rules.players).map(bit).filter(|&owner| left & owner != 0) {
                    match self.count(0, owner) {
                        count if count > most => (most, leader) = (count, owner),
                        count if count == most => leader = DRAW,
                        _ => {}
                    }
                }
                leader
            }
        }
    }

    /// The pieces of a type, or for 0 of all, that these players have.
    #[inline(never)]
    pub(crate) fn count(&self, piece: u8, owners: u8) -> u16 {
        let (rules, mut count) = (&self.rules, 0u16);
        for player in (0..rules.players).filter(|&player| owners & bit(player) != 0) {
            let (first, last) = if piece == 0 { (1, rules.pieces) } else { (piece, piece) };
            for cell in
                usize::from(rules.cell(player, first))..=usize::from(rules.cell(player, last))
            {
                let off = if rules.has(Feature::CountedReserves) { self.tallies[cell] } else { 0 };
                count = count.saturating_add(self.counts[cell]).saturating_add(off);
            }
        }
        count
    }

    /// Whether a square is part of a complete line, or a target that the winner has reached.
    pub(crate) fn is_winning_square(&self, square: Square) -> bool {
        self.rules.targets[slot(square)] & self.owners[slot(square)] & self.verdict != 0
            || self.rules.lines.has_complete_line(&self.rules.pool, square)
    }

    #[inline(never)]
    fn reaches(&mut self, mut next: u16, is_stuck: bool) -> bool {
        loop {
            let [operation, argument] = self.rules.pool.get(next).to_le_bytes();
            let (target, state) = (next + 1, &self.state);
            let is_stalemated = is_stuck && bit(state.chooser) == argument;
            next += 2;
            let holds = match operation & TEST {
                END => return false,
                REACHED => return true,
                LINE => self.rules.lines.is_complete(argument),
                test @ (HOLDS | REMAINING) => {
                    let (first, second) =
                        (self.rules.pool.get(next), self.rules.pool.get(next + 1));
                    next += 2;
                    match test {
                        HOLDS => self.holds(argument, first, second.to_le_bytes()),
                        _ => self.count(argument, second as u8) == first,
                    }
                }
                CAPTURED => self.tallies[TAKEN + usize::from(argument)] != 0,
                STALEMATED => is_stalemated,
                CHECKMATED => is_stalemated && self.is_in_check(),
                REPEATED => state.repeats >= 2,
                _ => false,
            };
            if holds == (operation >= IF_TRUE) {
                next = self.rules.pool.get(target);
            }
        }
    }

    /// Whether a square, or with a `zone_bit` some square of a zone, matches a pattern.
    #[inline(never)]
    fn holds(&self, piece: u8, place: u16, [owners, zone_bit]: [u8; 2]) -> bool {
        let matches = |square: Square| {
            let is_owned = self.owners[slot(square)] & owners & !EMPTY != 0;
            (is_owned && self.rules.types[usize::from(self.cells[slot(square)])] == piece)
                != (owners >= EMPTY)
        };
        if zone_bit == 0 {
            return matches(place);
        }
        (1..=self.rules.squares).any(|square| {
            self.rules.pool.fetch(place + square) as u8 & zone_bit != 0 && matches(square)
        })
    }
}
