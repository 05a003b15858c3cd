//! Opens the files in `saved/`, which `save.script` made with a539fb7.

use std::fs;

use pilota_tests::{Drive, Profile, Result, disk};

use crate::released;

fn disk_with_saved_files() -> Result<Drive> {
    let drive = disk()?;
    drive.copy(&released("saved"), "")?;
    Ok(drive)
}

/// A file in `dialogues/` holds a command, its input after `> `, and what a539fb7 answered.
fn answers_as_released(game: &str) -> Result {
    let dialogue = fs::read_to_string(released(&format!("dialogues/{game}.txt")))?;
    let mut lines = dialogue.lines();
    let command = lines.next().expect("a command");
    let (input, answers): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("> "));
    let input: String = input.iter().map(|line| format!("{}\n", &line[2..])).collect();
    let output = disk_with_saved_files()?.start(Profile::XtCga)?.pipe(command, &input)?;
    assert!(!answers.is_empty());
    assert_eq!((output.text.lines().collect::<Vec<_>>(), output.exit_code), (answers, 0));
    Ok(())
}

macro_rules! dialogues {
    ($($test:ident: $game:literal),+ $(,)?) => {$(
        #[test]
        fn $test() -> Result {
            answers_as_released($game)
        }
    )+};
}

dialogues! {
    melole_opens_its_games_and_strategies: "melole",
    goat_opens_its_game: "goat",
    connect4_opens_its_game: "connect4",
    amoeba_opens_its_game: "amoeba",
    zrf_opens_its_game: "zrf",
    chess_opens_pgn_and_fen: "chess",
}

#[test]
fn the_menu_keeps_its_entries_favourites_and_last_played() -> Result {
    let drive = disk_with_saved_files()?;
    let mut pc = drive.start(Profile::XtCga)?;
    assert_eq!(pc.pipe("PILOTA /CHECK", "")?.exit_code, 0);
    pc.run("PILOTA")?;
    pc.wait_for("Città dei lupi")?;
    let titles = ["Città dei lupi", "Amoeba", "Wolves and goat", "Spawn, as in 1987"];
    // The groups after "All programs" are "Favourites" and "Last played".
    for listed in [4, 1, 2] {
        let screen = pc.wait_idle()?;
        for (index, title) in titles.iter().enumerate() {
            assert_eq!(screen.contains(title), index < listed, "{title}\n{screen}");
        }
        pc.press("Right")?;
    }
    pc.type_text("lupi")?;
    assert!(pc.wait_idle()?.contains("/MONO"));
    pc.press("Enter")?;
    pc.wait_for("Your move")?;
    assert_eq!(drive.read("PILOTA.INI")?, fs::read(released("saved/PILOTA.INI"))?);
    Ok(())
}
