//! Runs clippy on the checkout's 16-bit code, with warnings denied.

use pilota_toolchain::Toolchain;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    match Toolchain::find().and_then(|toolchain| toolchain.clippy(&root)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
