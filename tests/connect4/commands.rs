//! The dialogue: the original's commands, sizes, positions and refusals.

use crate::dialogue::Desk;
use crate::{answers, new_game};

#[test]
fn every_spelling_of_a_move_plays_it() {
    let expected = answers("force\n3\nshow");
    assert_eq!(expected[7], "  .  .  X  .  .  .  .  .");
    for spelling in ["go 3", "g 3", "go to 3", "goto 3", "move 3", "move to 3", " GO\t To  03 "] {
        assert_eq!(answers(&format!("force\n{spelling}\nshow")), expected, "{spelling}");
    }
}

#[test]
fn every_spelling_shows_the_board_or_leaves() {
    let board = ["  .  .  .  .", "  .  .  .  .", "  .  O  .  .", "  .  X  X  .", "  1  2  3  4"];
    for spelling in ["show", "show board", "board", "pos", "Show  BOARD"] {
        let said = answers(&format!("size 4 4\nposition 223\n{spelling}"));
        assert_eq!(said[..5], board, "{spelling}");
        assert_eq!(said[5], "X is red, O is yellow; yellow to move");
    }
    for spelling in ["quit", "exit", "end", "BYE"] {
        assert_eq!(answers(&format!("perft 1\n{spelling}\nperft 2")), ["perft 1 8"]);
    }
}

#[test]
fn a_wrong_line_gets_its_reason_and_costs_no_turn() {
    let start = "size 7 6\nposition 111111";
    let board = answers(&format!("{start}\nshow"));
    for (line, reason) in [
        ("jump", "no column number or command"),
        ("4 5", "no column number or command"),
        ("-1", "no column number or command"),
        ("0", "no such column"),
        ("8", "no such column"),
        ("260", "no such column"),
        ("1", "column is full"),
        ("go to", "number of a column"),
        ("move", "number of a column"),
        ("g quit", "number of a column"),
        ("bye now", "bye takes no value"),
        ("show me", "show takes no value"),
        ("set colour 2", "the settings are"),
        ("set win_deep", "depth from 0 to 20"),
        ("set nolose_deep 21", "depth from 0 to 20"),
        ("set random_factor 1", "factor from 2"),
        ("size", "from 4 to 12"),
        ("size 3 6", "from 4 to 12"),
        ("size 7 13", "from 4 to 12"),
        ("size 263 6", "from 4 to 12"),
        ("size 7 6 5", "from 4 to 12"),
        ("position 448", "move 3 (8): the board has no such column"),
        ("position 2222222", "move 7 (2): that column is full"),
        ("position 12121212", "move 8 (2): the game is over"),
        (&format!("position {}", "1".repeat(900)), "move 7 (1): that column is full"),
        ("solve soon", "seconds"),
    ] {
        let said = answers(&format!("{start}\n{line}\nshow"));
        assert!(said[0].starts_with("error: ") && said[0].contains(reason), "{line}: {said:?}");
        assert_eq!(said[1..], board, "{line}");
    }
}

#[test]
fn sizes_can_be_written_in_several_ways() {
    for size in ["5 4", "5x4", "5 X 4"] {
        assert_eq!(answers(&format!("size {size}\nperft 5")), ["perft 5 3120"], "{size}");
    }
    assert_eq!(answers("size 5\nperft 6"), ["perft 6 15620"]);
}

#[test]
fn positions_are_digits_on_narrow_boards_and_words_on_wide_ones() {
    assert_eq!(answers("position 4 4 55\nshow"), answers("force\n4\n4\n5\n5\nshow"));
    let said = answers("size 12 4\nposition 12 12 11 11 10 10\nsolve 1\ngo");
    assert_eq!(said, ["score 21", "move 9", "over: red"]);
}

#[test]
fn reset_keeps_size_and_settings() {
    let said = answers(
        "size 5 4\nset win_deep 1\nset molose_deep 4\nset RANDOM_FACTOR 9\nreset\nset\nperft 1",
    );
    assert_eq!(said, ["level Classic: win_deep 1, nolose_deep 4, random_factor 9", "perft 1 5"]);
}

#[test]
fn a_full_board_is_a_draw() {
    let said = answers("size 4 4\nposition 121221213434434\n3\nsolve 1\nundo\nperft 1");
    assert_eq!(said, ["over: draw", "error: the game is over", "perft 1 1"]);
}

#[test]
fn a_saved_game_brings_its_size_back() {
    let mut desk = Desk::default();
    let saved = desk.converse(&mut *new_game(0), "size 11 5\nposition 11 1 10\nsave a\nshow");
    assert_eq!(desk.converse(&mut *new_game(0), "load a\nshow")[1..], saved[1..]);
}

#[test]
fn random_words_never_break_the_game() {
    let words = "go to g move set win_deep random_factor size position solve think undo redo reset \
                 show board force level 0 1 2 4 4 7 12 4455 x 99999 .";
    let words: Vec<&str> = words.split(' ').collect();
    let mut rng = fastrand::Rng::with_seed(10);
    let mut line =
        || Vec::from_iter((0..rng.u8(1..4)).map(|_| words[rng.usize(..words.len())])).join(" ");
    let lines: Vec<String> =
        (0..3000).map(|_| line()).filter(|line| !line.contains("deep 12")).collect();
    let mut desk = Desk::default();
    desk.nodes_per_tick = 1;
    let said = desk.converse(&mut *new_game(0), lines.join("\n") + "\nsize 7 6\nperft 3");
    assert_eq!(said.last().unwrap(), "perft 3 343");
}
