//! Runs clippy for the 16-bit target.

use crate::error::Result;
use crate::files::files_under;
use crate::job::Crate;
use crate::programs::programs;
use crate::rust::{Compilation, library, own_crate};
use crate::target::path_flag;
use crate::tools::Toolchain;
use std::fs;
use std::path::{Path, PathBuf};

impl Toolchain {
    /// Lints the library, the programs and the examples as 16-bit code, which the host's clippy never sees.
    pub fn clippy(&self, root: &Path) -> Result<()> {
        let folder = root.join("target/clippy-8086");
        let sysroot = path_flag("--sysroot=", &self.sysroot()?, "");
        let flags = vec![sysroot, "--emit=metadata".into(), "-Dwarnings".into()];
        let mut compilation =
            Compilation { compiler: "clippy-driver".as_ref(), flags, folder: &folder };
        let programs = programs(root, &folder)?;
        let units = programs.iter().flat_map(|job| &job.crates);
        let features: Vec<&str> =
            units.flat_map(|unit| &unit.features).map(String::as_str).collect();
        compilation.add_library(&library(root), "rmeta", &[])?;
        compilation.add_library(&Crate::programs(root, &features), "rmeta", &[])?;
        let mut sources: Vec<PathBuf> = programs.into_iter().map(|job| job.source).collect();
        for folder in ["examples", "tests"] {
            sources
                .extend(files_under(&root.join(folder))?.into_iter().filter(|it| is_program(it)));
        }
        sources.iter().try_for_each(|source| {
            compilation.compile(&own_crate("program", source), &[]).map(drop)
        })
    }
}

/// A Cargo project's `main.rs` is left out, since it needs its dependencies.
fn is_program(source: &Path) -> bool {
    // A host test may quote a program, but then no line begins with the attribute.
    let has_both = |text: String| {
        ["#![no_std]", "pilota::entry!"]
            .iter()
            .all(|start| text.lines().any(|line| line.starts_with(start)))
    };
    source.extension().is_some_and(|end| end == "rs")
        && !source.ends_with("src/main.rs")
        && fs::read_to_string(source).is_ok_and(has_both)
}
