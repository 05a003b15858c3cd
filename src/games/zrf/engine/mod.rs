//! Plays a compiled game: the position, its legal moves and its end.
//!
//! A turn is one or more *parts*. Parts are records on a stack of bytes, and are named by their
//! place in it. [`Engine::play`] and [`Engine::unplay`] walk the tree of parts.

mod blocks;
mod draft;
mod goals;
mod moves;
mod notation;
pub(super) mod part;
mod stack;

use super::fault::{Fault, Problem};
use super::ruleset::{BOTH, Ruleset, SECOND, TYPE};
use draft::Draft;
use pilota::base::List;

/// The most parts in one turn.
pub const MAX_PARTS: u8 = 24;

const STACK_BYTES: usize = 4608;
const TRAIL: usize = 70;
/// Played turns are kept for taking back while they take no more of the stack and trail than this.
const KEPT_BYTES: u16 = 500;
const KEPT_PARTS: usize = 24;
/// How many positions are remembered for repetition.
const HISTORY: usize = 128;

/// All of a position but its pieces.
#[derive(Clone, Copy)]
pub struct State {
    /// Where the legal parts start on the stack.
    pub list: u16,
    /// Where they end.
    pub top: u16,
    /// In the trail, the part that was played from here.
    pub played: u16,
    /// The turns played.
    pub plies: u16,
    /// The owner bit of the player to move.
    pub side: u8,
    /// Both owner bits for the second player, else none.
    swap: u8,
    /// The place in the turn order.
    turn: u8,
    /// The move type allowed.
    move_type: u8,
    /// The parts of this turn so far.
    pub parts: u8,
    /// The squares of the last part.
    pub last_from: u8,
    pub last_to: u8,
    /// The turns since one that cannot be undone.
    pub quiet: u8,
    /// Whether the position stands for the third time.
    is_repeated: bool,
}

impl State {
    #[inline]
    fn seat(&mut self, side: u8) {
        (self.side, self.swap) = (side, if side == SECOND { BOTH } else { 0 });
    }
}

const BLANK: State = State {
    list: 0,
    top: 0,
    played: 0,
    plies: 0,
    side: 0,
    swap: 0,
    turn: 0,
    move_type: 0,
    parts: 0,
    last_from: 0,
    last_to: 0,
    quiet: 0,
    is_repeated: false,
};

/// A game in progress. Before it is loaded it is all zero bytes.
pub struct Engine {
    pub(super) state: State,
    /// What the rules did wrong while they ran. From then on there are no moves.
    pub fault: Fault,
    /// The winner's owner bit, both bits for a draw, or 0. Kept only by whole turns of the game.
    pub(super) verdict: u8,
    /// Repetition is looked for up to this turn, and the same move from two blocks counts once.
    pub(super) exact_until: u16,
    /// The pieces taken so far.
    captures: u8,
    draft: Draft,
    /// By square. Square 0 holds something that is neither empty nor anybody's.
    pub(super) cells: [u8; 256],
    /// By cell: the pieces on the board, those taken and those in reserve.
    pub(super) counts: [u8; 128],
    taken: [u8; 128],
    pub(super) reserves: [u16; 96],
    /// The states before the parts played.
    pub(super) trail: List<State, TRAIL>,
    history: [u32; HISTORY],
    pub(super) stack: [u8; STACK_BYTES],
    pub(super) rules: Ruleset,
}

impl Engine {
    /// No game.
    pub const EMPTY: Self = Self {
        state: BLANK,
        fault: Fault::NONE,
        verdict: 0,
        exact_until: 0,
        captures: 0,
        draft: Draft::EMPTY,
        cells: [0; _],
        counts: [0; _],
        taken: [0; _],
        reserves: [0; _],
        trail: List::new(BLANK),
        history: [0; _],
        stack: [0; _],
        rules: Ruleset::EMPTY,
    };

    /// Makes room for other rules.
    #[inline(never)]
    pub(super) fn forget_game(&mut self) {
        *self = Self::EMPTY;
    }

    /// Sets up the start.
    pub(super) fn restart(&mut self) {
        (self.state, self.fault, self.exact_until) = (BLANK, Fault::NONE, u16::MAX);
        self.trail.clear();
        self.counts.fill(0);
        self.taken.fill(0);
        self.reserves = self.rules.reserves;
        for (cell, &start) in self.cells.iter_mut().zip(&self.rules.setup) {
            *cell = start;
            self.counts[usize::from(start & 0x7F)] += 1;
        }
        self.cells[0] = TYPE;
        self.rules.lines.touch_all();
        self.begin_turn();
        self.verdict = self.deal();
    }

    /// Plays a part. Returns `true` if the turn goes on, and then the next parts are listed.
    /// Otherwise [`judge`](Self::judge) and [`deal`](Self::deal) come next.
    #[inline(never)]
    pub(super) fn play(&mut self, at: u16) -> bool {
        let goes_on = self.make(at);
        if goes_on {
            self.sift_continuations();
        }
        goes_on
    }

