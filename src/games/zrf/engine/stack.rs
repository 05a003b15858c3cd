//! The list of parts on the stack.

use super::Engine;
use super::part::HEADER;

impl Engine {
    /// The header of the part at `at`.
    #[inline]
    pub(crate) fn header(&self, at: u16) -> &[u8; HEADER] {
        self.stack[usize::from(at)..].first_chunk().expect("a part lies on the stack")
    }

    /// The place of the part after the one at `at`.
    #[inline]
    pub(crate) fn after(&self, at: u16) -> u16 {
        at + u16::from(self.stack[usize::from(at)])
    }

    /// The places of the legal parts.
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

    /// Whether there is just one legal part.
    pub(crate) fn is_forced(&self) -> bool {
        self.after(self.state.list) == self.state.top
    }

    pub(super) fn record(&self, at: u16) -> &[u8] {
        &self.stack[usize::from(at)..usize::from(self.after(at))]
    }

    /// Takes a part out of the list.
    #[inline(never)]
    pub(super) fn remove(&mut self, mut at: u16) {
        for from in self.after(at)..self.state.top {
            self.stack[usize::from(at)] = self.stack[usize::from(from)];
            at += 1;
        }
        self.state.top = at;
    }
}
