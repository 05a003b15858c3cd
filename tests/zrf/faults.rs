//! Every fault names its cause and points at its place.

use pilota::base::Text;
use pilota_programs::games::shell::Rules;

use crate::dialogue::converse;
use crate::files::{describe, game, load, perft, shipped, small};

const SETUP: &str = "(White (Man b2)) (Black (Man b3))";

/// Loads `text`, in which `^` stands before the place at fault, and expects one message there.
fn check(text: &str, message: &str) {
    let loaded = load(text.replace('^', ""), None);
    assert_eq!(
        loaded.game.is_some(),
        message.starts_with("warning"),
        "{text}\n{:?}",
        loaded.report
    );
    let Some((before, after)) = text.split_once('^') else {
        return assert_eq!(loaded.report, [format!("G.ZRF: {message}")]);
    };
    let line = before.matches('\n').count() + 1;
    assert_eq!(loaded.report[0], format!("G.ZRF, line {line}: {message}"), "{text}");
    let [_, shown, caret] = &loaded.report[..] else { panic!("{:?}", loaded.report) };
    assert!(
        caret.trim() == "^" && after.starts_with(&shown[caret.len() - 1..]),
        "{:?}",
        loaded.report
    );
}

#[test]
fn faults_in_move_blocks() {
    for (block, message) in [
        ("n (verify (^taken? n)) add", "unknown or unsupported word \"taken?\""),
        ("n ^flop add", "unknown or unsupported word \"flop\""),
        ("n (change-type ^Queen) add", "\"Queen\" is not a piece"),
        ("(go ^home)", "unknown or unsupported word \"home\""),
        ("^north add", "unknown or unsupported word \"north\""),
        ("n (add ^Queen)", "\"Queen\" is not a piece"),
        ("(verify (in-zone? ^near))", "\"near\" is not a zone"),
        ("(opposite ^up)", "\"up\" is not a direction"),
        ("^verify empty?", "expected ( before \"verify\""),
        ("(verify empty? ^friend?)", "\"friend?\" is not expected here"),
        ("(verify^)", "\")\" is not expected here"),
        ("n ^else s", "\"else\" is not expected here"),
        ("^$1 add", "the macro was given no \"$1\""),
        ("(^while empty? add)", "this while never ends"),
        ("(^while true n s)", "this while never ends"),
    ] {
        check(&small(&format!("(moves ({block}))"), SETUP, ""), &format!("error: {message}"));
    }
}

#[test]
fn faults_in_clauses() {
    for (clause, message) in [
        ("(loss-condition (White) (checkmated ^Queen))", "error: \"Queen\" is not a piece"),
        ("(^end-condition stalemated)", "error: unknown or unsupported word \"end-condition\""),
        ("(option \"recycle promotions\" ^yes)", "error: \"yes\" is not expected here"),
        (
            "(piece (name Die) (attribute face ^6))",
            "warning: \"6\" is neither true nor false, and counts as false",
        ),
        ("(option ^\"ko\" true)", "warning: unknown option \"ko\" has no effect"),
        ("(win-condition (^Red) stalemated)", "error: \"Red\" is not a player"),
        ("(win-condition (White) (pieces-remaining ^x))", "error: expected a number, not \"x\""),
        ("(win-condition (White) (absolute-config Man (^z9)))", "error: \"z9\" is not a square"),
        ("(title ^Chess)", "error: expected a string, not \"Chess\""),
        ("(title ^\"Chess)", "error: this string is never closed"),
        ("(^board)", "error: \"board\" is given twice"),
        ("^stray", "error: expected ( before \"stray\""),
    ] {
        check(&small("", SETUP, clause), message);
    }
    let text = small("", SETUP, "");
    let crowd = text.replacen("players White Black)", "players White Black C D E F G ^H)", 1);
    check(&crowd, "error: more than 7 players");
    check(
        &text.replace("White", "?A").replace("Black", "?B"),
        "error: a game needs a player who is not random",
    );
    check(
        &format!("(include ^\"x.inc\") {text}"),
        "error: cannot read the included file \"x.inc\"",
    );
    check(
        &format!("(define hop n ^$2 add)\n{}", small("(moves ((hop e)))", SETUP, "")),
        "warning: the macro was given no \"$2\", so that is left out",
    );
    let plug_in = "error: the rules are in the plug-in \"Axiom.dll\", which cannot be run";
    check(&small("", SETUP, "(engine ^\"Axiom.dll\")"), plug_in);
    check(&format!("{text}\n^)"), "warning: spare ) skipped");
    check(&format!("^{}", &text[..text.len() - 1]), "error: this ( is never closed");
    check("(^game (players A B))", "error: the game needs players, a board and a piece");
    check("; nothing", "error: the file has no (game ...)");
    check("MZ\0\0\x03\0", "error: not a text file");
}