    /// Like [`play`](Self::play), but the next parts are listed without regard to the options.
    #[inline(never)]
    fn make(&mut self, at: u16) -> bool {
        self.state.played = at;
        self.trail.push(self.state);
        let captures = self.captures;
        let [_, from, to, _, then, lifts, dropped, _] = *self.header(at);
        let mut write = usize::from(at) + part::HEADER;
        let (lifted, end) = (write + usize::from(lifts), usize::from(self.after(at)));
        while write < end {
            let old = self.swap(write);
            if old != 0 && write >= lifted {
                self.count_taken(old, 1);
            }
            write += 2;
        }
        if dropped != 0 {
            self.reserves[usize::from(dropped)] -= 1;
        }
        let state = &mut self.state;
        if dropped != 0 || self.captures != captures && !self.rules.creates {
            // The end of the turn brings it to 0.
            state.quiet = u8::MAX;
        }
        state.list = state.top;
        if to != 0 || state.parts == 0 {
            (state.last_from, state.last_to) = (from, to);
        }
        if then != 0 {
            (state.parts, state.move_type) = (state.parts + 1, then);
            if self.list_continuations() {
                return true;
            }
        }
        let state = &mut self.state;
        (state.plies, state.parts) = (state.plies + 1, 0);
        state.quiet = state.quiet.wrapping_add(1).min(HISTORY as u8 - 1);
        state.turn += 1;
        if usize::from(state.turn) == self.rules.turns.len() {
            state.turn = self.rules.repeat_from;
        }
        self.begin_turn();
        false
    }

    /// Takes back the last part played.
    pub(super) fn unplay(&mut self) {
        let Some(state) = self.trail.pop() else { return };
        self.state = state;
        let at = self.state.played;
        let [_, _, _, _, _, lifts, dropped, _] = *self.header(at);
        let first = usize::from(at) + part::HEADER;
        let mut write = usize::from(self.after(at));
        while write > first {
            write -= 2;
            let old = self.stack[write + 1];
            self.swap(write);
            if old != 0 && write >= first + usize::from(lifts) {
                self.count_taken(old, u8::MAX);
            }
        }
        if dropped != 0 {
            self.reserves[usize::from(dropped)] += 1;
        }
    }

    /// Exchanges a square's cell with the one in a part, which then holds its own undoing.
    #[inline(never)]
    fn swap(&mut self, write: usize) -> u8 {
        let (new, square) = (self.stack[write + 1], self.stack[write]);
        let old = core::mem::replace(&mut self.cells[usize::from(square)], new);
        self.stack[write + 1] = old;
        self.rules.lines.touch(square);
        self.counts[usize::from(new & 0x7F)] += 1;
        self.counts[usize::from(old & 0x7F)] -= 1;
        old
    }

    fn count_taken(&mut self, cell: u8, change: u8) {
        let taken = &mut self.taken[usize::from(cell & 0x7F)];
        *taken = taken.wrapping_add(change);
        self.captures = self.captures.wrapping_add(change);
    }

    fn begin_turn(&mut self) {
        let turn = self.rules.turns[usize::from(self.state.turn)];
        self.state.seat(turn.side);
        self.state.move_type = turn.move_type;
        self.state.is_repeated = self.state.plies <= self.exact_until && self.remember_position();
    }

    /// Notes the position, and returns whether it has stood twice before.
    #[inline(never)]
    fn remember_position(&mut self) -> bool {
        let (mut low, mut high) = (u16::from(self.state.turn), 0u16);
        for &cell in &self.cells[..=usize::from(self.rules.squares)] {
            low = low.wrapping_add(cell.into()).rotate_left(1) ^ high;
            high = high.wrapping_add(low).swap_bytes();
        }
        let key = u32::from(high) << 16 | u32::from(low);
        let now = usize::from(self.state.plies);
        self.history[now % HISTORY] = key;
        let mut times = 0u8;
        for earlier in now - usize::from(self.state.quiet)..now {
            times += u8::from(self.history[earlier % HISTORY] == key);
        }
        times >= 2
    }

    /// The verdict on the turn just played, or else 0 with the next player's parts listed.
    pub(super) fn open_turn(&mut self) -> u8 {
        match self.judge(false) {
            0 => self.deal(),
            verdict => verdict,
        }
    }

    /// Lists the first parts of a turn. Returns the verdict if there are none, else 0.
    pub(super) fn deal(&mut self) -> u8 {
        if self.list_first_parts() { 0 } else { self.judge(true) }
    }

    /// Makes the turn just played, which began at `root` in the trail, part of the game. Its parts
    /// move to the bottom of the stack, where they stay for [`take_back`](Self::take_back).
    pub(super) fn commit(&mut self, root: usize) {
        let mut kept = self.trail[root].list;
        for index in root..self.trail.len() {
            let at = core::mem::replace(&mut self.trail[index].played, kept);
            for from in at..self.after(at) {
                self.stack[usize::from(kept)] = self.stack[usize::from(from)];
                kept += 1;
            }
        }
        (self.state.list, self.state.top) = (kept, kept);
        self.verdict = self.open_turn();
    }

    /// Lets go of the turns kept for taking back, if they take too much room.
    pub(super) fn tidy(&mut self) {
        if self.state.list > KEPT_BYTES || self.trail.len() > KEPT_PARTS {
            self.trail.clear();
            (self.state.list, self.state.top) = (0, 0);
            self.deal();
        }
    }

    /// Takes back the last turn, if it is still kept.
    pub(super) fn take_back(&mut self) -> bool {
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
    pub(super) fn abandon_turn(&mut self) {
        while self.state.parts != 0 {
            self.unplay();
        }
    }

    /// Whether the rules have gone wrong while running.
    pub fn has_failed(&self) -> bool {
        self.fault.problem != Problem::None
    }

    /// The pieces on the board that match a cell; with type 0, all of that side's.
    pub(super) fn count(&self, cell: u8) -> u8 {
        let counts = &self.counts[usize::from(cell & 0x7F)..];
        if cell & !BOTH != 0 {
            return counts[0];
        }
        counts[1..=usize::from(self.rules.pieces)].iter().sum()
    }
}
