//! Proving a mate in so many moves. No move is left out, and nothing is scored.

use super::board::ROOT;
use super::searcher::Engine;
use crate::games::chess::rules::{Move, Position};
use crate::games::search::Clock;

/// The most moves of a mate that is sought.
pub const LONGEST_MATE: u8 = 12;

impl Engine {
    /// If the side to move mates in so many `moves`, and no fewer, fills `line` with how it does
    /// against the longest defence, and returns its plies. Else, or if `clock` says stop, 0.
    #[inline(never)]
    pub fn find_mate(
        &mut self,
        position: &Position,
        moves: u8,
        clock: &mut dyn Clock,
        line: &mut [Move],
    ) -> usize {
        self.board.load(position);
        self.is_stopped = false;
        let mut plies = moves * 2 - 1;
        for place in line {
            // A defence is among the longest if it gets away with two plies less.
            let limit = if plies % 2 == 1 { plies } else { plies - 2 };
            let Some(mv) = self.good_move(limit, clock).filter(|_| !self.is_stopped) else { break };
            *place = mv;
            self.board.step_in(mv);
            plies -= 1;
            if plies == 0 {
                break;
            }
        }
        (self.board.height - ROOT).into()
    }

    /// With an odd number of `plies` left, a move that mates within them. With an even number, a
    /// defence that lasts that long; there is none when mated, and [`Move::NONE`] when stalemated.
    #[inline(never)]
    fn good_move(&mut self, plies: u8, clock: &mut dyn Clock) -> Option<Move> {
        let (is_attacker, slot) = (plies % 2 == 1, usize::from(self.board.height % 64));
        self.is_stopped |= plies > 0 && (clock.must_stop(1) || !self.has_room());
        let first = self.board.generate_all();
        let killer = self.killers[slot];
        let (mut found, mut can_move) = (None, false);
        // First the move that did well at this ply before, then checks, then the rest.
        'passes: for pass in 0..if plies == 1 { 2 } else { 3 } {
            for index in (first..self.board.top).rev() {
                let mv = self.board.listed(index);
                if self.is_stopped || (mv == killer) != (pass == 0) {
                    continue;
                }
                let Some(step) = self.board.step_in(mv) else { continue };
                can_move = true;
                let is_check = self.board.is_check();
                let is_due = if is_attacker {
                    is_check == (pass < 2) || pass == 0 && plies > 1
                } else {
                    pass < 2
                };
                let is_good = is_due && (plies == 0 || self.good_move(plies - 1, clock).is_none());
                self.board.step_out(&step);
                if is_good {
                    (found, self.killers[slot]) = (Some(mv), mv);
                    break 'passes;
                }
            }
            if !is_attacker && pass == 1 {
                break;
            }
        }
        self.board.top = first;
        found.or((!is_attacker && !can_move && !self.board.is_check()).then_some(Move::NONE))
    }
}
