//! The dialogue: notation, set-ups and refusals.

use crate::dialogue::Desk;
use crate::{answers, new_game};

const CORNER: &str = "......./......./......./......./......./W....../B...... w";

#[test]
fn shows_the_grid_and_the_position() {
    let said = answers("force\nA2\nb1\nshow");
    assert_eq!(said[6..9], ["3  > W . . . . . . <", "2  > B . . . . . . <", "1    ^ ^ ^ ^ ^ ^ ^"]);
    assert_eq!(said[10], CORNER);
    assert_eq!(answers(&format!("position  {}\nshow", CORNER.to_lowercase())), said);
}

#[test]
fn a_wrong_line_gets_its_reason_and_costs_no_turn() {
    let start = "position W....../B....../W....../B....../W....../B....../W...... b";
    let board = answers(&format!("{start}\nshow"));
    for (line, reason) in [
        ("b1", "is full"),
        ("b9", "is full"),
        ("a1", "stones enter at"),
        ("e5", "stones enter at"),
        ("j5", "stones enter at"),
        ("e10", "no entry"),
        ("push", "no entry"),
        ("position", "7 rows"),
        (&format!("position {}", &CORNER[8..]), "7 rows"),
        (&format!("position ......./{CORNER}"), "7 rows"),
        (&format!("position .{CORNER}"), "7 rows"),
        (&format!("position {}", CORNER.replace('W', "X")), "W, B or a dot"),
        (&format!("position {}", &CORNER[..55]), "side to move"),
        (&format!("position {CORNER} w"), "side to move"),
    ] {
        let said = answers(&format!("{start}\n{line}\nshow"));
        assert!(said[0].starts_with("error: ") && said[0].contains(reason), "{line}: {said:?}");
        assert_eq!(said[1..], board, "{line}");
    }
}

#[test]
fn a_set_up_is_saved_with_its_moves_and_reset_empties_the_field() {
    let mut desk = Desk::default();
    let saved = desk.converse(&mut *new_game(0), format!("position {CORNER}\ne1\nsave a\nshow"));
    assert_eq!(desk.converse(&mut *new_game(0), "load a\nshow")[1..], saved[2..]);
    let undone = desk.converse(&mut *new_game(0), "load a\nundo\nundo\nshow");
    assert_eq!(undone.last().unwrap(), CORNER);
    assert_eq!(desk.converse(&mut *new_game(0), "load a\nreset\nshow")[1..], answers("show"));
}

#[test]
fn a_set_up_that_is_over_has_no_moves() {
    let said = answers(&format!("position {}\nperft 1\nthink 1", CORNER.replace("W...", "WWWW")));
    assert_eq!(said, ["perft 1 0", "error: the game is over"]);
}

#[test]
fn damaged_positions_are_refused_or_read_back() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let mut text = CORNER.as_bytes().to_vec();
        for _ in 0..rng.u8(1..4) {
            text[rng.usize(..CORNER.len())] = rng.choice(*b"WWBB./ x").unwrap();
        }
        let text = String::from_utf8(text).unwrap();
        let said = answers(&format!("position {text}\nshow"));
        assert!(said[0].starts_with("error: ") || said[10].eq_ignore_ascii_case(&text), "{text}");
    }
}
