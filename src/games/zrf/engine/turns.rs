//! The course of a game: parts make turns, and turns follow their order.

use super::{Engine, HISTORY, State};
use crate::games::zrf::fault::Fault;
use crate::games::zrf::ruleset::{Feature, bit, event};

/// Played turns are kept for taking back while they take no more of the stack and trail than this.
const KEPT_WORDS: u16 = 200;
const KEPT_PARTS: usize = 16;

impl Engine {
    /// Sets up the start.
    #[inline(never)]
    pub(crate) fn restart(&mut self) {
        (self.state, self.fault) = (State::BLANK, Fault::NONE);
        (self.exact_until, self.careful_until) = (u16::MAX, u16::MAX);
        self.trail.clear();
        self.set_up();
        // A goal may hold from the start, and is then found after the first turn.
        (self.state.events, self.state.quiet) = (!(event::DEADLOCK | event::LINE), 0);
        self.begin_turn();
        self.verdict = self.deal();
    }

    /// Plays a part. Returns `true` if the turn goes on, and then the next parts are listed.
    /// Otherwise [`judge`](Self::judge) and [`deal`](Self::deal) come next.
    #[inline(always)]
    pub(crate) fn play(&mut self, at: u16) -> bool {
        let goes_on = self.make(at);
        if goes_on {
            self.sift_continuations();
        }
        goes_on
    }

    /// Like [`play`](Self::play), but the next parts are listed without regard to the options.
    #[inline(never)]
    pub(super) fn make(&mut self, at: u16) -> bool {
        self.apply(at);
        if let then @ 1.. = (self.stack.fetch(at + 3) >> 8) as u8 {
            (self.state.parts, self.state.move_type) = (self.state.parts + 1, then);
            if self.list_continuations() {
                return true;
            }
        }
        let is_by_chance = self.is_chance();
        let state = &mut self.state;
        (state.plies, state.parts) = (state.plies.wrapping_add(1), 0);
        state.passes = if state.last_to == 0 { state.passes.saturating_add(1) } else { 0 };
        state.quiet =
            if is_by_chance { 0 } else { state.quiet.wrapping_add(1).min(HISTORY as u8 - 1) };
        self.next_turn();
        false
    }

    /// Whether the turn is a random player's.
    #[inline(always)]
    pub(crate) fn is_chance(&self) -> bool {
        self.rules.random != 0 && self.rules.random & bit(self.state.chooser) != 0
    }

    /// Goes on to the next turn of somebody who is still in the game.
    #[inline(always)]
    pub(super) fn next_turn(&mut self) {
        self.advance_turn();
        if self.state.out != 0 {
            self.pass_over_losers();
        }
        self.begin_turn();
    }

    #[inline(always)]
    fn advance_turn(&mut self) {
        self.state.turn += 1;
        if self.state.turn == self.rules.turn_count {
            self.state.turn = self.rules.repeat_from;
        }
    }

    #[inline(never)]
    fn pass_over_losers(&mut self) {
        for _ in 0..self.rules.turn_count {
            if self.state.out & bit(self.rules.turns[usize::from(self.state.turn)][0]) != 0 {
                self.advance_turn();
            }
        }
    }

    #[inline(never)]
    fn begin_turn(&mut self) {
        let state = &mut self.state;
        [state.chooser, state.mover, state.move_type] = self.rules.turns[usize::from(state.turn)];
        (state.repeats, state.is_unsifted) = (0, false);
        if state.plies <= self.exact_until && self.rules.has(Feature::Repetition) {
            self.remember_position();
        }
    }

    /// Notes the position, and how often it has stood before.
    #[inline(never)]
    fn remember_position(&mut self) {
        let State { key: [low, high], turn, plies, quiet, .. } = self.state;
        let key = [low ^ u16::from(turn), high];
        self.history[usize::from(plies) % HISTORY] = key;
        for back in 1..=u16::from(quiet).min(plies) {
            if self.history[usize::from(plies - back) % HISTORY] == key {
                self.state.repeats += 1;
            }
        }
        if self.state.repeats >= 2 {
            self.state.events |= event::DEADLOCK;
        }
    }

    /// The hash of all that the legal moves depend on.
    #[inline(never)]
    pub(crate) fn key(&self) -> [u16; 2] {
        let State { key: [low, high], turn, move_type, parts, passes, out, .. } = self.state;
        let mut rest = u16::from_le_bytes([turn, move_type ^ out ^ passes.min(7) << 5]);
        if parts != 0 || self.rules.has(Feature::Hindsight) {
            let last = self.state.last_from.wrapping_mul(0x6A09) ^ self.state.last_to;
            rest ^= last.wrapping_mul(0x9E37).swap_bytes();
        }
        // The low word of a product has poor low bits, so the high one is mixed in.
        [(low ^ high.swap_bytes()).wrapping_add(rest.wrapping_mul(0x6255)), high]
    }

    /// The verdict on the turn just played, or else 0 with the next player's parts listed.
    pub(crate) fn open_turn(&mut self) -> u8 {
        match self.judge(false) {
            0 => self.deal(),
            verdict => verdict,
        }
    }

    /// Lists the first parts of a turn. Returns the verdict if there are none, else 0.
    #[inline(never)]
    pub(crate) fn deal(&mut self) -> u8 {
        // Each round but the last puts a player out of the game.
        while !self.list_first_parts() {
            if let verdict @ 1.. = self.judge(true) {
                return verdict;
            }
        }
        0
    }

    /// Makes the turn just played, which began at `root` in the trail, part of the game. What undoes
    /// it moves to the bottom of the stack, for [`take_back`](Self::take_back).
    #[inline(never)]
    pub(crate) fn commit(&mut self, root: usize) {
        let mut kept = self.trail[root].list;
        for index in root..self.trail.len() {
            let end = self.trail.get(index + 1).unwrap_or(&self.state).list;
            let state = &mut self.trail[index];
            self.stack.copy(state.top..end, kept);
            let length = end - state.top;
            (state.list, state.top) = (kept, kept);
            kept += length;
        }
        (self.state.list, self.state.top) = (kept, kept);
        self.verdict = self.open_turn();
    }

    /// Lets go of the turns kept for taking back, if they take too much room.
    #[inline(never)]
    pub(crate) fn tidy(&mut self) {
        let State { list, top, .. } = self.state;
        if list > KEPT_WORDS || self.trail.len() > KEPT_PARTS {
            self.trail.clear();
            self.stack.copy(list..top, 0);
            (self.state.list, self.state.top) = (0, top - list);
        }
    }

    /// Takes back the last turn, if it is still kept.
    #[inline(never)]
    pub(crate) fn take_back(&mut self) -> bool {
        if self.trail.is_empty() {
            return false;
        }
        self.unplay();
        self.abandon_turn();
        self.state.top = self.state.list;
        self.verdict = self.deal();
        true
    }

    /// Takes back the parts of an unfinished turn.
    #[inline(never)]
    pub(crate) fn abandon_turn(&mut self) {
        while self.state.parts != 0 {
            self.unplay();
        }
    }

    /// Takes back parts until the trail is so long.
    #[inline(never)]
    pub(crate) fn return_to(&mut self, root: usize) {
        while self.trail.len() > root {
            self.unplay();
        }
    }
}
