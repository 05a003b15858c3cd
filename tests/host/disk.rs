//! The disk that ships: what each floppy holds, and every program starting on the least PC.

use pilota_tests::floppy::{File, Format, files_in};
use pilota_tests::release::{OPTIONAL, images};
use pilota_tests::{Drive, Machine, Profile, Result, Script, disk, disk_folder, tool};

use crate::GAMES;

const PROGRAMS: [&str; 8] =
    ["PILOTA", "SPAWN", "MELOLE", "GOAT", "CONNECT4", "AMOEBA", "ZRF", "CHESS"];

/// The files that mtools finds in an image, and whether it can add one of `bytes`.
fn files_and_room(image: &[u8], bytes: usize) -> Result<(Vec<File>, bool)> {
    let (shelf, copies) = (Drive::new()?, Drive::new()?);
    shelf.write("disk.img", image)?;
    shelf.write("NEW", vec![0; bytes])?;
    let copy = |from: &str, to: &str| {
        tool("mcopy").args(["-i", "disk.img", from, to]).current_dir(shelf.path()).output()
    };
    assert!(copy("::*", &copies.path().to_string_lossy())?.status.success());
    Ok((files_in(copies.path())?, copy("NEW", "::")?.status.success()))
}

#[test]
fn the_first_floppy_has_all_eight_programs_and_10_kb_free() -> Result {
    let shipped = files_in(&disk_folder())?;
    for name in OPTIONAL {
        assert!(shipped.iter().any(|file| file.0 == *name), "{name} is optional, and not there");
    }
    let (files, has_room) = files_and_room(&images(&shipped, OPTIONAL, &[])?[0].1, 10 * 1024)?;
    let sizes: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), bytes.len())).collect();
    println!("{sizes:?}");
    for name in PROGRAMS.map(|program| format!("{program}.COM")) {
        assert!(sizes.iter().any(|&(found, size)| found == name && size > 0), "{name} is missing");
    }
    assert!(has_room, "less than 10 KB are free");
    Ok(())
}

#[test]
fn optional_files_go_on_a_second_floppy_and_on_every_larger_one() -> Result {
    let files =
        [("ART.VGA", 1), ("GAME.COM", 2)].map(|(name, byte)| (name.into(), vec![byte; 300_000]));
    let mut found = Vec::new();
    for (name, image) in images(&files, &["ART.VGA"], &[Format::Kb720])? {
        found.push((name, files_and_room(&image, 0)?.0));
    }
    let expected = [
        ("pilota-360k.img", &files[1..]),
        ("pilota-360k-2.img", &files[..1]),
        ("pilota-720k.img", &files[..]),
    ];
    assert!(found == expected.map(|(name, files)| (name.to_owned(), files.to_vec())));
    assert_eq!(images(&files[1..], &[], &[Format::Kb360])?.len(), 1);
    assert!(images(&files, &[], &[]).is_err());
    Ok(())
}

#[test]
fn text_files_suit_dos() -> Result {
    for (name, bytes) in files_in(&disk_folder())? {
        if [".INI", ".TXT", ".ZRF", ".BAS", ".DOC"].iter().any(|ending| name.ends_with(ending)) {
            let line_ends = bytes.iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(
                bytes.windows(2).filter(|pair| pair == b"\r\n").count(),
                line_ends,
                "{name}"
            );
            assert!(bytes.is_ascii() || str::from_utf8(&bytes).is_err(), "{name} is in UTF-8");
        }
    }
    let readme = disk()?.read_text("README.TXT")?;
    assert!(readme.lines().all(|line| line.chars().count() < 80));
    Ok(())
}

#[test]
fn every_program_starts_from_a_protected_floppy_with_256_kb() -> Result {
    let drive = disk()?;
    drive.write("DISK.IMG", drive.floppy(Format::Kb360)?)?;
    for command in GAMES.into_iter().chain(["PILOTA"]) {
        let least = Machine::new(Profile::XtMda).memory(256);
        let mut pc = least.protected_floppy('A', drive.file("DISK.IMG")).start()?;
        // The other rules files are on the second floppy.
        pc.run(&command.replace("AMOEBA.ZRF", "NOUGHTS.ZRF"))?;
        let screen = pc.wait_idle()?;
        let fills_the_screen = !screen.contains("A:\\>") && !screen.text().trim().is_empty();
        assert!(fills_the_screen && !pc.is_at_prompt(), "{command}\n{screen}");
    }
    Ok(())
}

#[test]
fn with_one_drive_each_program_asks_for_the_disk_that_it_needs() -> Result {
    let shelf = Drive::new()?;
    for (name, image) in images(&files_in(&disk_folder())?, OPTIONAL, &[])? {
        shelf.write(&name, image)?;
    }
    let script = r#"
        floppy A pilota-360k.img
        run A:
        run PILOTA
        wait "Thinking games"
        key Alt+F
        wait "Your move"
        key Tab
        type "level perfect" Enter F6
        wait "Insert Pilota's disk 2 for CONNECT4.OVL"
        insert A pilota-360k-2.img
        key Enter
        wait "With best play red wins in 20."
        key Esc y
        wait "Thinking games"
        key Alt+C
        wait "Insert Pilota's disk 1 for PILOTA.COM"
        insert A pilota-360k.img
        key Enter
        wait "Your move"
        type "edit" Enter
        wait "Insert Pilota's disk 2 for CHESS.OVL"
        key Esc
        wait "CHESS.OVL: The file was not found"
        key Esc
        wait "Thinking games"
        key Ctrl+R
        wait "Insert Pilota's disk 2 for PILOTA.OVL"
        insert A pilota-360k-2.img
        key Enter
        wait "Insert Pilota's disk 1 for PILOTA.COM"
    "#;
    Script::parse(script, &shelf.file("t.script"))?.run(Profile::XtMda, &Drive::new()?)
}
