//! `pilota build`: compiles a user's program or a bare kernel.

use std::fs;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{Job, Kind, Opt, Toolchain};

use crate::embedded;

#[derive(Args)]
pub struct Options {
    /// The program's crate root, which may use the `pilota` library
    #[arg(value_name = "FILE.rs")]
    source: PathBuf,
    /// Where to write the program [default: the source's name in capitals, with .COM]
    #[arg(short, long, value_name = "X.COM")]
    output: Option<PathBuf>,
    /// What to optimise for
    #[arg(long, value_enum, default_value = "size")]
    opt: Goal,
    /// Bytes of stack [default: the source's `//! Stack:` line, or 16384]
    #[arg(long, value_name = "N", conflicts_with = "kernel")]
    #[arg(value_parser = clap::value_parser!(u16).range(256..))]
    stack: Option<u16>,
    /// Build a bare image that calls `kernel(12345)` and ends on `int 20h` with the result in AX
    #[arg(long)]
    kernel: bool,
    /// Keep the ELF file, the assembly, the LLVM IR and the stack report in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Size,
    Speed,
}

pub fn run(options: &Options) -> Result {
    let source = &options.source;
    let named = source.with_extension("com").file_name().unwrap_or_default().to_ascii_uppercase();
    let output = options.output.clone().unwrap_or(named.into());
    let real_source = fs::canonicalize(source).map_err(Error::at(source))?;
    if fs::canonicalize(&output).is_ok_and(|output| output == real_source) {
        fail!("{} is the source; the program needs another name", output.display());
    }

    let library = embedded::library()?;
    let work = options.keep.clone().unwrap_or_else(|| library.path().join("work"));
    let kind = if options.kernel { Kind::Kernel } else { Kind::Program };
    let mut job =
        Job::new(kind, source, library.path(), std::path::absolute(work)?).with_header()?;
    job.stack = options.stack.unwrap_or(job.stack);
    job.opt = match options.opt {
        Goal::Size => Opt::Size,
        Goal::Speed => Opt::Speed,
    };
    eprintln!("Compiling {}...", source.display());
    let image = Toolchain::find()?.build(&job)?;
    eprint!("{}", image.warnings);

    if let Some(folder) = output.parent() {
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
    }
    fs::write(&output, &image.com).map_err(Error::at(&output))?;
    let (file, code, data) = (image.com.len(), image.code_bytes, image.data_bytes);
    println!("{}: {file} bytes (code {code}, data in memory {data})", output.display());
    Ok(())
}
