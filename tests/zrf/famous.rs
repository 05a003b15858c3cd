//! The famous games, against published counts or a direct generator.

use std::collections::BTreeSet;

use pilota::base::Random;
use pilota_programs::games::chess::Chess;
use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};

use crate::dialogue::converse;
use crate::files::{best, game, moves, perft, play, shipped, variant};

/// A column and a row, from 0.
type Point = (i32, i32);

fn name((column, row): Point) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

fn point(name: &str) -> Point {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
}

fn points(names: &str) -> BTreeSet<Point> {
    names.split(' ').map(point).collect()
}

/// The length of the longest run of `stones` through `at`, along any of `steps`.
fn longest_run(stones: &BTreeSet<Point>, at: Point, steps: &[Point]) -> usize {
    let run = |x, y| (1..).take_while(|n| stones.contains(&(at.0 + n * x, at.1 + n * y))).count();
    steps.iter().map(|&(x, y)| 1 + run(x, y) + run(-x, -y)).max().unwrap()
}

fn counts<const N: usize>(game: &mut Zrf) -> [u32; N] {
    std::array::from_fn(|depth| perft(game, depth as u8 + 1))
}

#[test]
fn published_counts() {
    assert_eq!(counts(&mut game(shipped("CHESS"))), [20, 400, 8_902, 197_281]);
    assert_eq!(counts(&mut game(shipped("REVERSI"))), [4, 12, 56, 244, 1_396, 8_200, 55_092]);
    assert_eq!(counts(&mut game(shipped("PEGS"))), [4, 12, 60, 400, 2_960, 24_600]);
}

#[test]
fn chess_agrees_with_the_chess_program() {
    let (mut game, mut random) = (game(shipped("CHESS")), fastrand::Rng::with_seed(3));
    let (mut mates, mut specials) = (0, 0);
    for _ in 0..12 {
        let mut native = Box::new(Chess::BLANK);
        converse(&mut *native, "");
        game.restart();
        while game.outcome().is_none() && native.outcome().is_none() {
            assert_eq!(perft(&mut *game, 1), perft(&mut *native, 1));
            let legal = moves(&mut game);
            // Some thought keeps the games short, and ends them in mate.
            let turn = match random.bool() {
                true => random.choice(legal).unwrap(),
                false => best(&mut *game, 3, 150, &mut Random::new(1)),
            };
            specials += u32::from(turn.contains('=') || ["e1-g1", "e8-g8"].contains(&&*turn));
            play(&mut *game, [turn.as_str()]);
            play(&mut *native, [turn.replace(['-', '='], "").to_lowercase().as_str()]);
        }
        if let Some(Outcome::Win(_)) = native.outcome() {
            assert_eq!(game.outcome(), native.outcome());
            mates += 1;
        }
    }
    assert!(mates >= 3 && specials >= 1, "{mates} {specials}");
}

#[test]
fn gomoku_ends_with_the_first_five() {
    let mut random = fastrand::Rng::with_seed(1);
    for (number, side) in [(0, 15), (1, 19)].repeat(3) {
        let mut game = variant(shipped("GOMOKU"), number);
        let mut free: Vec<Point> = (0..side * side).map(|at| (at % side, at / side)).collect();
        random.shuffle(&mut free);
        let mut stones = [BTreeSet::new(), BTreeSet::new()];
        while game.outcome().is_none() {
            assert_eq!(perft(&mut *game, 1) as usize, free.len());
            let (mover, at) = (game.turn(), free.pop().unwrap());
            play(&mut *game, [name(at).as_str()]);
            stones[mover.index()].insert(at);
            let run = longest_run(&stones[mover.index()], at, &[(0, 1), (1, 0), (1, 1), (1, -1)]);
            assert_eq!(game.outcome(), (run >= 5).then_some(Outcome::Win(mover)));
        }
    }
}

#[test]
fn three_in_a_line_put_a_player_out_and_four_win() {
    let (mut game, mut random) = (game(shipped("THREE")), fastrand::Rng::with_seed(1));
    let mut fours = 0;
    for _ in 0..100 {
        game.restart();
        let all = (0..81).map(|at| (at % 9, at / 9));
        let mut free: Vec<Point> =
            all.filter(|(row, cell): &Point| (row - cell).abs() < 5).collect();
        random.shuffle(&mut free);
        let (mut stones, mut playing) = (vec![BTreeSet::new(); 3], vec![0, 1, 2]);
        while playing.len() > 1 && !free.is_empty() {
            assert_eq!(perft(&mut *game, 1) as usize, free.len());
            let (mover, at) = (playing.remove(0), free.pop().unwrap());
            assert_eq!((game.outcome(), game.seat()), (None, Some(mover)));
            play(&mut *game, [name(at).as_str()]);
            stones[usize::from(mover)].insert(at);
            match longest_run(&stones[usize::from(mover)], at, &[(0, 1), (1, 0), (1, 1)]) {
                4.. => (playing, fours) = (vec![mover], fours + 1),
                3 => {}
                _ => playing.push(mover),
            }
        }
        match game.outcome().unwrap() {
            Outcome::Win(side) => assert_eq!([game.seat_of(side)], playing[..]),
            Outcome::Draw => assert!(playing.len() > 1),
        }
    }
    assert!(fours > 5);
}

