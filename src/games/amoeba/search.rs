//! Alpha-beta below the root.
//!
//! Every position is first asked whether one push wins, which needs no move to be made. So a
//! search of four plies sees every win of five.

use super::board::{Board, CELLS, Entry, Prospect, entries};
use super::notation::name;
use crate::games::search::{
    self, INFINITE, Root, Score, Searcher, Tree, promote, stones_at_end, win_at,
};
use pilota::base::{Random, TextBuf};

/// What it costs to have to answer a threat, on the scale of [`Board::evaluate`].
const THREATENED: Score = 50;

/// A board, and the order in which to try moves on it.
pub struct Engine {
    /// The position searched.
    pub board: Board,
    /// All entries, for each of four plies in turn; the one that last refuted a move comes first.
    orders: [[Entry; 28]; 4],
}

impl Engine {
    /// All zero bytes, for statics.
    pub const BLANK: Self = Self { board: Board::BLANK, orders: [[0; 28]; 4] };

    /// The moves of a game that is not over. If `takes_wins` and some win at once, only those.
    pub fn root(&mut self, takes_wins: bool, random: &mut Random) -> Root {
        for order in &mut self.orders {
            order.iter_mut().zip(entries()).for_each(|(place, entry)| *place = entry);
        }
        let mut root = Root::EMPTY;
        let (before, side) = (self.board.position.clone(), self.board.side());
        let can_win = takes_wins && self.board.prospect(side) == Prospect::Wins;
        for entry in entries() {
            if self.board.is_open(entry) {
                self.board.push(entry);
                if !can_win || self.board.prospect(side) == Prospect::HasWon {
                    root.add(entry, random);
                }
                self.board.position.clone_from(&before);
            }
        }
        if can_win {
            root.score = win_at(self.board.stones() + 1);
        }
        root
    }

    /// Deepens up to `limit` plies, until time is up or the quickest end of the game is known.
    pub fn think(&mut self, root: &mut Root, searcher: &mut Searcher, limit: u8) {
        loop {
            root.deepen(self, searcher, limit);
            // A win from beyond the horizon came out of the table, and may not be the quickest.
            let horizon = self.board.stones() + root.depth + 1;
            let is_far = stones_at_end(root.score).is_some_and(|end| end > horizon);
            if !is_far || searcher.stopped() || root.depth == limit {
                return;
            }
            root.score = 0;
        }
    }

    /// The mover's score. The last push has not made four for the side that pushed.
    #[inline(never)]
    fn search(&mut self, searcher: &mut Searcher, alpha: Score, beta: Score, depth: u8) -> Score {
        searcher.visit();
        let (stones, side) = (self.board.stones(), self.board.side());
        let estimate = self.board.evaluate();
        // Looking for a four could only raise the score.
        if depth == 0 && estimate - THREATENED >= beta && stones < CELLS {
            return estimate - THREATENED;
        }
        match self.board.prospect(side) {
            Prospect::HasWon => win_at(stones),
            Prospect::Wins => win_at(stones + 1),
            Prospect::Quiet if stones == CELLS => 0,
            Prospect::Quiet if depth == 0 => {
                let is_threatened =
                    estimate > alpha && self.board.prospect(side.other()) != Prospect::Quiet;
                if is_threatened { estimate - THREATENED } else { estimate }
            }
            Prospect::Quiet if win_at(stones + 2) <= alpha => win_at(stones + 2),
            Prospect::Quiet => self.branch(searcher, alpha, beta, depth),
        }
    }

    #[inline(never)]
    fn branch(&mut self, searcher: &mut Searcher, alpha: Score, beta: Score, depth: u8) -> Score {
        let order = usize::from(self.board.stones() % 4);
        if let Some(known) = search::Entry::find(searcher.table, self.board.key()) {
            if let Some(score) = known.settles(alpha, beta, depth) {
                return score;
            }
            promote(&mut self.orders[order], known.best);
        }
        let before = self.board.position.clone();
        let mut best = (-INFINITE, 0);
        for entry in self.orders[order] {
            if !self.board.is_open(entry) {
                continue;
            }
            self.board.push(entry);
            let score = -self.search(searcher, -beta, -alpha.max(best.0), depth - 1);
            self.board.position.clone_from(&before);
            if searcher.stopped() {
                return 0;
            }
            if score > best.0 {
                best = (score, entry);
                if score >= beta {
                    break;
                }
            }
        }
        if best.0 > alpha {
            promote(&mut self.orders[order], best.1);
        }
        search::Entry::new(best.0, best.1, alpha, beta, depth)
            .store(searcher.table, self.board.key());
        best.0
    }
}

impl Tree for Engine {
    fn stones(&self) -> u8 {
        self.board.stones()
    }

    fn write_move(entry: Entry, out: &mut TextBuf) {
        out.add(&name(entry));
    }

    fn score_after(
        &mut self,
        searcher: &mut Searcher,
        entry: Entry,
        alpha: Score,
        beta: Score,
        depth: u8,
    ) -> Score {
        let before = self.board.position.clone();
        self.board.push(entry);
        let score = -self.search(searcher, -beta, -alpha, depth);
        self.board.position = before;
        score
    }
}
