//! Assembles the stub.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

use pilota_toolchain::Toolchain;

const STUB: &str = "src/stub.asm";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={STUB}");
    let binary = PathBuf::from(env::var("OUT_DIR")?).join("stub.bin");
    Ok(Toolchain::find()?.assemble(Path::new(STUB), &binary)?)
}
