use pilota_tests::{Profile, Result, add_child};

use super::{add_tells, drive_with, list, numbered, open, open_on, press, status, told};

#[test]
fn switches_and_mistakes_on_the_command_line() -> Result {
    let drive = drive_with("[A]\nrun = TELL\n")?;
    drive.write("WIDE.INI", b"\xFF\xFE[\0A\0]\0\n\0r\0u\0n\0=\0\x1A\x04")?;
    let mut pc = drive.start(Profile::XtCga)?;
    for (arguments, code, text) in [
        ("/?", 0, "/SCAN DIR"),
        ("/check", 0, "Entries: 1. Bad lines: 0."),
        ("/COLOUR", 2, "Unknown argument COLOUR"),
        ("NONE.INI", 1, "Cannot read NONE.INI: The file was not found"),
        ("WIDE.INI /CHECK", 0, "Entries: 1. Bad lines: 0."),
    ] {
        pc.run(&format!("PILOTA {arguments}"))?;
        assert_eq!(pc.wait_exit()?, code, "{arguments}");
        assert!(pc.screen().contains(text), "{}", pc.screen());
    }
    Ok(())
}

#[test]
fn bad_lines_are_reported_and_the_rest_is_listed() -> Result {
    let drive = drive_with("[A]\nrun = TELL\noops\n[B]\nrun = TELL\npause = perhaps\n")?;
    let screen = open(&drive)?.screen();
    assert_eq!(list(&screen).0, ["A", "B"]);
    assert!(status(&screen).starts_with("PILOTA.INI line 3: expected KEY = VALUE"));
    let check = drive.start(Profile::XtCga)?.pipe("PILOTA /CHECK", "")?;
    assert!(check.exit_code == 1 && check.text.contains("PILOTA.INI line 6: expected yes or no\n"));
    Ok(())
}

#[test]
fn keys_typed_while_a_long_menu_is_read_are_kept() -> Result {
    let drive = drive_with(&numbered(2000))?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("PILOTA")?;
    pc.wait_for("Indexing the menu")?;
    pc.interrupt("Down Enter")?;
    pc.wait_for("2 of 2000")?;
    pc.wait_idle()?;
    assert_eq!(told(&drive)?, "\\| 2");
    Ok(())
}

#[test]
fn too_little_memory_is_named() -> Result {
    let drive = drive_with("")?;
    let small = drive.machine(Profile::XtCga).memory(256);
    // Without an index file, a UTF-16 menu must fit.
    drive.write(
        "PILOTA.INI",
        "; comment\n".repeat(30_000).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )?;
    let mut pc = small.start()?;
    pc.run("PILOTA")?;
    assert_eq!(pc.wait_exit()?, 1);
    assert!(pc.screen().contains("Cannot read PILOTA.INI: There is not enough memory"));
    Ok(())
}

#[test]
fn without_an_ini_it_offers_what_lies_beside_it() -> Result {
    let drive = drive_with("")?;
    std::fs::remove_file(drive.file("PILOTA.INI"))?;
    add_tells(&drive, "ZORK/ZORK.COM")?;
    let mut pc = open(&drive)?;
    let mut titles = list(&pc.screen()).0;
    titles.sort();
    assert_eq!(titles, ["Tell", "Zork"]);
    press(&mut pc, "z Enter")?;
    assert_eq!(told(&drive)?, "\\ZORK|");
    assert!(!drive.file("PILOTA.INI").exists());
    press(&mut pc, "F5")?;
    assert!(drive.read_text("PILOTA.INI")?.contains("[Tell]\nrun = TELL.COM\n"));
    Ok(())
}

#[test]
fn a_save_that_a_crash_cut_short_is_finished() -> Result {
    let drive = drive_with("[Saved]\nrun = TELL\n")?;
    drive.write_text("PILOTA.$$$", "[Half")?;
    assert_eq!(list(&open(&drive)?.screen()).0, ["Saved"]);
    std::fs::rename(drive.file("PILOTA.INI"), drive.file("PILOTA.$$$"))?;
    assert_eq!(list(&open(&drive)?.screen()).0, ["Saved"]);
    Ok(())
}

#[test]
fn it_finds_its_files_from_anywhere_even_on_dos_2() -> Result {
    let drive = drive_with("[Mine]\nrun = TELL\n")?;
    add_child(&drive, "spawn/zoo/dos2.asm")?;
    for (before, command) in [("", "\\PILOTA"), ("DOS2\nPATH C:\\NONE;C:\\\n", "PILOTA")] {
        drive.write_text("GO.BAT", &format!("{before}CD AWAY\n{command}\n"))?;
        drive.write_text("AWAY/PILOTA.INI", "[Not mine]\nrun = X\n")?;
        let mut pc = open_on(&drive.machine(Profile::XtCga), "GO")?;
        assert_eq!(list(&press(&mut pc, "Enter")?).0, ["Mine"]);
        assert_eq!(told(&drive)?, "\\|");
        pc.press("F10")?;
        pc.wait_for("C:\\AWAY>")?;
    }
    Ok(())
}

#[test]
fn it_fills_any_screen_and_gives_it_back() -> Result {
    let drive = drive_with(&numbered(60))?;
    add_child(&drive, "spawn/zoo/lines.asm")?;
    for (profile, mode, rows) in [
        (Profile::XtCga, "MODE BW80", 25),
        (Profile::XtMda, "MODE MONO", 25),
        (Profile::AtEga, "LINES 4", 43),
        (Profile::AtVga, "LINES 5", 50),
    ] {
        let mut pc = drive.start(profile)?;
        pc.run(mode)?;
        pc.wait_exit()?;
        let columns = pc.screen().columns;
        pc.run("PILOTA")?;
        pc.wait_for("All programs")?;
        let menu = press(&mut pc, "Enter")?;
        assert_eq!((menu.columns, menu.rows(), list(&menu).0.len()), (80, rows, rows - 5));
        pc.press("Esc y")?;
        assert_eq!(pc.wait_exit()?, 0);
        let prompt = pc.screen();
        assert_eq!((prompt.columns, prompt.rows()), (columns, rows));
        assert!(prompt.contains("C:\\>PILOTA"), "{prompt}");
    }
    Ok(())
}

#[test]
fn mono_uses_no_colour() -> Result {
    let drive = drive_with(&numbered(3))?;
    let mut pc = open_on(&drive.machine(Profile::XtCga), "PILOTA /MONO")?;
    for keys in ["Down", "F4", "Esc F1"] {
        let cells = press(&mut pc, keys)?.cells;
        assert!(cells.iter().all(|cell| matches!(cell.attribute, 0x07 | 0x0F | 0x70)), "{keys}");
    }
    Ok(())
}
