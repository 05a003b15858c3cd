//! MELOLE: its games, its learner and both of its faces.

mod classic;
mod commands;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod learning;
mod rules;

use pilota_programs::games::melole::Melole;

pilota_tests::scripts!("melole/scripts": evens, hexapawn);

/// The table of 11 counters when new and when perfect, a digit for each byte of its file.
const INITIAL: &str = "100100110110111111111111111111111111111111111111111111111111111111";
const PERFECT: &str = "000100010100010001000001100000100010001010001000000100010100010001";

fn flags(digits: &str) -> Vec<u8> {
    digits.bytes().map(|digit| digit - b'0').collect()
}

/// A program as it starts.
fn fresh() -> Melole {
    let mut melole = Melole::NEW;
    melole.prepare();
    melole
}

#[test]
fn a_strategy_can_be_named_on_the_command_line() -> pilota_tests::Result {
    let drive = pilota_tests::disk()?;
    drive.write("WISE.STR", flags(PERFECT))?;
    let mut pc = drive.start(pilota_tests::Profile::XtCga)?;
    pc.run("MELOLE wise.str")?;
    assert!(pc.wait_for("recalled wise.str")?.contains("is unbeatable"));
    Ok(())
}

#[test]
fn the_8086_learns_exactly_as_the_host_does() -> pilota_tests::Result {
    let input = "count 99\ntrain 300\nlist\nhexapawn\ntrain 40 perfect\nlist\nperft 7\n";
    let native = dialogue::converse(&mut fresh(), input);
    assert_eq!(pilota_tests::pipe("MELOLE /TEXT /SEED 1", input)?.text, native.join("\n") + "\n");
    Ok(())
}
