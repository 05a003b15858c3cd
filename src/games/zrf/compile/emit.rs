//! Writes code, and compiles `and`, `or` and `not` to jumps for both move blocks and goals.

use super::Compiler;
use crate::games::zrf::code::{IF_TRUE, JUMPS, NEVER};
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::word;
use crate::games::zrf::ruleset::{Condition, Ruleset};

/// Jumps that wait for their address: the last one's word, which holds the one before, or 0.
pub type Jumps = u16;

/// Jumps that end the block.
pub const EXIT: Jumps = u16::MAX;

/// Where a test stands, which decides the words it may use.
#[derive(Clone, Copy)]
pub struct Context {
    /// In a goal, the owner bit of the player whose goal it is. In a move block, 0.
    pub side: u8,
    /// In a goal, the verdict if it is reached.
    pub verdict: u8,
    /// In a goal, the owner bits of all whose goal it is.
    pub named: u8,
}

impl Compiler<'_> {
    #[inline(never)]
    pub(super) fn emit_word(&mut self, rules: &mut Ruleset, word: u16) {
        if usize::from(self.code_end) + 1 >= rules.lines.floor() {
            return self.fault(Problem::TooMuch);
        }
        self.patch(rules, self.code_end, word);
        self.code_end += 1;
    }

    #[inline(never)]
    pub(super) fn emit(&mut self, rules: &mut Ruleset, operation: u8, argument: u8) {
        self.emit_word(rules, u16::from_le_bytes([operation, argument]));
    }

    /// Replaces a word of code, and returns what it was.
    #[inline(never)]
    pub(super) fn patch(&mut self, rules: &mut Ruleset, address: u16, word: u16) -> u16 {
        core::mem::replace(&mut rules.pool[usize::from(address)], word)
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
        self.emit(rules, test | JUMPS, argument);
        self.emit_word(rules, jumps);
        self.code_end - 1
    }

    pub(super) fn emit_jump(&mut self, rules: &mut Ruleset, jumps: Jumps) -> Jumps {
        self.emit_test(rules, NEVER, 0, false, jumps)
    }

    /// Makes `jumps` lead to the next instruction.
    #[inline(never)]
    pub(super) fn land(&mut self, rules: &mut Ruleset, mut jumps: Jumps) {
        while jumps != 0 && !self.reader.failed() {
            jumps = self.patch(rules, jumps, self.code_end);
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
        if matches!(self.reader.token, word::NOT | word::AND) {
            self.trigger |= Condition::ALWAYS;
        }
        match self.reader.token {
            word::NOT => {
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
            _ if context.side == 0 => jumps = self.move_test(rules, is_list, when, jumps),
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
