//! Compiles the floating-point routines of `asm/float`, once for each compiler.

use crate::cache::cached_folder;
use crate::error::Result;
use crate::files::{read, write};
use crate::target::{CODE_FLAGS, TARGET};
use crate::tools::{Toolchain, run};
use pilota_float::SOURCES;
use std::process::Command;

const FLAGS: &str = "--crate-name pilota_float --crate-type rlib --edition 2024 --emit llvm-ir \
                     -C opt-level=s -o float.ll lib.rs";

impl Toolchain {
    /// The routines as a module of LLVM IR; or nothing, if the program `llvm` has no use for them.
    pub(crate) fn float_routines(&self, llvm: &str) -> Result<String> {
        if !pilota_codegen::uses_floats(llvm) {
            return Ok(String::new());
        }
        let key = (&self.version, SOURCES, FLAGS, CODE_FLAGS);
        let folder = cached_folder("float", key, |folder| {
            SOURCES.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
            let mut rustc = Command::new(&self.rustc);
            rustc.current_dir(folder).args(FLAGS.split_whitespace()).args(CODE_FLAGS);
            let sysroot = self.sysroot()?;
            let sysroot = std::path::absolute(&sysroot).unwrap_or(sysroot);
            run(rustc.args(["--target", TARGET, "--sysroot"]).arg(sysroot)).map(drop)
        })?;
        Ok(String::from_utf8_lossy(&read(&folder.join("float.ll"))?).into_owned())
    }
}
