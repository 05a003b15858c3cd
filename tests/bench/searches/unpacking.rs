//! UNPACK.COM on a zip in memory.

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::collection::zip;
use std::fs;
use std::path::{Path, PathBuf};

/// A machine that has unpacked a zip of these files.
pub fn unpacked(image: &[u8], files: &[PathBuf]) -> Machine {
    let member = |(number, file): (usize, &PathBuf)| {
        (format!("{number}.DAT"), fs::read(file).expect("a file"))
    };
    let members: Vec<_> = files.iter().enumerate().map(member).collect();
    let mut machine = Machine::program(image, Dos::new("A.ZIP", "").file("A.ZIP", zip(&members)));
    assert_eq!(machine.run(600 * CLOCKS_PER_SECOND), Ok(0), "{}", machine.dos.text());
    machine
}

/// Prose and code, for recording the profile.
pub fn for_training(root: &Path, disk: &Path) -> Vec<PathBuf> {
    vec![root.join("docs/menu.md"), root.join("docs/games.md"), disk.join("PEEK.COM")]
}

/// Files that do not change.
pub fn for_measuring(root: &Path) -> Vec<PathBuf> {
    let files =
        ["data/goat_decisions.tsv", "data/zrf-keywords.tsv", "released/programs/surface.rs"];
    files.map(|file| root.join("tests").join(file)).into()
}
