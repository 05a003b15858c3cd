//! The common commands, natively.

use pilota_programs::games::search::{Clock, NodeBudget};

use crate::dialogue::{Desk, converse};
use crate::nim::Nim;

fn answers(input: &str) -> Vec<String> {
    converse(&mut Nim::new(10), input)
}

#[test]
fn the_computer_answers_until_the_game_is_over() {
    assert_eq!(
        answers("2\n1\n1\n1\ngo\nthink 1"),
        [
            "move 2",
            "move 2",
            "move 2",
            "over: south",
            "error: the game is over",
            "error: the game is over",
            "error: the game is over"
        ]
    );
}

#[test]
fn force_silences_the_computer_until_go() {
    assert_eq!(
        answers("force\n1\n1\nshow\ngo\n1\nreset\nshow\n2"),
        ["8 sticks", "move 2", "move 2", "10 sticks", "move 2"]
    );
}

#[test]
fn the_computer_waits_after_position_and_undo_and_answers_either_side() {
    assert_eq!(
        answers("position 1\nshow\n1\nundo\nshow\n1"),
        ["9 sticks", "move 2", "8 sticks", "move 1"]
    );
}

#[test]
fn redo_follows_the_moves_taken_back_until_another_is_played() {
    assert_eq!(
        answers("force\nundo\n1\n2\n2\nundo\nundo\n2\nredo\nshow\nundo\nundo\n1\nredo\nshow"),
        [
            "error: there is no move to take back",
            "5 sticks",
            "error: there is no move to play again",
            "8 sticks"
        ]
    );
}

#[test]
fn redoing_the_last_move_ends_the_game_again() {
    assert_eq!(converse(&mut Nim::new(2), "2\nundo\nredo"), ["over: north", "over: north"]);
}

#[test]
fn each_side_can_have_its_own_level() {
    assert_eq!(
        converse(&mut Nim::new(6), "player 1 timid\nplayer 2 2\ngo"),
        ["move 1", "move 2", "move 1", "move 2", "over: south"]
    );
    assert_eq!(answers("level 1\n2\nLEVEL Patient\n2"), ["move 1", "move 2"]);
}

#[test]
fn every_wrong_line_gets_one_reason_and_changes_nothing() {
    let long = "1 ".repeat(600);
    let wrong = [
        "3",
        "jump",
        "1 1",
        "undo 2",
        "perft",
        "perft x",
        "perft 21",
        "think",
        "think -1",
        "think 1.",
        "level 0",
        "level 3",
        "player 3",
        "player 1 9",
        "position 1 3",
        "save",
        "load",
        "load none",
        &long,
    ];
    for line in wrong {
        let output = answers(&format!("force\n2\n{line}\nshow\nundo\nshow"));
        assert!(output[0].starts_with("error: "), "{line}: {output:?}");
        assert_eq!(output[1..], ["8 sticks", "10 sticks"], "{line}");
    }
    assert_eq!(answers("position 1 3"), ["error: move 2 (3): take 1 or 2"]);
}

#[test]
fn case_and_blanks_do_not_matter() {
    assert_eq!(answers("FORCE\r\n\r\n \t2 \r\nPerft   3\r\nquit\r\nshow"), ["perft 3 8"]);
}

#[test]
fn think_keeps_to_its_time_when_the_clock_wraps() {
    for (line, ticks) in [("think 10", 182), ("think 0.5", 9), ("think 0", 1)] {
        let start = 65_530;
        let mut desk = Desk::default();
        (desk.nodes, desk.nodes_per_tick) = (start, 1);
        assert_eq!(desk.converse(&mut Nim::new(10), line), ["best 1"]);
        assert!((ticks.max(2) - 2..=ticks).contains(&(desk.nodes - start)), "{line}");
    }
}

#[test]
fn a_node_budget_counts_what_it_is_told() {
    let mut budget = NodeBudget::new(1000);
    assert!(!budget.must_stop(400));
    assert_eq!(budget.percent_used(), 40);
    assert!(budget.must_stop(600));
}

#[test]
fn help_names_the_rules_the_commands_and_the_levels() {
    let help = answers("help").join("\n");
    for word in ["sticks", "undo", "position", "2 Patient"] {
        assert!(help.contains(word), "{word}");
    }
}

#[test]
fn a_game_past_the_limit_is_stopped_and_can_still_be_saved() {
    let mut desk = Desk::default();
    let output =
        desk.converse(&mut Nim::new(5000), format!("force\n{}save a\nshow", "1\n".repeat(2500)));
    assert_eq!(output[0], "error: the game is too long to go on");
    assert_eq!(desk.converse(&mut Nim::new(3), "load a\nshow").last(), output.last());
}

#[test]
fn random_commands_keep_the_list_and_the_position_in_step() {
    let lines = [
        "1",
        "2",
        "2",
        "3",
        "undo",
        "redo",
        "go",
        "force",
        "reset",
        "position 1 2",
        "position 2 x",
        "save a",
        "load a",
        "load b",
        "hint",
        "player 1",
        "player 2",
        "level 1",
    ];
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..200 {
        let input: Vec<_> = (0..40).map(|_| lines[random.usize(..lines.len())]).collect();
        let input = format!("{}\nsave last\nshow", input.join("\n"));
        let mut desk = Desk::default();
        let shown = desk.converse(&mut Nim::new(20), &input).pop();
        assert_eq!(desk.converse(&mut Nim::new(3), "load last\nshow").pop(), shown, "{input}");
    }
}
