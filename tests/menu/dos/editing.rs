use pilota_tests::floppy::Format;
use pilota_tests::{Drive, Machine, Profile, Result, release};

use super::{add_tells, drive_with, list, numbered, open, open_on, press, status, told};

const MINE: &str = "; mine\n\n[One]\nrun = TELL 1\ncolour = red\n\n; second\n[Two]\nrun = TELL 2\n";

#[test]
fn entries_are_added_edited_marked_moved_and_deleted() -> Result {
    let drive = drive_with(MINE)?;
    let mut pc = open(&drive)?;
    pc.press("Ins")?;
    pc.type_text("Three\n")?;
    assert!(pc.wait_idle()?.contains("An entry needs a program."));
    pc.type_text("TELL\t3")?;
    assert_eq!(list(&press(&mut pc, "Up*5 Space Enter")?).1, "Three");
    let added = format!("{MINE}\n[Three]\nrun = TELL\nargs = 3\npause = yes\n");
    assert_eq!(drive.read_text("PILOTA.INI")?, added);

    press(&mut pc, "Home F4 s Enter F4 x Esc F5")?;
    let moved = press(&mut pc, "F6 End Enter")?;
    assert_eq!(
        list(&moved),
        (["Two", "Three", "♦ Ones"].map(String::from).into(), "♦ Ones".into())
    );
    assert_eq!(list(&press(&mut pc, "Up Del n F8 y")?).0, ["Two", "♦ Ones"]);
    assert_eq!(
        drive.read_text("PILOTA.INI")?,
        "; mine\n\n; second\n[Two]\nrun = TELL 2\n\n\n[Ones]\nrun = TELL 1\ncolour = red\nfavourite = yes\n"
    );
    assert!(!drive.file("PILOTA.$$$").exists());
    Ok(())
}

/// A drive C: for TELL.COM to write to, and `files` as a floppy image on it.
fn floppy_of(files: &Drive) -> Result<(Drive, Machine)> {
    let scratch = Drive::new()?;
    scratch.write("DISK.IMG", files.floppy(Format::Kb360)?)?;
    let machine = scratch.machine(Profile::XtCga);
    Ok((scratch, machine))
}

#[test]
fn a_full_disk_keeps_the_old_file_and_what_was_typed() -> Result {
    let files = drive_with(MINE)?;
    let menu = release::packed(&[("PILOTA.COM".into(), files.read("PILOTA.COM")?)]);
    let used = menu[0].1.len().div_ceil(1024) + 2;
    files.write("FILLER", vec![0; (354 - used) * 1024])?;
    let (scratch, machine) = floppy_of(&files)?;
    let mut pc = open_on(&machine.floppy('A', scratch.file("DISK.IMG")), "A:\\PILOTA")?;
    assert!(press(&mut pc, "F4 s Enter")?.contains("Cannot save PILOTA.INI: The disk is full"));
    assert!(press(&mut pc, "Space")?.contains("Ones"));
    press(&mut pc, "Esc F10")?;
    pc.wait_exit()?;
    assert_eq!(pc.pipe("TYPE A:\\PILOTA.INI", "")?.text.trim_end(), MINE.trim_end());
    Ok(())
}

#[test]
fn a_write_protected_floppy_runs_its_programs_and_refuses_changes() -> Result {
    let (scratch, machine) = floppy_of(&drive_with(MINE)?)?;
    let mut pc = open_on(
        &machine.protected_floppy('A', scratch.file("DISK.IMG")).memory(256),
        "A:\\PILOTA",
    )?;
    press(&mut pc, "Down Enter")?;
    assert_eq!(told(&scratch)?, "\\| 2");
    let refused = press(&mut pc, "Del y")?;
    assert!(status(&refused).starts_with("Cannot save PILOTA.INI"), "{refused}");
    assert_eq!(list(&refused).0, ["One", "Two"]);
    pc.press("F10")?;
    assert_eq!(pc.wait_exit()?, 0);
    Ok(())
}

