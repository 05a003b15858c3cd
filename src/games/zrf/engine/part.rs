//! A part of a turn on the stack: a header, then pairs of a square and its new cell.

use super::Engine;

/// The bytes of the header. Its first is the size of the whole record.
pub const HEADER: usize = 8;
/// The square that the piece leaves; 0 for a drop or a pass.
pub const FROM: usize = 1;
/// The square that it reaches; 0 for a pass.
pub const TO: usize = 2;
/// The cell that it becomes.
pub const PIECE: usize = 3;
// Bytes 4 to 6 concern only playing it: the move type with which the turn goes on, the size of
// the pairs that lift pieces, and the cell taken from the reserve.
/// 1 if the part captures, else 0. The search turns it into the part's rank.
pub const RANK: usize = 7;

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
