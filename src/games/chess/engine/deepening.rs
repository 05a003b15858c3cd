//! A search from its start: setting up, deepening, and what it has found.

use super::entry::Entry;
use super::margins::WINDOW;
use super::searcher::*;
use crate::games::chess::rules::*;
use crate::games::search::{Clock, Table};
use pilota::base::Random;

/// The deepest iteration.
pub const MAX_DEPTH: u8 = 30;

impl Engine {
    /// Gives the hash table's memory back.
    #[inline(never)]
    pub fn forget(&mut self) {
        self.table = Table::NONE;
    }

    /// Gets an empty hash table of up to so many `rows`.
    pub fn renew_table(&mut self, rows: u16) {
        self.table.reset_to_any_size(rows);
    }

    /// Lets it use the overlay's knowledge of endings.
    pub fn learn_endings(&mut self) {
        self.board.knows_pawn_ending = true;
    }

    /// The rows of the hash table.
    pub fn table_rows(&self) -> u16 {
        self.table.rows()
    }

    /// Begins a search of a position, which must have a legal move. `noise` blurs its judgement by up to
    /// so many points a piece. If the clock of a `wait` says stop, it gives up and returns `false`.
    #[inline(never)]
    pub fn begin(
        &mut self,
        position: &Position,
        noise: u8,
        random: &mut Random,
        wait: Option<&mut dyn Clock>,
    ) -> bool {
        self.sure_depth = u8::from(wait.is_none());
        if !self.board.prepare(position, noise, random, wait) {
            return false;
        }
        self.board.load(position);
        self.clear_figures();
        (self.is_stopped, self.unreported) = (false, 0);
        self.killers = [Move::NONE; _];
        self.arrival = self.board.last;
        self.best = Move::NONE;
        true
    }

    /// After [`begin`](Self::begin), tells of the game's move that `piece` made `plies` before,
    /// the latest first. It was quiet, and changed no right to castle.
    pub fn recall(&mut self, plies: u8, piece: u8, mv: Move) {
        self.board.recall(plies, piece, mv);
    }

    /// Makes a search that was begun during a wait one that must give a move.
    pub fn resume(&mut self) {
        self.sure_depth = 1;
    }

    /// Sets the figures of the last search to zero.
    pub fn clear_figures(&mut self) {
        (self.score, self.depth, self.nodes, self.made) = (0, 0, 0, 0);
    }

    /// Searches one ply deeper, or goes on with an iteration that was cut short. Returns whether
    /// going on could change the move.
    #[inline(never)]
    pub fn deepen(&mut self, mut clock: &mut dyn Clock) -> bool {
        self.depth += u8::from(!core::mem::take(&mut self.is_stopped));
        let mut window = if self.depth < 4 { MATE } else { WINDOW };
        loop {
            let alpha = self.score.saturating_sub(window).max(-MATE);
            let beta = self.score.saturating_add(window).min(MATE);
            self.board.last = self.arrival;
            let score =
                self.search(&mut Call::new(Some(&mut clock), alpha, beta, self.depth as i8));
            if self.is_stopped {
                break;
            }
            self.score = score;
            if alpha < score && score < beta {
                break;
            }
            window = window.saturating_mul(4);
        }
        let was_stopped = self.is_stopped;
        self.report_nodes(&mut Some(&mut clock));
        let is_late = core::mem::replace(&mut self.is_stopped, was_stopped);
        let is_decided = MATE - self.score.abs() <= i16::from(self.depth);
        !is_late && self.tried > 1 && !is_decided && self.depth < MAX_DEPTH
    }

    /// The move that the hash table has for the board's position, which need not be one here.
    fn hint(&self) -> Move {
        Entry::find(&self.table, self.board.key()).map_or(Move::NONE, |entry| entry.best)
    }

    /// Fills `line` with the moves that the search expects, and returns how many there are.
    #[inline(never)]
    pub fn expected_line(&mut self, line: &mut [Move; 10]) -> usize {
        let (mut steps, mut next) = ([None; 10], self.best);
        self.board.last = self.arrival;
        for (place, step) in line.iter_mut().zip(&mut steps) {
            let first = self.board.generate_all();
            let is_listed = (first..self.board.top).any(|index| self.board.listed(index) == next);
            self.board.top = first;
            *step = if is_listed { self.board.step_in(next) } else { None };
            if step.is_none() {
                break;
            }
            (*place, next) = (next, self.hint());
        }
        steps.iter().rev().flatten().map(|step| self.board.step_out(step)).count()
    }

    /// The score of another legal move than the best, by the same tables and to the same depth.
    #[inline(never)]
    pub fn score_of(&mut self, mv: Move, mut clock: &mut dyn Clock) -> Option<i16> {
        let depth = (self.depth - u8::from(core::mem::take(&mut self.is_stopped))).max(2) as i8 - 1;
        let step = self.board.step_in(mv)?;
        let score = -self.search(&mut Call::new(Some(&mut clock), -MATE, MATE, depth));
        self.board.step_out(&step);
        (!self.is_stopped).then_some(score)
    }

    /// The score of the position that a search has begun from, as it stands.
    pub fn standing(&self) -> i16 {
        self.board.evaluate()
    }

    /// The running score and the hash after these legal `moves`, by the tables as they are. It must
    /// make no difference how a position is reached.
    pub fn tally(&mut self, position: &Position, moves: &[Move]) -> (i16, [u8; 2], [u16; 2]) {
        self.board.load(position);
        for &mv in moves {
            self.board.step_in(mv);
        }
        (self.board.state.score, self.board.state.files, self.board.key())
    }

    /// Counts the ways to play `depth` moves.
    #[inline(never)]
    pub fn perft(&mut self, position: &Position, depth: u8, clock: &mut dyn Clock) -> u32 {
        self.board.load(position);
        self.count_lines(depth, clock)
    }

    #[inline(never)]
    fn count_lines(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        if depth == 0 {
            return 1;
        }
        if depth > 1 && clock.must_stop(0) {
            return 0;
        }
        let (first, mut count) = (self.board.generate_all(), 0u32);
        while let Some(mv) = self.board.pop(first) {
            if let Some(step) = self.board.step_in(mv) {
                count = count.wrapping_add(self.count_lines(depth - 1, clock));
                self.board.step_out(&step);
            }
        }
        count
    }
}
