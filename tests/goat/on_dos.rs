//! GOAT.COM itself, in the emulator.

use crate::perfect::solved_positions;
use crate::pobeditel::decisions;
use pilota_tests::{Profile, Result, disk, scripts, table};

scripts!("goat/scripts": hold_the_draw, newcomer, puzzle, as_the_goat, classic, without_the_table);

/// The lines with which `command` answers on an XT.
fn output(command: &str, input: &str) -> Result<Vec<String>> {
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).timeout(1000.0).start()?;
    let output = pc.pipe(command, input)?;
    assert_eq!(output.exit_code, 0);
    Ok(output.text.lines().map(String::from).collect())
}

#[test]
fn every_recorded_value_is_known_and_kept() -> Result {
    let positions = solved_positions();
    let ask = positions.iter().map(|it| format!("position {}\nsolve 1\nthink 1\n", it.text));
    let answers = output("GOAT /TEXT", &ask.collect::<String>())?;
    assert_eq!(answers.len(), 2 * positions.len());
    for (solved, [result, best]) in positions.iter().zip(answers.as_chunks().0) {
        assert_eq!(*result, format!("result {}", solved.value), "{}", solved.text);
        let keeps = solved.keeping.iter().any(|keeping| *best == format!("best {keeping}"));
        assert!(keeps || solved.keeping.is_empty(), "{}: {best}", solved.text);
    }
    Ok(())
}

#[test]
fn pobeditel_makes_every_recorded_decision() -> Result {
    let (lines, expected) = decisions();
    assert_eq!(output("GOAT /TEXT", &lines)?, expected);
    Ok(())
}

#[test]
fn the_classic_dialogue_shows_every_recorded_display() -> Result {
    let (mut lines, mut expected) = (String::new(), Vec::new());
    for row in table("goat_traces.tsv") {
        let is_set_up = row[2] == "setup";
        lines += &if is_set_up {
            format!("start {} {}\n", row[7], row[8])
        } else {
            format!("{}\n", row[2])
        };
        expected.push(if is_set_up { "0".into() } else { row[3].replace("ERROR", "EΓΓOΓ") });
    }
    assert_eq!(output("GOAT /CLASSIC", &lines)?, expected);
    Ok(())
}
