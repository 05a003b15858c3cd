//! Runs a move block.

use super::draft::{Draft, FROM, MARK, MAX_CHANGES, TO};
use super::part::HEADER;
use super::{Engine, STACK_BYTES};
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::ruleset::{BOTH, SECOND, TYPE};

/// The rounds of `while` in one run of a block: several for each square.
const LOOP_FUEL: u16 = 2000;

impl Engine {
    /// Runs the draft's block from `start`.
    #[inline(never)]
    pub(super) fn run(&mut self, start: u8) {
        (self.draft.start, self.draft.fuel, self.draft.is_open) = (start, LOOP_FUEL, false);
        // Tests and captures look at `probe`, which is the cursor but just after a `LOOK`.
        let (mut cursor, mut probe) = (start, start);
        let mut next = self.draft.block + BLOCK_HEADER;
        loop {
            let [operation, argument] = self.word(next).to_le_bytes();
            next += 1;
            let found = if operation & CELL != 0 {
                self.cells[usize::from(probe)] & (argument ^ self.state.swap)
            } else if operation & IN_ZONE != 0 {
                self.rules.map(argument, probe) & self.state.side
            } else if operation == STEP {
                cursor = self.rules.map(argument | self.state.swap & SECOND, cursor);
                probe = cursor;
                if cursor == 0 {
                    return;
                }
                continue;
            } else if operation == END {
                return;
            } else if operation >= NEVER {
                self.test(operation, argument, probe, next).into()
            } else if operation <= LOOK_AT {
                let turned = argument | self.state.swap & SECOND;
                probe = if operation == LOOK { self.rules.map(turned, cursor) } else { argument };
                continue;
            } else {
                cursor = self.act(operation, argument, cursor, probe);
                probe = cursor;
                if cursor == 0 {
                    return;
                }
                continue;
            };
            probe = cursor;
            if (if found == 0 { !operation } else { operation }) & IF_TRUE == 0 {
                next += u16::from(operation & JUMPS);
            } else if operation & JUMPS == 0 {
                return;
            } else {
                next = self.word(next);
            }
        }
    }

    /// One of the rarer tests, whose address is at `next`.
    #[inline(never)]
    fn test(&mut self, operation: u8, argument: u8, probe: u8, next: u16) -> bool {
        match operation & !(IF_TRUE | JUMPS) {
            LOOP => {
                self.draft.fuel -= 1;
                if self.draft.fuel == 0 {
                    self.fault.raise(Problem::EndlessWhile, self.word(next + 2));
                }
                !self.has_failed()
            }
            _ if probe == 0 => false,
            ON_BOARD => true,
            LAST_FROM => probe == self.state.last_from,
            LAST_TO => probe == self.state.last_to,
            POSITION => probe == argument,
            PIECE => self.cells[usize::from(probe)] & TYPE == argument,
            FLAG => self.draft.is_open && self.draft.flags & flag(argument) != 0,
            _ => false,
        }
    }

    /// Obeys an instruction that shapes the move. Returns the cursor, or 0 to end the block.
    #[inline(never)]
    fn act(&mut self, operation: u8, argument: u8, cursor: u8, probe: u8) -> u8 {
        if !self.draft.is_open {
            if operation == ADD && argument == 0 && self.offer_plain(cursor) {
                return cursor;
            }
            let draft = &mut self.draft;
            (draft.is_open, draft.squares[MARK], draft.flags) = (true, draft.start, 0);
            draft.begin_move();
        }
        let draft = &mut self.draft;
        match operation {
            GOTO => return argument,
            RECALL if draft.squares[usize::from(argument & 3)] == 0 => {}
            RECALL => return draft.squares[usize::from(argument & 3)],
            STORE if probe == 0 => return 0,
            STORE => draft.squares[usize::from(argument & 3)] = probe,
            EDIT if probe == 0 => {}
            EDIT => {
                let others = if argument & BOTH == BOTH { self.state.side ^ BOTH } else { 0 };
                draft.edits[usize::from(draft.edit_count) % MAX_CHANGES] =
                    [probe, argument ^ others];
                draft.edit_count = draft.edit_count.saturating_add(1);
            }
            CASCADE => {
                self.draft.step_count = self.write_step(cursor, 0);
                (self.draft.squares[FROM], self.draft.squares[TO]) = (cursor, 0);
            }
            THEN => draft.then = argument,
            SET_FLAG => {
                let bit = flag(argument / 2);
                draft.flags = draft.flags & !bit | if argument % 2 == 1 { bit } else { 0 };
            }
            _ => {
                let steps = self.write_step(cursor, argument);
                self.offer(steps);
                if operation == ADD {
                    self.draft.begin_move();
                }
            }
        }
        cursor
    }

