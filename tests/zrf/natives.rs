//! Our rules files, move for move against the games that are written in Rust.

use pilota::base::{Random, Text};
use pilota_programs::games::amoeba::Amoeba;
use pilota_programs::games::connect4::Connect4;
use pilota_programs::games::goat::Goat;
use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;

use crate::amoeba;
use crate::dialogue::converse;
use crate::files::{game, perft, play, shipped};

/// Plays random games in both, with `translate` from our turns to the native game's.
fn compare(ours: &mut Zrf, native: &mut impl Rules, translate: impl Fn(&str) -> String) {
    let mut random = Random::new(1);
    for _ in 0..30 {
        ours.restart();
        native.restart();
        while ours.outcome().is_none() {
            assert_eq!(
                [1, 2].map(|depth| perft(ours, depth)),
                [1, 2].map(|depth| perft(native, depth))
            );
            let mut turn = Text::<20>::new();
            assert!(ours.play_at_random(&mut random, &mut turn));
            play(native, [translate(str::from_utf8(&turn).expect("ASCII")).as_str()]);
            assert_eq!(ours.outcome(), native.outcome());
        }
    }
}

#[test]
fn amoeba_in_every_listing() {
    for mut ours in amoeba::games() {
        let mut native = Amoeba::BLANK;
        compare(&mut ours, native.prepare(), str::to_owned);
    }
}

#[test]
fn connect_four() {
    let column = |square: &str| (square.as_bytes()[0] - b'a' + 1).to_string();
    let mut native = Connect4::BLANK;
    assert_eq!(converse(native.prepare(), "size 7 6"), [""; 0]);
    compare(&mut game(shipped("CONNECT4")), &mut native, column);
}

#[test]
fn wolves_and_goat() {
    let mut native = Box::new(Goat::NEW);
    native.read_start(b"pass off 91 93 97 99 55 goat").unwrap();
    compare(&mut game(shipped("WOLVES")), &mut *native, str::to_owned);
}
