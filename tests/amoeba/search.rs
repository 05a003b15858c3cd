//! Forced results, and the levels.

use pilota::base::{Random, Text};
use pilota_programs::games::Outcome;
use pilota_programs::games::amoeba::board::entries;
use pilota_programs::games::amoeba::notation::{name, read_position};
use pilota_programs::games::amoeba::{Amoeba, STRONG};
use pilota_programs::games::search::{INFINITE, NodeBudget, Searcher, Table, Tree, stones_at_end};
use pilota_programs::games::shell::{Player, Rules};
use pilota_tests::table;

use crate::dialogue::converse;
use crate::{new_game, position_text};

/// The ply on which the game ends within seven, negative for a loss; and the moves that win so.
fn forced_result(position: &str) -> (i16, Vec<String>) {
    let engine = &mut new_game(0).engine;
    read_position(&mut engine.board, position.as_bytes()).unwrap();
    let (mut table, mut clock) = (Table::NONE, NodeBudget::new(u32::MAX));
    table.reset(0x8000);
    let searcher = &mut Searcher::new(&mut table, &mut clock);
    let mut root = engine.root(true, &mut Random::new(1));
    engine.think(&mut root, searcher, 6);
    let Some(end) = stones_at_end(root.score) else { return (0, Vec::new()) };
    let wins = |&entry: &u8| {
        root.score > 0
            && root.moves.contains(&entry)
            && (root.depth == 0
                || engine.score_after(searcher, entry, root.score - 1, INFINITE, root.depth - 1)
                    >= root.score)
    };
    let winners =
        entries().filter(wins).map(|entry| String::from_utf8_lossy(&name(entry)).into()).collect();
    (i16::from(end - engine.stones()) * root.score.signum(), winners)
}

#[test]
fn finds_every_forced_result_and_all_its_moves() {
    for row in table("amoeba-positions.tsv") {
        let (result, mut winners) = forced_result(&row[0]);
        assert_eq!(result.to_string(), row[5], "{}", row[0]);
        let mut expected: Vec<&str> = row[6].split(',').filter(|&name| name != "-").collect();
        winners.sort();
        expected.sort_unstable();
        assert_eq!(winners, expected, "{}", row[0]);
    }
}

#[test]
fn a_push_that_makes_both_lines_wins_for_the_mover() {
    for row in table("amoeba-both-lines.tsv") {
        assert_eq!(forced_result(&row[0]).0.to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn think_plays_the_fastest_win_with_or_without_a_table() {
    for mut game in [1 << 16, 0].map(new_game) {
        for row in
            table("amoeba-positions.tsv").iter().filter(|row| ["1", "3", "5"].contains(&&*row[5]))
        {
            let said = converse(&mut *game, format!("position {}\nthink 0.2\nthink 120", row[0]));
            assert!(row[6].contains(&said[1][5..]), "{row:?}: {said:?}");
        }
    }
}

#[test]
fn what_earlier_searches_left_does_not_slow_a_win() {
    let mut random = Random::new(3);
    for row in table("amoeba-positions.tsv").iter().filter(|row| row[5] == "7") {
        let mut game = new_game(1 << 20);
        game.read_start(row[0].as_bytes()).unwrap();
        while game.outcome().is_none() {
            let (result, winners) = forced_result(&position_text(&game.engine.board));
            let mut best = Text::<2>::new();
            // The loser moves carelessly, so that quicker wins turn up.
            let level = if result > 0 { STRONG } else { 1 };
            game.choose(level, &mut NodeBudget::new(u32::MAX), &mut random, &mut best).unwrap();
            assert!(
                result <= 0 || winners.iter().any(|name| name.as_bytes() == &best[..]),
                "{row:?}"
            );
            game.play(&best, &mut Text::<2>::new()).unwrap();
        }
    }
}

/// The wins less the losses of `stronger` in 30 games.
fn lead(stronger: u8, weaker: u8, nodes: u32) -> i32 {
    let (mut game, mut random) = (new_game(1 << 16), Random::new(2));
    let games = [[weaker, stronger], [stronger, weaker]].repeat(15);
    let play = |levels: [u8; 2]| {
        game.new_game();
        while game.outcome().is_none() {
            let (level, mut best) = (levels[game.turn().index()], Text::<2>::new());
            game.choose(level, &mut NodeBudget::new(nodes), &mut random, &mut best).unwrap();
            game.play(&best, &mut Text::<2>::new()).unwrap();
        }
        match game.outcome() {
            Some(Outcome::Win(side)) if levels[side.index()] == stronger => 1,
            Some(Outcome::Win(_)) => -1,
            _ => 0,
        }
    };
    games.into_iter().map(play).sum()
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 2..=STRONG {
        let lead = lead(level, level - 1, 3000);
        assert!(lead >= 10, "level {level} leads by {lead}");
    }
}

#[test]
fn the_best_level_beats_the_weakest_even_without_time() {
    assert!(lead(Amoeba::BEST_LEVEL, 1, 0) > 0);
}
