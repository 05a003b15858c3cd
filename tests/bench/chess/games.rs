//! A match against Stockfish at a limited strength.
//!
//! Both sides' clocks count nodes, so the load on the host changes nothing.

use crate::stockfish::Stockfish;
use cozy_chess::{Board, util};
use pilota::base::{Random, Text};
use pilota_programs::games::chess::Chess;
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::{Player, Rules};
use pilota_programs::games::{Outcome, Side};

/// Stockfish's clock for each move.
const STOCKFISH_NODES: u32 = 25_000;

/// Plays `games` games, with `nodes` for each of our moves, and prints the score.
pub fn play_match(games: u16, nodes: u32, elo: &str) {
    let mut stockfish = Stockfish::start(&[("UCI_LimitStrength", "true"), ("UCI_Elo", elo)]);
    let mut chess = Box::new(Chess::BLANK);
    let (mut results, mut depths) = ([0u32; 3], Vec::new());
    for game in 0..games {
        let ours = if game % 2 == 0 { Side::First } else { Side::Second };
        let mut random = Random::new(game);
        let (mut board, mut position) = (Board::default(), String::from("startpos moves"));
        chess.new_game();
        stockfish.new_game();
        while chess.outcome().is_none() {
            let mut text = Text::<8>::new();
            if chess.turn() == ours {
                let mut clock = NodeBudget::new(nodes);
                chess.choose(Chess::BEST_LEVEL, &mut clock, &mut random, &mut text).unwrap();
            } else {
                let answer =
                    stockfish.search(&board, &position, &format!("nodes {STOCKFISH_NODES}"));
                text.add(&util::display_uci_move(&board, answer.best).to_string());
                depths.push(answer.depth);
            }
            chess.play(&text, &mut Text::<8>::new()).unwrap();
            let text = str::from_utf8(&text).unwrap();
            board.play(util::parse_uci_move(&board, text).unwrap());
            position = format!("{position} {text}");
        }
        results[match chess.outcome() {
            Some(Outcome::Win(winner)) => 2 * usize::from(winner != ours),
            _ => 1,
        }] += 1;
        eprint!("\r{results:?}");
    }
    depths.sort_unstable();
    let seconds = stockfish.cpu_seconds().map_or(f64::NAN, |total| total / depths.len() as f64);
    println!(
        "\n{} at UCI_Elo {elo}: {STOCKFISH_NODES} nodes and {seconds:.3} processor seconds a move, \
         median depth {}, 99% at least {}",
        stockfish.name,
        depths[depths.len() / 2],
        depths[depths.len() / 100]
    );
    println!("CHESS at {nodes} nodes a move: {}", summary(results));
}

/// Wins, draws and losses as a score and an Elo difference, each with its 95% margin.
pub fn summary([wins, draws, losses]: [u32; 3]) -> String {
    let games = f64::from(wins + draws + losses);
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
    let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - score * score;
    let margin = 1.96 * (variance / games).sqrt();
    let elo = |score: f64| -400.0 * (1.0 / score - 1.0).log10();
    format!(
        "+{wins} ={draws} -{losses}, {:.1}% ± {:.1}, Elo {:+.0} ({:+.0} to {:+.0})",
        score * 100.0,
        margin * 100.0,
        elo(score),
        elo(score - margin),
        elo(score + margin)
    )
}
