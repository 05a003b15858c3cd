//! The table, and the players that use it.

use crate::{FILE, exact_table, game, random_position};
use pilota::base::{Random, Text};
use pilota_programs::games::goat::Goat;
use pilota_programs::games::goat::board::SQUARES;
use pilota_programs::games::goat::position::{GOAT, Move, Position, WOLVES, side_name};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::{Player, Rules};
use pilota_programs::games::{Outcome, Side};
use pilota_tests::table;

const EASY: u8 = 1;
const POBEDITEL: u8 = 2;
const PERFECT: u8 = 3;

/// A position of the data file under one rule.
pub struct Solved {
    pub text: String,
    pub value: String,
    /// The moves that keep the value; none if the game is over.
    pub keeping: Vec<String>,
}

pub fn solved_positions() -> Vec<Solved> {
    let under_rule = |row: &[String], rule: &str, fields: &[String]| Solved {
        text: format!("pass {rule} {}", row[..3].join(" ")),
        value: fields[0].clone(),
        keeping: fields[3].split(' ').filter(|&it| it != "-").map(String::from).collect(),
    };
    let both =
        |row: &Vec<String>| [under_rule(row, "on", &row[3..]), under_rule(row, "off", &row[7..])];
    table("goat_positions.tsv").iter().flat_map(both).collect()
}

fn choice(game: &mut Goat, level: u8, random: &mut Random) -> String {
    let mut best = Text::<20>::new();
    game.choose(level, &mut NodeBudget::new(0), random, &mut best).unwrap();
    String::from_utf8(best.to_vec()).unwrap()
}

fn play_out(game: &mut Goat, start: &Position, levels: [u8; 2], random: &mut Random) -> Outcome {
    let mut text = Text::<60>::new();
    start.write(&mut text);
    game.read_start(&text).unwrap();
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let chosen = choice(game, levels[game.turn().index()], random);
        game.play(chosen.as_bytes(), text.clear()).unwrap();
    }
}

#[test]
fn the_file_fits_its_budget() {
    assert!(FILE.len() <= 42 * 1024, "{} bytes", FILE.len());
}

#[test]
fn every_recorded_value_is_known_and_kept() {
    let (exact, mut game, mut random) = (exact_table(), game(), Random::new(1));
    for Solved { text, value, keeping } in solved_positions() {
        game.read_start(text.as_bytes()).unwrap();
        let known = match exact.outcome(game.position()) {
            Outcome::Win(side) => side_name(side),
            Outcome::Draw => b"draw",
        };
        assert_eq!(known, value.as_bytes(), "{text}");
        assert_eq!(game.outcome().is_some(), keeping.is_empty(), "{text}");
        for _ in 0..if keeping.is_empty() { 0 } else { 5 } {
            assert!(keeping.contains(&choice(&mut game, PERFECT, &mut random)), "{text}");
        }
    }
}

#[test]
fn the_whole_table_has_the_known_totals() {
    let exact = exact_table();
    let mut totals = [[0; 3]; 2];
    let below = |end: usize| SQUARES.into_iter().enumerate().take(end);
    let pairs = |end| below(end).flat_map(move |(i, high)| below(i).map(move |low| (low, high)));
    for ((end, c), d) in pairs(41) {
        for wolves in pairs(end).map(|((_, a), b)| [a, b, c, d]) {
            for &goat in SQUARES[..36].iter().filter(|goat| !wolves.contains(goat)) {
                let opening = Position { wolves, ..Position::opening(goat, true) };
                let with_pass = exact.outcome(&opening);
                totals[0][rank(with_pass)] += 1;
                if with_pass != Outcome::Win(GOAT) {
                    totals[1][rank(exact.outcome(&Position { may_pass: false, ..opening }))] += 1;
                }
            }
        }
    }
    assert_eq!(totals[0], [3_231_899, 10_298, 47_843]);
    assert_eq!(totals[1][1..], [0, 46_535]);
}

/// From the goat's best to its worst.
fn rank(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(Side::First) => 0,
        Outcome::Draw => 1,
        Outcome::Win(Side::Second) => 2,
    }
}

