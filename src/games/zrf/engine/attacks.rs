//! Whether a square is attacked, and whether a move leaves a royal piece in check.
//!
//! Either runs the other players' blocks. A block that asks while it runs is not kept waiting, since
//! that would be a recursion: its question is noted, and all blocks run again once it is answered.

use super::Engine;
use crate::games::zrf::code::FRIENDS;
use crate::games::zrf::ruleset::{ANY_TYPE, ANYBODY, Square, bit, role, slot};

impl Engine {
    /// Answers the question that waits: could a piece on that square be taken?
    #[inline(never)]
    pub(super) fn answer(&mut self) {
        let (square, question) = (core::mem::take(&mut self.attacks.asked), self.attacks.question);
        if !core::mem::replace(&mut self.attacks.is_known, true) {
            self.attacks.answers[..=usize::from(self.rules.squares)].fill(0);
        }
        let ([company, move_type], mover) =
            (self.rules.questions[usize::from(question % 4)], self.state.mover);
        // The square needs a piece that the attackers would take.
        let (attackers, victim) = match company {
            FRIENDS => (bit(mover), (mover + 1) % self.rules.players),
            _ => (ANYBODY ^ bit(mover), mover),
        };
        let own = self.cells[slot(square)];
        let stand_in = self.rules.cell(victim, self.rules.types[usize::from(own)].max(1));
        self.replace(square, stand_in);
        let is_attacked = self.threatens(attackers, move_type, square);
        self.replace(square, own);
        self.attacks.answers[slot(square)] |=
            bit(question) | if is_attacked { bit(question + 4) } else { 0 };
    }

    /// Whether a royal piece of the player who moves, or has just moved a part, is attacked.
    #[inline(never)]
    pub(crate) fn is_in_check(&mut self) -> bool {
        self.threatens(ANYBODY ^ bit(self.state.mover), ANY_TYPE, 0)
    }

    /// Whether a move of one of the `attackers` takes the piece on `square`, or for 0 a royal piece
    /// of the mover's.
    #[inline(never)]
    fn threatens(&mut self, attackers: u8, move_type: u8, square: Square) -> bool {
        let (list, top, was_choosy) = (self.state.list, self.state.top, self.is_choosy);
        (self.state.list, self.is_choosy, self.attacks.is_probing) = (top, true, true);
        let attackers = attackers & !self.state.out;
        for player in (0..self.rules.players).filter(|&player| attackers & bit(player) != 0) {
            self.run_as(player);
            self.run_move_blocks(1, self.rules.squares, Self::types_of(move_type));
        }
        let owner = bit(self.state.mover);
        let is_hit = |victim: Square| {
            let cell = usize::from(self.cells[slot(victim)]);
            let is_royal =
                self.rules.roles[cell] & role::ROYAL != 0 && self.rules.owners[cell] == owner;
            if square == 0 { is_royal } else { victim == square }
        };
        let is_threatened = self.parts().any(|at| {
            let mut next = 0;
            core::iter::repeat_with(|| self.next_victim(at, &mut next))
                .take_while(|&victim| victim != 0)
                .any(is_hit)
        });
        (self.state.list, self.state.top) = (list, top);
        (self.is_choosy, self.attacks.is_probing) = (was_choosy, false);
        is_threatened
    }

    /// Whether the listed part at `at` leaves no royal piece of the mover's attacked.
    #[inline(never)]
    pub(super) fn is_safe(&mut self, at: u16) -> bool {
        let root = self.trail.len();
        self.apply(at);
        let is_safe = !self.is_in_check();
        self.return_to(root);
        is_safe
    }

    /// Whether any listed part does.
    pub(super) fn has_safe_part(&mut self) -> bool {
        let mut at = self.state.list;
        while at < self.state.top && !self.is_safe(at) {
            at = self.after(at);
        }
        at < self.state.top
    }

    /// Takes the moves into check out of the list.
    #[inline(never)]
    pub(super) fn remove_unsafe_parts(&mut self) {
        let mut at = self.state.list;
        while at < self.state.top {
            if !self.is_safe(at) {
                self.strike(at);
            }
            at = self.after(at);
        }
        self.sweep();
    }

    /// Makes sure that the list holds only legal parts. That takes an XT a third of a second at
    /// chess, which a game that is only replayed is spared.
    #[inline(never)]
    pub(crate) fn sift(&mut self) {
        if core::mem::take(&mut self.state.is_unsifted) {
            self.remove_unsafe_parts();
        }
    }
}
