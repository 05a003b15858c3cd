//! A position that is being searched.

use super::board::{Board, Man, ROOT, State};
use super::margins::*;
use super::searcher::{Call, MATE};
use crate::games::chess::rules::Move;

pub struct Node<'a, 'b> {
    /// What the next move's search is asked for.
    pub next: Call<'a, 'b>,
    /// If a move leaves the opponent standing at this or better, it needs no search.
    pub safe: i16,
    /// The same for a move that threatens nothing, by a side with no pawn about to promote.
    pub calm: i16,
    /// The piece that the last move threatens, or 0.
    pub threatened: Man,
    pub before: State,
    /// The move that led here.
    pub last: Move,
    pub alpha: i16,
    pub beta: i16,
    /// In check it is one more than was asked for.
    pub depth: i8,
    /// The legal moves tried.
    pub tried: u8,
    pub score: i16,
    /// The move that was best here before, and the one that is now.
    pub hint: Move,
    pub best: Move,
    /// From here on the stack has the moves that were tried before the rest were generated.
    pub first: u16,
}

impl<'a, 'b> Node<'a, 'b> {
    #[inline(always)]
    pub fn new(board: &Board, call: &'a mut Call<'_, 'b>, best: Move, reduction: i8) -> Self {
        let Call { alpha, beta, threatened, .. } = *call;
        let depth = call.depth + i8::from(board.is_check()) - reduction;
        let mut node = Self {
            next: Call::new(call.clock.as_deref_mut(), -beta, -alpha, depth - 1),
            safe: 0,
            calm: 0,
            threatened,
            before: board.state,
            last: board.last,
            alpha,
            beta,
            depth,
            tried: 0,
            score: i16::from(board.height - ROOT) - MATE,
            hint: best,
            best,
            first: board.top,
        };
        node.set_safe();
        node
    }

    /// Whether it is only asked if its score reaches beta.
    #[inline(always)]
    pub fn is_test(&self) -> bool {
        self.alpha + 1 == self.beta
    }

    #[inline(always)]
    fn set_safe(&mut self) {
        let Call { alpha, beta, depth, .. } = self.next;
        (self.safe, self.calm) = match depth {
            0 => (beta, MATE),
            _ if depth <= SHALLOW && alpha + 1 == beta => {
                let depth = i16::from(depth);
                (beta + SAFE_MARGIN * depth, beta + CALM_MARGIN * (depth - 1))
            }
            _ => (MATE, MATE),
        };
    }

    /// Aims for a listed move of this `rank`: less deeply if it is late, and less if dull too.
    #[inline(always)]
    pub fn aim_late(&mut self, rank: u8) {
        if self.tried > 0 {
            let reduction = i8::from(self.is_test()) + i8::from(rank < DULL_RANK);
            self.aim(if self.tried < LATE { 0 } else { reduction });
        }
    }

    /// Aims for checks. Reduced by a ply, one is searched as deeply as any other move.
    #[inline(always)]
    pub fn aim_check(&mut self, may_reduce: bool) {
        if self.tried > 0 && self.depth >= REDUCING_DEPTH {
            self.aim(may_reduce.into());
        }
    }

    /// Has the next moves only tested against alpha, so many plies less deeply.
    #[inline(never)]
    pub fn aim(&mut self, reduction: i8) {
        let alpha = if self.depth == 1 { self.beta } else { self.alpha + 1 };
        (self.next.alpha, self.next.beta) = (-alpha, -self.alpha);
        self.next.depth = (self.depth - 1 - reduction).max(0);
        self.set_safe();
    }

    /// Has the next move searched to the full depth, or if it just was, with the full window.
    #[inline(never)]
    pub fn aim_fully(&mut self) {
        if self.next.depth + 1 == self.depth {
            (self.next.alpha, self.safe, self.calm) = (-self.beta, MATE, MATE);
        } else {
            self.aim(0);
        }
    }
}
