//! `pilota setup`: runs the `setup` script, or on Windows says what to install.

use std::process::Command;

use clap::Args;
use pilota_dosbox::{Drive, Error, Result, fail, find_emulator};
use pilota_toolchain::Toolchain;

#[derive(Args)]
pub struct Options {
    /// Also get what the tests and benchmarks need
    #[arg(long)]
    tests: bool,
}

pub fn run(options: &Options) -> Result {
    if cfg!(unix) {
        let folder = Drive::new()?;
        folder.write("setup", include_str!("../../setup"))?;
        let mut shell = Command::new("sh");
        shell.arg(folder.file("setup")).args(options.tests.then_some("--tests"));
        if !shell.status().map_err(Error::at("sh".as_ref()))?.success() {
            fail!("something is still missing; see above");
        }
    } else {
        println!(
            "Pilota needs these; skip those that you have:\n  \
             winget install joncampbell123.DOSBox-X\n  \
             winget install NASM.NASM      (then add its folder to PATH)\n  \
             rustup component add rust-src"
        );
    }
    let emulator = find_emulator()?;
    Toolchain::find()?;
    println!("Ready. DOSBox-X is {}", emulator.display());
    Ok(())
}
