//! Makes the tuner's data: seeded games, whose quiet positions are scored by a short search.

use crate::stockfish::Stockfish;
use cozy_chess::{Board, Color, GameStatus, Move};

const SEARCH: &str = "depth 2";
const MAX_PLIES: u32 = 200;
/// A game this lopsided teaches nothing more.
const DECIDED: i32 = 800;
/// One move in so many is random, since a search meets mostly bad squares.
const RANDOM_MOVE_ODDS: u32 = 5;
/// A random move that loses more is mostly taken back, so that games reach their endings.
const BLUNDER: i32 = 120;
const BLUNDER_ODDS: u32 = 16;

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|set| {
        moves.extend(set);
        false
    });
    moves
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play(mv);
    next
}

/// Prints games until `count` positions have scores. A line is a FEN, a tab, and White's score in
/// centipawns if the position is quiet. An empty line ends a game.
pub fn print(count: usize) {
    let mut stockfish = Stockfish::start(&[("Hash", "2")]);
    let mut judge = |board: &Board| {
        let is_open = board.status() == GameStatus::Ongoing && board.halfmove_clock() < 24;
        is_open.then(|| stockfish.search(board, &format!("fen {board}"), SEARCH))
    };
    let mut random = fastrand::Rng::with_seed(1987);
    let mut scored = 0;
    while scored < count {
        let mut board = Board::default();
        let mut verdict = judge(&board);
        for ply in 0..MAX_PLIES {
            let Some(answer) = verdict.filter(|answer| answer.score.abs() < DECIDED) else { break };
            let is_quiet = board.checkers().is_empty()
                && answer.best.promotion.is_none()
                && !board.colors(!board.side_to_move()).has(answer.best.to);
            if is_quiet && ply > 5 {
                let sign = if board.side_to_move() == Color::White { 1 } else { -1 };
                println!("{board}\t{}", sign * answer.score);
                scored += 1;
            } else {
                println!("{board}\t");
            }
            if is_quiet && (ply < 2 || random.u32(..RANDOM_MOVE_ODDS) == 0) {
                let tried = after(&board, random.choice(legal_moves(&board)).unwrap());
                verdict = judge(&tried);
                let loss = verdict.as_ref().map_or(0, |reply| answer.score + reply.score);
                if loss < BLUNDER || random.u32(..BLUNDER_ODDS) == 0 {
                    board = tried;
                    continue;
                }
            }
            board.play(answer.best);
            verdict = judge(&board);
        }
        println!();
    }
}
