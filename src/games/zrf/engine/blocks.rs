//! Runs a move block.

use super::Engine;
use super::part::HEADER;
use crate::games::zrf::code::*;
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::ruleset::{Cell, MAPS, Square, bit, slot};

/// The rounds of `while` in one run of a block: several for each square.
const LOOP_FUEL: u16 = 8000;

impl Engine {
    /// The square one step from `square`, as the runner sees the direction.
    #[inline(always)]
    fn step(&self, direction: u8, square: Square) -> Square {
        self.rules.pool.fetch(self.map(direction) + square)
    }

    #[inline(always)]
    fn map(&self, number: u8) -> u16 {
        self.rules.maps[(self.runner_maps + usize::from(number)) % (8 * MAPS)]
    }

    #[inline(always)]
    fn is_held(&self, square: Square, company: u8) -> bool {
        self.owners[slot(square)] & self.companies[usize::from(company % 8)] != 0
    }

    /// Runs the code at `next` for the draft's square, with the cursor on `cursor`.
    #[inline(never)]
    pub(super) fn run(&mut self, mut next: u16, mut cursor: Square) {
        let draft = &mut self.draft;
        (draft.code, draft.fuel, draft.is_open, draft.calls) = (next, LOOP_FUEL, false, 0);
        loop {
            let [mut operation, mut argument] = self.rules.pool.fetch(next).to_le_bytes();
            next += 1;
            // Tests and edits look at `probe`, which is the cursor but just after a `LOOK`.
            let mut probe = cursor;
            match operation {
                END => return,
                STEP => {
                    cursor = self.step(argument, cursor);
                    if cursor == 0 {
                        return;
                    }
                    continue;
                }
                REQUIRE if self.is_held(cursor, argument) => continue,
                REQUIRE => return,
                BRANCH if !self.is_held(cursor, argument) => {
                    next += 1;
                    continue;
                }
                BRANCH | JUMP => {
                    next = self.rules.pool.fetch(next);
                    continue;
                }
                ADD => {
                    self.add(argument, cursor);
                    continue;
                }
                SLIDE => {
                    cursor = self.slide(argument, next, cursor);
                    next += 2;
                    if cursor == 0 {
                        return;
                    }
                    continue;
                }
                LOOP | CALL | RETURN | AIM => {
                    next = self.steer(operation, next);
                    continue;
                }
                LOOK | LOOK_AT => {
                    if operation == LOOK {
                        probe = self.step(argument, cursor);
                    } else {
                        (probe, next) = (self.rules.pool.get(next), next + 1);
                    }
                    [operation, argument] = self.rules.pool.fetch(next).to_le_bytes();
                    next += 1;
                }
                _ => {}
            }
            let holds = match operation & TEST {
                IN_ZONE => {
                    self.step(argument, probe) as u8 & self.companies[usize::from(FRIENDS)] != 0
                }
                IS_HELD => self.is_held(probe, argument),
                test @ NEVER.. => self.test(test, argument, probe),
                _ => {
                    cursor = self.act(operation, argument, cursor, probe);
                    if cursor == 0 {
                        return;
                    }
                    continue;
                }
            };
            if holds != (operation >= IF_TRUE) {
                next += u16::from(operation & JUMPS != 0);
            } else if operation & JUMPS == 0 {
                return;
            } else {
                next = self.rules.pool.fetch(next);
            }
        }
    }

    /// Obeys an instruction whose operands are at `next`, and returns where to go on.
    #[inline(never)]
    fn steer(&mut self, operation: u8, next: u16) -> u16 {
        let (operand, draft) = (self.rules.pool.fetch(next), &mut self.draft);
        match operation {
            LOOP if draft.fuel == 0 => self.blame_loop(next + 1),
            LOOP => {
                draft.fuel -= 1;
                operand
            }
            CALL => {
                draft.returns[usize::from(draft.calls) % 64] = next + 1;
                draft.calls += 1;
                operand
            }
            RETURN => {
                draft.calls -= 1;
                draft.returns[usize::from(draft.calls) % 64]
            }
            _ => {
                draft.aim = operand;
                next + 1
            }
        }
    }

