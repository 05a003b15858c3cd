//! Builds `core` and `alloc` for the 16-bit target, once for each compiler.

use crate::cache::{cache_dir, cached_folder};
use crate::error::{Result, about};
use crate::files::{create_dir, files_under, read, write};
use crate::target::{TARGET, remap};
use crate::tools::{Toolchain, missing, run, version_field};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

const FLAGS: &str = "--edition 2024 --crate-type rlib -C opt-level=s -C panic=abort -C linker-plugin-lto \
                     -Z force-unstable-if-unmarked --cap-lints allow";

/// rustc insists on this crate; the code generator and the shim do its work.
const EMPTY_BUILTINS: &str = "#![feature(compiler_builtins)]\n#![compiler_builtins]\n#![no_std]\n";

/// The one line of `alloc` that we change. A `Vec` that doubles passes 32,767 bytes before the heap
/// is full, and that is running out of memory too.
const TOO_LARGE: (&str, &str) = (
    "const fn capacity_overflow() -> ! {\n    panic!(\"capacity overflow\");",
    "#[rustc_allow_const_fn_unstable(const_alloc_error)] const fn capacity_overflow() -> ! {\n\
     handle_alloc_error(Layout::new::<[u8; 0x7FFF]>());",
);

/// Returns the copy's `lib.rs`.
fn copy_alloc(library: &Path, sysroot: &Path) -> Result<PathBuf> {
    for file in files_under(&library.join("alloc/src"))? {
        let copy = sysroot.join(file.strip_prefix(library).unwrap_or(&file));
        create_dir(copy.parent().unwrap_or(sysroot))?;
        write(&copy, String::from_utf8_lossy(&read(&file)?).replace(TOO_LARGE.0, TOO_LARGE.1))?;
    }
    Ok(sysroot.join("alloc/src/lib.rs"))
}

impl Toolchain {
    pub(crate) fn sysroot(&self) -> Result<PathBuf> {
        cached_folder("sysroot", (&self.version, FLAGS, TOO_LARGE), |sysroot| {
            let library = self.library_source()?;
            eprintln!("Building `core` and `alloc` for the 8086, once for this compiler...");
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
                run(rustc.args(["--emit=metadata,link", "--out-dir"]).arg(&output).arg(source))
                    .map(drop)
            };
            thread::scope(|scope| {
                let core = scope.spawn(|| compile("core", &library.join("core/src/lib.rs")));
                let alloc = copy_alloc(&library, sysroot)?;
                // The others need only its metadata, which appears whole, and seconds before the rest.
                while !output.join("libcore.rmeta").exists() && !core.is_finished() {
                    thread::sleep(Duration::from_millis(20));
                }
                let others =
                    compile("compiler_builtins", &builtins).and_then(|()| compile("alloc", &alloc));
                core.join().unwrap_or_else(|panic| resume_unwind(panic)).and(others)
            })?;
            // The libraries hold the same.
            let files = files_under(&output)?;
            let mut spare =
                files.iter().filter(|file| file.extension().is_some_and(|it| it == "rmeta"));
            spare.try_for_each(|file| about(file, fs::remove_file(file)))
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
