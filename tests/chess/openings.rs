//! The opening book.

use crate::book::rules::book_format::key;
use crate::*;
use pilota_tests::{Profile, Result, disk, pipe};
use std::collections::HashSet;

#[test]
fn it_has_thousands_of_positions_with_keys_of_their_own() {
    let plies = book::plies();
    let placing = |ply: &book::Ply| {
        let mut text = Text::<100>::new();
        ply.after.write(&mut text);
        string(&text).split(' ').take(3).collect::<String>()
    };
    let positions: HashSet<_> = plies.iter().map(placing).collect();
    let keys: HashSet<_> = plies.iter().map(|ply| key(&ply.after)).collect();
    assert!(positions.len() > 3500);
    assert_eq!(keys.len(), positions.len());
}

#[test]
fn it_is_followed_through_a_transposition_and_names_the_opening() -> Result {
    let output = pipe("CHESS /TEXT", "force\nNf3\nNc6\ne4\ne5\nBb5\nNf6\nbook\nO-O\ngo\nstats\n")?;
    let lines: Vec<&str> = output.text.lines().collect();
    assert_eq!(lines[0], "Opening: Ruy Lopez, Berlin Defence");
    assert!(lines[1].starts_with("O-O     often     Ruy Lopez") && lines[2].starts_with("d3 "));
    assert_eq!(lines[3..], ["move f6e4", "depth 0 score 0 nodes 0 made 0"]);
    Ok(())
}

#[test]
fn its_answers_vary_and_are_never_those_marked_bad() -> Result {
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).cycles(20_000).start()?;
    let output = pc.pipe("CHESS /TEXT /SEED 1", &format!("force\ne4\n{}", "hint\n".repeat(150)))?;
    let replies: HashSet<&str> = output.text.lines().collect();
    assert!(replies.len() >= 8 && replies.contains("hint: c7c5"), "{replies:?}");
    let output =
        pc.pipe("CHESS /TEXT /SEED 1", &format!("force\ne4\ne5\nNf3\n{}", "hint\n".repeat(150)))?;
    assert!(output.text.lines().count() == 150 && !output.text.contains("f7f6"));
    Ok(())
}

#[test]
fn a_damaged_or_missing_one_is_named_and_the_computer_plays_on() -> Result {
    let drive = disk()?;
    let mut bytes = drive.read("CHESS.BK")?;
    bytes.iter_mut().step_by(512).for_each(|byte| *byte ^= 1);
    for cause in ["The file is damaged, or of another version", "The file was not found"] {
        if cause.contains("damaged") {
            drive.write("CHESS.BK", &bytes)?
        } else {
            std::fs::remove_file(drive.file("CHESS.BK"))?
        }
        let output = drive.start(Profile::XtCga)?.pipe("CHESS /TEXT", "book\nsd 1\ne4\n")?;
        assert!(
            output.text.starts_with(&format!("error: CHESS.BK: {cause}\nmove ")),
            "{}",
            output.text
        );
    }
    Ok(())
}
