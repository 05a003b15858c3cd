//! The learner.

use pilota::base::Random;
use pilota_programs::games::Side;
use pilota_programs::games::melole::graph::{self, FIRST_HEXAPAWN, HEXAPAWN_START, NODES, Node};
use pilota_programs::games::melole::strategy::{self, StrategyFile};
use pilota_programs::games::melole::{Bout, Learner, Mover, hexapawn};
use pilota_tests::table;

use crate::fresh;

/// Plays a game, learns from it, and returns whether the learner lost.
fn lesson(
    learner: &mut Learner,
    start: Node,
    seat: Side,
    teacher: Mover,
    random: &mut Random,
) -> bool {
    let mut bout = Bout::NEW;
    let winner = learner.spar(start, seat, teacher, &mut bout, random);
    learner.learn(&bout, true);
    winner != seat
}

fn losses_until_unbeatable(start: Node, teacher: Mover, seed: u16) -> u32 {
    let (mut learner, mut random) = (fresh().learner, Random::new(seed));
    let seat = learner.winning_seat(start);
    let mut losses = 0;
    while !learner.is_unbeatable(start, seat) {
        losses += u32::from(lesson(&mut learner, start, seat, teacher, &mut random));
    }
    for _ in 0..100 {
        assert!(!lesson(&mut learner, start, seat, Mover::Random, &mut random));
    }
    losses
}

#[test]
fn every_scripted_game_teaches_what_the_table_says() {
    let mut learner = fresh().learner;
    let mut games = 0;
    for row in table("melole_learning.tsv") {
        let [_, game, count, seat, learn, moves, winner, removed, _, flags] = &row[..] else {
            panic!("{row:?}");
        };
        if game == "1" {
            learner.prepare();
        }
        let count = count.parse().unwrap();
        let seat = if seat == "first" { Side::First } else { Side::Second };
        let mut bout = Bout::NEW;
        bout.begin(graph::evens(count, 0));
        for take in moves.split(' ') {
            let (edge, is_own) = (take.as_bytes()[0] - b'1', bout.turn() == seat);
            if is_own {
                let matches = learner.boxes[usize::from(bout.node)];
                assert_eq!(matches == 0, take.ends_with('*'), "{row:?}");
                assert_ne!(matches.max(1) & 1 << edge, 0, "{row:?}");
            }
            bout.play(edge);
            if is_own {
                learner.claim(&mut bout);
            }
        }
        assert_eq!(bout.winner(), Some(if winner == "melole" { seat } else { seat.other() }));
        let marked = learner.learn(&bout, learn == "1").map(|step| {
            format!("{}/{}/{}", graph::counters_left(step.node), step.node % 2, step.edge + 1)
        });
        if learn == "1" {
            assert_eq!(marked.as_deref().or(Some("-")), removed.split(' ').next_back(), "{row:?}");
        }
        let mut file = StrategyFile::new();
        strategy::write_evens(&learner, count, &mut file);
        assert_eq!(file.iter().map(u8::to_string).collect::<String>(), *flags, "{row:?}");
        games += 1;
    }
    assert_eq!(games, 137);
}

#[test]
fn perfect_play_makes_it_unbeatable_after_a_fixed_number_of_losses() {
    for (count, losses, trials) in [(11, 19, 200), (9, 15, 20), (25, 63, 5), (99, 283, 1)] {
        for seed in 0..trials {
            assert_eq!(
                losses_until_unbeatable(graph::evens(count, 0), Mover::Perfect, seed),
                losses
            );
        }
    }
}

#[test]
fn hexapawn_takes_nine_or_ten_losses() {
    let losses = (0..200).map(|seed| losses_until_unbeatable(HEXAPAWN_START, Mover::Perfect, seed));
    assert_eq!(losses.collect::<std::collections::BTreeSet<_>>(), [9, 10].into());
}

#[test]
fn black_has_19_boxes_with_45_matches() {
    let black =
        (FIRST_HEXAPAWN..NODES).filter(|&node| hexapawn::position(node).turn == Side::Second);
    let matches: Vec<_> = black.map(|node| graph::fresh(node).count_ones()).collect();
    assert_eq!((matches.len(), matches.iter().sum()), (19, 45));
}

#[test]
fn a_random_teacher_needs_at_most_34_losses() {
    for seed in 0..50 {
        assert!(losses_until_unbeatable(graph::evens(11, 0), Mover::Random, seed) <= 34);
    }
}

#[test]
fn it_never_discards_a_winning_move_whatever_the_games_seats_and_teachers() {
    let mut dice = fastrand::Rng::with_seed(2);
    for seed in 0..20 {
        let (mut learner, mut random) = (fresh().learner, Random::new(seed));
        for _ in 0..2000 {
            let start =
                if dice.bool() { HEXAPAWN_START } else { graph::evens(dice.u8(1..50) * 2 + 1, 0) };
            // Seats change hands in mid-game too.
            let usual = [(); 2].map(|()| dice.usize(..3));
            let mut bout = Bout::NEW;
            bout.begin(start);
            while bout.winner().is_none() {
                let mover =
                    if dice.u8(..10) == 0 { dice.usize(..3) } else { usual[bout.turn().index()] };
                let mover = [Mover::Learner, Mover::Random, Mover::Perfect][mover];
                learner.take_turn(mover, &mut bout, &mut random);
            }
            learner.learn(&bout, true);
        }
        for node in 0..NODES {
            let winning = learner.winning[usize::from(node)] & graph::fresh(node);
            assert_eq!(learner.boxes[usize::from(node)] & winning, winning, "box {node}");
        }
        assert_ne!(learner.boxes, fresh().learner.boxes);
    }
}

#[test]
fn matches_are_drawn_evenly() {
    let (learner, mut random) = (fresh().learner, Random::new(3));
    let mut drawn = [0; 4];
    for _ in 0..9000 {
        drawn[usize::from(learner.choose(Mover::Learner, graph::evens(11, 0), &mut random))] += 1;
    }
    assert!(drawn[..3].iter().all(|count| (2800..3200).contains(count)), "{drawn:?}");
}
