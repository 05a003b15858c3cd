//! AMOEBA.COM in the emulator.

use std::collections::BTreeSet;

use pilota_tests::{Profile, Result, disk, pipe, scripts, table};

use crate::answers;

scripts!("amoeba/scripts": two_people);

#[test]
fn the_computer_wins_a_game_on_the_screen() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("AMOEBA /SEED 1 /PLAIN")?;
    for entry in ["e1", "a5", "c9", "i7"].iter().cycle().take(40) {
        if pc.wait_idle()?.contains("Game over") {
            break;
        }
        pc.type_text(&format!("{entry}\n"))?;
    }
    let screen = pc.screen();
    assert!(screen.contains("Game over: black won"), "{screen}");
    assert!(screen.text().matches('☼').count() >= 4, "{screen}");
    Ok(())
}

#[test]
fn a_push_slides_the_stones_and_leaves_no_trace() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtHercules)?;
    pc.run("AMOEBA /PLAIN")?;
    pc.type_text("force\n")?;
    let field = |screen: &pilota_tests::Screen| {
        Vec::from_iter((0..24).map(|row| String::from_iter(screen.row(row).chars().take(54))))
    };
    for entry in ["a5", "a5", "i5", "i5", "c1", "c1", "c9", "c9", "a2", "b1"] {
        pc.type_text(entry)?;
        let mut frames = BTreeSet::new();
        pc.queue("Enter")?;
        for _ in 0..16 {
            frames.insert(field(&pc.run_for(0.05)?));
        }
        assert!(frames.len() >= 3, "{entry} shows {} frames", frames.len());
        let drawn = field(&pc.wait_idle()?);
        // The help window makes the whole screen be drawn afresh.
        pc.press("F1 Esc")?;
        assert_eq!(field(&pc.wait_idle()?), drawn, "{entry}");
    }
    Ok(())
}

#[test]
fn the_8086_answers_as_the_native_build_does() -> Result {
    let mut input = String::from("level medium\ne1\na5\nb2\nshow\nforce\n");
    for row in table("amoeba-games.tsv") {
        input += &format!("reset\n{}\nshow\n", row[1].replace(',', "\n"));
    }
    for row in table("amoeba-positions.tsv") {
        input += &format!("position {}\nperft 2\n", row[0]);
        input += if ["1", "3"].contains(&&*row[5]) { "think 5\n" } else { "" };
    }
    let output = pipe("AMOEBA /TEXT /SEED 1", &input)?;
    assert_eq!(Vec::from_iter(output.text.lines()), answers(&input));
    Ok(())
}

#[test]
fn plays_with_no_memory_to_spare() -> Result {
    let row = table("amoeba-positions.tsv").into_iter().find(|row| row[5] == "3").unwrap();
    let input = format!("position {}\nthink 5\n", row[0]);
    let text = crate::memory::pipe_without_free_memory("AMOEBA", &input)?;
    assert_eq!(text, format!("best {}\n", row[6]));
    Ok(())
}
