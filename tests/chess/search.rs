//! The computer's play. Every search here is bounded by nodes.

use crate::*;
use pilota::base::Random;
use pilota_programs::games::chess::Verdict;
use pilota_programs::games::chess::engine::terms::{HEEDED, VALUES};
use pilota_programs::games::chess::engine::weights::WEIGHTS;
use pilota_programs::games::chess::engine::{MATE, USUAL_WORTH};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::Player;

/// What an XT searches in the five seconds of the first game's level.
pub const QUICK: u32 = 2200;

pub fn choose(chess: &mut Chess, level: u8, nodes: u32, random: &mut Random) -> String {
    let mut best = Text::<8>::new();
    chess.choose(level, &mut NodeBudget::new(nodes), random, &mut best).unwrap();
    string(&best)
}

pub fn best(chess: &mut Chess, nodes: u32) -> String {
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

/// The same position with the colours exchanged, and no rights.
pub fn mirrored(fen: &str) -> String {
    let swap =
        |c: char| if c.is_lowercase() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() };
    let (pieces, rest) = fen.split_once(' ').unwrap();
    let ranks: Vec<String> =
        pieces.rsplit('/').map(|rank| rank.chars().map(swap).collect()).collect();
    format!("{} {}", ranks.join("/"), if rest.starts_with('w') { 'b' } else { 'w' })
}

#[test]
fn the_evaluation_favours_neither_colour() {
    let score = |fen: &str| {
        let mut chess = game_from(fen);
        chess.engine.begin(&chess.sheet.position, 0, &mut Random::new(0), None);
        chess.engine.standing()
    };
    for (fen, _) in perft_rows() {
        assert_eq!(score(&fen), score(&mirrored(&fen)), "{fen}");
    }
}

#[test]
fn no_square_can_weigh_more_or_less_than_a_byte_holds() {
    for phase in 0..2 {
        let mut weights = WEIGHTS.iter().map(|pair| i32::from(pair[phase]));
        for heeded in HEEDED {
            // In centipawns, with one for each rounding.
            let [mut least, mut most] = [i32::from(USUAL_WORTH) * 2; 2];
            for &which in heeded {
                let values: Vec<_> = weights.by_ref().take(VALUES[which as usize].into()).collect();
                least += values.iter().min().unwrap() - 1;
                most += values.iter().max().unwrap() + 1;
            }
            assert!(least >= 0 && most < 512, "{least} to {most}");
        }
        assert_eq!(weights.next(), None);
    }
}

#[test]
fn the_running_score_and_hash_equal_those_worked_out_afresh() {
    let (mut random, mut checked) = (Random::new(4), 0);
    for (start, _) in perft_rows().iter().cycle().take(108) {
        let mut chess = game_from(start);
        chess.engine.begin(&chess.sheet.position, 0, &mut Random::new(0), None);
        let mut moves = Vec::new();
        while moves.len() < 16 && chess.outcome().is_none() {
            let mut reference: cozy_chess::Board = fen(&chess).parse().unwrap();
            let legal = legal_moves(&reference);
            let mv = legal[usize::from(random.below(legal.len() as u16))];
            play(&mut chess, &cozy_chess::util::display_uci_move(&reference, mv).to_string())
                .unwrap();
            reference.play(mv);
            moves.push(chess.sheet.tree.mv(chess.sheet.node));
            let running = chess.engine.tally(&chess.sheet.start, &moves);
            assert_eq!(
                running,
                chess.engine.tally(&chess.sheet.position, &[]),
                "{start} to {reference}"
            );
            checked += 1;
        }
    }
    assert!(checked > 1000);
}

#[test]
fn a_search_stopped_anywhere_gives_a_legal_move_and_leaves_the_position() {
    for (start, _) in perft_rows().into_iter().filter(|(_, counts)| counts[0] > 0) {
        for nodes in [0, 100, 1500] {
            let mut chess = game_from(&start);
            let mv = best(&mut chess, nodes);
            assert_eq!(fen(&chess), start);
            assert!(chess.engine.nodes < nodes + 2000, "{start}: {}", chess.engine.nodes);
            play(&mut chess, &mv).unwrap();
        }
    }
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
