//! The words that the famous games need: attacks, attributes, changes, counts, players and includes.

use pilota::base::Random;
use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};

use crate::dialogue::converse;
use crate::files::{Texts, best, game, load, load_from, moves, perft, play, shipped, small};
use crate::language::board;

const SETUP: &str = "(White (Man b2) (King a2)) (Black (Man b3) (King c2))";
const STEPS: &str = "(moves ((verify (not-friend? n)) n add) ((verify (not-friend? s)) s add)
    ((verify (not-friend? e)) e add) ((verify (not-friend? w)) w add))";

fn listed(game: &mut Zrf) -> String {
    moves(game).join(" ")
}

#[test]
fn instructions_leave_these_boards() {
    for (block, expected) in [
        ("s add-copy", "..../.m../KMk./.M.."),
        ("s (add-copy King)", "..../.m../KMk./.K.."),
        ("n flip back s add", "..../.M../K.k./.M.."),
        ("(flip w) s add", "..../.m../k.k./.M.."),
        ("(change-owner e) s add", "..../.m../K.K./.M.."),
        ("(change-type King n) s add", "..../.k../K.k./.M.."),
        ("w (change-type Man) e s add", "..../.m../M.k./.M.."),
    ] {
        let mut game = game(small(&format!("(moves ({block}))"), SETUP, ""));
        let before = board(&mut game);
        let turn = listed(&mut game);
        play(&mut *game, [turn.as_str()]);
        assert_eq!(board(&mut game), expected, "{block}");
        assert!(game.take_back());
        assert_eq!(board(&mut game), before);
    }
}

#[test]
fn tests_choose_these_moves() {
    for (blocks, expected) in [
        ("(s (set-position-flag seen true) e (verify (position-flag? seen w)) add)", "b2-c1"),
        ("(s (set-position-flag seen true) e (verify (position-flag? seen)) add) (s add)", "b2-b1"),
        ("(s mark e (verify (marked? w)) (verify not-marked?) add)", "b2-c1"),
        ("(c3 (verify adjacent-to-enemy?) add) (d4 (verify adjacent-to-enemy?) add)", "b2-c3"),
        ("(n (verify not-neutral?) add) (e (verify neutral?) add)", "b2-b3"),
    ] {
        assert_eq!(
            listed(&mut game(small(&format!("(moves {blocks})"), SETUP, ""))),
            expected,
            "{blocks}"
        );
    }
}

#[test]
fn an_attribute_goes_with_its_piece_and_comes_back_with_undo() {
    let man = "(attribute fresh? true) (moves (n (set-attribute fresh? false) add) \
        ((verify fresh?) e add))";
    let mut game = game(small(man, "(White (Man a1)) (Black (Man d4))", "(pass-turn true)"));
    play(&mut *game, ["a1-b1", "pass"]);
    assert_eq!(listed(&mut game), "b1-b2 b1-c1 pass");
    play(&mut *game, ["b1-b2", "d4-d3"]);
    assert_eq!(listed(&mut game), "b2-b3 pass");
    assert!(game.take_back() && game.take_back());
    assert_eq!(listed(&mut game), "b1-b2 b1-c1 pass");
}

#[test]
fn attacks_and_defences_are_those_of_the_move_blocks() {
    let wary = |test| {
        let man =
            format!("(moves (n (verify enemy?) add) (e (verify empty?) (verify {test}) add))");
        listed(&mut game(small(&man, "(White (Man a1 a2 c2 d1)) (Black (Man b3))", "")))
    };
    assert_eq!(wary("attacked?"), "a2-b2");
    assert_eq!(wary("not-attacked?"), "a1-b1 c2-d2");
    assert_eq!(wary("defended?"), "c2-d2");
}

#[test]
fn checkmate_rules_out_moves_and_ends_the_game() {
    let mut game = game(shipped("CHESS"));
    play(&mut *game, "e2-e4 f7-f6 d1-h5".split(' '));
    assert_eq!(listed(&mut game), "g7-g6");
    game.restart();
    play(&mut *game, "f2-f3 e7-e5 g2-g4".split(' '));
    assert_eq!(best(&mut *game, 3, 3000, &mut Random::new(1)), "d8-h4");
    play(&mut *game, ["d8-h4"]);
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::Second)));
}

