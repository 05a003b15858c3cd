//! The Strong player: an estimate by iterative deepening, and an exact solver.

use super::board::{Board, Cell};
use crate::games::search::{Entry, Root, Score, Searcher, promote, stones_at_end, win_at};
use pilota::base::Random;

/// The depth of the first look, which orders the moves and guesses who is ahead.
const GLANCE: u8 = 2;
/// With fewer stones than this, trying to solve the game is a waste of thinking time.
const OPENING_STONES: u8 = 6;
/// With this many empty cells or fewer, the end is likely to be in reach.
const ENDGAME_ROOM: u8 = 28;

/// A search of one position, and the bounds that it has proved.
pub struct Analysis {
    /// The moves, best first.
    pub root: Root,
    at_least: Score,
    at_most: Score,
    /// A move that is sure of `at_least`.
    pub(super) sure_move: Cell,
}

impl Analysis {
    /// Starts on a game that is not over.
    #[inline(never)]
    pub fn new(board: &Board, random: &mut Random) -> Self {
        let stones = board.stones();
        let mut root = Root::EMPTY;
        let mut columns = board.safe_columns();
        if let Some(cell) = board.winning_cell() {
            (columns, root.score) = (board.column(cell).bit, win_at(stones + 1));
        } else if columns == 0 {
            // All is lost, but blocking one threat makes the opponent find the other.
            let block = board.threat_to_play(board.side().other());
            columns = block.map_or(u16::MAX, |cell| board.column(cell).bit);
            root.score = -win_at(stones + 2);
        }
        for column in board.columns() {
            if columns & column.bit != 0 && column.next != 0 {
                root.add(column.top, random);
            }
        }
        let (at_least, at_most) = match root.score {
            0 => (-win_at(stones + 4), win_at(stones + 3)),
            exact => (exact, exact),
        };
        Self { sure_move: root.best(), root, at_least, at_most }
    }

    /// The exact score, once it is known.
    pub fn solved(&self) -> Option<Score> {
        (self.at_least >= self.at_most).then_some(self.at_least)
    }

    /// 1, 0 or -1, once it is known whether the mover wins, draws or loses.
    pub fn result(&self) -> Option<Score> {
        (self.at_least.signum() == self.at_most.signum()).then_some(self.at_least.signum())
    }

    /// Finds the best move that the time allows: by solving the game if it can, else by estimate.
    pub fn think(&mut self, board: &mut Board, searcher: &mut Searcher) {
        let room = board.cells() - board.stones();
        // The percentage of the time that the solver gets before the estimate takes over.
        let share = match board.stones() {
            // Nothing to decide; only a quick look for a verdict to announce.
            _ if self.root.moves.len() == 1 => 5,
            ..OPENING_STONES => 5,
            _ if room <= ENDGAME_ROOM => 60,
            _ => 12,
        };
        self.estimate(board, searcher, GLANCE);
        searcher.allow(Some(share));
        self.solve(board, searcher);
        if self.solved().is_some() || self.root.moves.len() == 1 {
            return;
        }
        searcher.allow(None);
        // An estimate cannot better a move that is proved to hold the draw.
        if self.at_least < 0 {
            self.estimate(board, searcher, room.min(Entry::TO_THE_END - 1));
        }
        self.solve(board, searcher);
    }

    /// Deepens to `limit` plies, and keeps any win or loss that shows as a bound.
    #[inline(never)]
    fn estimate(&mut self, board: &mut Board, searcher: &mut Searcher, limit: u8) {
        self.root.deepen(board, searcher, limit);
        let score = self.root.score;
        if stones_at_end(score).is_some() {
            self.narrow(score, score > 0);
        }
    }

    /// Notes that the first move is sure of `score`, or else that no move does better.
    fn narrow(&mut self, score: Score, is_reached: bool) {
        if !is_reached {
            self.at_most = self.at_most.min(score);
        } else if score > self.at_least {
            (self.at_least, self.sure_move) = (score, self.root.best());
        }
    }

    /// Narrows the bounds until they meet or time is up.
    pub fn solve(&mut self, board: &mut Board, searcher: &mut Searcher) {
        self.narrow_to(board, searcher, true);
    }

    /// The same if `is_exact`, and otherwise only until the result is known.
    ///
    /// Each step asks only whether the score exceeds some value. Asking about a quick win limits
    /// the depth, so the questions start with the quickest wins and losses and move toward a draw.
    #[inline(never)]
    pub(super) fn narrow_to(&mut self, board: &mut Board, searcher: &mut Searcher, is_exact: bool) {
        self.estimate(board, searcher, GLANCE);
        let slowest = win_at(board.cells());
        let stride = if board.cells() - board.stones() <= ENDGAME_ROOM { 4 } else { 2 };
        let lean = 3 * self.root.score.signum();
        loop {
            // There is no score between a draw and a win with the last stone.
            if (0..slowest).contains(&self.at_most) {
                self.at_most = 0;
            }
            if (0..slowest).contains(&-self.at_least) {
                self.at_least = 0;
            }
            let (low, high) = (self.at_least, self.at_most);
            if low >= high || searcher.stopped() || !is_exact && self.result().is_some() {
                break;
            }
            let mut question = if low > 0 {
                low
            } else if high < 0 {
                high - 1
            } else if high > 0 && high + lean > -low {
                high - 1 - stride
            } else {
                low + stride
            };
            if (-slowest..slowest).contains(&question) {
                question = if question < 0 { -1 } else { 0 };
            }
            let score =
                self.root.search(board, searcher, question, question + 1, Entry::TO_THE_END);
            if searcher.stopped() {
                break;
            }
            self.narrow(score, score > question);
            self.root.score = self.proved();
            searcher.report(
                board,
                self.depth_of(board, question),
                self.root.best(),
                self.root.score,
            );
        }
        if self.solved().is_some() {
            self.root.score = self.at_least;
            promote(&mut self.root.moves, self.sure_move);
        }
    }

    /// The win or loss that is certain, though it may come sooner; otherwise 0.
    fn proved(&self) -> Score {
        self.at_least.max(self.at_most.min(0))
    }

    /// How many plies a question about `score` looks ahead.
    fn depth_of(&self, board: &Board, score: Score) -> u8 {
        stones_at_end(score).unwrap_or(board.cells()) - board.stones()
    }
}
