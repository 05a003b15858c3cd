//! The compiled copy of a rules file.

use pilota_tests::floppy::Format;
use pilota_tests::{Profile, Result, disk};

use crate::files::shipped;

const COUNT: &str = "perft 2\n";

#[test]
fn a_copy_plays_without_the_compiler_until_any_source_changes() -> Result {
    let drive = disk()?;
    let text = shipped("NOUGHTS");
    drive
        .write("G.ZRF", format!("(include \"G.INC\")\n{}", text.replace("\"a/b/c\"", "(files)")))?;
    let mut pc = drive.start(Profile::XtCga)?;
    // Each is as long as the last, and may have its date.
    for (files, expected) in [("a/b/cde", "perft 2 72\n"), ("a/b/c/d", "perft 2 132\n")] {
        drive.write("G.INC", format!("(define files \"{files}\")"))?;
        assert_eq!(pc.pipe("ZRF G /TEXT", COUNT)?.text, expected);
        pc.pipe("REN ZRF.OVL GONE.OVL", "")?;
        assert_eq!(pc.pipe("ZRF G /TEXT", COUNT)?.text, expected);
        drive.write("G.INC", "(define files \"a/b/xyz\")")?;
        assert!(pc.pipe("ZRF G /TEXT", COUNT)?.text.starts_with("error: ZRF.OVL: "));
        pc.pipe("REN GONE.OVL ZRF.OVL", "")?;
    }
    Ok(())
}

#[test]
fn a_damaged_copy_is_made_anew_and_a_strangers_file_is_left_alone() -> Result {
    let drive = disk()?;
    let (mut pc, sound) = (drive.start(Profile::XtCga)?, drive.read("NOUGHTS.ZRC")?);
    for at in (8..sound.len()).step_by(97) {
        let mut changed = sound.clone();
        changed[at] ^= 0x04;
        for bytes in [changed, sound[..at].to_vec()] {
            drive.write("NOUGHTS.ZRC", bytes)?;
            assert_eq!(pc.pipe("ZRF NOUGHTS /TEXT", COUNT)?.text, "perft 2 72\n", "{at}");
            assert_eq!(drive.read("NOUGHTS.ZRC")?.len(), sound.len(), "{at}");
        }
    }
    drive.write("NOUGHTS.ZRC", "my own notes")?;
    assert_eq!(pc.pipe("ZRF NOUGHTS /TEXT", COUNT)?.text, "perft 2 72\n");
    assert_eq!(drive.read_text("NOUGHTS.ZRC")?, "my own notes");
    Ok(())
}

#[test]
fn a_protected_floppy_plays_its_own_rules_and_a_scripts() -> Result {
    for name in ["NOUGHTS", "MINE"] {
        let drive = disk()?;
        drive.write(&format!("{name}.ZRF"), drive.read("NOUGHTS.ZRF")?)?;
        drive.write("DISK.IMG", drive.floppy(Format::Kb360)?)?;
        let machine = drive.machine(Profile::XtCga).memory(256);
        let mut pc = machine.protected_floppy('A', drive.file("DISK.IMG")).start()?;
        assert_eq!(pc.pipe(&format!("A:ZRF A:{name} /TEXT"), COUNT)?.text, "perft 2 72\n");
    }
    Ok(())
}
