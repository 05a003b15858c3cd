//! The computer's play. Every search here is bounded by nodes.

use crate::*;
use pilota::base::Random;
use pilota_programs::games::chess::engine::{MATE, evaluate, prepare};
use pilota_programs::games::chess::{Verdict, book};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::Player;
use pilota_programs::games::{Outcome, Side};

/// What an XT searches in the five seconds of the first game's level.
const QUICK: u32 = 2200;

fn choose(chess: &mut Chess, level: u8, nodes: u32, random: &mut Random) -> String {
    let mut best = Text::<8>::new();
    chess.choose(level, &mut NodeBudget::new(nodes), random, &mut best).unwrap();
    string(&best)
}

fn best(chess: &mut Chess, nodes: u32) -> String {
    choose(chess, Chess::BEST_LEVEL, nodes, &mut Random::new(1))
}

#[test]
fn finds_mates_and_counts_them() {
    let cases = [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", 1),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "d5g8", 3),
        ("6nb/5Ppk/6pp/8/8/8/8/4K3 w", "f7f8n", 1),
        ("r6k/6pp/8/4N3/2Q5/8/8/6K1 w", "e5f7", 7),
    ];
    for (fen, wanted, plies) in cases {
        let mut chess = game_from(fen);
        assert_eq!(best(&mut chess, 15_000), wanted);
        assert_eq!(chess.engine.score, MATE - plies, "{fen}");
    }
}

#[test]
fn saves_a_lost_game_by_perpetual_check() {
    let mut chess = game_from("6k1/6p1/8/7Q/8/8/rrq3PP/7K w");
    assert_eq!(best(&mut chess, 15_000), "h5e8");
    assert_eq!(chess.engine.score, 0);
}

#[test]
fn mates_a_bare_king_with_a_queen_or_a_rook() {
    for piece in ["Q", "R"] {
        for placing in
            ["8/8/8/4k3/8/8/8/K6X w", "7K/8/8/8/3k4/8/8/1X6 b", "8/2k5/8/8/8/5X2/8/6K1 w"]
        {
            let white = placing.replace('X', piece);
            for (fen, winner) in [(mirrored(&white), Side::Second), (white, Side::First)] {
                let mut chess = game_from(&fen);
                while chess.outcome().is_none() {
                    let mv = best(&mut chess, QUICK);
                    play(&mut chess, &mv).unwrap();
                }
                assert_eq!(chess.outcome(), Some(Outcome::Win(winner)), "{fen}");
            }
        }
    }
}

/// The same position with the colours exchanged, and no rights.
fn mirrored(fen: &str) -> String {
    let swap =
        |c: char| if c.is_lowercase() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() };
    let (pieces, rest) = fen.split_once(' ').unwrap();
    let ranks: Vec<String> =
        pieces.rsplit('/').map(|rank| rank.chars().map(swap).collect()).collect();
    format!("{} {}", ranks.join("/"), if rest.starts_with('w') { 'b' } else { 'w' })
}

fn score(chess: &mut Chess) -> i16 {
    prepare(&mut chess.engine.board, 0, &mut Random::new(0));
    evaluate(&chess.engine.board)
}

#[test]
fn the_evaluation_favours_neither_colour() {
    for (fen, _) in perft_rows() {
        let (one, other) = (score(&mut game_from(&fen)), score(&mut game_from(&mirrored(&fen))));
        assert!((one - other).abs() <= 1, "{fen}: {one} and {other}");
    }
}

#[test]
fn the_running_score_and_hash_equal_those_worked_out_afresh() {
    let mut random = Random::new(4);
    for (start, _) in perft_rows() {
        let mut chess = game_from(&start);
        score(&mut chess);
        let board = &mut chess.engine.board;
        for _ in 0..60 {
            let first = board.generate_all();
            let moves: Vec<_> = std::iter::from_fn(|| board.pop_legal(first)).collect();
            let Some(&mv) = moves.get(usize::from(random.below(moves.len() as u16))) else { break };
            board.make(mv);
            let running = (board.state.ending, board.state.middle, board.state.phase);
            board.rescore();
            assert_eq!(running, (board.state.ending, board.state.middle, board.state.phase));
        }
    }
}

#[test]
fn a_search_stopped_anywhere_gives_a_legal_move_and_leaves_the_position() {
    for (start, _) in perft_rows().into_iter().filter(|(_, counts)| counts[0] > 0) {
        for nodes in [0, 100, 1500] {
            let mut chess = game_from(&start);
            let mv = best(&mut chess, nodes);
            assert_eq!((fen(&mut chess), chess.engine.board.top), (start.clone(), 0));
            assert!(chess.engine.nodes < nodes + 2000, "{start}: {}", chess.engine.nodes);
            play(&mut chess, &mv).unwrap();
        }
    }
}

#[test]
fn the_book_is_followed_through_a_transposition_and_varies() {
    let mut chess = game_from(START);
    let mut random = Random::new(2);
    let openings: std::collections::HashSet<_> =
        (0..40).map(|_| choose(&mut chess, 5, 0, &mut random)).collect();
    assert!(openings.len() > 2);
    assert!(openings.iter().all(|mv| book::LINES.iter().any(|line| line.starts_with(mv))));
    for mv in ["Nf3", "Nc6", "e4", "e5", "Bb5", "a6", "Ba4", "Nf6", "O-O"] {
        play(&mut chess, mv).unwrap();
    }
    assert_eq!((best(&mut chess, QUICK).as_str(), chess.engine.nodes), ("f8e7", 0));
}

#[test]
fn each_level_beats_the_one_two_below() {
    let mut random = Random::new(5);
    for level in [3, 4, 5] {
        let mut wins = 0;
        for game in 0..6 {
            let mut chess = game_from(START);
            let is_stronger = |chess: &Chess| chess.turn().index() == game % 2;
            while chess.outcome().is_none() {
                let level = if is_stronger(&chess) { level } else { level - 2 };
                let mv = choose(&mut chess, level, QUICK, &mut random);
                play(&mut chess, &mv).unwrap();
            }
            wins += u8::from(chess.verdict() == Verdict::Checkmate && !is_stronger(&chess));
        }
        assert!(wins >= 4, "level {level} won {wins}");
    }
}
