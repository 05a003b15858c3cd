//! Makes the tuner's data: quiet positions from seeded games, each scored by a short search.

use crate::stockfish::Stockfish;
use cozy_chess::{Board, Color, GameStatus};

const SEARCH: &str = "depth 4";
const MAX_PLIES: u32 = 180;
/// A game this lopsided teaches nothing more.
const DECIDED: i32 = 1000;
/// One move in so many is random, so that bad squares and odd material turn up too.
const RANDOM_MOVE_ODDS: u32 = 25;

/// Prints `count` lines of a FEN, a tab and White's score in centipawns.
pub fn print(count: usize) {
    let mut stockfish = Stockfish::start(&[("Hash", "4")]);
    let mut random = fastrand::Rng::with_seed(1987);
    let mut printed = 0;
    while printed < count {
        let mut board = Board::default();
        let random_plies = random.u32(1..6);
        for ply in 0..MAX_PLIES {
            if board.status() != GameStatus::Ongoing || board.halfmove_clock() > 30 {
                break;
            }
            let answer = stockfish.search(&board, &format!("fen {board}"), SEARCH);
            if answer.score.abs() > DECIDED {
                break;
            }
            let is_quiet = board.checkers().is_empty()
                && answer.best.promotion.is_none()
                && !board.colors(!board.side_to_move()).has(answer.best.to);
            if is_quiet && ply >= random_plies && printed < count {
                let sign = if board.side_to_move() == Color::White { 1 } else { -1 };
                println!("{board}\t{}", sign * answer.score);
                printed += 1;
            }
            if ply < random_plies || random.u32(..RANDOM_MOVE_ODDS) == 0 {
                let mut moves = Vec::new();
                board.generate_moves(|set| {
                    moves.extend(set);
                    false
                });
                board.play(random.choice(moves).unwrap());
            } else {
                board.play(answer.best);
            }
        }
    }
}
