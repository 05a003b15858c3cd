//! The build around the code generator: tools, headers, limits, stacks and rebuilds.

mod builds;
mod heap;
mod limits;
mod overlays;
mod panics;
mod segments;
mod stacks;
mod tools;

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::root;
use pilota_toolchain::{Error, Image, Job, Kind, Toolchain};
use std::fs;
use tempfile::TempDir;

/// A program in a folder of its own, whose name has blanks.
struct Program {
    folder: TempDir,
}

impl Program {
    /// `items` define `fn run() -> u8`.
    fn new(header: &str, items: &str) -> Self {
        let program = Self { folder: TempDir::with_prefix("my programs ").unwrap() };
        program.write(header, items);
        program
    }

    fn write(&self, header: &str, items: &str) {
        let source = format!("{header}\n#![no_std]\npilota::entry!(run);\n{items}\n");
        fs::write(self.folder.path().join("trial.rs"), source).unwrap();
    }

    fn job(&self) -> Result<Job, Error> {
        let folder = self.folder.path();
        Job::new(Kind::Program, folder.join("trial.rs"), root(), folder.join("work")).with_header()
    }

    fn build(&self) -> Result<Image, Error> {
        Toolchain::find()?.build(&self.job()?)
    }

    fn refusal(&self) -> String {
        self.build().map(drop).expect_err("the build must fail").to_string()
    }
}

/// Runs a program in the simulator, to its exit code.
fn simulate(com: &[u8], arguments: &str) -> (u16, Machine) {
    let mut machine = Machine::program(com, Dos::new(arguments, ""));
    (machine.run(60 * CLOCKS_PER_SECOND).unwrap(), machine)
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
