//! `pilota profile`: shows where a run's clocks went, or records the run to guide later builds.

use std::path::PathBuf;

use clap::Args;
use pilota_dosbox::{Error, Result, fail};
use pilota_simulator::profiler;

use crate::project::Choice;
use crate::{build, embedded};

#[derive(Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    run: profiler::Options,
    /// Add the run's calls and branches to this file, for a `//! Profile:` line. The target is then a
    /// program's .rs file or a Cargo project
    #[arg(long, value_name = "X.profile", conflicts_with_all = ["size", "keep", "list", "top", "elf"])]
    record: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
}

pub fn run(Options { run, record, choice }: Options) -> Result {
    let library = embedded::library()?;
    let Some(file) = record else {
        if choice.is_made() {
            fail!("--package and --bin go with --record");
        }
        return profiler::run(&run, library.path(), None).map_err(Error::new);
    };
    let source = run.target();
    if source.is_file() && !source.extension().is_some_and(|it| it == "rs" || it == "toml") {
        fail!("--record builds the program itself; name its source, not {}", source.display());
    }
    build::with_probes(source, choice, &library.file("work"), &mut |image, _| {
        profiler::record(&run, image, &file).map_err(Error::new)
    })
}