#[test]
fn perfect_play_finishes_what_it_can_against_every_level() {
    let (exact, mut game, mut random) = (exact_table(), game(), Random::new(2));
    let mut rng = fastrand::Rng::with_seed(3);
    let read = |solved: &Solved| Position::read(solved.text.as_bytes(), true).unwrap();
    let mut starts: Vec<Position> = solved_positions().iter().map(read).collect();
    // Most positions are easy wins for the goat, so the others are sought out.
    let all = std::iter::repeat_with(|| random_position(&mut rng));
    starts.extend(all.filter(|it| exact.outcome(it) != Outcome::Win(GOAT)).take(400));
    starts.extend([15, 24, 26, 35, 44, 46, 55].map(|goat| Position::opening(goat, false)));
    starts.extend([15, 24, 26, 35, 44, 46, 55].map(|goat| Position::opening(goat, true)));
    for start in &starts {
        let value = rank(exact.outcome(start));
        for level in [EASY, POBEDITEL, PERFECT] {
            let as_goat = rank(play_out(&mut game, start, [PERFECT, level], &mut random));
            let as_wolves = rank(play_out(&mut game, start, [level, PERFECT], &mut random));
            assert!(as_goat <= value && value <= as_wolves, "level {level} from {start:?}");
        }
    }
}

/// Follows every line of the loser's. Repetition needs no care: a cycle would reach the limit.
fn always_wins(position: &Position, winner: Side, plies: u8, game: &mut Goat) -> bool {
    if let Some(side) = position.winner() {
        return side == winner;
    }
    let mut moves = position.moves().to_vec();
    if position.turn == winner {
        let mut text = Text::<60>::new();
        position.write(&mut text);
        game.read_start(&text).unwrap();
        moves = vec![
            position.read_move(choice(game, PERFECT, &mut Random::new(4)).as_bytes()).unwrap(),
        ];
    }
    plies > 0
        && moves.iter().all(|&next| always_wins(&position.after(next), winner, plies - 1, game))
}

#[test]
fn a_short_win_is_forced_against_every_defence() {
    let mut game = game();
    assert!(always_wins(&Position::opening(64, true), GOAT, 5, &mut game));
    let cornered = Position::read(b"51 53 44 35 31 wolves", true).unwrap();
    assert!(always_wins(&cornered, WOLVES, 21, &mut game));
}

/// A child's plan: trap the goat if possible, or else walk the hindmost wolf towards it.
fn chase(position: &Position) -> Move {
    let cost = |step: &&Move| {
        let traps = position.after(**step).winner() == Some(WOLVES);
        (!traps, 9 - step.from / 10, (step.to % 10).abs_diff(position.goat % 10))
    };
    *position.moves().iter().min_by_key(cost).unwrap()
}

#[test]
fn the_easy_level_loses_to_simple_play() {
    let (mut game, mut random, start) = (game(), Random::new(5), Position::opening(55, true));
    let (mut goats_caught, mut wolves_passed) = (0, 0);
    for _ in 0..100 {
        let outcome = play_out(&mut game, &start, [POBEDITEL, EASY], &mut random);
        wolves_passed += usize::from(outcome == Outcome::Win(GOAT));
        game.restart();
        while game.outcome().is_none() {
            let mut text = Text::<20>::new();
            match game.turn() {
                GOAT => _ = text.add(&choice(&mut game, EASY, &mut random)),
                WOLVES => game.position().write_move(chase(game.position()), &mut text),
            }
            game.play(&text, &mut Text::<20>::new()).unwrap();
        }
        goats_caught += usize::from(game.outcome() == Some(Outcome::Win(WOLVES)));
    }
    assert!(goats_caught > 75 && wolves_passed > 90, "{goats_caught} {wolves_passed}");
}

#[test]
fn a_damaged_file_is_refused() {
    let check = |bytes: Vec<u8>| assert!(crate::table_of(&bytes).is_err());
    let mut rng = fastrand::Rng::with_seed(6);
    for at in (0..12).chain((0..100).map(|_| rng.usize(..FILE.len()))) {
        let mut bytes = FILE.clone();
        bytes[at] ^= 1 << (at % 8);
        check(bytes);
        check(FILE[..at].into());
    }
    check([&FILE[..], &[0, 0]].concat());
}