#[test]
fn a_scan_adds_only_what_is_new() -> Result {
    let drive = drive_with("[My Zork]\nrun = games/text/zork/other.com\n")?;
    add_tells(&drive, "GAMES/KEEN/KEEN.COM GAMES/KEEN/SETUP.COM GAMES/TEXT/ZORK/ZORK.COM")?;
    add_tells(&drive, "GAMES/TEXT/HUNT/GO.COM GAMES/DISK1/INSTALL.COM")?;
    let mut pc = drive.start(Profile::XtCga)?;
    let first = pc.pipe("PILOTA /SCAN c:/games/", "")?;
    assert_eq!(
        first.text,
        "C:\\GAMES\\KEEN\\KEEN.COM\nC:\\GAMES\\TEXT\\HUNT\\GO.COM\nNew entries: 2.\n"
    );
    let ini = drive.read_text("PILOTA.INI")?;
    assert!(
        ini.contains(
            "[Keen]\nrun = KEEN.COM\ndir = GAMES\\KEEN\nsetup = SETUP.COM\ngroup = Games\n"
        )
    );
    assert_eq!(pc.pipe("PILOTA /SCAN GAMES", "")?.text, "New entries: 0.\n");
    assert_eq!(pc.pipe("PILOTA /SCAN NOWHERE", "")?.exit_code, 1);
    assert_eq!(drive.read_text("PILOTA.INI")?, ini);

    add_tells(&drive, "MORE/RALLY/RALLY.COM")?;
    let mut pc = open(&drive)?;
    pc.press("F7")?;
    pc.type_text("more\n")?;
    let screen = pc.wait_idle()?;
    assert_eq!((list(&screen).1, status(&screen)), ("Rally".into(), "New entries: 1.".into()));
    press(&mut pc, "Enter")?;
    assert_eq!(told(&drive)?, "\\MORE\\RALLY|");
    Ok(())
}

#[test]
fn two_thousand_long_entries_are_started_and_changed_without_an_index() -> Result {
    let about = format!("about = {}\nrun", "Words about it. ".repeat(8));
    let drive = drive_with(&numbered(2000).replace("run", &about))?;
    let mut pc = open(&drive)?;
    assert_eq!(list(&press(&mut pc, "End Enter")?).1, "Game 2000");
    assert_eq!(told(&drive)?, "\\| 2000");
    assert_eq!(list(&press(&mut pc, "Up Del y")?).1, "Game 2000");
    Ok(())
}

/// The INI and the screen after `keys`, when an editor saved `theirs` behind the box of `opening`.
fn edited_meanwhile(opening: &str, theirs: &str, keys: &str) -> Result<(String, String)> {
    let drive = drive_with("[One]\nrun = A\n[Two]\nrun = B\n")?;
    let mut pc = open(&drive)?;
    press(&mut pc, opening)?;
    drive.write_text("PILOTA.INI", theirs)?;
    let screen = press(&mut pc, keys)?;
    Ok((drive.read_text("PILOTA.INI")?, screen.text()))
}

#[test]
fn a_change_behind_the_form_is_kept_together_with_the_users() -> Result {
    let theirs = "[New]\nrun = N\n[Two]\nrun = B\n[One]\nrun = THEIRS\nargs = 1\n";
    assert_eq!(edited_meanwhile("F4", theirs, "s Enter")?.0, theirs.replace("One", "Ones"));
    let added = edited_meanwhile("Ins", theirs, "X Tab Y Enter")?.0;
    assert_eq!(added, format!("{theirs}\n[X]\nrun = Y\n"));
    Ok(())
}

#[test]
fn the_user_decides_if_both_changed_one_value_or_the_entry_is_gone() -> Result {
    let theirs = "[One]\nrun = THEIRS\n";
    let (ini, screen) = edited_meanwhile("F4 Tab X", theirs, "Enter")?;
    assert!(ini == theirs && screen.contains("changed the same value"), "{screen}");
    assert_eq!(edited_meanwhile("F4 Tab X", theirs, "Enter Space Enter")?.0, "[One]\nrun = AX\n");
    let (ini, screen) = edited_meanwhile("Down F4 s", theirs, "Enter")?;
    assert!(ini == theirs && screen.contains("renamed or deleted"), "{screen}");
    let added = edited_meanwhile("Down F4 s", theirs, "Enter Space Enter")?.0;
    assert_eq!(added, format!("{theirs}\n[Twos]\nrun = B\n"));
    Ok(())
}

#[test]
fn nothing_is_deleted_or_moved_in_an_ini_that_has_changed() -> Result {
    let theirs = "[Other]\nrun = O\n[One]\nrun = A\n[Two]\nrun = B\n";
    for (opening, keys) in [("Del", "y"), ("F6 Down", "Enter")] {
        let (ini, screen) = edited_meanwhile(opening, theirs, keys)?;
        assert!(ini == theirs && screen.contains("The INI had changed"), "{screen}");
    }
    Ok(())
}
