//! Builds `core` for the 16-bit target, once for each compiler.

use crate::cache::{cache_dir, cached_folder};
use crate::error::Result;
use crate::files::{create_dir, write};
use crate::rust::{TARGET, remap};
use crate::tools::{Toolchain, missing, run, version_field};
use std::path::{Path, PathBuf};
use std::process::Command;

const FLAGS: &str = "--edition 2024 --crate-type rlib -C opt-level=s -C panic=abort -C linker-plugin-lto \
                     -Z force-unstable-if-unmarked --cap-lints allow";

/// rustc insists on this crate; the code generator and the shim do its work.
const EMPTY_BUILTINS: &str = "#![feature(compiler_builtins)]\n#![compiler_builtins]\n#![no_std]\n";

impl Toolchain {
    pub(crate) fn sysroot(&self) -> Result<PathBuf> {
        cached_folder("sysroot", (&self.version, FLAGS), |sysroot| {
            let library = self.library_source()?;
            let output = sysroot.join("lib/rustlib").join(TARGET).join("lib");
            create_dir(&output)?;
            let builtins = sysroot.join("compiler_builtins.rs");
            write(&builtins, EMPTY_BUILTINS)?;
            let compile = |name: &str, source: &Path| {
                let mut rustc = Command::new(&self.rustc);
                // Only the standard library needs unstable features; programs are built without.
                rustc
                    .env("RUSTC_BOOTSTRAP", "1")
                    .args(["--crate-name", name, "--target", TARGET])
                    .args(FLAGS.split_whitespace());
                rustc
                    .arg(remap(&library, "library"))
                    .arg(remap(sysroot, "library"))
                    .arg("--sysroot")
                    .arg(sysroot);
                run(rustc.arg("--out-dir").arg(&output).arg(source)).map(drop)
            };
            compile("core", &library.join("core/src/lib.rs"))?;
            compile("compiler_builtins", &builtins)
        })
    }

    fn library_source(&self) -> Result<PathBuf> {
        let release = version_field(&self.version, "release");
        let places = [self.home.clone(), cache_dir().join(format!("rust-src-{release}"))];
        let mut libraries = places.iter().map(|place| place.join("lib/rustlib/src/rust/library"));
        libraries.find(|library| library.join("core/src/lib.rs").is_file()).ok_or_else(|| {
            missing(
                &format!("The source of `core` for Rust {release}"),
                "run `rustup component add rust-src`",
            )
        })
    }
}
