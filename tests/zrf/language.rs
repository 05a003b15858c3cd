//! What each word of the language does.

use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};

use crate::dialogue::converse;
use crate::files::{game, load, moves, perft, play, small, variant};

const SETUP: &str = "(White (Man b2) (King a2)) (Black (Man b3) (King c2))";
const STEPS: &str = "(moves (n add) (s add) (e add) (w add))";
const WHITE: Option<Outcome> = Some(Outcome::Win(Side::First));
const BLACK: Option<Outcome> = Some(Outcome::Win(Side::Second));

/// The four ranks from the top, parted by slashes.
pub fn board(game: &mut Zrf) -> String {
    let rows = converse(game, "show");
    rows[..4].iter().map(|row| row[1..].replace(' ', "")).collect::<Vec<_>>().join("/")
}

#[test]
fn instructions_make_these_moves() {
    for (blocks, expected) in [
        ("(n add n add n add)", "b2-b3 b2-b4"),
        ("(d4 add) (w w add)", "b2-d4"),
        ("((opposite n) add)", "b2-b1"),
        ("(n mark e e back n add)", "b2-b4"),
        ("(n e back s add)", "b2-b1"),
        ("(s to n n add add)", "b2-b1 b2-b3"),
        ("(s to n n (go to) e add (go from) n add)", "b2-b1 b2-b3"),
        ("(w from n add)", "a2-a3"),
        ("((while (on-board? e) e) add)", "b2-d2"),
        ("(n (if empty? e else w) add)", "b2-a3"),
        ("(s (if empty? e else w) add)", "b2-c1"),
        ("(s (if enemy? e) add)", "b2-b1"),
        ("(s add) (s e w add)", "b2-b1"),
        ("(s (add Man King))", "b2-b1 b2-b1=K"),
        ("(s add) (n capture s s add)", "b2-b1 b2-b1/2"),
        (
            "((set-flag f (enemy? n)) (set-flag g false) (if (flag? f) s) (if (flag? g) e) add)",
            "b2-b1",
        ),
    ] {
        let mut game = game(small(&format!("(moves {blocks})"), SETUP, ""));
        assert_eq!(moves(&mut game).join(" "), expected, "{blocks}");
    }
}

#[test]
fn tests_hold_or_fail() {
    let holding = "friend? (friend? w) (enemy? n) (empty? s) (empty? d4) (not-empty? (opposite s)) \
        (piece? King e) (piece? Man) (in-zone? far a4) (not-in-zone? far a1) on-board? \
        (position? b2) not-last-from? (not-last-to? n) true (and) (not (not friend?)) \
        (or empty? (and friend? (or enemy? (empty? s))))";
    let tests = |text: &str| {
        let mut depth = 0;
        let is_gap = move |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            letter == ' ' && depth == 0
        };
        text.split(is_gap).map(String::from).collect::<Vec<_>>()
    };
    for test in tests(holding) {
        for (test, holds) in [(test.clone(), true), (format!("(not {test})"), false)] {
            for block in [format!("(verify {test}) s add"), format!("(if {test} s add)")] {
                let mut game = game(small(&format!("(moves ({block}))"), SETUP, ""));
                assert_eq!(perft(&mut *game, 1), holds.into(), "{block}");
            }
        }
    }
}

#[test]
fn every_test_fails_off_the_board() {
    let tests = "(empty? s) (friend? s) (enemy? s) (on-board? s) (piece? Man s) (in-zone? far s) \
        (last-from? s) (last-to? s)";
    let mut game = game(small(&format!("(moves (s (verify (not (or {tests}))) add))"), SETUP, ""));
    assert_eq!(moves(&mut game), ["b2-b1"]);
}

#[test]
fn moves_change_the_board_and_are_taken_back() {
    for (block, turn, after) in [
        ("n add", "b2-b3", "..../.M../K.k./...."),
        ("(capture e) s add", "b2-b1", "..../.m../K.../.M.."),
        ("n capture add", "b2-b3", "..../..../K.k./...."),
        ("capture add", "b2-b2", "..../.m../K.k./...."),
        ("(add King)", "b2-b2", "..../.m../KKk./...."),
        ("create (create Black King d4) s add", "b2-b1", "...k/.m../KMk./.M.."),
        ("e cascade from w add", "b2-c2", "..../.m../KkM./...."),
        ("e cascade e add", "b2-c2", "..../.m../K.Mk/...."),
    ] {
        let mut game = game(small(&format!("(moves ({block}))"), SETUP, ""));
        play(&mut *game, [turn]);
        assert_eq!(board(&mut game), after, "{block}");
        assert!(game.take_back());
        assert_eq!(board(&mut game), "..../.m../KMk./....", "{block}");
    }
}

#[test]
fn symmetry_turns_directions_and_their_opposites() {
    let mut game =
        game(small("(moves ((opposite n) add) ((verify (last-from? n)) e add))", SETUP, ""));
    play(&mut *game, ["b2-b1"]);
    assert_eq!(moves(&mut game), ["b3-b4", "b3-c3"]);
}

