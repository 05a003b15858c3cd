//! The game's own commands.

use crate::dialogue::{Desk, converse};
use crate::{answers, game};
use pilota_programs::games::goat::Goat;

#[test]
fn every_allowed_start_has_its_known_result() {
    for start in [15, 24, 26, 35, 44, 46, 55, 64, 66, 75, 84, 86] {
        let with_pass = if start <= 55 { "result draw" } else { "result goat" };
        let results = answers(&format!("start {start};solve 1;pass off;solve 1"));
        assert_eq!(results, [with_pass, "result goat"], "{start}");
    }
}

#[test]
fn the_rule_and_the_start_outlast_a_reset() {
    let shown = answers("force;pass off;start 24;35;position 11 13 15 17 55 goat;reset;show");
    assert_eq!(shown.last().unwrap(), "pass off 91 93 97 99 24 goat 11");
}

#[test]
fn the_computer_answers_with_the_only_move_that_holds() {
    assert_eq!(answers("64"), ["move 93-84"]);
    assert_eq!(answers("force;66;think 1;go"), ["best 97-86", "move 97-86"]);
}

#[test]
fn bad_values_are_refused_and_change_nothing() {
    for (line, reason) in [
        ("start 45", "start on 15, 24"),
        ("puzzle 4", "the puzzles are"),
        ("pass maybe", "say pass on or pass off"),
        ("solve soon", "give the time"),
        ("position 91 93 97 55 goat", "give four wolves"),
        ("position 91 93 97 99 55", "give four wolves"),
        ("position 91 93 97 99 45 goat", "pieces stand on"),
        ("position 91 93 97 347 55 goat", "pieces stand on"),
        ("position pass off 91 93 97 55 55 goat", "two pieces"),
        ("position 91 93 97 99 55 goat 10", "the goat's previous step"),
    ] {
        let shown = answers(&format!("force;64;show;{line};show"));
        assert!(shown[11].starts_with(&format!("error: {reason}")), "{line}: {}", shown[11]);
        assert_eq!(shown[..11], shown[12..]);
    }
}

#[test]
fn a_saved_game_keeps_its_rule_and_pobeditels_memory() {
    let mut desk = Desk::default();
    let lines = "force\nposition pass off 91 93 97 99 55 goat 9\n44\n93-84\nsave A\nshow";
    let saved = desk.converse(&mut game(), lines);
    let loaded = desk.converse(&mut game(), "load A\nshow\nundo\nundo\nlevel 2\ngo");
    assert_eq!(loaded[1..12], saved[1..]);
    assert_eq!(loaded[12..], ["move 66"]);
}

#[test]
fn only_perfect_play_needs_the_table() {
    let (mut game, missing) =
        (Goat::NEW, "error: perfect play needs a sound GOAT.TBL beside the program");
    let said = converse(&mut game, "solve 1\ngo\nlevel 2\ngo");
    assert_eq!(said, ["error: GOAT.TBL: The file was not found", missing, missing, "move 64"]);
}
