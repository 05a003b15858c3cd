//! The instructions that shape a move.

use super::Engine;
use super::part::{Entry, HEADER, LAND, LIFT, SPAWN};
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::ruleset::{Square, bit, slot};

/// The most words of entries in one part.
const MAX_LENGTH: u16 = 2000;

fn set_bit(bits: &mut u8, argument: u8) {
    let bit = bit(argument / 2);
    *bits = if argument % 2 == 1 { *bits | bit } else { *bits & !bit };
}

impl Engine {
    /// Obeys an instruction that looks at `probe`. Returns the cursor, or 0 to end the block.
    #[inline(never)]
    pub(super) fn act(
        &mut self,
        operation: u8,
        argument: u8,
        cursor: Square,
        probe: Square,
    ) -> Square {
        if operation == GOTO {
            return probe;
        }
        let draft = &mut self.draft;
        draft.open();
        match operation {
            RECALL => {
                return match argument {
                    PREVIOUS_FROM => self.state.last_from,
                    PREVIOUS_TO => self.state.last_to,
                    _ if draft.squares[usize::from(argument % 4)] == 0 => cursor,
                    _ => draft.squares[usize::from(argument % 4)],
                };
            }
            STORE if probe == 0 => return 0,
            STORE => draft.squares[usize::from(argument % 4)] = probe,
            CASCADE => {
                self.close_step(cursor, 0);
                self.draft.begin_step(cursor);
            }
            THEN => draft.then = argument,
            COPY => draft.is_copy = true,
            OFFER => self.offer_draft(argument, cursor, true),
            SET_FLAG => set_bit(&mut draft.flags[usize::from(argument / 16)], argument),
            SET_POSITION_FLAG => {
                if !core::mem::replace(&mut draft.has_position_flags, true) {
                    draft.position_flags[..=usize::from(self.rules.squares)].fill(0);
                }
                set_bit(&mut draft.position_flags[slot(probe)], argument);
            }
            FOR_PLAYER => draft.creator = argument,
            CREATE => self.create(argument, probe),
            _ => self.write_entry(operation, probe, argument, 0),
        }
        cursor
    }

    fn create(&mut self, piece: u8, square: Square) {
        let draft = &mut self.draft;
        let own = if draft.dropped == 0 { self.cells[slot(draft.start)] } else { draft.dropped };
        let piece = if piece == 0 { self.rules.types[usize::from(own)] } else { piece };
        let player = core::mem::take(&mut draft.creator).checked_sub(1).unwrap_or(self.runner);
        let cell = self.rules.cell(player, piece);
        self.write_entry(SPAWN, square, cell, self.fresh_attributes(cell));
    }

    /// Appends an entry, unless it would edit a square off the board.
    #[inline(never)]
    fn write_entry(&mut self, action: u8, square: Square, value: u8, attributes: u8) {
        let at = self.state.top + HEADER + self.draft.length;
        if self.draft.length >= MAX_LENGTH || !self.stack.reserve(at + 2) {
            self.blame_block(Problem::ManyMoves);
        } else if square != 0 || action == LIFT {
            self.stack.store_all(at, Entry { action, square, value, attributes }.to_words());
            self.draft.length += 2;
        }
    }

    /// Writes the step in hand, promoting to a type unless that is 0. One that does nothing is left out.
    #[inline(never)]
    fn close_step(&mut self, cursor: Square, promotion: u8) {
        let draft = &mut self.draft;
        let [mut from, to, ..] = draft.squares;
        let (to, mut own) = (if to == 0 { cursor } else { to }, self.cells[slot(from)]);
        let is_first = draft.first[2] == 0;
        if is_first && draft.dropped != 0 {
            (from, own) = (0, draft.dropped);
        }
        if own == 0 || from == to && promotion == 0 {
            return;
        }
        let cell =
            if promotion == 0 { own } else { own - self.rules.types[usize::from(own)] + promotion };
        if is_first {
            draft.first = [from, to, cell.into()];
        }
        if !draft.is_copy || from == 0 {
            self.write_entry(LIFT, from, if from == 0 { own } else { cell }, 0);
        }
        self.write_entry(LAND, to, cell, self.carried(from, cell));
    }

    /// Lists the draft, and begins another.
    #[inline(never)]
    pub(super) fn add_draft(&mut self, promotion: u8, cursor: Square) {
        self.draft.open();
        self.offer_draft(promotion, cursor, false);
        self.draft.begin_move();
    }

    /// Lists the draft as a part. If it `is_kept`, its entries are there for another promotion.
    #[inline(never)]
    fn offer_draft(&mut self, promotion: u8, cursor: Square, is_kept: bool) {
        let (at, length, first) = (self.state.top, self.draft.length, self.draft.first);
        self.close_step(cursor, promotion);
        let draft = &mut self.draft;
        let [from, to, cell] =
            if draft.first[2] == 0 { [draft.start, draft.start, 0] } else { draft.first };
        let is_one_step = length == 0 && !draft.is_copy && (from != 0 || promotion == 0);
        let size = if is_one_step { HEADER } else { HEADER + draft.length };
        let last = cell | u16::from(draft.then) << 8;
        (draft.length, draft.first) = (length, first);
        if !self.stack.reserve(at + size + HEADER + length) {
            return self.blame_block(Problem::ManyMoves);
        }
        self.stack.store_all(at, [size, from, to, last]);
        self.state.top = at + size;
        if is_kept {
            self.stack.copy(at + HEADER..at + HEADER + length, at + size + HEADER);
        }
    }
}
