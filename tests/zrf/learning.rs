//! MELOLE as a level of any game.

use pilota::base::Random;
use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};
use pilota_tests::{Profile, Result, disk};

use crate::dialogue::Desk;
use crate::files::{best, game, moves, play, shipped};

const MELOLE: u8 = 6;

/// The games that the learner loses against every line of play.
fn losses(game: &mut Zrf, learner: Side, random: &mut Random) -> u32 {
    if let Some(outcome) = game.outcome() {
        return (outcome == Outcome::Win(learner.other())).into();
    }
    let turns =
        if game.turn() == learner { vec![best(game, MELOLE, 0, random)] } else { moves(game) };
    let after = |turn: &String| {
        play(game, [turn.as_str()]);
        let count = losses(game, learner, random);
        assert!(game.take_back());
        count
    };
    turns.iter().map(after).sum()
}

#[test]
fn it_becomes_unbeatable_at_noughts_and_crosses_in_either_seat() {
    for (seat, side) in [("first", Side::First), ("second", Side::Second)] {
        let (mut game, mut desk, random) =
            (game(shipped("NOUGHTS")), Desk::default(), &mut Random::new(1));
        assert!(losses(&mut game, side, random) > 0);
        let early = desk.converse(&mut *game, format!("train 5 perfect {seat}"));
        assert!(early[0].ends_with("may still be beaten"), "{early:?}");
        let late = desk.converse(&mut *game, format!("train 3000 perfect {seat}\nkeep N"));
        assert!(late[0].ends_with("is unbeatable"), "{late:?}");

        let mut pupil = crate::files::game(shipped("NOUGHTS"));
        assert_eq!(desk.converse(&mut *pupil, "recall N"), ["recalled N.BOX"]);
        assert_eq!((0..5).map(|_| losses(&mut pupil, side, random)).sum::<u32>(), 0);
    }
}

#[test]
fn the_curve_rises() {
    let lines =
        Desk::default().converse(&mut *game(shipped("HEXAPAWN")), "train 96 perfect second\ncurve");
    assert!(
        lines[0].ends_with("is unbeatable") && lines[1].contains(" of 96 games not lost"),
        "{lines:?}"
    );
    let top = lines[2].strip_prefix("100% |").unwrap();
    assert!(top.starts_with(' ') && top.ends_with("####"), "{lines:#?}");
}

#[test]
fn boxes_that_are_damaged_or_of_other_rules_change_nothing() {
    let (mut desk, mut noughts) = (Desk::default(), game(shipped("NOUGHTS")));
    desk.converse(&mut *noughts, "train 50\nkeep N");
    let (kept, curve) = (desk.files["N.BOX"].clone(), desk.converse(&mut *noughts, "curve"));
    assert_eq!(
        desk.converse(&mut *game(shipped("HEXAPAWN")), "recall N"),
        ["error: those boxes belong to other rules"]
    );
    for at in (0..kept.len()).step_by(13) {
        let mut changed = kept.clone();
        changed[at] ^= 0x10;
        for bytes in [changed, kept[..at].to_vec()] {
            desk.files.insert("N.BOX".into(), bytes);
            let answers = desk.converse(&mut *noughts, "recall N\ncurve");
            assert!(answers[0].starts_with("error: that file "), "{at} {answers:?}");
            assert_eq!(answers[1..], curve);
        }
    }
}

#[test]
fn the_program_learns_as_the_native_code_does_and_says_when_its_boxes_run_out() -> Result {
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).cycles(20_000).timeout(900.0).start()?;
    let (mut desk, input) = (Desk::default(), "train 60 perfect\nkeep N");
    let expected = desk.converse(&mut *game(shipped("NOUGHTS")), input);
    assert!(pc.pipe("ZRF NOUGHTS /TEXT /SEED 1", input)?.text.lines().eq(&expected));
    assert_eq!(drive.read("N.BOX")?, desk.files["N.BOX"]);

    let text = pc.pipe("ZRF CONNECT4 /TEXT /SEED 1", "train 6000 perfect\ntrain 5\n")?.text;
    assert_eq!(text.matches("more positions than boxes").count(), 1, "{text}");
    assert!(text.contains("trained: 5 games"), "{text}");
    Ok(())
}
