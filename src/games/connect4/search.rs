//! Alpha-beta below the root.
//!
//! No move is tried that lets the opponent make four at once. So in every position searched the
//! mover has no four to make, and a win shows two plies early, as a position with no safe move.

use super::board::{Board, Cell, Column, MAX_SIZE, column_of};
use super::evaluate::URGENT;
use crate::games::Side;
use crate::games::search::{Entry, INFINITE, Score, Searcher, Tree, win_at};
use pilota::base::TextBuf;

/// The moves that do not lose at once.
#[derive(Clone, Copy)]
pub(super) enum Safe {
    None,
    /// The opponent threatens four on this cell.
    Block(Cell),
    /// A bit for each column.
    Columns(u16),
}

impl Board {
    #[inline(always)]
    pub(super) fn safe_moves(&self) -> Safe {
        let opponent = self.side().other() as usize;
        let mut safe = self.open_columns();
        let mut block = None;
        for column in self.columns() {
            let threats = column.threats[opponent] & column.room;
            if threats == 0 {
                continue;
            }
            if threats & column.next << 1 != 0 {
                safe ^= column.bit;
            }
            if threats & column.next != 0 {
                if block.is_some() || safe & column.bit == 0 {
                    return Safe::None;
                }
                block = Some(column.top);
            }
        }
        if let Some(cell) = block {
            return Safe::Block(cell);
        }
        if safe == 0 { Safe::None } else { Safe::Columns(safe) }
    }

    /// The mover's score. A block costs no depth, and [`Entry::TO_THE_END`] never runs out.
    fn search(&mut self, searcher: &mut Searcher, alpha: Score, beta: Score, depth: u8) -> Score {
        searcher.visit();
        let stones = self.stones();
        let safe = self.safe_moves();
        if let Safe::None = safe {
            return if stones == self.cells() { 0 } else { -win_at(stones + 2) };
        }
        let room = self.cells() - stones;
        let most = if room < 3 { 0 } else { win_at(stones + 3) };
        if most <= alpha {
            return most;
        }
        let least = if room < 4 { 0 } else { -win_at(stones + 4) };
        if least >= beta || least == most {
            return least;
        }
        match safe {
            Safe::Columns(_) if depth == 0 => self.evaluate(),
            Safe::Columns(columns) => self.branch(searcher, columns, alpha, beta, depth),
            Safe::Block(cell) => self.descend(searcher, cell, alpha, beta, depth),
            Safe::None => least,
        }
    }

    #[inline(always)]
    fn descend(
        &mut self,
        searcher: &mut Searcher,
        cell: Cell,
        alpha: Score,
        beta: Score,
        depth: u8,
    ) -> Score {
        self.play(cell);
        let score = -self.search(searcher, -beta, -alpha, depth);
        self.undo();
        score
    }

    /// Searches a position in which the mover has a choice of `columns`.
    #[inline(never)]
    fn branch(
        &mut self,
        searcher: &mut Searcher,
        mut columns: u16,
        alpha: Score,
        beta: Score,
        depth: u8,
    ) -> Score {
        let mut moves = Moves::new();
        if let Some(entry) = Entry::find(searcher.table, self.key()) {
            if let Some(score) = entry.settles(alpha, beta, depth) {
                return score;
            }
            let column = self.column(entry.best);
            if columns & column.bit != 0 {
                columns ^= column.bit;
                moves.push(column.top, 0);
            }
        }
        let mut best = (-INFINITE, 0);
        // Where only the very quickest win would do, a move that threatens nothing is no use.
        let quiet_bound = win_at(self.stones() + 5);
        let urgent_only = quiet_bound <= alpha && self.opponent_can_wait();
        if urgent_only {
            best.0 = quiet_bound;
        }
        let deeper = depth - u8::from(depth != Entry::TO_THE_END);
        while best.0 < beta {
            if moves.len == 0 && columns != 0 {
                match self.side() {
                    Side::First => self.generate::<0>(columns, urgent_only, &mut moves),
                    Side::Second => self.generate::<1>(columns, urgent_only, &mut moves),
                }
                columns = 0;
            }
            let Some(cell) = moves.pop() else { break };
            let score = self.descend(searcher, cell, alpha.max(best.0), beta, deeper);
            if searcher.stopped() {
                return 0;
            }
            if score > best.0 {
                best = (score, cell);
            }
        }
        Entry::new(best.0, best.1, alpha, beta, depth).store(searcher.table, self.key());
        best.0
    }

    /// Whether the opponent has a safe column left after any move that is not [`URGENT`].
    fn opponent_can_wait(&self) -> bool {
        let side = self.side() as usize;
        let is_safe = |column: &&Column| column.next & !(column.threats[side] >> 1) != 0;
        self.columns().iter().filter(is_safe).nth(1).is_some()
    }

    /// Rates the moves in `columns`. A copy for each side frees the registers that this needs.
    #[inline(never)]
    fn generate<const SIDE: usize>(&mut self, columns: u16, urgent_only: bool, moves: &mut Moves) {
        for index in 0..usize::from(self.width() % 16) {
            let column = &self.columns[index];
            if columns & column.bit == 0 {
                continue;
            }
            let cell = column.top;
            let rating =
                if self.is_quiet(SIDE, column) { self.rate_quiet(cell) } else { self.rate(cell) };
            if !urgent_only || rating & URGENT != 0 {
                moves.push(cell, rating);
            }
        }
    }
}

impl Tree for Board {
    fn stones(&self) -> u8 {
        self.stones()
    }

    fn write_move(cell: Cell, out: &mut TextBuf) {
        out.number(u16::from(column_of(cell)) + 1);
    }

    fn score_after(
        &mut self,
        searcher: &mut Searcher,
        cell: Cell,
        alpha: Score,
        beta: Score,
        depth: u8,
    ) -> Score {
        self.descend(searcher, cell, alpha, beta, depth)
    }
}

/// Moves waiting to be tried.
struct Moves {
    len: usize,
    /// The rating in the high byte, the cell in the low.
    rated: [u16; (MAX_SIZE as usize).next_power_of_two()],
}

impl Moves {
    fn new() -> Self {
        Self { len: 0, rated: [0; _] }
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell, rating: u8) {
        self.rated[self.len % 16] = u16::from_le_bytes([cell, rating]);
        self.len += 1;
    }

    /// Takes the best move. Most lists end after one or two, so sorting would not pay.
    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        self.len = self.len.checked_sub(1)?;
        let mut best = self.rated[self.len % 16];
        for other in &mut self.rated[..self.len % 16] {
            if *other > best {
                core::mem::swap(other, &mut best);
            }
        }
        Some(best as Cell)
    }
}
