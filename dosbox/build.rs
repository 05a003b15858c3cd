//! Assembles the harness's own guest code, and lists the files that the command embeds.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pilota_toolchain::{Toolchain, files_under};

const GUEST_CODE: [(&str, &str); 4] = [
    ("src/agent/agent.asm", "AGENT.COM"),
    ("src/no_boot.asm", "no_boot.bin"),
    ("src/master_boot.asm", "master_boot.bin"),
    ("src/freedos_boot.asm", "freedos_boot.bin"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let toolchain = Toolchain::find()?;
    for include in files_under(Path::new("src"))? {
        if include.extension().is_some_and(|extension| extension == "inc") {
            println!("cargo::rerun-if-changed={}", include.display());
        }
    }
    for (source, binary) in GUEST_CODE {
        println!("cargo::rerun-if-changed={source}");
        toolchain.assemble(Path::new(source), &out.join(binary))?;
    }

    // Set only with the `command` feature.
    if let Ok(built) = env::var("DEP_PILOTA_OUT") {
        println!("cargo::rustc-env=PILOTA_OUT={built}");
        let mut list = String::from("&[\n");
        for file in files_under(&Path::new(&built).join("disk"))? {
            let name = file.file_name().unwrap_or_default();
            list += &format!("({name:?}, include_bytes!({file:?})),\n");
        }
        fs::write(out.join("disk.rs"), list + "]\n")?;
    }
    Ok(())
}
