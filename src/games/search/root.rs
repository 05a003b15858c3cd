//! The root of a search: its moves, and iterative deepening.

use super::{INFINITE, Score, Searcher, Tree, stones_at_end};
use pilota::base::{List, Random};

/// The moves of the position to decide, best first, and what is known about the best.
pub struct Root {
    /// The moves; there must be one.
    pub moves: List<u8, 28>,
    /// The score of the first move.
    pub score: Score,
    /// The depth, in plies, to which all moves have been searched.
    pub depth: u8,
}

impl Root {
    /// A root with no moves yet.
    pub const EMPTY: Self = Self { moves: List::new(0), score: 0, depth: 0 };

    /// The best move so far.
    pub fn best(&self) -> u8 {
        self.moves[0]
    }

    /// Adds a move at a random place, so that equal moves are chosen by chance.
    pub fn add(&mut self, choice: u8, random: &mut Random) {
        let last = self.moves.len();
        self.moves.push(choice);
        self.moves.swap(random.below(last as u16 + 1).into(), last);
    }

    /// Searches deeper and deeper, up to `limit`, until the game is decided or time is up.
    pub fn deepen(&mut self, tree: &mut impl Tree, searcher: &mut Searcher, limit: u8) {
        while self.depth < limit && !searcher.stopped() && stones_at_end(self.score).is_none() {
            let depth = self.depth;
            self.search(tree, searcher, -INFINITE, INFINITE, depth);
            if !searcher.stopped() {
                self.depth += 1;
            } else if self.score < 0 {
                // A loss is not certain until every move has been tried.
                self.score = 0;
            }
            searcher.report(tree, self.depth, self.best(), self.score);
        }
    }

    /// Looks `depth` plies past each move for one that scores above `alpha`, and makes the best
    /// such move the first. It ends early at `beta`. Returns the highest score or bound seen.
    #[inline(never)]
    pub fn search(
        &mut self,
        tree: &mut impl Tree,
        searcher: &mut Searcher,
        mut alpha: Score,
        beta: Score,
        depth: u8,
    ) -> Score {
        let mut highest = -INFINITE;
        for index in 0..self.moves.len() {
            let choice = self.moves[index];
            // Proving that a later move is no better is cheaper than scoring it.
            let mut ceiling = if index == 0 { beta } else { alpha + 1 };
            loop {
                let score = tree.score_after(searcher, choice, alpha, ceiling, depth);
                if searcher.stopped() {
                    return highest;
                }
                highest = highest.max(score);
                if score > alpha {
                    promote(&mut self.moves, choice);
                    (self.score, alpha) = (score, score);
                }
                if score >= beta {
                    return score;
                }
                if score < ceiling {
                    break;
                }
                ceiling = beta;
            }
        }
        highest
    }
}

/// Moves `choice`, which is among `moves`, to the front, keeping the order of the others.
#[inline(never)]
pub fn promote(moves: &mut [u8], choice: u8) {
    let mut carried = choice;
    for place in moves {
        carried = core::mem::replace(place, carried);
        if carried == choice {
            break;
        }
    }
}
