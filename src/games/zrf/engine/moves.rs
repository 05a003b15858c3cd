//! Lists the legal parts: which blocks run, and what the options make of their moves.

use super::part::{HEADER, RANK, TO};
use super::{Engine, MAX_PARTS, STACK_BYTES, TRAIL};
use crate::games::zrf::code::{BLOCK_HEADER, END, IN_ZONE, JUMPS};
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::ruleset::{ANY_TYPE, Passing, TYPE};

/// The parts that may be tried to find the turns that capture most.
const CAPTURE_FUEL: u16 = 2000;

impl Engine {
    /// Lists the parts that may begin a turn, and returns whether there are any.
    pub(super) fn list_first_parts(&mut self) -> bool {
        let has_moves = self.list_moves(1, self.rules.squares);
        self.keep_maximal_captures();
        let has_passed = self.state.last_to == 0 && self.state.plies != 0;
        let may_pass = match self.rules.passing {
            Passing::Never => false,
            Passing::Always => true,
            Passing::Forced => !has_moves && !has_passed,
        };
        if may_pass {
            self.offer_pass();
        }
        self.state.top != self.state.list
    }

    /// Lists the parts with which the piece just moved may go on, and returns whether it may.
    #[inline(never)]
    pub(super) fn list_continuations(&mut self) -> bool {
        if !self.list_moves(self.state.last_to, self.state.last_to) {
            return false;
        } else if self.state.parts == MAX_PARTS {
            self.blame_block(Problem::EndlessTurn);
            return false;
        }
        true
    }

    /// Applies the options to the parts with which a turn may go on.
    #[inline(never)]
    pub(super) fn sift_continuations(&mut self) {
        self.keep_maximal_captures();
        if self.rules.may_pass_partial {
            self.offer_pass();
        }
    }

    /// The number of moves that `cell` would have on `square`, in the position as it is.
    #[inline(never)]
    pub(crate) fn freedom(&mut self, cell: u8, square: u8) -> i16 {
        let state = self.state;
        let square = square.min(self.rules.squares);
        let old = core::mem::replace(&mut self.cells[usize::from(square)], cell);
        self.state.list = state.top;
        self.state.seat(cell & !TYPE);
        self.run_move_blocks(square, square, 0, 0);
        let count = self.parts().count() as i16;
        (self.cells[usize::from(square)], self.state, self.fault) = (old, state, Fault::NONE);
        count
    }

    fn offer_pass(&mut self) {
        let top = usize::from(self.state.top);
        if top + HEADER <= STACK_BYTES && !self.has_failed() {
            self.stack[top..top + HEADER].fill(0);
            self.stack[top] = HEADER as u8;
            self.state.top += HEADER as u16;
        }
    }

    /// Lists the moves of the pieces on the squares `first..=last`, and at a turn's start drops.
    #[inline(never)]
    fn list_moves(&mut self, first: u8, last: u8) -> bool {
        if self.trail.len() >= TRAIL {
            self.fault.raise(Problem::ManyMoves, Fault::NOWHERE);
        }
        // A block's second word holds its move type and its rank; one of the two must match.
        let (mask, mut wanted, ranks) = match self.state.move_type {
            ANY_TYPE => (0xFF00, 0, self.rules.priorities),
            move_type => (0x00FF, u16::from(move_type), 0),
        };
        for _ in 0..ranks + 1 {
            self.run_move_blocks(first, last, mask, wanted);
            if self.state.parts == 0 {
                self.run_drop_blocks(mask, wanted);
            }
            if self.state.top != self.state.list {
                break;
            }
            wanted += 0x100;
        }
        if self.has_failed() {
            self.state.top = self.state.list;
        }
        if self.state.plies <= self.exact_until {
            self.remove_twins();
        }
        self.state.top != self.state.list
    }

    #[inline(never)]
    fn run_move_blocks(&mut self, first: u8, last: u8, mask: u16, wanted: u16) {
        self.draft.dropped = 0;
        for square in first..last + 1 {
            let cell = self.cells[usize::from(square)];
            if cell & self.state.side != 0 {
                let mut block = self.rules.move_blocks[usize::from(cell & TYPE)];
                while block != 0 {
                    if self.word(block + 1) & mask == wanted {
                        self.draft.block = block;
                        self.run(square);
                    }
                    block = self.word(block);
                }
            }
        }
    }

    fn run_drop_blocks(&mut self, mask: u16, wanted: u16) {
        for piece in 1..self.rules.pieces + 1 {
            let cell = piece | self.state.side;
            let mut block = self.rules.drop_blocks[usize::from(piece & TYPE)];
            while block != 0 && self.reserves[usize::from(cell)] != 0 {
                if self.word(block + 1) & mask == wanted {
                    self.run_drop_block(block, cell);
                }
                block = self.word(block);
            }
        }
    }

    #[inline(never)]
    fn run_drop_block(&mut self, block: u16, cell: u8) {
        (self.draft.block, self.draft.dropped) = (block, cell);
        // Most drop blocks begin by asking for a zone, which is much quicker to test from here.
        let [operation, zone] = self.word(block + BLOCK_HEADER).to_le_bytes();
        let is_zoned = operation == IN_ZONE
            || operation == IN_ZONE | JUMPS
                && self.word(self.word(block + BLOCK_HEADER + 1)) == END.into();
        let zone = usize::from(self.rules.map_starts[usize::from(zone & 0x7F)]);
        for square in 1..self.rules.squares + 1 {
            if !is_zoned || self.rules.maps[zone + usize::from(square)] & self.state.side != 0 {
                self.run(square);
            }
        }
    }

    /// Two blocks often make the very same move.
    #[inline(never)]
    fn remove_twins(&mut self) {
        let mut reached = [false; 256];
        let mut at = self.state.list;
        while at < self.state.top {
            let is_suspect =
                core::mem::replace(&mut reached[usize::from(self.header(at)[TO])], true);
            if is_suspect
                && self.parts().find(|&twin| self.record(twin) == self.record(at)) != Some(at)
            {
                self.remove(at);
            } else {
                at = self.after(at);
            }
        }
    }

    #[inline(never)]
    fn keep_maximal_captures(&mut self) {
        if !self.rules.maximal_captures || self.parts().all(|at| self.header(at)[RANK] == 0) {
            return;
        }
        let mut fuel = CAPTURE_FUEL;
        let (mut at, mut most) = (self.state.list, 0);
        while at < self.state.top {
            let captures = self.most_captures(at, &mut fuel);
            if captures < most {
                self.remove(at);
                continue;
            }
            while captures > most && at != self.state.list {
                at -= self.after(self.state.list) - self.state.list;
                self.remove(self.state.list);
            }
            (at, most) = (self.after(at), captures);
        }
    }

    /// The most pieces that a turn can take, from the part at `at` on.
    fn most_captures(&mut self, at: u16, fuel: &mut u16) -> u8 {
        *fuel = fuel.saturating_sub(1);
        if *fuel == 0 {
            self.blame_block(Problem::ManyMoves);
        }
        let before = self.captures;
        self.make(at);
        let own = self.captures.wrapping_sub(before);
        let (mut next, mut most) = (self.state.list, 0);
        while next < self.state.top && self.state.parts != 0 {
            most = self.most_captures(next, fuel).max(most);
            next = self.after(next);
        }
        self.unplay();
        own.saturating_add(most)
    }

    #[inline]
    pub(super) fn word(&self, address: u16) -> u16 {
        self.rules.pool[usize::from(address)]
    }
}
