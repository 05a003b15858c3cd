//! Lists the legal parts: which blocks run, and what the options make of their moves.

use super::part::{HEADER, RANK};
use super::{Engine, MAX_PARTS, TRAIL};
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::ruleset::{
    ANY_TYPE, Cell, DROP_ENTRY, Feature, MAPS, MOVE_ENTRY, Square, bit, slot,
};

/// The parts that may be tried to find the turns that capture most.
const CAPTURE_FUEL: u16 = 2000;

/// The first of some move types, and how many follow it.
type Types = (u8, u8);

impl Engine {
    /// Lists the parts that may begin a turn, and returns whether there are any.
    pub(super) fn list_first_parts(&mut self) -> bool {
        let mut has_moves = self.list_moves(1, self.rules.squares, u8::MAX);
        if self.rules.has(Feature::LateChecks) && self.is_careful() {
            has_moves = self.has_safe_part();
            (self.state.is_unsifted, self.state.top) =
                (has_moves, if has_moves { self.state.top } else { self.state.list });
        }
        self.keep_maximal_captures();
        // Once all the others have passed, one more pass would begin the same round again.
        let round = self.rules.turn_count - self.rules.repeat_from;
        let is_excused = self.rules.has(Feature::ForcedPassing) || self.is_chance();
        if self.rules.has(Feature::Passing) && !self.is_chance()
            || !has_moves
                && is_excused
                && self.state.passes
                    < round - 1 + u8::from(self.is_chance()) * self.rules.repeat_from
        {
            self.offer_pass();
        }
        self.state.top != self.state.list
    }

    /// Lists the first parts of the highest priority, without plain ones that are quiet.
    #[inline(never)]
    pub(crate) fn list_sharp_parts(&mut self) {
        self.is_choosy = true;
        self.list_moves(1, self.rules.squares, 1);
        self.is_choosy = false;
        self.keep_maximal_captures();
    }

    /// Lists the parts with which the piece just moved may go on, and returns whether it may.
    #[inline(never)]
    pub(super) fn list_continuations(&mut self) -> bool {
        if !self.list_moves(self.state.last_to, self.state.last_to, u8::MAX) {
            return false;
        } else if self.state.parts == MAX_PARTS {
            self.state.top = self.state.list;
            if !self.rules.has(Feature::PartialPassing) {
                self.blame_block(Problem::EndlessTurn);
            }
            return false;
        }
        true
    }

    /// Applies the options to the parts with which a turn may go on.
    #[inline(never)]
    pub(super) fn sift_continuations(&mut self) {
        self.keep_maximal_captures();
        if self.rules.has(Feature::PartialPassing) {
            self.offer_pass();
        }
    }

    /// Lists the parts of a position that was entered from a snapshot.
    pub(crate) fn list_again(&mut self) {
        if self.state.parts == 0 {
            self.list_first_parts();
        } else if self.list_continuations() {
            self.sift_continuations();
        }
    }

    /// Lists the moves that `cell` would have on the empty `square`. The caller drops the list.
    #[inline(never)]
    pub(crate) fn try_out(&mut self, cell: Cell, square: Square) {
        self.replace(square, cell);
        self.run_as(self.rules.player_of(cell));
        self.run_move_blocks(square, square, Self::types_of(ANY_TYPE));
        self.replace(square, 0);
        self.fault = Fault::NONE;
    }

    /// Lists the drops of the player of `cell`, who is lent one. The caller drops the list.
    #[inline(never)]
    pub(crate) fn try_drops(&mut self, cell: Cell) {
        self.tallies[usize::from(cell)] = 1;
        self.run_as(self.rules.player_of(cell));
        self.run_drop_blocks(Self::types_of(ANY_TYPE));
        self.fault = Fault::NONE;
    }

    #[inline(never)]
    fn offer_pass(&mut self) {
        let is_in_check =
            self.state.parts == 0 && self.rules.has(Feature::Royals) && self.is_in_check();
        if !self.has_failed() && !is_in_check {
            self.offer_plain(0, 0, 0);
        }
    }

    pub(super) fn types_of(move_type: u8) -> Types {
        if move_type == ANY_TYPE { (0, u8::MAX) } else { (move_type, 0) }
    }

    /// Lists the moves of the pieces on the squares `first..=last`, and at a turn's start drops. Of
    /// the priorities, at most so many `ranks` are tried.
    #[inline(never)]
    fn list_moves(&mut self, first: Square, last: Square, ranks: u8) -> bool {
        if self.trail.len() >= TRAIL - 1 {
            self.fault.raise(Problem::ManyMoves, Fault::NOWHERE);
        }
        let priorities = if self.state.move_type == ANY_TYPE { self.rules.priorities } else { 0 };
        (self.attacks.is_known, self.attacks.asked) = (false, 0);
        let mut rank = 1;
        loop {
            // Types that `move-priorities` leaves out come last.
            let types = match priorities {
                0 => Self::types_of(self.state.move_type),
                _ => (rank, if rank > priorities { !rank } else { 0 }),
            };
            self.run_as(self.state.mover);
            self.run_move_blocks(first, last, types);
            if self.state.parts == 0 {
                self.run_drop_blocks(types);
            }
            if self.has_failed() {
                self.state.top = self.state.list;
                return false;
            } else if self.attacks.asked != 0 {
                self.state.top = self.state.list;
                self.answer();
                continue;
            } else if self.rules.has(Feature::Royals) && !self.rules.has(Feature::LateChecks) {
                self.remove_unsafe_parts();
            }
            if self.state.top != self.state.list || rank > priorities || rank == ranks {
                break;
            }
            rank += 1;
        }
        if self.is_careful() {
            self.remove_twins();
        }
        self.state.top != self.state.list
    }

