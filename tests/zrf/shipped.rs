//! Our own rules files, each against an independent count.

use pilota::base::Random;
use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};
use pilota_tests::table;

use crate::dialogue::converse;
use crate::files::{SHIPPED, game, load, moves, perft, play, random_game, shipped, variant};

/// Calls `visit` on every position of every game.
pub fn walk(game: &mut Zrf, visit: &mut impl FnMut(&mut Zrf) -> bool) {
    if visit(game) {
        for turn in moves(game) {
            play(game, [turn.as_str()]);
            walk(game, visit);
            assert!(game.take_back());
        }
    }
}

#[test]
fn every_game_of_every_file_plays_to_its_end() {
    for name in SHIPPED {
        for number in 0..load(shipped(name), None).games {
            let mut game = variant(shipped(name), number);
            for seed in 0..20 {
                random_game(&mut game, &mut Random::new(seed), 2000).expect("no fault");
                assert!(game.outcome().is_some(), "{name} {number}");
            }
        }
    }
}

#[test]
fn noughts_and_crosses_has_255168_games() {
    let (mut game, mut ends) = (game(shipped("NOUGHTS")), [0; 3]);
    walk(&mut game, &mut |game| {
        match game.outcome() {
            Some(Outcome::Win(side)) => ends[side.index()] += 1,
            Some(Outcome::Draw) => ends[2] += 1,
            None => return true,
        }
        false
    });
    assert_eq!((ends, ends.iter().sum()), ([131_184, 77_904, 46_080], 255_168));
}

#[test]
fn draughts_has_the_published_counts() {
    let mut game = game(shipped("DRAUGHTS"));
    let counts = [7, 49, 302, 1_469, 7_361, 36_768, 179_740, 845_931];
    assert!((1..=8).map(|depth| perft(&mut *game, depth)).eq(counts));
}

#[test]
fn connect_four_has_the_counts_of_the_table() {
    let mut game = game(shipped("CONNECT4"));
    let row = table("connect4-perft.tsv").into_iter().find(|row| row[..2] == ["7", "6"]);
    assert!(
        (1..=8).map(|depth| perft(&mut *game, depth).to_string()).eq(row.unwrap()[2..10].to_vec())
    );
}

#[test]
fn hexapawn_has_the_positions_and_moves_of_the_table() {
    let (mut game, rows) = (game(shipped("HEXAPAWN")), table("hexapawn_states.tsv"));
    let mut met = std::collections::HashSet::new();
    walk(&mut game, &mut |game| {
        if game.outcome().is_some() {
            assert_eq!(game.outcome(), Some(Outcome::Win(game.turn().other())));
            return false;
        }
        let shown = converse(game, "show");
        let board =
            shown[..3].iter().map(|row| row[1..].replace(' ', "")).collect::<Vec<_>>().join("/");
        let side = if game.turn() == Side::First { "white" } else { "black" };
        let row =
            rows.iter().find(|row| row[0] == board && row[1] == side).expect("a known position");
        let mut legal: Vec<_> = row[4].split(' ').collect();
        legal.sort();
        assert!(moves(game).iter().map(|turn| turn.replace('-', "")).eq(legal), "{board}");
        met.insert(row);
        true
    });
    assert_eq!(met.len(), rows.len());
}

/// Breakthrough's moves, worked out on bitboards. White is `own` when `is_white`.
fn breakthrough_moves(own: u64, other: u64, is_white: bool) -> Vec<(u32, u32)> {
    let mut moves = Vec::new();
    for from in (0..64u32).filter(|square| own >> square & 1 == 1) {
        let rank = if is_white { from / 8 + 1 } else { from / 8 - 1 };
        for file in (from % 8).saturating_sub(1)..=(from % 8 + 1).min(7) {
            let blockers = if file == from % 8 { own | other } else { own };
            if blockers >> (rank * 8 + file) & 1 == 0 {
                moves.push((from, rank * 8 + file));
            }
        }
    }
    moves
}

#[test]
fn breakthrough_agrees_with_a_direct_generator() {
    let mut game = game(shipped("BREAKTHR"));
    assert_eq!([1, 2, 3].map(|depth| perft(&mut *game, depth)), [22, 484, 11_132]);
    let square = |square: u32| format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1);
    let name = |&(from, to): &(u32, u32)| format!("{}-{}", square(from), square(to));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        game.restart();
        let (mut own, mut other) = (0xFFFF_u64, 0xFFFF_u64 << 48);
        while game.outcome().is_none() {
            let mover = game.turn();
            let legal = breakthrough_moves(own, other, mover == Side::First);
            let mut names: Vec<_> = legal.iter().map(name).collect();
            names.sort();
            assert_eq!(moves(&mut game), names);
            let (from, to) = legal[random.usize(..legal.len())];
            play(&mut *game, [name(&(from, to)).as_str()]);
            (own, other) = (other & !(1 << to), own ^ (1 << from | 1 << to));
            let has_won = !(8..56).contains(&to) || own == 0;
            assert_eq!(game.outcome(), has_won.then_some(Outcome::Win(mover)));
        }
    }
}
