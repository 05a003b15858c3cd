//! The games in graphics under DOS: their pictures and sounds, and what happens without the art.

use pilota_tests::floppy::Format;
use pilota_tests::{Profile, Result, disk, scripts};

scripts!("shell/pictures": amoeba, chess, connect4, goat, melole, zrf);
scripts!("shell/scripts": dragging, sounds);

#[test]
fn without_its_art_a_game_is_text_and_names_the_file() -> Result {
    let drive = disk()?;
    let art = drive.read("BOARDS.CGA")?;
    let flipped = |at: usize| [&art[..at], &[!art[at]], &art[at + 1..]].concat();
    for (contents, cause) in [
        (None, "not found"),
        (Some(Vec::new()), "damaged"),
        (Some(art[..art.len() - 512].to_vec()), "damaged"),
        (Some(flipped(0)), "damaged"),
        (Some(flipped(art.len() / 2)), "damaged"),
        (Some(drive.read("SPAWN.COM")?), "damaged"),
        (Some(drive.read("BOARDS.VGA")?), "mode"),
    ] {
        match contents {
            Some(bytes) => drive.write("BOARDS.CGA", bytes)?,
            None => std::fs::remove_file(drive.file("BOARDS.CGA"))?,
        }
        let mut pc = drive.start(Profile::XtCga)?;
        pc.run("CONNECT4")?;
        let screen = pc.wait_for("Your move, in text")?;
        assert!(screen.row(24).starts_with("BOARDS.CGA: ") && screen.contains(cause), "{screen}");
        assert_eq!(screen.mode, 3);
        pc.press("Esc")?;
        assert_eq!(pc.wait_exit()?, 0);
    }
    Ok(())
}

#[test]
fn the_first_floppy_has_graphics_for_cga_and_hercules() -> Result {
    let drive = disk()?;
    drive.write("first.img", drive.floppy(Format::Kb360)?)?;
    for profile in [Profile::XtCga, Profile::XtHercules] {
        let mut pc = drive.machine(profile).floppy('A', drive.file("first.img")).start()?;
        pc.run("A:")?;
        pc.wait_exit()?;
        // Only with its table, which is packed there, does it know this.
        pc.run("GOAT /SEED 1")?;
        pc.wait_for("Your move")?;
        pc.press("F5")?;
        let screen = pc.wait_for("hint")?;
        assert!(!screen.contains("GOAT.TBL") && pc.picture()?.width() >= 640, "{screen}");
    }
    Ok(())
}
