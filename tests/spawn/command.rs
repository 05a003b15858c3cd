//! SPAWN.COM's switches, messages and demonstration.

use std::fs;

use pilota_tests::{Machine, Profile, Result};

use crate::rig::{MODES, Pc, program, zoo};

#[test]
fn it_exits_with_the_code_of_the_child_or_says_why_it_did_not_start() -> Result {
    let mut pc = Pc::xt()?;
    for (command, code, text) in [
        ("SPAWN show", 42, ""),
        ("SPAWN/keep/LEAVE SHOW/X  y", 42, "tail= /X  y^M"),
        ("SPAWN NOTHING", 2, "NOTHING: The file was not found: error 2"),
        ("SPAWN PROVA.BAS", 11, "PROVA.BAS: It is not a valid program"),
        ("SPAWN RESIDENT", 0, "RESIDENT: Stays resident"),
        ("SPAWN /SWOP SHOW", 1, "SWOP: No such switch"),
        ("SPAWN /?", 0, "/KEEP"),
        ("SPAWN /SWAP", 1, "PROGRAM [ARGUMENTS]"),
    ] {
        let report = pc.command(command)?;
        assert!(report.exit_code == code && report.text.contains(text), "{}", report.text);
    }
    Ok(())
}

#[test]
fn the_pause_comes_before_the_screen_is_restored() -> Result {
    let mut pc = Pc::xt()?;
    for mode in MODES {
        pc.begin(&format!("SPAWN {mode} /PAUSE SHOW"))?;
        assert!(pc.wait_for("Press a key")?.contains("tail="));
        pc.press("Space")?;
        assert!(!pc.finish()?.text.contains("tail="));
    }
    Ok(())
}

#[test]
fn the_demonstration_reports_what_is_missing_and_goes_on() -> Result {
    let drive = zoo()?;
    drive.write("GAMES/EDIT.EXE", program("WAIT.COM"))?;
    drive.write("GAMES/DEBUG.COM", program("GRAPHICS.COM"))?;
    let mut pc = Pc::start(Machine::new(Profile::XtCga), drive)?;
    pc.command("CD GAMES")?;
    pc.begin("\\SPAWN /DEMO")?;
    assert_eq!(pc.wait_for("Press a key")?.cell(24, 79).character, 177);
    pc.press("Space")?;
    assert_eq!(pc.wait_for("child waits")?.cell(24, 79).character, b' ');
    pc.press("Space")?;
    let report = pc.finish()?;
    for line in ["GWBASIC.EXE: status 2", "EDIT.EXE: status 7", "DEBUG.COM: status 0"] {
        assert!(report.text.contains(line), "{}", report.text);
    }
    assert_eq!(pc.screen().cell(24, 79).character, 177);
    Ok(())
}

#[test]
fn the_demonstration_finds_its_files_from_any_directory() -> Result {
    let drive = zoo()?;
    drive.write("GWBASIC.EXE", program("SHOW.COM"))?;
    let mut pc = Pc::mounted(Machine::new(Profile::XtCga), drive)?;
    pc.command("PATH C:\\")?;
    for (directory, tail) in [("\\", "tail= PROVA.BAS^M"), ("GAMES", "tail= C:\\PROVA.BAS^M")] {
        pc.command(&format!("CD {directory}"))?;
        pc.begin("SPAWN /DEMO >\\OUT")?;
        pc.wait_idle()?;
        pc.press("Space")?;
        pc.finish()?;
        assert!(pc.drive.read_text("OUT")?.contains(tail), "{tail}");
    }
    Ok(())
}

#[test]
fn too_little_memory_is_said_at_start_up() -> Result {
    let mut pc = Pc::mounted(Machine::new(Profile::XtCga).memory(128), zoo()?)?;
    // Leaves room for the file, and not for its data and stack.
    let spare = program("SPAWN.COM").len() / 16 + 200;
    let taken = (pc.command("SHOW")?.hex("paragraphs") - spare) as u16;
    let [low, high] = taken.to_le_bytes();
    fs::write(pc.drive.file("HOG.COM"), [0xBA, low, high, 0xB8, 0x00, 0x31, 0xCD, 0x21])?;
    pc.command("HOG")?;
    let report = pc.command("SPAWN /?")?;
    assert!(report.exit_code == 8 && report.text.contains("Not enough memory"), "{}", report.text);
    Ok(())
}