    /// Has the blocks see the board as this player does.
    #[inline(never)]
    pub(super) fn run_as(&mut self, player: u8) {
        (self.runner, self.runner_maps) = (player, usize::from(player) * MAPS);
        self.companies = self.rules.companies(player);
    }

    #[inline(never)]
    pub(super) fn run_move_blocks(&mut self, first: Square, last: Square, types: Types) {
        self.draft.dropped = 0;
        let (mut next, end, own) = (slot(first), slot(last) + 1, bit(self.runner));
        while let Some(passed) = self.owners[next..end].iter().position(|&owner| owner == own) {
            next += passed + 1;
            self.run_blocks_of(next as Square - 1, types);
        }
    }

    #[inline(never)]
    fn run_blocks_of(&mut self, square: Square, (first_type, more_types): Types) {
        let cell = self.cells[slot(square)];
        let mut entry = self.rules.move_blocks[usize::from(cell)];
        self.draft.start = square;
        loop {
            let [map, selector, code] = self.rules.pool.fetch_all::<MOVE_ENTRY>(entry);
            let [company, move_type] = selector.to_le_bytes();
            if company == 0 {
                return;
            } else if move_type.wrapping_sub(first_type) <= more_types {
                let to = self.rules.pool.fetch(map + square);
                if self.owners[slot(to)] & company != 0 {
                    if code != 0 {
                        self.run(code, to);
                    } else {
                        self.offer_plain(square, to, if to == square { 0 } else { cell });
                    }
                }
            }
            entry += MOVE_ENTRY as u16;
        }
    }

    #[inline(never)]
    fn run_drop_blocks(&mut self, (first_type, more_types): Types) {
        let mut entry = self.rules.drop_blocks[usize::from(self.runner % 8)];
        loop {
            let [squares, selector, code, cell] = self.rules.pool.fetch_all::<DROP_ENTRY>(entry);
            let ([company, move_type], cell) = (selector.to_le_bytes(), cell as Cell);
            if company == 0 {
                return;
            } else if move_type.wrapping_sub(first_type) <= more_types
                && self.tallies[usize::from(cell)] != 0
            {
                let is_focused = self.focus != 0 && squares == self.rules.identity + 1;
                self.draft.dropped = cell;
                self.run_drop_block(if is_focused { self.focus } else { squares }, company, code);
            }
            entry += DROP_ENTRY as u16;
        }
    }

    #[inline(never)]
    fn run_drop_block(&mut self, mut squares: u16, company: u8, code: u16) {
        while let square @ 1.. = self.rules.pool.fetch(squares) {
            squares += 1;
            if self.owners[slot(square)] & company == 0 {
            } else if code == 0 {
                self.offer_plain(0, square, self.draft.dropped);
            } else {
                self.draft.start = square;
                self.run(code, square);
            }
        }
    }

    /// Two blocks often make the very same move.
    #[inline(never)]
    fn remove_twins(&mut self) {
        // By the low bits of the square reached, the last part that does so. Its rank holds the one before.
        let mut latest = [0; 64];
        let (mut at, mut has_twins) = (self.state.list, false);
        while at < self.state.top {
            let part = self.header(at);
            let mut other = core::mem::replace(&mut latest[usize::from(part.to) % 64], at + RANK);
            self.stack.set(at + RANK, other);
            while other != 0 && !self.are_twins(at, other - RANK, part.size) {
                other = self.stack.get(other);
            }
            if other != 0 {
                self.strike(at);
                has_twins = true;
            }
            at += part.size;
        }
        if has_twins {
            self.sweep();
        }
    }

    fn are_twins(&self, one: u16, other: u16, size: u16) -> bool {
        let is_same = |offset: u16| self.stack.get(one + offset) == self.stack.get(other + offset);
        is_same(2) && (0..RANK).chain(HEADER..size).all(is_same)
    }

    #[inline(always)]
    fn keep_maximal_captures(&mut self) {
        if self.rules.has(Feature::MaximalCaptures) {
            self.remove_lesser_captures();
        }
    }

    #[inline(never)]
    fn remove_lesser_captures(&mut self) {
        if !self.parts().any(|at| self.has_victim(at)) {
            return;
        }
        let (mut at, mut most, mut fuel) = (self.state.list, 0, CAPTURE_FUEL);
        while at < self.state.top {
            let captures = self.most_captures(at, &mut fuel);
            self.stack.set(at + RANK, captures.into());
            (at, most) = (self.after(at), most.max(captures));
        }
        at = self.state.list;
        while at < self.state.top {
            if self.stack.get(at + RANK) != most.into() {
                self.strike(at);
            }
            at = self.after(at);
        }
        self.sweep();
    }

    /// The most pieces that a turn can take, from the part at `at` on.
    fn most_captures(&mut self, at: u16, fuel: &mut u16) -> u8 {
        *fuel = fuel.saturating_sub(1);
        if *fuel == 0 {
            self.blame_block(Problem::ManyMoves);
        }
        let (before, root) = (self.state.captures, self.trail.len());
        let goes_on = self.make(at);
        let own = self.state.captures.wrapping_sub(before);
        let (mut next, mut most) = (self.state.list, 0);
        while next < self.state.top && goes_on {
            most = self.most_captures(next, fuel).max(most);
            next = self.after(next);
        }
        self.return_to(root);
        own.saturating_add(most)
    }
}
