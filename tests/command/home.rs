//! What `pilota run` does with the data folder, before the emulator starts.

use std::fs::{self, File};
use std::process::Command;

use pilota_tests::{Drive, Result, tool};

use crate::{Outcome, PILOTA, outcome};

/// Runs with `true` in place of the emulator.
fn run(folder: &Drive, arguments: &[&str]) -> Result<Outcome> {
    let mut command = Command::new(PILOTA);
    command.args(["run", "--data", "home"]).args(arguments).current_dir(folder.path());
    outcome(command.env("DISPLAY", "none").env("PILOTA_DOSBOX", tool("true").get_program()))
}

#[test]
fn a_lone_draft_is_left_for_the_menu_to_take_up() -> Result {
    let folder = Drive::new()?;
    // The second is a game's, and bears a program's name.
    let drafts = ["home/disk/PILOTA.$$$", "home/disk/CHESS.$$$"];
    drafts.iter().try_for_each(|name| folder.write(name, "[Mine]\r\nrun = MINE\r\n"))?;
    run(&folder, &[])?.assert(0, "C: is");
    for name in drafts {
        assert_eq!(folder.read_text(name)?, "[Mine]\nrun = MINE\n");
    }
    assert!(!folder.file("home/disk/PILOTA.INI").exists());
    assert!(folder.file("home/disk/PILOTA.COM").exists());

    fs::rename(folder.file(drafts[0]), folder.file("home/disk/PILOTA.$FG"))?;
    run(&folder, &[])?.assert(0, "C: is");
    assert!(!folder.file("home/disk/PILOTA.INI").exists());
    Ok(())
}

#[test]
fn a_second_run_writes_nothing_while_the_first_holds_the_folder() -> Result {
    let folder = Drive::new()?;
    folder.write("home/lock", "")?;
    let first = File::open(folder.file("home/lock"))?;
    first.lock()?;
    run(&folder, &["--mount", "."])?.assert(1, "another `pilota run` is using home");
    assert_eq!(fs::read_dir(folder.file("home"))?.count(), 1);
    first.unlock()?;
    run(&folder, &[])?.assert(0, "C: is");
    Ok(())
}

#[test]
fn the_list_of_mounts_reads_the_same_however_it_was_saved() -> Result {
    let folder = Drive::new()?;
    folder.write("hry č/A", "")?;
    folder.write("b/A", "")?;
    let clean = "D: hry č\nF: b\n";
    let wide = format!("\u{FEFF}{clean}");
    let saved: [Vec<u8>; 6] = [
        clean.replace('\n', "\r").into(),
        (clean.replace('\n', "\r\n") + "\x1A").into(),
        "\n d :\t\"hry č\" \n\nF:b".into(),
        wide.clone().into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        wide.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in saved {
        folder.write("home/mounts.txt", bytes)?;
        run(&folder, &[])?.assert(0, "D: is hry č\nF: is b\n");
    }
    Ok(())
}

#[test]
fn a_mount_that_cannot_be_used_is_named_and_keeps_its_letter() -> Result {
    let folder = Drive::new()?;
    folder.write("b/A", "")?;
    for (line, code, words) in [
        (b"E: caf\xE9".as_slice(), 1, "mounts.txt:2: this is not UTF-8"),
        (b"C: b", 1, "mounts.txt:2: expected a drive"),
        (b"D: home", 0, "mounts.txt:2: home is not mounted as D: line 1 has that letter"),
        (b"E: gone", 0, "mounts.txt:2: gone is not mounted as E: there is no such folder"),
    ] {
        folder.write("home/mounts.txt", [b"D: b\n", line].concat())?;
        run(&folder, &[])?.assert(code, words);
    }
    run(&folder, &["--mount", "home"])?.assert(0, "F: is ");
    assert!(folder.read_text("home/mounts.txt")?.starts_with("D: b\nE: gone\nF: "));
    Ok(())
}