#[test]
fn brandubh_agrees_with_a_direct_generator() {
    const STEPS: [Point; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
    let (mut game, mut random) = (game(shipped("TAFL")), fastrand::Rng::with_seed(1));
    let (forts, mut wins) = (points("a1 a7 g1 g7 d4"), [0; 2]);
    for _ in 0..40 {
        game.restart();
        let (mut own, mut other) = (points("d1 d2 d6 d7 a4 b4 f4 g4"), points("d3 d4 d5 c4 e4"));
        let mut king = point("d4");
        while game.outcome().is_none() {
            let is_empty = |own: &BTreeSet<_>, other: &BTreeSet<_>, at: &Point| {
                (0..7).contains(&at.0)
                    && (0..7).contains(&at.1)
                    && !own.contains(at)
                    && !other.contains(at)
            };
            let mut legal = Vec::new();
            for (&from, (x, y)) in own.iter().flat_map(|from| STEPS.map(|step| (from, step))) {
                let ray = (1..).map(|n| (from.0 + n * x, from.1 + n * y));
                let ray = ray.take_while(|at| is_empty(&own, &other, at));
                legal.extend(
                    ray.filter(|to| from == king || !forts.contains(to)).map(|to| (from, to)),
                );
            }
            let mut names: Vec<_> =
                legal.iter().map(|&(from, to)| name(from) + "-" + &name(to)).collect();
            let (mover, chosen) = (game.turn(), random.usize(..legal.len()));
            let (turn, (from, to)) = (names[chosen].clone(), legal[chosen]);
            names.sort();
            assert_eq!(moves(&mut game), names);
            play(&mut *game, [turn.as_str()]);
            own.remove(&from);
            own.insert(to);
            king = if from == king { to } else { king };
            for (x, y) in STEPS {
                let beyond = (to.0 + 2 * x, to.1 + 2 * y);
                if own.contains(&beyond)
                    || forts.contains(&beyond) && is_empty(&own, &other, &beyond)
                {
                    other.remove(&(to.0 + x, to.1 + y));
                }
            }
            let has_escaped = forts.contains(&king) && king != point("d4");
            if has_escaped || !own.contains(&king) && !other.contains(&king) || other.is_empty() {
                assert_eq!(game.outcome(), Some(Outcome::Win(mover)));
                wins[mover.index()] += 1;
            }
            (own, other) = (other, own);
        }
    }
    assert!(wins[0] > 0 && wins[1] > 0 && wins[0] + wins[1] >= 38, "{wins:?}");
}

const MILLS: &str = "a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1,\
    a7 a4 a1,b6 b4 b2,c5 c4 c3,d7 d6 d5,d3 d2 d1,e5 e4 e3,f6 f4 f2,g7 g4 g1";

type Men = BTreeSet<&'static str>;

/// Each turn of nine men's morris, as the men of both sides after it.
fn morris_turns(own: &Men, other: &Men, is_placing: bool) -> Vec<(String, Men, Men)> {
    let mills: Vec<Vec<_>> = MILLS.split(',').map(|mill| mill.split(' ').collect()).collect();
    let is_in_mill = |men: &Men, man| {
        mills.iter().any(|mill| mill.contains(&man) && mill.iter().all(|at| men.contains(at)))
    };
    let are_neighbours = |one, two| {
        mills
            .iter()
            .flat_map(|mill| mill.windows(2))
            .any(|pair| pair == [one, two] || pair == [two, one])
    };
    let mut victims: Vec<_> = other.iter().filter(|man| !is_in_mill(other, **man)).collect();
    if victims.is_empty() {
        victims.extend(other);
    }
    let origins: Vec<_> =
        if is_placing { vec![None] } else { own.iter().copied().map(Some).collect() };
    let (free, mut turns) =
        (&(&mills.concat().into_iter().collect::<Men>() - own) - other, Vec::new());
    for (from, to) in origins.iter().flat_map(|&from| free.iter().map(move |&to| (from, to))) {
        if from.is_some_and(|from| own.len() > 3 && !are_neighbours(from, to)) {
            continue;
        }
        let after: Men = own.iter().copied().filter(|&man| Some(man) != from).chain([to]).collect();
        let turn = from.map_or(to.into(), |from| format!("{from}-{to}"));
        if is_in_mill(&after, to) {
            let take = |&&victim| {
                (format!("{turn},{victim}"), after.clone(), other - &Men::from([victim]))
            };
            turns.extend(victims.iter().map(take));
        } else {
            turns.push((turn, after, other.clone()));
        }
    }
    turns
}

#[test]
fn morris_agrees_with_a_direct_generator() {
    let (mut game, mut random) = (game(shipped("MORRIS")), fastrand::Rng::with_seed(1));
    let mut wins = 0;
    for _ in 0..8 {
        game.restart();
        let (mut own, mut other) = (Men::new(), Men::new());
        for ply in 0..300 {
            let turns = morris_turns(&own, &other, ply < 18);
            if turns.is_empty() || ply >= 18 && own.len() < 3 {
                let winner = if ply % 2 == 0 { Side::Second } else { Side::First };
                assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
                wins += 1;
            }
            if game.outcome().is_some() {
                break;
            }
            assert_eq!(perft(&mut *game, 1) as usize, turns.len(), "{own:?} {other:?}");
            let turn;
            (turn, other, own) = random.choice(turns).unwrap();
            play(&mut *game, [turn.as_str()]);
        }
    }
    assert!(wins >= 4, "{wins}");
}

#[test]
fn the_solver_solves_each_peg_solitaire_and_knows_a_hopeless_one() {
    for number in 0..3 {
        let mut game = variant(shipped("PEGS"), number);
        while game.outcome().is_none() {
            let turn = best(&mut *game, 3, 300_000, &mut Random::new(1));
            play(&mut *game, [turn.as_str()]);
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Side::First)), "{number}");
    }
    let answers = converse(&mut *variant(shipped("PEGS"), 1), "force\nd4-d2\nhint");
    assert_eq!(answers.last().unwrap(), "there is no solution from here");
}
