//! Saved games, natively.

use crate::dialogue::Desk;
use crate::nim::Nim;

const SAVED: &str = "Pilota NIM 1\r\nstart 20\r\nplayers 0 1\r\n2 1 1 1 \r\nend\r\n";

/// Loads `file` into a game of 10 sticks with two gone, then shows that and one move earlier.
fn load(file: impl Into<Vec<u8>>) -> Vec<String> {
    let mut desk = Desk::default();
    desk.files.insert("A.SAV".into(), file.into());
    desk.converse(&mut Nim::new(10), "force\n2\nload a\nshow\nundo\nshow")
}

#[test]
fn a_saved_game_is_plain_text_and_brings_back_its_players() {
    let mut desk = Desk::default();
    desk.converse(&mut Nim::new(20), "level 1\n2\n1\nsave \"a\"");
    assert_eq!(String::from_utf8_lossy(&desk.files["A.SAV"]), SAVED);
    assert_eq!(desk.converse(&mut Nim::new(3), "load a.sav\n1"), ["loaded a.sav", "move 1"]);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let utf16 = format!("\u{feff}{SAVED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edited = [
        SAVED.replace("\r\n", "\n"),
        SAVED.replace("\r\n", "\r"),
        SAVED.replace("\r\n", " \t\r\n\r\n  "),
        SAVED.replace(' ', "\u{a0}"),
        SAVED.replace("2 1 1 1", "2 # bold\n1\n1\n1"),
        SAVED.to_uppercase(),
        SAVED.trim_end().to_owned(),
        format!("\u{feff}# Tuesday's game\n\n{SAVED}\x1a"),
    ];
    for file in edited.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(load(file.clone()), ["loaded a.SAV", "15 sticks", "16 sticks"], "{file:?}");
    }
}

#[test]
fn a_damaged_or_foreign_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (String::new(), "that file is not a saved game"),
        (SAVED.replace("NIM", "GOAT"), "that file belongs to another game"),
        (SAVED.replace("NIM 1", "NIM 2"), "that file is from another version"),
        (SAVED.replace("start 20", ""), "that file lacks its start line"),
        (SAVED.replace("20", "many"), "give the number of sticks"),
        (SAVED.replace("0 1", "0 7"), "there is no such level; help lists them"),
        (SAVED.replace("2 1 1", "2 1 7"), "move 3 (7): take 1 or 2"),
        (SAVED.replace("20", "3"), "move 3 (1): the game is over"),
        (SAVED.replace("end", ""), "that file is cut short: it lacks its end line"),
        (SAVED.replace("end", &" ".repeat(9000)), "that file is too long"),
    ] {
        assert_eq!(load(file), [&format!("error: {cause}"), "8 sticks", "10 sticks"]);
    }
}

#[test]
fn no_mangled_file_costs_the_game_in_hand() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..2000 {
        let mut file = SAVED.as_bytes()[..random.usize(30..=SAVED.len())].to_vec();
        let at = random.usize(..file.len());
        file[at] = random.u8(..);
        let output = load(file);
        assert!(output[0] == "loaded a.SAV" || output[1..] == ["8 sticks", "10 sticks"]);
    }
}

#[test]
fn a_file_that_cannot_be_written_is_reported() {
    let said = Desk::default().converse(&mut Nim::new(10), "save gone\\a");
    assert_eq!(said, ["error: gone\\a.SAV: The directory was not found"]);
}
