//! The state of a search, and the scale of its scores.

use super::board::{Board, LIST_SIZE, Man, ROOT};
use super::generate::MAX_MOVES;
use crate::games::chess::rules::Move;
use crate::games::search::{Clock, Table};

/// The score of giving mate now. Each ply until then takes one off.
pub const MATE: i16 = 16_300;
/// Scores beyond this are mates.
pub const MATE_BOUND: i16 = MATE - 256;
/// No line is followed further than this, which bounds the stack.
pub const MAX_PLY: u8 = 32;

/// A board and the means to search it.
pub struct Engine {
    pub(super) board: Board,
    /// The best move so far.
    pub best: Move,
    /// Its score, in points of two centipawns unless it is a mate.
    pub score: i16,
    /// The depth of the last iteration, which the clock may have cut short.
    pub depth: u8,
    /// The positions searched: those of `made`, and the leaves that the generator scored and cut.
    pub nodes: u32,
    /// The moves and passes made on the board. A move that is searched again counts once.
    pub made: u32,
    pub(super) table: Table,
    /// The moves made that the clock has not been told of.
    pub(super) unreported: u16,
    /// Whether the clock cut the last iteration short.
    pub is_stopped: bool,
    /// The legal moves that were tried in the last node to be finished.
    pub(super) tried: u8,
    /// The move that led to the root.
    pub(super) arrival: Move,
    /// Iterations to this depth always end, so that a move is never a blind one.
    pub(super) sure_depth: u8,
    /// For each ply, the last quiet move that refuted another line.
    pub(super) killers: [Move; 64],
}

/// What a search of a position is asked for.
pub struct Call<'a, 'b> {
    /// The clock behind one word, which is cheaper to pass down than two. Quiescence goes without.
    pub clock: Option<&'a mut &'b mut dyn Clock>,
    pub alpha: i16,
    pub beta: i16,
    /// The plies left. It is 0 only in check.
    pub depth: i8,
    /// The piece that the last move threatens, or 0.
    pub threatened: Man,
}

impl<'a, 'b> Call<'a, 'b> {
    #[inline(always)]
    pub fn new(clock: Option<&'a mut &'b mut dyn Clock>, alpha: i16, beta: i16, depth: i8) -> Self {
        Self { clock, alpha, beta, depth, threatened: 0 }
    }
}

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
        tried: 0,
        arrival: Move::NONE,
        sure_depth: 0,
        killers: [Move::NONE; _],
    };

    /// Whether the stacks have room for another ply.
    #[inline(always)]
    pub(super) fn has_room(&self) -> bool {
        self.board.height < ROOT + MAX_PLY && self.board.top <= LIST_SIZE as u16 - MAX_MOVES
    }

    #[inline(never)]
    pub(super) fn report_nodes(&mut self, clock: &mut Option<&mut &mut dyn Clock>) {
        let Some(clock) = clock else { return };
        let nodes = self.unreported + core::mem::take(&mut self.board.sifted);
        self.nodes += u32::from(nodes);
        self.made = self.made.wrapping_add(self.unreported.into());
        self.is_stopped = clock.must_stop(nodes) && self.depth > self.sure_depth;
        self.unreported = 0;
    }
}
