//! The list of parts on the stack.

use super::Engine;
use super::part::{Entry, HEADER, LIFT, Part};
use crate::games::zrf::code::{CHANGE_TYPE, SET_ATTRIBUTE};
use crate::games::zrf::limits::{Square, slot};

impl Engine {
    /// The header of the part at `at`, without a call.
    #[inline(always)]
    pub(crate) fn part(&self, at: u16) -> Part {
        Part::from_words(self.stack.fetch_all(at))
    }

    /// The same, in the fewest bytes of code.
    #[inline(never)]
    pub(crate) fn header(&self, at: u16) -> Part {
        self.part(at)
    }

    #[inline(never)]
    pub(crate) fn entry(&self, at: u16) -> Entry {
        Entry::from_words(self.stack.fetch_all(at))
    }

    /// The place of the part after the one at `at`.
    #[inline(always)]
    pub(crate) fn after(&self, at: u16) -> u16 {
        at + self.stack.get(at)
    }

    /// The places of the listed parts.
    pub(crate) fn parts(&self) -> impl Iterator<Item = u16> {
        let mut next = self.state.list;
        core::iter::from_fn(move || {
            (next < self.state.top).then(|| {
                let at = next;
                next = self.after(at);
                at
            })
        })
    }

    /// The number of listed parts.
    #[inline(never)]
    pub(crate) fn part_count(&self) -> u16 {
        self.parts().count() as u16
    }

    /// The place of the part with this number, from 0; or the end of the list.
    #[inline(never)]
    pub(crate) fn nth_part(&self, number: u16) -> u16 {
        self.parts().nth(number.into()).unwrap_or(self.state.top)
    }

    /// Whether there is just one legal part.
    pub(crate) fn is_forced(&self) -> bool {
        self.after(self.state.list) == self.state.top
    }

    /// Has the part at `at` dropped by the next [`sweep`](Self::sweep).
    pub(super) fn strike(&mut self, at: u16) {
        self.stack.set(at + 1, Square::MAX);
    }

    /// Closes the gaps of the parts that were struck.
    #[inline(never)]
    pub(super) fn sweep(&mut self) {
        let (mut at, mut kept) = (self.state.list, self.state.list);
        while at < self.state.top {
            let next = self.after(at);
            if self.stack.get(at + 1) != Square::MAX {
                if kept != at {
                    self.stack.copy(at..next, kept);
                }
                kept += next - at;
            }
            at = next;
        }
        self.state.top = kept;
    }

    /// The next square whose piece the part at `at` takes or turns, or 0. `next` is 0 at first.
    #[inline(never)]
    pub(crate) fn next_victim(&self, at: u16, next: &mut u16) -> Square {
        let Part { size, to, cell, from, .. } = self.part(at);
        let is_taken = |square: Square| self.cells[slot(square)] != 0;
        if size == HEADER {
            let is_first = core::mem::replace(next, 1) == 0;
            return if is_first && cell != 0 && from != to && is_taken(to) { to } else { 0 };
        }
        *next = (*next).max(at + HEADER);
        while *next < at + size {
            let Entry { action, square, .. } = self.entry(*next);
            *next += 2;
            let is_lifted = |other: u16| self.stack.fetch(other) == square;
            if !matches!(action, LIFT | CHANGE_TYPE | SET_ATTRIBUTE)
                && is_taken(square)
                && !(at + HEADER..at + size).step_by(2).any(is_lifted)
            {
                return square;
            }
        }
        0
    }

    /// Whether the part at `at` takes or turns any piece.
    #[inline(never)]
    pub(crate) fn has_victim(&self, at: u16) -> bool {
        self.next_victim(at, &mut 0) != 0
    }
}
