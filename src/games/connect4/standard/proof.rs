//! A proof that the XT makes by itself where the book ends, and then plays out.

use super::lines::WIDTH;
use super::memory::Notebook;
use super::narrowing::{ANY_WORK, Aim, Bounds};
use super::position::{Danger, Position, Value, win_with};
use crate::games::search::Clock;

/// The [work](Bounds::narrow) that a proof may take: up to six seconds of an XT.
pub const ALLOWANCE: u32 = 4800;

/// The moves with which one side reaches a goal against every defence.
///
/// It is made from an empty table with a counted amount of work, so it is the same on every machine
/// and the book can rely on it.
pub struct Proof {
    /// Its steps, among which other searches may keep their findings.
    pub notebook: Notebook,
}

impl Proof {
    /// One without memory. All zero bytes.
    pub const NONE: Self = Self { notebook: Notebook::NONE };

    /// Tries to prove that the mover in `position`, whose game is not over, reaches `goal`.
    #[inline(never)]
    pub fn make(&mut self, position: &Position, goal: Value, clock: &mut dyn Clock) -> bool {
        self.notebook.begin_proof(position, goal);
        let mut bounds = Bounds::of(position);
        bounds.narrow(position, Aim::Goal(goal), &mut self.notebook, clock, ALLOWANCE);
        self.notebook.end_proof();
        bounds.least >= goal
    }

    /// A move that goes on toward `goal`, in a position that the proof's moves have led to.
    #[inline(never)]
    pub fn next_move(&self, position: &Position, goal: Value) -> Option<Bounds> {
        let mut bounds = position.plain_move();
        if bounds.most < goal {
            return None;
        }
        if bounds.least < goal && position.danger == Danger::NONE {
            (bounds.least, bounds.column) =
                (position.slowest(goal), self.notebook.find_step(position)?.column());
        } else if bounds.least < goal {
            // The proof has no step for a block. It holds if it has an answer to every reply.
            let child = position.with(bounds.column);
            for reply in (0..WIDTH).filter(|&reply| child.is_safe(reply)) {
                self.next_move(&child.with(reply), goal)?;
            }
            bounds.least = position.slowest(goal);
        }
        Some(bounds)
    }
}

impl Position {
    /// What the mover is sure of with no search: by making four, by leaving the other side no safe
    /// move, or by following.
    #[inline(never)]
    pub fn plain_move(&self) -> Bounds {
        let mut bounds = Bounds::of(self);
        if bounds.value().is_some() {
            return bounds;
        }
        for column in (0..WIDTH).filter(|&column| self.is_safe(column)) {
            let child = self.with(column);
            let most = match child.has_safe_move(child.side()) {
                true => child.most_against_follower(child.side()),
                false => -win_with(child.stones() + 2),
            };
            if -most > bounds.least {
                (bounds.least, bounds.column) = (-most, column);
            }
        }
        bounds
    }

    /// Raises `bounds` to a win within three moves, if there is one. That takes little time, and
    /// [`plain_move`](Self::plain_move) finds the rest of it.
    #[inline(never)]
    pub fn look_for_quick_win(&self, bounds: &mut Bounds, clock: &mut dyn Clock) {
        let (goal, mut nowhere) = (win_with(self.stones() + 5), Notebook::NONE);
        bounds.narrow(self, Aim::Goal(goal), &mut nowhere, clock, ANY_WORK);
    }
}
