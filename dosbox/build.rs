//! Assembles the harness's own guest code.

use std::path::{Path, PathBuf};

use pilota_toolchain::{Error, Toolchain};

fn main() -> Result<(), Error> {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let toolchain = Toolchain::find()?;
    for (source, binary) in
        [("src/agent/agent.asm", "AGENT.COM"), ("src/no_boot.asm", "no_boot.bin")]
    {
        println!("cargo::rerun-if-changed={source}");
        toolchain.assemble(Path::new(source), &out.join(binary))?;
    }
    Ok(())
}