#[test]
fn drops_need_a_reserve_and_may_be_restricted() {
    let mut game =
        game(small("(drops (far add) (d1 add))", "(White (Man off 1)) (Black (Man off 2))", ""));
    assert_eq!(moves(&mut game), ["a4", "b4", "d1"]);
    play(&mut *game, ["a4"]);
    assert_eq!(moves(&mut game), ["a1", "b1", "d1"]);
    play(&mut *game, ["a1"]);
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn goals_end_the_game() {
    for (condition, turn, outcome) in [
        ("win-condition (White) (absolute-config Man (b1))", "b2-b1", WHITE),
        ("win-condition (White) (absolute-config Man (b1 a2))", "b2-b1", None),
        ("win-condition (White) (absolute-config Man King (b1 a2))", "b2-b1", WHITE),
        ("win-condition (Black) (absolute-config (opponent Man) (far))", "b2-b1", BLACK),
        ("win-condition (White) (absolute-config (not (any-owner Man)) (b2))", "b2-b1", WHITE),
        (
            "win-condition (White) (relative-config Man n (not Man) n (opponent Man))",
            "b2-b1",
            WHITE,
        ),
        (
            "win-condition (Black) (relative-config Man n (not King) n (any-owner Man))",
            "b2-b1",
            BLACK,
        ),
        ("win-condition (White) (relative-config Man n Man)", "b2-b1", None),
        ("loss-condition (White Black) (pieces-remaining 1)", "b2-b3", WHITE),
        ("loss-condition (White Black) (pieces-remaining 0 King)", "b2-a2", BLACK),
        ("loss-condition (Black) (captured King)", "b2-c2", WHITE),
        ("loss-condition (Black) (captured King)", "b2-b3", None),
        ("loss-condition (White Black) stalemated", "b2-b3", WHITE),
        ("win-condition (White Black) stalemated", "b2-b3", BLACK),
        ("loss-condition (White) stalemated", "b2-b3", Some(Outcome::Draw)),
        (
            "draw-condition (White) (and (pieces-remaining 2) (not (pieces-remaining 0 Man)))",
            "b2-b1",
            Some(Outcome::Draw),
        ),
        // Of two players the one who moved counts first, and of two conditions the first.
        ("loss-condition (Black White) (pieces-remaining 2)", "b2-b1", BLACK),
        (
            "win-condition (Black) (pieces-remaining 2)) (win-condition (White) (pieces-remaining 2)",
            "b2-b1",
            BLACK,
        ),
    ] {
        let mut game = game(small(STEPS, SETUP, &format!("({condition})")));
        play(&mut *game, [turn]);
        let is_stuck = turn == "b2-b3" && outcome.is_none();
        assert_eq!(
            game.outcome(),
            if is_stuck { Some(Outcome::Draw) } else { outcome },
            "{condition}"
        );
    }
}

#[test]
fn the_third_time_is_a_repetition() {
    for (condition, outcome) in
        [("", Some(Outcome::Draw)), ("(loss-condition (White Black) repetition)", WHITE)]
    {
        let mut game = game(small(STEPS, SETUP, condition));
        for turn in ["b2-b1", "b3-b4", "b1-b2", "b4-b3"].repeat(2) {
            assert_eq!(game.outcome(), None);
            play(&mut *game, [turn]);
        }
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn a_board_of_positions_and_links() {
    let mut game = game(
        "(game (players A B) (piece (name P) (moves (next add) (far add) ((opposite next) add)))
         (board (links next (top left) (left right) (right top)) (links far (top gone) (top hub))
           (positions (top 20 0 30 10) (left 0 40 10 50) (right 40 40 50 50) (hub 20 20 30 30)
             (gone 0 0 0 0))
           (kill-positions gone) (unlink (top right)))
         (board-setup (A (P top))))",
    );
    assert_eq!(moves(&mut game), ["top-hub", "top-left"]);
    assert_eq!(
        converse(&mut *game, "show")[..3],
        ["       top:A", "       hub:.", "left:.        right:."]
    );
}

#[test]
fn macros_nest_paste_and_stand_anywhere() {
    let macros = "(define both ($1 $2) ($1 $3)) (define walk (twice $1) add) (define twice $1 $1)
        (define block ((walk $1))) (define at $2$1) (define call (place-$1)) (define place-x (at 1 c))
        (define whole $1)";
    let game_text = small("(moves (both block n e) ((call x) add))", SETUP, "");
    let mut game = game(format!("(whole {game_text}) {macros}"));
    assert_eq!(moves(&mut game), ["b2-b4", "b2-c1", "b2-d2"]);
}

#[test]
fn variants_replace_what_they_name() {
    let main = small(
        STEPS,
        SETUP,
        "(title \"Main\") (pass-turn true) (win-condition (White) (captured King))",
    );
    let text = format!(
        "(variant (title \"Before\") (piece (name Man) (moves (s add)))) {main} (variant (title \"-\"))
         (variant (option \"Pass Turn\" false) (loss-condition (Black) (pieces-remaining 9)))"
    );
    assert_eq!(load(&text, None).games, 3);
    assert_eq!(moves(&mut load(&text, None).game.expect("the main game")).len(), 5);
    assert_eq!(moves(&mut variant(&text, 0)), ["b2-b1", "pass"]);
    let mut last = variant(&text, 2);
    assert_eq!(moves(&mut last).len(), 4);
    play(&mut *last, ["b2-a2"]);
    assert_eq!(last.outcome(), None);
}

#[test]
fn the_description_is_the_help() {
    let text = small(
        "(help \"walks\")",
        SETUP,
        "(title \"T\") (description \"One\n   two.\\\\Three; (four).\")",
    );
    let help = converse(&mut *game(text), "help");
    assert_eq!(
        help[..8],
        ["T", "", "One two.", "", "Three; (four).", "", "M  Man: walks", "K  King"]
    );
}
