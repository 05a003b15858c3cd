//! MELOLE's own commands and files, natively.

use crate::dialogue::{Desk, converse};
use crate::{INITIAL, PERFECT, flags, fresh};

fn answers(input: &str) -> Vec<String> {
    converse(&mut fresh(), input)
}

#[test]
fn both_games_speak_the_common_dialogue() {
    assert_eq!(
        answers("think 1\nperft 4\nposition 2 3 1\nshow\nforce\n3\n3\n2"),
        [
            "best 2",
            "perft 4 80",
            "left 5, first 3, second 3",
            "error: there are not so many counters left",
            "over: second"
        ]
    );
    assert_eq!(
        answers("force\nhexapawn\nperft 2\nC1C2\nb3c2\nshow\nb1c2\na3a2"),
        ["perft 2 10", "B.B", "..B", "WW.", "over: black"]
    );
}

#[test]
fn training_ends_unbeatable_in_the_winning_seat_only() {
    assert_eq!(
        answers("train 500 perfect first\ntrain 20 second perfect\nhexapawn\ntrain 1"),
        [
            "trained: 500 games, 19 lost; as first MELOLE is unbeatable",
            "trained: 20 games, 20 lost; as second MELOLE can never be unbeatable",
            "trained: 1 games, 1 lost; as black MELOLE can still be beaten"
        ]
    );
}

#[test]
fn it_learns_from_played_games_and_says_when_it_is_unbeatable() {
    let output = answers(&format!("player 2 perfect\n{}", "reset\ngo\n".repeat(200)));
    let count = |line: &str| output.iter().filter(|said| *said == line).count();
    assert_eq!((count("over: second"), count("MELOLE has become unbeatable")), (19, 1));
}

#[test]
fn learning_can_be_switched_off_and_undone() {
    for input in ["learn off\ntrain 99", "learn\nplayer 2 3\ngo\nreset\ngo", "train 99\nforget"] {
        let mut desk = Desk::default();
        desk.converse(&mut fresh(), format!("{input}\nkeep a"));
        assert_eq!(desk.files["A.STR"], flags(INITIAL), "{input}");
    }
}

#[test]
fn a_small_table_loads_into_a_larger_count() {
    let mut desk = Desk::default();
    desk.files.insert("A.STR".into(), flags(PERFECT));
    let output =
        desk.converse(&mut fresh(), "count 13\ntrain 99\nrecall a\nsave b.str\ncount 11\nlist");
    assert_eq!(desk.files["B.STR"], flags(&format!("{PERFECT}111111111111")));
    assert_eq!(output.last().unwrap(), "as first MELOLE is unbeatable");
}

#[test]
fn keeping_a_smaller_count_loses_nothing_learnt_with_a_larger() {
    let mut desk = Desk::default();
    desk.converse(&mut fresh(), "count 21\nbox 20-odd 3\ncount 5\nkeep a");
    assert!(desk.files["A.STR"].ends_with(&[0, 0, 1]));
    assert_eq!(desk.files["A.STR"].len(), 20 * 6);
}

#[test]
fn impossible_takes_in_a_file_are_dropped() {
    let mut desk = Desk::default();
    desk.files.insert("A.STR".into(), vec![1; 66]);
    desk.converse(&mut fresh(), "load a.str\nkeep b");
    assert_eq!(desk.files["B.STR"], flags(INITIAL));
}

#[test]
fn a_foreign_file_leaves_the_boxes_alone() {
    for file in [vec![], vec![1; 65], vec![b'1'; 66], vec![1; 600], vec![0; 60_000]] {
        let mut desk = Desk::default();
        desk.files.extend([
            ("A.STR".into(), flags(PERFECT)),
            ("B.STR".into(), file.clone()),
            ("B.HXP".into(), file),
        ]);
        let output = desk.converse(&mut fresh(), "recall a\nrecall b\nrecall b.hxp\nkeep c");
        assert!(
            output[1..3].iter().all(|line| line.starts_with("error: that is no")),
            "{output:?}"
        );
        assert_eq!(desk.files["C.STR"], flags(PERFECT));
    }
}

#[test]
fn hexapawns_boxes_survive_a_file() {
    let mut desk = Desk::default();
    desk.converse(&mut fresh(), "hexapawn\ntrain 3000\nkeep a");
    let output = desk.converse(&mut fresh(), "hexapawn\nrecall a\nlist");
    assert_eq!(output.last().unwrap(), "as black MELOLE is unbeatable");
}

#[test]
fn every_line_of_the_list_can_be_entered_by_hand() {
    for game in ["evens 99", "hexapawn"] {
        let trained = answers(&format!("{game}\ntrain 300\nlist"));
        let boxes = &trained[1..trained.len() - 2];
        let entries: String = boxes.iter().map(|line| format!("box {line}\n")).collect();
        assert_eq!(&answers(&format!("{game}\n{entries}list"))[..boxes.len()], boxes);
    }
}

#[test]
fn wrong_commands_change_nothing() {
    let before = answers("position 2\nshow\nlist");
    for line in [
        "count",
        "count 10",
        "count 1",
        "count 101",
        "evens x",
        "hexapawn 3",
        "train",
        "train 0",
        "train 9 well",
        "box",
        "box 12-odd 1",
        "box 1-odd 2",
        "learn maybe",
        "keep",
        "recall none",
    ] {
        let output = answers(&format!("position 2\n{line}\nshow\nlist"));
        assert!(output[0].starts_with("error: "), "{line}");
        assert_eq!(output[1..], before, "{line}");
    }
}
