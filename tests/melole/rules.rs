//! The rules and the solution of both games, against tables computed elsewhere.

use std::collections::{BTreeMap, BTreeSet};

use pilota::base::{Random, Text};
use pilota_programs::games::melole::{Melole, graph};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::{Game, Player, Rules};
use pilota_programs::games::{Outcome, Side};
use pilota_tests::table;

use crate::fresh;

#[test]
fn evens_is_solved_as_in_the_table() {
    let learner = fresh().learner;
    let mut count = 0;
    for row in table("evens_states.tsv") {
        let node = graph::evens(row[0].parse().unwrap(), row[1].parse().unwrap());
        let expected = row[3].parse::<u8>().map_or(0, |take| 1 << (take - 1));
        assert_eq!(learner.winning[usize::from(node)], expected, "{row:?}");
        count += 1;
    }
    assert_eq!(count, 198);
    for row in table("evens_starts.tsv") {
        let seat = learner.winning_seat(graph::evens(row[0].parse().unwrap(), 0));
        assert_eq!(seat == Side::First, row[1] == "first", "{row:?}");
    }
}

#[test]
fn the_even_pile_wins_random_games_of_every_count() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut game = fresh();
    for count in (3..=99).step_by(2).flat_map(|count| [count; 10]) {
        game.read_start(format!("evens {count}").as_bytes()).unwrap();
        let (mut left, mut piles) = (count, [0; 2]);
        while left > 0 {
            assert_eq!(game.outcome(), None);
            let (take, mover) = (random.u8(0..5), game.turn());
            let is_played = play(&mut game, &take.to_string());
            assert_eq!(is_played, (1..=left.min(3)).contains(&take));
            if is_played {
                left -= take;
                piles[mover.index()] += take;
            }
        }
        let winner = if piles[0] % 2 == 0 { Side::First } else { Side::Second };
        assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
    }
}

fn play(game: &mut Melole, typed: &str) -> bool {
    game.play(typed.as_bytes(), &mut Text::<8>::new()).is_ok()
}

type Moves = BTreeSet<String>;

/// Walks every game of hexapawn, noting each position's legal moves and those of perfect play.
fn explore(game: &mut Melole, seen: &mut BTreeMap<String, (Moves, Moves)>) {
    if let Some(outcome) = game.outcome() {
        return assert_eq!(outcome, Outcome::Win(game.turn().other()));
    }
    let mut key = Text::<32>::new();
    game.write_board(&mut key);
    key.add(game.side_name(game.turn()));
    let squares = || {
        ["a", "b", "c"]
            .into_iter()
            .flat_map(|file| (1..=3).map(move |rank| format!("{file}{rank}")))
    };
    let mut legal = Moves::new();
    for tried in squares().flat_map(|from| squares().map(move |to| format!("{from}{to}"))) {
        if play(game, &tried) {
            explore(game, seen);
            assert!(game.take_back());
            legal.insert(tried);
        }
    }
    let mut random = Random::new(1);
    let chosen = (0..60).map(|_| {
        let mut best = Text::<8>::new();
        game.choose(3, &mut NodeBudget::new(1), &mut random, &mut best).unwrap();
        String::from_utf8_lossy(&best).into_owned()
    });
    seen.insert(String::from_utf8_lossy(&key).replace('\n', "/"), (legal, chosen.collect()));
}

#[test]
fn hexapawn_has_the_positions_moves_and_solution_of_the_table() {
    let mut game = fresh();
    game.read_start(b"hexapawn").unwrap();
    let mut seen = BTreeMap::new();
    explore(&mut game, &mut seen);
    let moves = |list: &str| list.split(' ').map(String::from).collect::<Moves>();
    let expected: BTreeMap<_, _> = table("hexapawn_states.tsv")
        .into_iter()
        .map(|row| {
            let perfect = if row[3] == "win" { &row[5] } else { &row[4] };
            (format!("{}/{}", row[0], row[1]), (moves(&row[4]), moves(perfect)))
        })
        .collect();
    assert_eq!(expected.len(), 70);
    assert_eq!(seen, expected);
}
