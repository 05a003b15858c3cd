//! The shell under DOS, with MELOLE.COM as its game.

use pilota_tests::floppy::Format;
use pilota_tests::{Drive, Profile, Result, disk, pipe, scripts};

scripts!("shell/scripts": keys, mouse, protected_disk);

#[test]
fn redirected_text_has_no_prompt_or_echo() -> Result {
    let output = pipe("MELOLE /TEXT", "force\n2\nperft 2\n9\nlevel perfect\nundo\ngo")?;
    assert_eq!(
        output.text,
        "perft 2 9\nerror: take 1, 2 or 3, or type help for the commands\nmove 2\n"
    );
    assert_eq!(output.exit_code, 0);
    Ok(())
}

#[test]
fn typed_text_has_a_prompt() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("MELOLE /TEXT")?;
    pc.type_text("think 1\nquit\n")?;
    assert_eq!(pc.wait_exit()?, 0);
    assert!(pc.screen().text().contains("> think 1\nbest 2\n> quit"), "{}", pc.screen().text());
    Ok(())
}

#[test]
fn switches_are_listed_and_checked() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    for (tail, code, said) in [
        ("/?", 0, "/CLASSIC"),
        ("/fast", 1, "error: fast is not understood"),
        ("a b", 1, "error: b is not understood"),
        ("/seed", 1, "error: /SEED takes"),
        ("/seed 70000", 1, "error: /SEED takes"),
        ("/text gone", 0, "error: gone.SAV: The file was not found"),
        ("/text con", 0, "error: con.SAV: "),
    ] {
        let output = pc.pipe(&format!("MELOLE {tail}"), "")?;
        assert!(output.text.contains(said), "{tail}: {}", output.text);
        assert_eq!(output.exit_code, code, "{tail}");
    }
    Ok(())
}

#[test]
fn the_environment_gives_switches_and_a_fault_there_bars_no_game() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("SET PILOTA=/plain /Quiet /fast /MONO")?;
    pc.run("MELOLE")?;
    let screen = pc.wait_for("error: SET PILOTA: fast is not understood")?;
    assert!(screen.contains("MELOLE: evens"));
    assert!(screen.cells.iter().all(|cell| [0x07, 0x0F, 0x70].contains(&cell.attribute)));
    pc.press("Esc")?;
    pc.wait_exit()?;
    assert_eq!(pc.pipe("MELOLE /TEXT /PLAIN /QUIET", "perft 1")?.text, "perft 1 3\n");
    Ok(())
}

#[test]
fn a_seed_repeats_a_game() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    let mut game =
        |seed| pc.pipe(&format!("MELOLE /TEXT /SEED {seed}"), "count 99\nplayer 2 1\ngo\n");
    let first = game(5)?.text;
    assert_eq!(game(5)?.text, first);
    assert_ne!(game(6)?.text, first);
    Ok(())
}

#[test]
fn mono_uses_no_colours_and_leaving_restores_the_screen() -> Result {
    let drive = disk()?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).start()?;
    let before = pc.screen().row(0);
    pc.run("MELOLE /MONO /PLAIN")?;
    let screen = pc.wait_for("Your move")?;
    assert!(screen.cells.iter().all(|cell| [0x07, 0x0F, 0x70].contains(&cell.attribute)));
    pc.press("Esc")?;
    pc.wait_exit()?;
    assert!(
        pc.screen().row(0).starts_with(before.trim_end()) && pc.screen().contains(">MELOLE /MONO")
    );
    Ok(())
}

#[test]
fn a_full_disk_keeps_the_old_file() -> Result {
    const FLOPPY_BYTES: usize = 354 * 1024;
    let contents = Drive::new()?;
    contents.write_text("OLD.SAV", "Pilota MELOLE 1\nstart evens 21\n3\nend\n")?;
    contents.write("FILLER", vec![0; FLOPPY_BYTES - 1024])?;
    let drive = disk()?;
    drive.write("full.img", contents.floppy(Format::Kb360)?)?;
    let mut pc = drive.machine(Profile::XtCga).floppy('A', drive.file("full.img")).start()?;
    assert_eq!(
        pc.pipe("MELOLE /TEXT", "save a:old\nload a:old\nshow\n")?.text,
        "error: a:old.SAV: The disk is full\nloaded a:old.SAV\nleft 18, first 3, second 0\n"
    );
    Ok(())
}
