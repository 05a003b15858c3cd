//! Writes code, and compiles `and`, `or` and `not` to jumps for both move blocks and goals.

use super::Compiler;
use crate::games::zrf::code::{BRANCH, IF_TRUE, JUMP, JUMPS, NEVER, OTHERS, REQUIRE};
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::word;
use crate::games::zrf::ruleset::{Ruleset, event};

/// Jumps that wait for their address: the last one's word, which holds the one before, or 0.
pub type Jumps = u16;

/// Jumps that end the block.
pub const EXIT: Jumps = u16::MAX;

/// Where a test stands, which decides the words it may use.
#[derive(Clone, Copy)]
pub struct Context {
    pub is_goal: bool,
    /// The player whose goal it is.
    pub player: u8,
    /// What follows if it is reached.
    pub result: u8,
    /// The owner bits of all whose goal it is.
    pub named: u8,
}

impl Context {
    pub const BLOCK: Self = Self { is_goal: false, player: 0, result: 0, named: 0 };
}

impl Compiler {
    #[inline(never)]
    pub(super) fn emit_word(&mut self, rules: &mut Ruleset, word: u16) {
        let at = rules.pool_end;
        if let Some(near) = rules.pool.near.get_mut(usize::from(at)) {
            (*near, rules.pool_end) = (word.to_le_bytes(), at + 1);
        } else if rules.allocate(1).is_some() {
            rules.pool.set(at, word);
        } else {
            self.fault(Problem::TooMuch);
        }
        self.reader.idle_rounds = 0;
    }

    #[inline(never)]
    pub(super) fn emit(&mut self, rules: &mut Ruleset, operation: u8, argument: u8) {
        self.emit_word(rules, u16::from_le_bytes([operation, argument]));
    }

    /// Replaces a word of code, and returns what it was.
    #[inline(never)]
    pub(super) fn patch(&mut self, rules: &mut Ruleset, address: u16, word: u16) -> u16 {
        if self.reader.failed() {
            return 0;
        }
        let old = rules.pool.get(address);
        rules.pool.set(address, word);
        old
    }

    /// Emits a test that joins `jumps` and is taken if its result is `when`.
    #[inline(never)]
    pub(super) fn emit_test(
        &mut self,
        rules: &mut Ruleset,
        test: u8,
        argument: u8,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let test = if when { test | IF_TRUE } else { test };
        if test == NEVER | IF_TRUE {
            return jumps;
        } else if jumps == EXIT {
            self.emit(rules, test, argument);
            return EXIT;
        }
        self.emit_leap(rules, if test == NEVER { JUMP } else { test | JUMPS }, argument, jumps)
    }

    /// The same for a test that is taken if the cursor's square is of a company.
    pub(super) fn emit_company_test(
        &mut self,
        rules: &mut Ruleset,
        company: u8,
        jumps: Jumps,
    ) -> Jumps {
        if jumps == EXIT {
            self.emit(rules, REQUIRE, company ^ OTHERS);
            return EXIT;
        }
        self.emit_leap(rules, BRANCH, company, jumps)
    }

    fn emit_leap(
        &mut self,
        rules: &mut Ruleset,
        operation: u8,
        argument: u8,
        jumps: Jumps,
    ) -> Jumps {
        self.emit(rules, operation, argument);
        self.emit_word(rules, jumps);
        rules.pool_end - 1
    }

    pub(super) fn emit_jump(&mut self, rules: &mut Ruleset, jumps: Jumps) -> Jumps {
        self.emit_test(rules, NEVER, 0, false, jumps)
    }

    /// Makes `jumps` lead to the next instruction.
    #[inline(never)]
    pub(super) fn land(&mut self, rules: &mut Ruleset, mut jumps: Jumps) {
        while jumps != 0 {
            jumps = self.patch(rules, jumps, rules.pool_end);
        }
    }

    /// Takes the word in hand, or goes into the list in hand and takes its first word.
    /// Returns whether it is a list, and so may have arguments.
    #[inline(never)]
    pub(super) fn open_if_list(&mut self) -> bool {
        let is_list = self.reader.is_list();
        if is_list {
            self.reader.enter();
            self.reader.item();
        }
        is_list
    }

    /// Takes the next argument, if there is one.
    pub(super) fn argument(&mut self, is_list: bool) -> bool {
        is_list && self.reader.next()
    }

    /// Refuses the word in hand if it stands alone though it needs arguments.
    #[inline(never)]
    pub(super) fn require_list(&mut self, is_list: bool) {
        if !is_list {
            self.fault(Problem::ExpectedList);
        }
    }

    #[inline(never)]
    pub(super) fn close_if(&mut self, is_list: bool) {
        if is_list {
            self.reader.close();
        }
    }

    /// Compiles the test or goal in hand, to join `jumps` and be taken if its result is `when`.
    pub(super) fn test(
        &mut self,
        rules: &mut Ruleset,
        context: Context,
        when: bool,
        mut jumps: Jumps,
    ) -> Jumps {
        let is_list = self.open_if_list();
        match self.reader.token {
            word::NOT => {
                self.making.events |= event::TURN;
                self.require_list(is_list);
                self.reader.item();
                jumps = self.test(rules, context, !when, jumps);
            }
            name @ (word::AND | word::OR) => {
                self.require_list(is_list);
                let decides = name == word::OR;
                let mut decided = if decides == when { jumps } else { 0 };
                while self.reader.next() {
                    decided = self.test(rules, context, decides, decided);
                }
                jumps = self.conclude(rules, decided, decides == when, jumps);
            }
            _ if self.reader.is_list() => jumps = self.test(rules, context, when, jumps),
            _ if !context.is_goal => jumps = self.move_test(rules, is_list, when, jumps),
            _ => jumps = self.goal(rules, context, is_list, when, jumps),
        }
        self.close_if(is_list);
        jumps
    }

    /// Ends a row of tests of which any one, by jumping, decides the whole. If that is the result
    /// that `jumps` wait for, `decided` already includes them.
    pub(super) fn conclude(
        &mut self,
        rules: &mut Ruleset,
        decided: Jumps,
        is_awaited: bool,
        jumps: Jumps,
    ) -> Jumps {
        if is_awaited {
            return decided;
        }
        let jumps = self.emit_jump(rules, jumps);
        self.land(rules, decided);
        jumps
    }
}
