//! `pilota profile` for a checkout, without building the DOS programs first.

use clap::Parser;
use pilota_simulator::profiler::{self, Options};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the checkout");
    match profiler::run(&Options::parse(), root, Some(&root.join("target/profile"))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
