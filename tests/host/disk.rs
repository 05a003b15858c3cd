//! The disk that ships: its budgets, and every program starting from it on the least PC.

use pilota_tests::floppy::{Format, files_in};
use pilota_tests::{Machine, Profile, Result, build_file, disk, disk_folder, tool};

use crate::GAMES;

/// The kilobytes that files may take, by the start of their names. The first match counts.
const BUDGETS: [(&str, usize); 10] = [
    ("PILOTA.COM", 40),
    ("SPAWN.COM", 8),
    ("MELOLE.COM", 30),
    ("GOAT.COM", 28),
    ("GOAT.TBL", 42),
    ("CONNECT4.COM", 30),
    ("AMOEBA.COM", 26),
    ("ZRF.COM", 48),
    ("CHESS.", 64),
    ("", 30),
];

#[test]
fn every_program_keeps_to_its_budget() -> Result {
    let mut files = files_in(&disk_folder())?;
    let programs = files.iter().filter_map(|(name, _)| name.strip_suffix(".COM"));
    let elves = programs.map(|program| build_file(&program.to_lowercase(), "elf"));
    let sizes = tool("rust-size").args(elves).output()?;
    assert!(sizes.status.success(), "{sizes:?}");
    let mut report = String::from_utf8_lossy(&sizes.stdout).into_owned();

    let mut within = true;
    for (prefix, kilobytes) in BUDGETS {
        let own: Vec<_> = files.extract_if(.., |(name, _)| name.starts_with(prefix)).collect();
        let bytes: usize = own.iter().map(|(_, bytes)| bytes.len()).sum();
        let fits = (1..=kilobytes * 1024).contains(&bytes);
        let (name, verdict) =
            (if prefix.is_empty() { "the rest" } else { prefix }, if fits { "" } else { "<--" });
        report += &format!("{name:13}{bytes:6} of {:6} bytes {verdict}\n", kilobytes * 1024);
        within &= fits;
    }
    println!("{report}");
    assert!(within, "a program is missing or over its budget");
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
        pc.run(command)?;
        let screen = pc.wait_idle()?;
        let fills_the_screen = !screen.contains("A:\\>") && !screen.text().trim().is_empty();
        assert!(fills_the_screen && !pc.is_at_prompt(), "{command}\n{screen}");
    }
    Ok(())
}
