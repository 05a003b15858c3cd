//! The computer, on budgets of nodes.

use pilota::base::Random;
use pilota_programs::games::shell::Rules;
use pilota_programs::games::{Outcome, Side};
use pilota_tests::table;

use crate::files::{SHIPPED, best, game, play, shipped, small, variant};
use crate::{amoeba, noughts};

const NORMAL: u8 = 3;

/// Fewer nodes than an XT searches in five seconds of noughts and crosses.
const NOUGHTS_NODES: u32 = 1000;

#[test]
fn noughts_and_crosses_is_played_perfectly() {
    let (mut game, positions) = (game(shipped("NOUGHTS")), noughts::positions());
    assert_eq!(positions.len(), 4520);
    let mut random = Random::new(1);
    for position in positions {
        game.restart();
        play(&mut *game, position.turns.iter().map(String::as_str));
        for _ in 0..if position.turns.len() < 4 { 16 } else { 2 } {
            let turn = best(&mut *game, NORMAL, NOUGHTS_NODES, &mut random);
            assert!(position.perfect.contains(&turn), "{turn} after {:?}", position.turns);
        }
    }
}

#[test]
fn the_fastest_wins_of_amoeba_are_found() {
    for mut game in amoeba::games() {
        for row in table("amoeba-positions.tsv").iter().filter(|row| ["1", "3"].contains(&&*row[5]))
        {
            game.restart();
            play(&mut *game, row[7].split(','));
            let turn = best(&mut *game, NORMAL, 50_000, &mut Random::new(1));
            assert!(row[6].split(',').any(|winning| winning == turn), "{turn} in {row:?}");
        }
    }
}

/// The games of ten, on both sides in turn, that one level wins against another.
fn wins(name: &str, number: u16, strong: u8, weak: u8) -> usize {
    let (mut game, mut random) = (variant(shipped(name), number), Random::new(1));
    let won = [Side::First, Side::Second].repeat(5).into_iter().filter(|&side| {
        game.restart();
        for _ in 0..300 {
            if game.outcome().is_none() {
                let level = if game.turn() == side { strong } else { weak };
                let turn = best(&mut *game, level, 3000, &mut random);
                play(&mut *game, [turn.as_str()]);
            }
        }
        game.outcome() == Some(Outcome::Win(side))
    });
    won.count()
}

#[test]
fn the_normal_level_beats_the_first() {
    let games = [("CONNECT4", 0), ("AMOEBA", 0), ("BREAKTHR", 0), ("DRAUGHTS", 0), ("DRAUGHTS", 1)];
    for (name, number) in games {
        assert!(wins(name, number, NORMAL, 1) >= 8, "{name} {number}");
    }
}

#[test]
fn there_is_a_legal_turn_with_no_time_at_all() {
    for name in SHIPPED {
        let mut game = game(shipped(name));
        for nodes in (0..40).chain(0..40) {
            if game.outcome().is_none() {
                let turn = best(&mut *game, NORMAL, nodes, &mut Random::new(1));
                play(&mut *game, [turn.as_str()]);
            }
        }
    }
}

#[test]
fn two_turns_in_a_row_are_planned_together() {
    let text = small(
        "(moves (n add) (e add) (w add))",
        "(White (Man c2)) (Black (Man b1) (King d3))",
        "(loss-condition (Black) (captured King))",
    );
    let mut game = game(text.replace("order White Black", "order White White Black"));
    for _ in 0..2 {
        let turn = best(&mut *game, NORMAL, 1000, &mut Random::new(1));
        play(&mut *game, [turn.as_str()]);
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::First)));
}

#[test]
fn hops_that_can_go_in_rings_do_not_hold_up_the_search() {
    let hops = "(moves (n add-partial) (s add-partial) (e add-partial) (w add-partial))";
    let mut game = game(small(hops, "(White (Man a1)) (Black (Man d4))", "(pass-partial true)"));
    let turn = best(&mut *game, 1, u32::MAX, &mut Random::new(1));
    play(&mut *game, [turn.as_str()]);
}

#[test]
fn a_block_once_found_is_kept_however_the_search_is_cut_short() {
    let mut game = game(shipped("AMOEBA"));
    play(&mut *game, "a8 b9 a3 a8 b1 i7 c9 i6 f9 i7 a8 a6 a5 a5 a4 a3".split(' '));
    for seed in 0..100 {
        for nodes in [400, 600, 900] {
            let turn = best(&mut *game, NORMAL, nodes, &mut Random::new(seed));
            assert_eq!(turn, "a3", "seed {seed}, {nodes} nodes");
        }
    }
}

#[test]
fn a_turn_that_gives_a_man_away_is_not_chosen_when_time_runs_out() {
    let mut game = game(shipped("DRAUGHTS"));
    let turns = "a3-b4 d6-c5 b4-d6 e7-c5 g3-f4 c7-d6 h2-g3 b6-a5 b2-a3 a7-b6 g1-h2 b8-c7 a1-b2 \
        f6-g5 c3-d4 g7-f6 g3-h4";
    play(&mut *game, turns.split(' '));
    for nodes in (100..400).step_by(10) {
        assert_ne!(best(&mut *game, 3, nodes, &mut Random::new(1)), "f6-e5", "{nodes}");
    }
}

#[test]
fn an_open_three_is_stopped_on_a_large_board() {
    let mut game = game(shipped("GOMOKU"));
    play(&mut *game, "h8 a1 i8 o15 j8".split(' '));
    let turn = best(&mut *game, 3, 300, &mut Random::new(1));
    assert!(["g8", "k8"].contains(&&*turn), "{turn}");
}
