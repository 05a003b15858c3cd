//! The Classic player: the five steps of Eran Kampf's Prolog program, a pure win/loss search.

use super::board::{Board, Cell};
use super::search::Safe;
use crate::games::search::Searcher;
use pilota::base::Random;

/// The original's three settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// It attacks if it can force four within this many of its own moves.
    pub win_deep: u8,
    /// A move is safe if the opponent then cannot force four within this many moves.
    pub nolose_deep: u8,
    /// It settles for each safe move with a chance of 1 in one less than this. At least 2.
    pub random_factor: u16,
}

impl Settings {
    /// The original's are not known. These answer within a few seconds on an XT.
    pub const DEFAULT: Self = Self { win_deep: 3, nolose_deep: 3, random_factor: 5 };
}

/// Chooses a move in a game that is not over, which is the original's first step.
///
/// If the searcher is stopped, it plays the safe move in hand.
pub fn choose(
    board: &mut Board,
    settings: Settings,
    searcher: &mut Searcher,
    random: &mut Random,
) -> Cell {
    if let Some(cell) = winning_move(board, settings.win_deep, searcher) {
        return cell;
    }
    let (mut some_move, mut safe_move) = (0, None);
    for column in 0..board.width() {
        let Some(cell) = board.landing(column) else { continue };
        some_move = cell;
        // Once stopped, it still has time to see a four in reply.
        let depth = if searcher.stopped() { 1 } else { settings.nolose_deep };
        if searcher.stopped() && safe_move.is_some() {
            break;
        }
        board.play(cell);
        let safe = depth == 0 || winning_move(board, depth, searcher).is_none();
        board.undo();
        if safe && !(searcher.stopped() && safe_move.is_some()) {
            safe_move = Some(cell);
            searcher.report(board, 2 * depth, cell, 0);
            if random.below(settings.random_factor - 1) == 0 {
                break;
            }
        }
    }
    safe_move.unwrap_or(some_move)
}

/// The leftmost move that forces four within `moves` of the mover's own, one that makes it at once
/// coming first.
fn winning_move(board: &mut Board, moves: u8, searcher: &mut Searcher) -> Option<Cell> {
    searcher.visit();
    let at_once = board.winning_cell();
    if at_once.is_some() || moves <= 1 {
        return at_once;
    }
    find_safe_move(board, |board| !searcher.stopped() && is_lost(board, moves - 1, searcher))
}

/// Whether, after every answer, the side that just moved forces four within `moves`.
fn is_lost(board: &mut Board, moves: u8, searcher: &mut Searcher) -> bool {
    searcher.visit();
    let escapes = |board: &mut Board| moves == 1 || winning_move(board, moves, searcher).is_none();
    board.stones() < board.cells() && find_safe_move(board, escapes).is_none()
}

/// The leftmost move that allows no four in reply and leads to a position that passes `test`.
fn find_safe_move(board: &mut Board, mut test: impl FnMut(&mut Board) -> bool) -> Option<Cell> {
    let (mut columns, mut bottom) = (board.safe_columns(), 0);
    while columns != 0 {
        if columns & 1 != 0 {
            let cell = board.column(bottom).top;
            board.play(cell);
            let passed = test(board);
            board.undo();
            if passed {
                return Some(cell);
            }
        }
        (columns, bottom) = (columns >> 1, bottom + 16);
    }
    None
}

impl Board {
    /// A bit for each column in which a stone allows no four in reply.
    #[inline(never)]
    pub(super) fn safe_columns(&self) -> u16 {
        match self.safe_moves() {
            Safe::None => 0,
            Safe::Block(cell) => self.column(cell).bit,
            Safe::Columns(columns) => columns,
        }
    }
}