    /// Records the fault of the loop whose token is at `at`, and returns 0, where there is an `END`.
    #[cold]
    fn blame_loop(&mut self, at: u16) -> u16 {
        self.fault.raise(Problem::EndlessWhile, self.rules.pool.get(at));
        0
    }

    /// Runs a `SLIDE` whose operands are at `next`. Returns the cursor, or 0 to end the block.
    #[inline(never)]
    fn slide(&mut self, company: u8, next: u16, mut cursor: Square) -> Square {
        let [direction, manner] = self.rules.pool.fetch(next).to_le_bytes();
        let (map, company) = (self.map(direction), self.companies[usize::from(company % 8)]);
        // Whoever steps more often than there are squares goes round in a ring.
        for _ in 0..=self.rules.squares {
            let ahead = self.rules.pool.fetch(map + cursor);
            if self.owners[slot(if manner == PEERING { ahead } else { cursor })] & company == 0 {
                return cursor;
            } else if manner == ADDING {
                self.add(0, cursor);
            }
            cursor = ahead;
        }
        self.blame_loop(next + 1)
    }

    /// One of the rarer tests. Off the board none holds.
    #[inline(never)]
    fn test(&mut self, test: u8, argument: u8, probe: Square) -> bool {
        let (draft, index) = (&self.draft, slot(probe));
        match test {
            _ if probe == 0 => false,
            ON_BOARD => true,
            LAST_FROM => probe == self.state.last_from,
            LAST_TO => probe == self.state.last_to,
            IS_AIM => probe == draft.aim,
            IS_MARKED => {
                probe == if draft.is_open { draft.squares[usize::from(MARK)] } else { draft.start }
            }
            IS_GOAL => self.rules.targets[index] != 0,
            BESIDE_ENEMY => self
                .rules
                .links()
                .any(|map| self.is_held(self.rules.pool.get(map + probe), ENEMIES)),
            PIECE => self.rules.types[usize::from(self.cells[index])] == argument,
            FLAG => {
                draft.is_open && draft.flags[usize::from(argument / 8) % 16] & bit(argument) != 0
            }
            POSITION_FLAG => {
                draft.is_open
                    && draft.has_position_flags
                    && draft.position_flags[index] & bit(argument) != 0
            }
            ATTRIBUTE => self.attributes[index] & bit(argument) != 0,
            ATTACKED => self.attacks.ask(argument, probe),
            _ => false,
        }
    }

    /// Lists the move so far, promoting to a type unless that is 0, and begins another.
    #[inline(never)]
    fn add(&mut self, promotion: u8, cursor: Square) {
        let (start, dropped) = (self.draft.start, self.draft.dropped);
        let own = self.cells[slot(start)];
        if self.draft.is_open || dropped == 0 && start == cursor || dropped != 0 && promotion != 0 {
            self.add_draft(promotion, cursor);
        } else if dropped != 0 {
            self.offer_plain(0, cursor, dropped);
        } else if promotion == 0 {
            self.offer_plain(start, cursor, own);
        } else {
            self.offer_plain(start, cursor, own - self.rules.types[usize::from(own)] + promotion);
        }
    }

    /// Lists a plain part.
    #[inline(never)]
    pub(super) fn offer_plain(&mut self, from: Square, to: Square, cell: Cell) {
        let at = self.state.top;
        if self.is_choosy
            && self.cells[slot(to)] == 0
            && self.rules.targets[slot(to)] & self.companies[usize::from(FRIENDS)] == 0
            && (from == 0 || self.cells[slot(from)] == cell)
        {
            return;
        }
        if self.stack.reserve(at + HEADER) {
            self.stack.store_all(at, [HEADER, from, to, cell.into()]);
            self.state.top = at + HEADER;
        } else {
            self.fault.raise(Problem::ManyMoves, Fault::NOWHERE);
        }
    }

    /// Records a fault of the block that ran last.
    #[inline(never)]
    pub(super) fn blame_block(&mut self, problem: Problem) {
        self.fault.raise(problem, self.rules.token_of(self.draft.code));
    }
}
