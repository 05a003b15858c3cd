//! The xboard protocol, natively.

use crate::dialogue::Desk;
use crate::*;
use pilota_programs::games::chess::TimeControl;
use pilota_programs::games::search::seconds;

fn xboard(input: &str) -> Vec<String> {
    talk(&format!("xboard\n{input}"))
}

#[test]
fn greets_and_plays() {
    let answers =
        xboard("protover 2\naccepted ping\nnew\nrandom\nst 1\neasy\ne2e4\nping 7\nquit\nping 8");
    assert!(answers[0].starts_with("feature ") && answers[0].ends_with(" done=1"));
    assert!(answers[1].starts_with("move "));
    assert_eq!(answers[2..], ["pong 7"]);
}

#[test]
fn refuses_in_the_protocols_words() {
    let answers = xboard("new\ne2e5\nusermove x\nfoo\nlevel x\nsetboard 8/8\ne2e4\ngo");
    let expected = [
        "Illegal move: e2e5",
        "Illegal move: x",
        "Error (unknown command): foo",
        "Error (bad number): level x",
        "tellusererror Illegal position: a FEN begins with 8 ranks of 8 squares",
        "Illegal move: e2e4",
    ];
    assert_eq!(answers, expected);
}

#[test]
fn takes_back_posts_and_claims_the_result() {
    let answers = xboard("new\nforce\nf2f3\ne7e5\na2a3\nundo\nb2b3\na7a6\nremove\ng2g4\npost\ngo");
    assert!(answers[0].starts_with("1 100001 ") && answers[0].ends_with(" Qh4#"), "{answers:?}");
    assert_eq!(answers[1..], ["move d8h4", "0-1 {Checkmate}"]);
}

#[test]
fn sets_up_by_edit() {
    let answers = xboard("new\nforce\nedit\n#\nKg6\nRa1\nc\nKg8\n.\ngo");
    assert_eq!(answers, ["move a1a8", "1-0 {Checkmate}"]);
}

#[test]
fn reads_every_reported_time_control() {
    let controls = inputs("xboard").into_iter().map(|(input, _)| {
        let mut control = TimeControl::default();
        for line in string(&input).lines() {
            match line.split_once(' ').unwrap() {
                ("level", value) => control.set_level(value.as_bytes()),
                ("st", value) => control.set_per_move(value.as_bytes()),
                (_, value) => control.set_left(value.as_bytes()),
            }
            .unwrap();
        }
        (control.moves, control.left, control.increment, control.per_move)
    });
    let expected = [(0, 150 * 91 / 5, 27, 0), (0, 0, 0, seconds(7)), (40, 300 * 91 / 5, 0, 0)];
    assert_eq!(controls.collect::<Vec<_>>(), expected);
}

#[test]
fn thinks_for_a_share_of_the_time_left() {
    let seconds_spent = |control: &str| {
        let mut desk = Desk::default();
        desk.nodes_per_tick = 200;
        desk.converse(&mut *game_from(START), format!("xboard\nnew\n{control}\na2a3"));
        desk.nodes as f64 / desk.nodes_per_tick as f64 / 18.2
    };
    assert!((6.5..=7.0).contains(&seconds_spent("st 7")));
    assert!((5.0..=20.0).contains(&seconds_spent("level 0 5 0\ntime 30000")));
    assert!(seconds_spent("level 0 5 0\ntime 300\nlevel 0 5 0") < 1.0);
    assert!(seconds_spent("level 0 5 30\ntime 400") < 2.0);
}

#[test]
fn analyses_each_new_position_and_makes_no_move() {
    let answers =
        xboard("new\nforce\nsd 3\nf2f3\ne7e5\nanalyze\n.\ng2g4\nping 1\nexit\nundo\nping 2");
    let depths: Vec<&str> = answers.iter().map(|line| &line[..2]).collect();
    assert_eq!(depths, ["1 ", "2 ", "3 ", "1 ", "po", "po"], "{answers:?}");
    assert!(
        answers[2].split(' ').count() > 5 && answers[3].starts_with("1 100001 "),
        "{answers:?}"
    );
}

#[test]
fn offers_the_draw_before_the_move_that_earns_it() {
    let answers = xboard("new\nforce\nsetboard 7k/8/8/8/8/8/q7/7K w - - 99 80\ngo");
    assert_eq!(answers, ["offer draw", "move h1g1", "1/2-1/2 {Fifty moves}"]);
}

#[test]
fn accepts_a_draw_only_when_it_stands_worse() {
    let after_offer = |fen| xboard(&format!("new\nforce\nsd 2\nsetboard {fen}\ngo\ndraw")).len();
    assert_eq!(["r3k3/p7/8/8/8/8/P7/4K3 w", "r3k3/p7/8/8/8/8/P7/4K3 b"].map(after_offer), [2, 1]);
}