#[test]
fn runaway_macros_and_nesting_are_refused() {
    let with = |macros: &str, block: &str| {
        macros.to_owned() + &small(&format!("(moves ({block}))"), SETUP, "")
    };
    check(&with("(define a n (^a))\n", "(a)"), "error: macro \"a\" calls itself");
    let message = |text: String| {
        load(text, None).report[0].split_once("error: ").expect("an error").1.to_owned()
    };
    assert!(
        message(with("(define a (b)) (define b (if empty? (a)))", "(a)")).ends_with("calls itself")
    );
    assert!(message(with("(define a ($1 $1))", "(a a)")).ends_with("calls itself"));
    for last in ["", "n"] {
        let doubling: String =
            (0..40).map(|n| format!("(define m{n} (m{0}) (m{0}))", n + 1)).collect();
        assert_eq!(
            message(with(&format!("{doubling} (define m40 {last})"), "(m0)")),
            "the rules are too long"
        );
    }
    assert_eq!(
        message(with("", &("(if empty? ".repeat(500) + &")".repeat(500)))),
        "nested too deeply"
    );
    assert_eq!(message("(".repeat(100_000)), "nested too deeply");
    assert_eq!(message(with("", &"x".repeat(77))), "a word has at most 76 letters");
    for huge in [" ".repeat(300_000), "a ".repeat(50_000)] {
        assert!(message(huge).starts_with("too large"));
    }
}

/// A game on a square board with so many piece types, each of which steps east.
fn large(size: u8, pieces: u8) -> String {
    let labels = |name: fn(u8) -> String| (0..size).map(name).collect::<Vec<_>>().join("/");
    let (files, ranks) = (labels(|n| char::from(b'a' + n).into()), labels(|n| (n + 1).to_string()));
    let types: String =
        (0..pieces).map(|n| format!("(piece (name P{n}) (moves (e add)))")).collect();
    let setup: String = (0..pieces)
        .map(|n| format!("(P{n} {}{})", char::from(b'a' + n / 20), n % 20 + 1))
        .collect();
    format!(
        "(game (players A B) (board (grid (dimensions (\"{files}\" (9 0)) (\"{ranks}\" (0 9)))
         (directions (e 1 0)))) {types} (board-setup (A {setup})))"
    )
}

#[test]
fn the_stated_limits_hold() {
    assert_eq!(perft(&mut *game(large(22, 127)), 1), 127);
    assert!(load(large(23, 1), None).report[0].ends_with("error: more than 511 squares"));
    assert!(load(large(22, 128), None).report[0].contains("error: more than 255 piece types"));
}

#[test]
fn a_fault_in_play_refuses_the_move_and_keeps_the_game() {
    for (blocks, message) in [
        ("(e add) ((verify (last-to? c2)) (while true n s))", "this while never ends"),
        (
            "(move-type a) (e (add-partial b)) (move-type b) ((verify last-to?) (add-partial b))",
            "a turn has more than 24 parts",
        ),
    ] {
        let text = small(&format!("(moves {blocks})"), SETUP, "");
        let mut game = game(&text);
        let before = converse(&mut *game, "show");
        let mut answers = converse(&mut *game, "b2-c2\nperft 2\nshow");
        answers.retain(|line| !line.ends_with(message));
        assert_eq!(answers[..2], ["error: the rules file has a fault"; 2]);
        assert_eq!(answers[2..], before);
        assert!(game.play(b"b2-c2", &mut Text::<20>::new()).is_err());
        assert_eq!(
            describe(text.as_bytes(), game.fault)[0],
            format!("G.ZRF, line 6: error: {message}")
        );
    }
}

#[test]
fn a_long_line_is_shown_around_its_fault() {
    let text = shipped("NOUGHTS")
        .replace("(draw-condition", &format!("{}(^drawn", "(version 1)".repeat(40)));
    check(&text, "error: unknown or unsupported word \"drawn\"");
}