#[test]
fn counting_decides_a_game() {
    let rest = "(count-condition (total-piece-count 3))";
    for (setup, outcome) in [
        ("(White (Man b2 a1)) (Black (Man b3 d4))", Outcome::Win(Side::First)),
        ("(White (Man b2)) (Black (Man b3 d4 d1))", Outcome::Win(Side::Second)),
    ] {
        let mut game = game(small(STEPS, setup, rest));
        play(&mut *game, ["b2-b3"]);
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn a_recycled_piece_can_be_dropped_again() {
    let man = "(moves (n add)) (drops (d1 add))";
    for (option, expected) in [("false", "a4-a3"), ("true", "a4-a3 d1")] {
        let rest = format!("(option \"recycle captures\" {option})");
        let mut game = game(small(man, "(White (Man b2)) (Black (Man b3 a4))", &rest));
        play(&mut *game, ["b2-b3"]);
        assert_eq!(listed(&mut game), expected);
    }
}

#[test]
fn a_player_moves_for_a_neutral_one() {
    let text = small("(moves (e add))", "(White (Man a1)) (Black (Man a4)) (Rock (Man a2))", "")
        .replace(
            "(players White Black) (turn-order White Black)",
            "(players White Black Rock) (turn-order White (White Rock) Black)",
        );
    let mut game = game(text);
    for (seat, turn) in [(0, "a1-b1"), (0, "a2-b2"), (1, "a4-b4")] {
        assert_eq!((game.seats(), game.seat(), &*listed(&mut game)), (2, Some(seat), turn));
        play(&mut *game, [turn]);
    }
}

/// A die puts a rock on c1 or c2, so only the third row is safe.
const DICE: &str = r#"(game (players You ?Die) (turn-order You ?Die)
(board (grid (dimensions ("a/b/c/d" (9 0)) ("4/3/2/1" (0 9))) (directions (n 0 -1) (s 0 1) (e 1 0)))
  (zone (name fall) (players ?Die) (positions c1 c2)) (zone (name home) (players You) (positions c1 c2 c3)))
(piece (name Man) (moves (e (verify empty?) add) 
  ((verify (position? a2)) n e add) ((verify (position? a2)) s e add)))
(piece (name Rock) (drops (fall (verify empty?) add)))
(board-setup (You (Man a2)) (?Die (Rock off 9)))
(win-condition (You) (absolute-config Man (home))) (loss-condition (You) stalemated))"#;

#[test]
fn chance_moves_by_itself_and_the_computer_does_not_count_on_it() {
    let mut game = game(DICE);
    assert_eq!((game.seats(), &*listed(&mut game)), (1, "a2-b1 a2-b2 a2-b3"));
    let mut falls = std::collections::BTreeSet::new();
    for seed in 0..20 {
        game.restart();
        let mut random = Random::new(seed);
        assert_eq!(best(&mut *game, 3, 2000, &mut random), "a2-b3");
        play(&mut *game, ["a2-b3"]);
        assert_eq!(game.seat(), None);
        falls.insert(best(&mut *game, 3, 2000, &mut random));
    }
    assert!(falls.iter().eq(["c1", "c2"]));
}

#[test]
fn of_three_players_each_takes_a_win_and_blocks_the_next() {
    let mut game = game(shipped("THREE"));
    // Black threatens e3, between e1 e2 and e4.
    play(&mut *game, "a1 e1 i9 a5 e2 i5 c7 e4 g3".split(' '));
    assert_eq!(best(&mut *game, 3, 2000, &mut Random::new(1)), "e3");
    play(&mut *game, ["b1"]);
    assert_eq!(best(&mut *game, 3, 2000, &mut Random::new(1)), "e3");
}

#[test]
fn names_may_be_long() {
    let text = shipped("NOUGHTS")
        .replace("a/b/c", "the-very-left-/the-middle-of-the-/the-very-right-")
        .replace("3/2/1", "topmost-row/second-row/lowest-row")
        .replace("Mark", "A-mark-with-a-name-of-many-more-letters-than-anyone-needs");
    let turns = ["topmost", "second", "lowest"].map(|row| format!("the-very-left-{row}-row"));
    let input = format!(
        "force\n{}\nthe-middle-of-the-second-row\n{}\nthe-very-right-second-row\n{}",
        turns[0], turns[1], turns[2]
    );
    assert_eq!(converse(&mut *game(text), input), ["over: x"]);
}

#[test]
fn includes_are_read_and_their_faults_are_named() {
    let text = shipped("NOUGHTS");
    let (macros, rules) = text.split_at(text.find("(game").unwrap());
    let main = format!("(include \"A.INC\")\n{rules}");
    let with = |a: &str, b: &str| {
        load_from(
            &mut Texts::new(main.as_bytes(), &[("A.INC", a.as_bytes()), ("B.INC", b.as_bytes())]),
            None,
        )
    };
    assert_eq!(perft(&mut *with("(include \"b.inc\")", macros).game.unwrap(), 6), 54_720);
    for (a, b, expected) in [
        (
            "\n(include \"C.INC\")",
            "",
            "A.INC, line 2: error: cannot read the included file \"C.INC\"",
        ),
        (
            "(include \"B.INC\")",
            "(include \"A.INC\")",
            "B.INC, line 1: error: \"A.INC\" includes itself",
        ),
        (
            "(include \"B.INC\")",
            "\n\n(define three (flop))",
            "B.INC, line 3: error: unknown or unsupported word \"flop\"",
        ),
    ] {
        assert_eq!(with(a, b).report[0], expected);
    }
}

#[test]
fn an_engine_line_matters_only_without_rules() {
    let text = shipped("NOUGHTS").replace("(players", "(engine \"Fast.dll\") (players");
    assert_eq!(perft(&mut *game(&text), 2), 72);
    let report = load(text.replace("(drops ((verify empty?) add))", ""), None).report;
    assert!(report[0].ends_with("the plug-in \"Fast.dll\", which cannot be run"), "{report:?}");
}
