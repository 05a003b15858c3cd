//! Runs a move block.

use super::part::HEADER;
use super::{Engine, STACK_BYTES};
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::ruleset::{BOTH, SECOND, TYPE};

/// The rounds of `while` in one run of a block: several for each square.
const LOOP_FUEL: u16 = 2000;
/// The most pieces moved by one part, and the most squares emptied or filled beside those.
const MAX_CHANGES: usize = 32;

const FROM: usize = 0;
const TO: usize = 1;
const MARK: usize = 2;

/// The move that a block is putting together.
pub struct Draft {
    /// The from square, the to square or 0, and the mark.
    squares: [u8; 4],
    /// The block's square.
    start: u8,
    /// The cell that the block drops, or 0.
    dropped: u8,
    then: u8,
    step_count: u8,
    edit_count: u8,
    flags: u16,
    fuel: u16,
    /// The token of the block that made the last move.
    pub token: u16,
    /// Set while the captures of whole turns are counted.
    pub is_counting: bool,
    /// From, to, and the cell that arrives.
    steps: [[u8; 4]; MAX_CHANGES],
    /// A square and its new cell.
    edits: [[u8; 2]; MAX_CHANGES],
}

impl Draft {
    pub const EMPTY: Self = Self {
        squares: [0; _],
        start: 0,
        dropped: 0,
        then: 0,
        step_count: 0,
        edit_count: 0,
        flags: 0,
        fuel: 0,
        token: 0,
        is_counting: false,
        steps: [[0; 4]; _],
        edits: [[0; 2]; _],
    };

    #[inline]
    fn begin_move(&mut self) {
        (self.squares[FROM], self.squares[TO]) = (self.start, 0);
        (self.step_count, self.edit_count, self.then) = (0, 0, 0);
    }
}

impl Engine {
    /// Runs a block from `start`, for the piece there or else for dropping the cell `dropped`.
    #[inline(never)]
    pub(super) fn run(&mut self, block: u16, start: u8, dropped: u8) {
        let draft = &mut self.draft;
        (draft.start, draft.squares[MARK], draft.dropped) = (start, start, dropped);
        (draft.flags, draft.fuel) = (0, LOOP_FUEL);
        draft.begin_move();
        // Tests and captures look at `probe`, which is the cursor but just after a `LOOK`.
        let (mut cursor, mut probe) = (start, start);
        let mut next = block + BLOCK_HEADER;
        loop {
            let [operation, argument] = self.word(next).to_le_bytes();
            next += 1;
            let holds = match operation & OPERATION {
                END => return,
                STEP => {
                    cursor = self.rules.map(argument | self.state.side & SECOND, cursor);
                    if cursor == 0 {
                        return;
                    }
                    probe = cursor;
                    continue;
                }
                LOOK => {
                    probe = self.rules.map(argument | self.state.side & SECOND, cursor);
                    continue;
                }
                LOOK_AT => {
                    probe = argument;
                    continue;
                }
                LOOP => {
                    self.draft.fuel -= 1;
                    if self.draft.fuel == 0 || self.has_failed() {
                        return self.fault.raise(Problem::EndlessWhile, self.word(next + 1));
                    }
                    false
                }
                NEVER => false,
                EMPTY => self.cells[usize::from(probe)] == 0,
                FRIEND => self.cells[usize::from(probe)] & self.state.side != 0,
                ENEMY => self.cells[usize::from(probe)] & (self.state.side ^ BOTH) != 0,
                ON_BOARD => probe != 0,
                LAST_FROM => probe != 0 && probe == self.state.last_from,
                LAST_TO => probe != 0 && probe == self.state.last_to,
                POSITION => probe == argument,
                IN_ZONE => self.rules.map(argument, probe) & self.state.side != 0,
                PIECE => self.cells[usize::from(probe)] & TYPE == argument,
                FLAG => self.draft.flags & flag(argument) != 0,
                _ => {
                    cursor = self.act(operation, argument, cursor, probe, block);
                    if cursor == 0 {
                        return;
                    }
                    probe = cursor;
                    continue;
                }
            };
            probe = cursor;
            match (holds == (operation >= IF_TRUE), operation & EXITS != 0) {
                (true, true) => return,
                (true, false) => next = self.word(next),
                (false, true) => {}
                (false, false) => next += 1,
            }
        }
    }

    /// Obeys an instruction that shapes the move. Returns the cursor, or 0 to end the block.
    #[inline(never)]
    fn act(&mut self, operation: u8, argument: u8, cursor: u8, probe: u8, block: u16) -> u8 {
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
            RAISE => draft.flags |= flag(argument),
            LOWER => draft.flags &= !flag(argument),
            _ => {
                draft.token = self.rules.pool[usize::from(block + 2)];
                let steps = self.write_step(cursor, argument);
                self.offer(steps);
                if operation == ADD {
                    self.draft.begin_move();
                }
            }
        }
        cursor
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
            return self.fault.raise(Problem::ManyMoves, draft.token);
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