    /// Lists the block's piece going to `to` and nothing else, as [`offer`](Self::offer) would but
    /// four times as fast. Returns `false` if it is not so simple.
    #[inline]
    fn offer_plain(&mut self, to: u8) -> bool {
        const SIZE: usize = HEADER + 4;
        let Draft { start, dropped, .. } = self.draft;
        let (from, cell, left) = if dropped == 0 {
            (start, self.cells[usize::from(start)], 0)
        } else {
            (0, dropped, TYPE)
        };
        let at = usize::from(self.state.top);
        if from == to || at > STACK_BYTES - SIZE {
            return false;
        }
        let captures = (self.cells[usize::from(to)] != 0).into();
        let part = [SIZE as u8, from, to, cell, 0, 2, dropped, captures, from, left, to, cell];
        self.stack[at..at + SIZE].copy_from_slice(&part);
        self.state.top += SIZE as u16;
        true
    }

    /// Records a fault of the block that ran last.
    #[inline(never)]
    pub(super) fn blame_block(&mut self, problem: Problem) {
        self.fault.raise(problem, self.word(self.draft.block + 2));
    }

    /// Writes the step in hand after those that are closed, promoting to a type unless that is 0.
    /// Returns the number of steps, among which one that does nothing does not count.
    #[inline(never)]
    fn write_step(&mut self, cursor: u8, promotion: u8) -> u8 {
        let draft = &mut self.draft;
        let to = if draft.squares[TO] == 0 { cursor } else { draft.squares[TO] };
        let (mut from, count) = (draft.squares[FROM], draft.step_count);
        let mut cell = self.cells[usize::from(from)];
        if count == 0 && draft.dropped != 0 {
            (from, cell) = (0, draft.dropped);
        }
        if cell == 0 || from == to && promotion == 0 {
            return count;
        } else if promotion != 0 {
            cell = cell & BOTH | promotion;
        }
        draft.steps[usize::from(count) % MAX_CHANGES] = [from, to, cell, 0];
        count.saturating_add(1)
    }

    /// Lists the draft as a part. All pieces are lifted, then put down, and then come the edits:
    /// files rely on `capture add` to remove the very piece that moves.
    #[inline(never)]
    fn offer(&mut self, steps: u8) {
        let draft = &self.draft;
        let (steps, edits) = (usize::from(steps), usize::from(draft.edit_count));
        let size = HEADER + 4 * steps + 2 * edits;
        let at = usize::from(self.state.top);
        if steps > MAX_CHANGES || edits > MAX_CHANGES || at > STACK_BYTES - size {
            return self.blame_block(Problem::ManyMoves);
        }
        self.state.top += size as u16;
        let (header, writes) = self.stack[at..at + size].split_at_mut(HEADER);
        let (writes, _) = writes.as_chunks_mut();
        let mut target = 0;
        for (index, &[from, to, cell, _]) in draft.steps[..steps].iter().enumerate() {
            // A drop is lifted from square 0, which must stay as it is.
            writes[index] = [from, if from == 0 { TYPE } else { 0 }];
            writes[steps + index] = [to, cell];
            target = self.cells[usize::from(to)];
        }
        for (index, &edit) in draft.edits[..edits].iter().enumerate() {
            writes[2 * steps + index] = edit;
            target |= self.cells[usize::from(edit[0])];
        }
        let [from, to, piece, _] =
            if steps == 0 { [draft.start, draft.start, 0, 0] } else { draft.steps[0] };
        let (size, lifts) = (size as u8, 2 * steps as u8);
        header.copy_from_slice(&[
            size,
            from,
            to,
            piece,
            draft.then,
            lifts,
            draft.dropped,
            (target != 0).into(),
        ]);
    }
}

fn flag(number: u8) -> u16 {
    1 << (number % 16)
}
