use pilota_tests::{Profile, Result, add_child, exits_with};

use super::{CLOCK_ROW, add_tells, drive_with, list, open, open_on, press, status, told};

#[test]
fn programs_are_found_and_run_where_the_entry_says() -> Result {
    let cases = [
        ("run = tell\nargs = a/b \"c\"", "\\| a/b \"c\""),
        ("run = games/one/go.com /x\nargs = y", "\\GAMES\\ONE| /x y"),
        ("run = games/one/go/x\nargs = y", "\\GAMES\\ONE| /x y"),
        ("run = GO\ndir = games/one/", "\\GAMES\\ONE|"),
        ("run = TELL\ndir = C:\\GAMES\nswap = no", "\\GAMES|"),
        ("run = FAR 1", "\\BIN| 1"),
        ("run = GO.BAT 2", "\\| batch 2"),
        ("run = games/one/a.bas\nargs = /F:4", "\\GAMES\\ONE| A.BAS /F:4"),
        ("run = games/one/a.bas\ndir = bin", "\\BIN| C:\\GAMES\\ONE\\A.BAS"),
        ("run = NOTE.TXT", "\\| /R NOTE.TXT /S"),
    ];
    let entries: String = cases.iter().map(|(keys, _)| format!("[Entry]\n{keys}\n")).collect();
    let drive = drive_with(&format!(".txt = TELL /R %1 /S\n{entries}"))?;
    add_tells(&drive, "GAMES/ONE/GO.COM BIN/FAR.COM BIN/GWBASIC.COM")?;
    drive.write_text("GO.BAT", "TELL batch %1\n")?;
    drive.write_text("GAMES/ONE/A.BAS", "10 END\n")?;
    drive.write_text("NOTE.TXT", "Hello\n")?;
    drive.write_text("M.BAT", "PATH C:\\BIN\nPILOTA\n")?;
    let mut pc = open_on(&drive.machine(Profile::XtCga), "M")?;
    for (keys, expected) in cases {
        let before = pc.screen();
        assert_eq!(press(&mut pc, "Enter")?.difference(&before, &[CLOCK_ROW]), None, "{keys}");
        assert_eq!(told(&drive)?, expected);
        press(&mut pc, "Down")?;
    }
    Ok(())
}

#[test]
fn the_status_line_says_what_went_wrong() -> Result {
    let long = format!("run = TELL\nargs = {}", "x".repeat(140));
    let cases = [
        ("run = QUIT", "QUIT.COM ended with exit code 3."),
        ("run = LACK", "LACK.COM ended with exit code 8. That often means too little memory."),
        ("run = GONE.EXE", "Cannot start GONE.EXE: The file was not found (DOS error 2)"),
        ("run = TELL\ndir = NO", "Cannot enter NO: The directory was not found (DOS error 3)"),
        ("run = A.BAS", "Cannot start GWBASIC: The file was not found (DOS error 2)"),
        ("run = B.BAS", "Cannot start B.BAS: The file was not found (DOS error 2)"),
        (
            "run = PILOTA.INI",
            "Cannot open PILOTA.INI: add a line .INI = PROGRAM at the top of the INI.",
        ),
        (&long, "Cannot start TELL.COM: The command line is too long (DOS error 13)"),
        ("run = RESIDENT", "RESIDENT.COM stayed in memory."),
        ("run = QUIT", "QUIT.COM ended with exit code 3."),
    ];
    let drive = drive_with(&cases.map(|(keys, _)| format!("[Entry]\n{keys}\n")).concat())?;
    add_child(&drive, "spawn/zoo/quit.asm")?;
    drive.write("LACK.COM", exits_with(8))?;
    add_child(&drive, "spawn/zoo/resident.asm")?;
    drive.write_text("A.BAS", "10 END\n")?;
    let mut pc = open(&drive)?;
    for (_, expected) in cases {
        assert_eq!(status(&press(&mut pc, "Enter")?), expected);
        press(&mut pc, "Down")?;
    }
    Ok(())
}

