//! Turns of several parts, the options that shape them, and their text.

use pilota::base::Random;
use pilota_programs::games::Outcome;
use pilota_programs::games::shell::Rules;

use crate::dialogue::{Desk, converse};
use crate::files::{game, moves, perft, play, random_game, shipped, small, variant};
use crate::language::board;

/// White's man on a1 can jump to c1 and stop, or to a3 and on to c3 and then c1.
fn jumps(options: &str) -> String {
    let jump = "(define jump ($1 (verify enemy?) capture $1 (verify empty?) (add-partial jumps)))";
    let man =
        "(moves (move-type steps) (n e add) (move-type jumps) (jump n) (jump s) (jump e) (jump w))";
    let setup = "(White (Man a1 d2)) (Black (Man a2 b3))";
    format!("{jump} {}", small(man, setup, options))
}

#[test]
fn a_turn_counts_once_and_goes_on_while_it_can() {
    let mut game = game(jumps(""));
    assert_eq!((moves(&mut game), perft(&mut *game, 1)), (vec!["a1-a3".into(), "a1-b2".into()], 2));
    play(&mut *game, ["a1-a3"]);
    assert_eq!(board(&mut game), "..../..M./...M/....");
}

#[test]
fn priorities_put_one_move_type_first() {
    assert_eq!(moves(&mut game(jumps("(move-priorities jumps steps)"))), ["a1-a3"]);
    assert_eq!(moves(&mut game(jumps("(move-priorities steps)"))), ["a1-b2"]);
}

#[test]
fn maximal_captures_count_whole_turns() {
    let text = jumps("(option \"maximal captures\" true)").replace("(Man a2 b3)", "(Man a2 b3 d3)");
    assert_eq!(moves(&mut game(&text)), ["a1-a3"]);
    assert_eq!(moves(&mut game(text.replace("a2 b3 d3", "a2 d3"))), ["a1-a3", "d2-d4"]);
}

#[test]
fn with_pass_partial_a_turn_may_stop() {
    let mut game = game(jumps("(option \"pass partial\" true)"));
    assert_eq!(perft(&mut *game, 1), 3);
    for turn in ["a1-a3", "a1-a3,pass"] {
        play(&mut *game, [turn]);
        assert_eq!(board(&mut game), "..../Mm../...M/....");
        game.restart();
    }
}

#[test]
fn a_forced_pass_by_both_is_a_stalemate() {
    let mut game =
        game(small("(moves (n add))", "(White (Man a4)) (Black (Man d2))", "(pass-turn forced)"));
    play(&mut *game, ["pass"]);
    assert_eq!(moves(&mut game), ["d2-d1"]);
    play(&mut *game, ["d2-d1", "pass"]);
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_turn_order_may_name_move_types_and_repeat() {
    let text = small(
        "(moves (move-type up) (n add) (move-type aside) (e add))",
        "(White (Man a1)) (Black (Man a4))",
        "",
    );
    let mut game =
        game(text.replace("order White Black", "order (Black aside) repeat (White up) Black"));
    for expected in [&["a4-b4"][..], &["a1-a2"], &["b4-b3", "b4-c4"], &["a2-a3"]] {
        assert_eq!(moves(&mut game), expected);
        play(&mut *game, [expected[0]]);
    }
}

#[test]
fn a_choice_in_mid_turn_must_be_typed() {
    let mut game = game(jumps("").replace("(Man a2 b3)", "(Man a2 b3 b1 c2)"));
    let answers =
        converse(&mut *game, "force\nd2-b2,b2-b4,b4-b2\nd2-b2\nundo\nA1 C1, c1xc3,c3a3,a3-a1");
    assert_eq!(answers, ["error: that is not a legal move; moves lists them", "over: draw"]);
    let branching = small(
        "(moves (move-type a) (n (add-partial b)) (move-type b) (e add) (w add))",
        "(White (Man b1))",
        "",
    );
    let answers = converse(&mut *crate::files::game(branching), "force\nb1-b2\nb1-b2,b2-a2");
    assert_eq!(answers, ["error: the turn goes on: add its next part after a comma", "over: draw"]);
}

#[test]
fn a_long_game_is_undone_move_by_move() {
    let mut game = game(shipped("DRAUGHTS"));
    let turns = random_game(&mut game, &mut Random::new(3), 60).expect("no fault");
    assert!(turns.len() > 40);
    for kept in [0, 7, 35] {
        let expected =
            converse(&mut *game, format!("position {}\nshow\nperft 3", turns[..kept].join(" ")));
        let undoing = "undo\n".repeat(turns.len() - kept);
        assert_eq!(
            converse(&mut *game, format!("position {}\n{undoing}show\nperft 3", turns.join(" "))),
            expected
        );
    }
}

#[test]
fn a_saved_game_belongs_to_its_rules() {
    let mut desk = Desk::default();
    let saved = desk.converse(&mut *game(shipped("CONNECT4")), "force\nd1\nd2\nsave G\nshow");
    assert_eq!(desk.converse(&mut *game(shipped("CONNECT4")), "load G\nshow")[1..], saved[1..]);
    let refusal = desk.converse(&mut *variant(shipped("CONNECT4"), 1), "load G");
    assert_eq!(refusal, ["error: that game has another rules file or variant"]);
}
