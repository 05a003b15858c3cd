//! A position that is being searched.

use super::board::{Board, ROOT, State};
use super::margins::*;
use super::searcher::{Call, MATE};
use crate::games::chess::rules::Move;

pub struct Node<'a, 'b> {
    /// What the next move's search is asked for.
    pub next: Call<'a, 'b>,
    /// If a move leaves the opponent standing at this or better, it needs no search.
    pub safe: i16,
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
    pub best: Move,
    /// From here on the stack has the moves that were tried before the rest were generated.
    pub first: u16,
}

impl<'a, 'b> Node<'a, 'b> {
    #[inline(always)]
    pub fn new(board: &Board, call: &'a mut Call<'_, 'b>, best: Move) -> Self {
        let (alpha, beta, depth) = (call.alpha, call.beta, call.depth + i8::from(board.is_check()));
        let next =
            Call { clock: call.clock.as_deref_mut(), alpha: -beta, beta: -alpha, depth: depth - 1 };
        let (before, last, first) = (board.state, board.last, board.top);
        let score = i16::from(board.height - ROOT) - MATE;
        let mut node =
            Self { next, safe: 0, before, last, alpha, beta, depth, tried: 0, score, best, first };
        node.set_safe();
        node
    }

    #[inline(always)]
    fn set_safe(&mut self) {
        self.safe = match self.next.depth {
            0 => self.next.beta,
            depth if depth <= SHALLOW && self.next.alpha + 1 == self.next.beta => {
                self.next.beta + SAFE_MARGIN * i16::from(depth)
            }
            _ => MATE,
        };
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
            self.next.alpha = -self.beta;
        }
        self.next.depth = self.depth - 1;
        self.set_safe();
    }
}
