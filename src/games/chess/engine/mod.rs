//! The computer player: an iteratively deepened search within a clock's time.

mod entry;
mod evaluate;
mod quiescence;
mod search;
pub mod terms;
pub mod weights;

use super::board::*;
use crate::games::search::{Clock, Table};
use evaluate::is_plain_sum;
pub use evaluate::{evaluate, prepare};
use pilota::base::Random;

/// The score of giving mate now. Each ply until then takes one off.
pub const MATE: i16 = 16_300;
/// Scores beyond this are mates.
pub const MATE_BOUND: i16 = MATE - 256;
/// No line is followed further than this, which bounds the stack.
pub const MAX_PLY: u8 = 40;
/// The deepest iteration.
pub const MAX_DEPTH: u8 = 30;

/// How far from the last score an iteration first looks.
const WINDOW: i16 = 35;

/// A board and the means to search it.
pub struct Engine {
    /// The position.
    pub board: Board,
    /// The best move so far.
    pub best: Move,
    /// Its score in centipawns.
    pub score: i16,
    /// The depth of the last iteration, which the clock may have cut short.
    pub depth: u8,
    /// The positions searched: those of `made`, and the leaves that the generator scored and cut.
    pub nodes: u32,
    /// The moves and passes made on the board. A move that is searched again counts once.
    pub made: u32,
    table: Table,
    /// The moves made that the clock has not been told of.
    unreported: u16,
    is_stopped: bool,
    has_choice: bool,
    ply: u8,
    /// For each ply, two quiet moves that refuted another line.
    killers: [[Move; 64]; 2],
    /// For each placing, how well moving there has done.
    history: [i16; PLACINGS],
}

/// The clock behind one word, which is cheaper to pass down than two. Quiescence goes without.
type ClockRef<'a, 'b> = Option<&'a mut &'b mut dyn Clock>;

impl Engine {
    /// All zero bytes, for a static.
    pub const BLANK: Self = Self {
        board: Board::BLANK,
        best: Move::NONE,
        score: 0,
        depth: 0,
        nodes: 0,
        made: 0,
        table: Table::NONE,
        unreported: 0,
        is_stopped: false,
        has_choice: false,
        ply: 0,
        killers: [[Move::NONE; _]; _],
        history: [0; _],
    };

    /// Empties the hash table, and gets its memory if that is still to do.
    pub fn forget(&mut self) {
        self.table.reset(entry::TABLE_ROWS);
    }

    /// Begins a search of a position that has a legal move. `noise` blurs its judgement by up to
    /// so many centipawns a piece.
    #[inline(never)]
    pub fn begin(&mut self, noise: u8, random: &mut Random) {
        prepare(&mut self.board, noise, random);
        self.clear_figures();
        (self.is_stopped, self.unreported, self.board.sifted) = (false, 0, 0);
        self.killers = [[Move::NONE; _]; _];
        self.history.fill(0);
        let first = self.board.generate_all();
        self.best = self.board.pop_legal(first).unwrap_or(Move::NONE);
        self.has_choice = self.board.pop_legal(first).is_some();
        self.board.top = first;
    }

    /// Sets the figures of the last search to zero.
    pub fn clear_figures(&mut self) {
        (self.score, self.depth, self.nodes, self.made) = (0, 0, 0, 0);
    }

    /// Searches one ply deeper, and returns whether going on could change the move.
    #[inline(never)]
    pub fn deepen(&mut self, mut clock: &mut dyn Clock) -> bool {
        self.depth += 1;
        let mut window = if self.depth < 4 { MATE } else { WINDOW };
        loop {
            let alpha = self.score.saturating_sub(window).max(-MATE);
            let beta = self.score.saturating_add(window).min(MATE);
            let score = self.search_root(Some(&mut clock), alpha, beta);
            if self.is_stopped {
                break;
            }
            self.score = score;
            if alpha < score && score < beta {
                break;
            }
            window = window.saturating_mul(4);
        }
        self.report_nodes(clock);
        let is_decided = MATE - self.score.abs() <= i16::from(self.depth);
        !self.is_stopped && self.has_choice && !is_decided && self.depth < MAX_DEPTH
    }

    /// Whether the stacks have room for another ply.
    #[inline(always)]
    fn has_room(&self) -> bool {
        self.ply < MAX_PLY && self.board.top <= LIST_SIZE as u16 - MAX_MOVES
    }

    #[inline(never)]
    fn report_nodes(&mut self, clock: &mut dyn Clock) {
        let nodes = self.unreported + core::mem::take(&mut self.board.sifted);
        self.nodes += u32::from(nodes);
        self.made += u32::from(self.unreported);
        // The first iteration always ends, so that the move is never a blind one.
        self.is_stopped = clock.must_stop(nodes) && self.depth > 1;
        self.unreported = 0;
    }
}
