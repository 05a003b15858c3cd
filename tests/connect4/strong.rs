//! The solver, the Strong player and the gentle levels.

use pilota::base::{Random, Text};
use pilota_programs::games::Outcome;
use pilota_programs::games::connect4::{Connect4, STRONG};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::{Player, Rules};
use pilota_tests::public_table;

use crate::dialogue::{Desk, converse};
use crate::reference::Grid;
use crate::{answers, middle_games, new_game};

#[test]
fn solves_endgames_of_any_size_with_a_large_a_tiny_or_no_table() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut games = [1 << 16, 64, 0].map(new_game);
    for _ in 0..250 {
        let (width, height) = (rng.usize(4..=8), rng.usize(4..=7));
        let mut grid = Grid::random(width, height, rng.usize(1..=11), &mut rng);
        let scores = grid.scores();
        let best = scores.iter().map(|&(_, score)| score).max().unwrap();
        for game in &mut games {
            grid.copy_to(&mut game.board);
            let said = converse(&mut **game, "think 60\nsolve 60");
            let keeps =
                |&(x, score): &(usize, i32)| score == best && said[0] == format!("best {}", x + 1);
            assert!(scores.iter().any(keeps), "{width} x {height} {:?}: {said:?}", grid.played);
            assert_eq!(said[1], format!("score {best}"), "{width} x {height} {:?}", grid.played);
        }
    }
}

#[test]
fn solves_small_empty_boards() {
    let mut desk = Desk::default();
    desk.nodes_per_tick = 10_000;
    let input = "size 4 4\nsolve 99\nsize 5 4\nsolve 99\nsize 4 6\nsolve 99\nsize 6 4\nsolve 99";
    // On 6 x 4 the second player wins with the last stone.
    let expected = ["score 0", "score 0", "score 0", "score -1"];
    assert_eq!(desk.converse(&mut *new_game(0), input), expected);
}

#[test]
#[ignore = "needs ../shared/public"]
fn scores_and_best_moves_match_the_public_sets_of_pascal_pons() {
    let mut game = new_game(1 << 18);
    for set in ["l3r1", "l2r1", "l1r1"] {
        for row in public_table(&format!("connect4-{set}.tsv")).expect("the test set") {
            let said =
                converse(&mut *game, format!("size 7 6\nposition {}\nthink 99\nsolve 99", row[0]));
            assert!(row[3] == "-" || row[3].contains(&said[0][5..]), "{row:?}: {said:?}");
            assert_eq!(said[1], format!("score {}", row[1]), "{row:?}");
        }
    }
}

#[test]
fn an_interrupted_search_leaves_nothing_false_behind() {
    let mut game = new_game(1 << 16);
    let mut desk = Desk::default();
    let mut interrupted = 0;
    for position in middle_games(40, 22) {
        let truth =
            converse(&mut *new_game(1 << 16), format!("size 7 6\nposition {position}\nsolve 99"));
        let interruptions = "solve 0.2\nthink 0.2\nthink 0.3\nsolve 0.3\nthink 1";
        let input = format!("size 7 6\nposition {position}\n{interruptions}\nsolve 99");
        let said = desk.converse(&mut *game, input);
        let scores = said.iter().filter(|line| line.starts_with("score"));
        assert!(scores.eq(said.iter().filter(|&line| *line == said[5])), "{position}: {said:?}");
        assert!(said[5].starts_with("score") && said[5] == truth[0], "{position}: {said:?}");
        interrupted += usize::from(said[0] == "unsolved");
    }
    assert!(interrupted >= 5, "only {interrupted} searches were interrupted");
}

#[test]
fn says_unsolved_when_time_runs_out() {
    assert_eq!(answers("solve 1\nsize 12 12\nsolve 0"), ["unsolved", "unsolved"]);
    assert_eq!(answers("size 7 6\nposition 4455\nsolve 1"), ["score 18"]);
}

/// Plays out a game between two levels.
fn outcome(game: &mut Connect4, levels: [u8; 2], nodes: u32, random: &mut Random) -> Outcome {
    game.restart();
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let (level, mut best) = (levels[game.turn().index()], Text::<4>::new());
        let key = game.board.key().clone();
        game.choose(level, &mut NodeBudget::new(nodes), random, &mut best).unwrap();
        assert_eq!(game.board.key(), &key);
        game.play(&best, &mut Text::<4>::new()).unwrap();
    }
}

#[test]
fn every_level_moves_legally_on_every_size_even_without_time() {
    let (mut game, mut random) = (new_game(1 << 12), Random::new(5));
    for size in 4..=12 {
        for level in 1..=Connect4::BEST_LEVEL {
            game.board.reset(size, 16 - size);
            outcome(&mut game, [level, level], u32::from(size % 2) * 100, &mut random);
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let (mut game, mut random) = (new_game(1 << 16), Random::new(6));
    for (weaker, stronger) in (1..STRONG).zip(2..) {
        // The steps below Strong are small, so it takes many games to see them.
        let (pairs, least_lead) = if stronger == STRONG { (15, 10) } else { (100, 20) };
        let mut lead = 0;
        for levels in [[weaker, stronger], [stronger, weaker]].repeat(pairs) {
            if let Outcome::Win(side) = outcome(&mut game, levels, 2000, &mut random) {
                lead += if levels[side.index()] == stronger { 1 } else { -1 };
            }
        }
        assert!(lead >= least_lead, "level {stronger} leads level {weaker} by {lead}");
    }
}