#[test]
fn an_answer_goes_into_the_arguments_as_text() -> Result {
    let drive = drive_with(
        "[Direct]\nrun = TELL\nargs = /F:%1 /Q\nask = Which file?\n[Batch]\nrun = GO.BAT\nask = Who?\n\
         [Logged]\nrun = TELL\nargs = %1 >LOG.TXT\nask = What?\n",
    )?;
    drive.write_text("GO.BAT", "TELL %1\n")?;
    let mut pc = open(&drive)?;
    assert!(press(&mut pc, "Enter")?.contains("Which file?"));
    pc.type_text("a > OUT | b\n")?;
    pc.wait_idle()?;
    assert_eq!(told(&drive)?, "\\| /F:a > OUT | b /Q");
    for _ in ["Batch", "Logged"] {
        pc.press("Down Enter")?;
        pc.type_text("a>OUT\n")?;
        assert!(status(&pc.wait_idle()?).starts_with("Not started"));
    }
    assert!(!drive.file("OUT").exists());
    press(&mut pc, "Enter o k Enter")?;
    assert_eq!(drive.read_text("LOG.TXT")?, "Told.");
    Ok(())
}

#[test]
fn arguments_set_up_pause_and_loading_high() -> Result {
    let drive = drive_with(
        "[A]\nrun = TELL\nargs = 1\nsetup = TELL /S\n[B]\nrun = TELL\npause = yes\nloadfix = yes\n",
    )?;
    let mut pc = open(&drive)?;
    press(&mut pc, "F2 2 Enter")?;
    assert_eq!(drive.read_text("TOLD.TXT")?, "0 \\| 12");
    press(&mut pc, "F3")?;
    assert_eq!(told(&drive)?, "\\| /S");
    assert!(press(&mut pc, "Down Enter")?.contains("Told."));
    assert_eq!(drive.read_text("TOLD.TXT")?, "1 \\|");
    assert_eq!(status(&press(&mut pc, "Space F3")?), "This entry has no set-up program.");
    Ok(())
}

#[test]
fn a_shell_opens_in_the_directory_and_its_changes_to_the_ini_are_seen() -> Result {
    let drive = drive_with("[A]\nrun = GAMES\\GO\n")?;
    add_tells(&drive, "GAMES/GO.COM")?;
    drive.write_text("NEW.INI", "[A]\nrun = TELL\n[Added outside]\nrun = TELL\n")?;
    let mut pc = open(&drive)?;
    let prompt = press(&mut pc, "F9")?;
    assert!(prompt.contains("Type EXIT to return") && prompt.contains("C:\\GAMES>"), "{prompt}");
    pc.type_text("COPY \\NEW.INI \\PILOTA.INI /Y\n")?;
    pc.wait_idle()?;
    pc.type_text("EXIT\n")?;
    assert_eq!(list(&pc.wait_for("Added outside")?).0, ["A", "Added outside"]);
    Ok(())
}

#[test]
fn a_failed_programs_last_lines_stay_until_the_next_key() -> Result {
    let drive = drive_with("[Bad]\nrun = FAIL\n[Good]\nrun = TELL\n[Picture]\nrun = GRAPHICS\n")?;
    add_child(&drive, "menu/dos/fail.asm")?;
    add_child(&drive, "spawn/zoo/graphics.asm")?;
    for profile in [Profile::XtCga, Profile::XtMda, Profile::AtVga] {
        let mut pc = open_on(&drive.machine(profile), "PILOTA")?;
        assert_eq!(status(&press(&mut pc, "Ctrl+O")?), "No program has left a text screen to see.");
        let menu = press(&mut pc, "Home")?;
        let failed = press(&mut pc, "Enter")?;
        assert!(failed.row(16).contains("The last lines of FAIL.COM"), "{failed}");
        let lines: Vec<_> = (17..23).map(|row| failed.row(row).trim().to_owned()).collect();
        assert_eq!(lines, [4, 5, 6, 7, 8, 9].map(|number| format!("Complaint {number}")));
        assert_eq!(status(&failed), "FAIL.COM ended with exit code 2.");
        assert_eq!(press(&mut pc, "Ctrl+O")?.row(0).trim(), "Complaint 1");
        assert_eq!(press(&mut pc, "Space")?.difference(&menu, &[CLOCK_ROW]), None);

        assert!(!press(&mut pc, "Enter Down Enter")?.contains("last lines"));
        assert_eq!(press(&mut pc, "Ctrl+O")?.text().trim(), "Told.");
        if profile != Profile::XtMda {
            assert!(status(&press(&mut pc, "Space Down Enter Ctrl+O")?).starts_with("No program"));
        }
    }
    Ok(())
}

#[test]
fn a_kiosk_keeps_no_screen_that_took_the_password() -> Result {
    let drive = drive_with("password = x\n[A]\nrun = TELL\nsetup = TELL\n")?;
    let mut pc = open(&drive)?;
    assert!(press(&mut pc, "Enter Ctrl+O")?.contains("Told."));
    assert!(status(&press(&mut pc, "Space F3 x Enter Ctrl+O")?).starts_with("No program"));
    Ok(())
}
