//! Moves, ends and notation.

use crate::{answers, random_position};
use pilota::base::Text;
use pilota_programs::games::goat::board::{SQUARES, is_playing};
use pilota_programs::games::goat::position::{GOAT, Move, Position};

#[test]
fn the_board_has_the_squares_whose_digits_have_an_even_sum() {
    let is_even = |n: &u8| !n.is_multiple_of(10) && (n / 10 + n % 10).is_multiple_of(2);
    assert_eq!((11..100).filter(is_even).collect::<Vec<_>>(), SQUARES);
}

#[test]
fn moves_are_those_of_the_geometry_and_survive_as_text() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let position = random_position(&mut rng);
        let movers = if position.turn == GOAT { &[position.goat][..] } else { &position.wolves };
        let mut expected = Vec::new();
        for (from, to) in movers.iter().flat_map(|&from| SQUARES.map(|to| (from, to))) {
            let is_diagonal =
                (from / 10).abs_diff(to / 10) == 1 && (from % 10).abs_diff(to % 10) == 1;
            let is_free = to != position.goat && !position.wolves.contains(&to);
            if is_diagonal && is_free && (position.turn == GOAT || to < from) {
                expected.push(Move { from, to });
            }
        }
        expected.extend((position.turn != GOAT && position.may_pass).then_some(Move::PASS));
        assert_eq!(position.moves().len(), expected.len(), "{position:?}");
        for legal in expected {
            let mut text = Text::<60>::new();
            position.write_move(legal, &mut text);
            assert_eq!(position.read_move(&text), Ok(legal));
            let next = position.after(legal);
            next.write(text.clear());
            assert_eq!(Position::read(&text, !next.may_pass), Ok(next));
        }
    }
}

#[test]
fn whatever_is_read_is_legal() {
    let mut rng = fastrand::Rng::with_seed(2);
    let words =
        ["91", "93", "84", "64", "55", "19", "0", "347", "70000", "-", "pass", "on", "goat", "é"];
    let mut accepted = 0;
    for _ in 0..20_000 {
        let words: Vec<_> = (0..rng.usize(..8)).map(|_| rng.choice(words).unwrap()).collect();
        let (text, position) =
            (words.join(rng.choice(["", " "]).unwrap()), random_position(&mut rng));
        if let Ok(read) = position.read_move(text.as_bytes()) {
            assert!(position.moves().contains(&read), "{text}");
            accepted += 1;
        }
        if let Ok(read) = Position::read(format!("{text} goat").as_bytes(), true) {
            assert!(
                read.wolves.iter().all(|&wolf| is_playing(wolf) && wolf != read.goat),
                "{text}"
            );
        }
    }
    assert!(accepted > 50);
}

#[test]
fn a_move_can_be_typed_in_several_ways() {
    for typed in ["93-84", "93 84", "9384", "93 - 84", "84"] {
        let shown = answers(&format!("force;55-64;{typed};show"));
        assert_eq!(shown.last().unwrap(), "pass on 91 84 97 99 64 goat 9", "{typed}");
    }
}

#[test]
fn a_wrong_move_gets_its_reason_and_costs_no_turn() {
    for (lines, reason) in [
        ("65", "the goat goes one step diagonally"),
        ("pass", "the goat may not pass"),
        ("93-84", "it is the goat's turn"),
        ("64;82", "two wolves can go there: say which"),
        ("64;95-84", "no wolf stands on the first square"),
        ("64;93-75", "a wolf goes one step diagonally, down the board"),
        ("64;93-82;75;91-82", "that square is taken"),
        ("pass off;64;pass", "the wolves may not pass in this game"),
        ("e2e4", "type a move such as 64, 93-84 or pass; help lists the commands"),
    ] {
        let (before, wrong) = lines.rsplit_once(';').unwrap_or(("", lines));
        let shown = answers(&format!("force;{before};show;{wrong};show"));
        assert_eq!(shown[11], format!("error: {reason}"));
        assert_eq!(shown[..11], shown[12..]);
    }
}

#[test]
fn each_way_to_end() {
    for (lines, result) in [
        ("start 84;95", "over: goat"),
        ("position 33 93 97 99 11 wolves;33-22", "over: wolves"),
        ("position pass off 11 13 15 17 55 goat;64", "over: goat"),
        ("64;resign", "over: goat"),
        ("64;pass;55;pass;64;pass;55;pass", "over: draw"),
    ] {
        assert_eq!(answers(&format!("force;{lines};66")), [result, "error: the game is over"]);
    }
}

#[test]
fn a_wolfs_step_and_undo_both_reset_the_count_of_repetitions() {
    assert_eq!(answers("force;64;pass;55;pass;64;pass;55;99-88;64;pass;55;pass"), [""; 0]);
    assert_eq!(answers("force;64;pass;55;pass;64;pass;55;pass;undo;pass"), ["over: draw"; 2]);
}

#[test]
fn perft_counts_the_pass_only_where_it_is_allowed() {
    // The wolves have six steps at first, and the goat is too far away to prevent one.
    let counts = ["perft 1 4", "perft 2 28", "perft 3 112", "perft 2 24"];
    assert_eq!(answers("perft 1;perft 2;perft 3;pass off;perft 2"), counts);
}
