//! Stops at every call of a save, under the emulator's own DOS.

use pilota_tests::{Drive, Profile, Result, add_child, disk_folder};

const OLD: &str = "[One]\nrun = A\n[Two]\nrun = B\n";
const NEW: &str = "[One]\nrun = A\nfavourite = yes\n[Two]\nrun = B\n";

/// The INI that the next start finds after each cut of a save, in a folder that is not the current.
fn outcomes(resident: &[&str]) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for calls in 1u16.. {
        let drive = Drive::new()?;
        drive.copy(&disk_folder().join("PILOTA.COM"), "PILOTA.COM")?;
        drive.write_text("MY/MENU.INI", OLD)?;
        add_child(&drive, "saving/stop.asm")?;
        add_child(&drive, "spawn/zoo/dos2.asm")?;
        let start = || {
            let mut pc = drive.start(Profile::XtCga)?;
            resident.iter().try_for_each(|name| pc.pipe(name, "").map(drop)).map(|()| pc)
        };
        let mut pc = start()?;
        pc.run("PILOTA MY\\MENU.INI")?;
        pc.wait_for("to find it")?;
        pc.write_memory(0x4F0, &calls.to_le_bytes());
        pc.strike("F5")?;
        pc.run_for(2.0)?;
        let is_stopped = pc.read_memory(0x4F3, 1) == [1];
        drop(pc);

        let mut pc = start()?;
        assert_eq!(pc.pipe("PILOTA MY\\MENU.INI /CHECK", "")?.text, "Entries: 2. Bad lines: 0.\n");
        found.push(drive.read_text("MY/MENU.INI")?);
        assert_eq!(pc.pipe("PILOTA MY\\MENU.INI /SCAN MY", "")?.exit_code, 0);
        assert_eq!(std::fs::read_dir(drive.file("MY"))?.count(), 1, "after {calls} calls");
        assert_eq!(pc.pipe("CD", "")?.text.trim(), "C:\\");
        if !is_stopped {
            break;
        }
    }
    Ok(found)
}

fn check(found: &[String]) {
    // The last are the cuts before the second renaming and the deleting, and no cut.
    let (early, late) = found.split_at(found.len() - 3);
    assert!(early.len() >= 3 && early.iter().all(|ini| ini == OLD), "{found:?}");
    assert_eq!(late, [NEW; 3]);
}

#[test]
fn the_next_start_finds_the_old_file_or_the_new() -> Result {
    outcomes(&["STOP"]).map(|found| check(&found))
}

#[test]
fn also_with_the_calls_of_dos_2() -> Result {
    outcomes(&["DOS2", "STOP"]).map(|found| check(&found))
}
