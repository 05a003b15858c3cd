//! `pilota build`: compiles a user's file, a Cargo project or a bare kernel.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{Image, Job, Kind, Opt, Toolchain};

use crate::embedded;
use crate::project::{self, Choice, Features, Project};

#[derive(Args, Default)]
pub struct Options {
    /// A Cargo project, or a lone file that may use the `pilota` library
    #[arg(value_name = "DIR|FILE.rs", default_value = ".")]
    pub source: PathBuf,
    /// Where to write the program. The code of an .EXE file may pass 64 KB [default: the program's
    /// name in capitals, with .COM]
    #[arg(short, long, value_name = "X.COM|X.EXE")]
    output: Option<PathBuf>,
    /// What to optimise for [default: the project's setting, or size]
    #[arg(long, value_enum)]
    opt: Option<Goal>,
    /// Bytes of stack [default: the project's setting, the `//! Stack:` line, or 16384]
    #[arg(long, value_name = "N", conflicts_with = "kernel")]
    #[arg(value_parser = clap::value_parser!(u16).range(256..))]
    stack: Option<u16>,
    /// Print a panic's message and line, and check arithmetic and the stack for overflow
    #[arg(long, conflicts_with = "kernel")]
    debug: bool,
    /// Build a bare image that calls `kernel(12345)` and ends on `int 20h` with the result in AX
    #[arg(long)]
    kernel: bool,
    /// Keep the ELF file, the assembly, the LLVM IR and the stack report in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    features: Features,
    #[arg(skip)]
    has_probes: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Size,
    Speed,
}

/// Takes a finished program, and the file that it is meant for.
type Receiver<'a> = &'a mut dyn FnMut(&Image, &Path) -> Result;

pub fn run(options: &Options) -> Result {
    each_program(options, &mut save)
}

/// Builds a file or a project's one program with probes, which may make it too large for a .COM file.
pub fn with_probes(source: &Path, choice: Choice, work: &Path, receive: Receiver) -> Result {
    let options = Options {
        source: source.into(),
        keep: Some(work.into()),
        choice,
        has_probes: true,
        ..Options::default()
    };
    each_program(&options, receive)
}

pub fn each_program(options: &Options, receive: Receiver) -> Result {
    let source = &options.source;
    let real_source = fs::canonicalize(source).map_err(Error::at(source))?;
    match real_source.parent() {
        _ if real_source.is_dir() => build_project(options, source, receive),
        Some(folder) if real_source.ends_with("Cargo.toml") => {
            build_project(options, folder, receive)
        }
        _ => build_file(options, receive),
    }
}

fn build_file(options: &Options, receive: Receiver) -> Result {
    let source = &options.source;
    if options.choice.is_made() || !options.features.flags().is_empty() {
        fail!("{} is a lone file, and Cargo's options are for a project", source.display());
    }
    let library = embedded::library()?;
    let work = std::path::absolute(options.keep.clone().unwrap_or_else(|| library.file("work")))?;
    let job = options.adjust(Job::new(options.kind(), source, library.path(), work).with_header()?);
    let output = options.output(&job, &[source])?;
    let toolchain = toolchain()?;
    eprintln!("Compiling {}...", source.display());
    receive(&toolchain.build(&job)?, &output)
}

fn build_project(options: &Options, folder: &Path, receive: Receiver) -> Result {
    let (toolchain, project) = (toolchain()?, Project::open(folder)?);
    let programs = project.programs(&options.choice)?;
    let names: Vec<&str> = programs.iter().map(|it| it.target.name.as_str()).collect();
    if options.output.is_some() && names.len() > 1 {
        fail!("-o names one file; choose one of {} with --bin", names.join(", "));
    }
    if options.has_probes && names.len() > 1 {
        fail!("a profile is of one program; choose one of {} with --bin", names.join(", "));
    }
    let library = embedded::library()?;
    for program in programs {
        let usual = project.workspace.target_directory.join("dos").join(program.name());
        let work = std::path::absolute(options.keep.clone().unwrap_or(usual.into()))?;
        let mut job = options.adjust(program.job(options.kind(), library.path(), work)?);
        let output = options.output(&job, &[&job.source, &project.manifest])?;
        let _turn = lock(&job.work).map_err(Error::at(&job.work))?;
        let compiled =
            project::compile(&toolchain, &project, &program, &options.features, &mut job)?;
        receive(&toolchain.build_compiled(&job, compiled)?, &output)?;
    }
    Ok(())
}

impl Options {
    fn kind(&self) -> Kind {
        if self.kernel { Kind::Kernel } else { Kind::Program }
    }

    pub fn makes_exe(&self) -> bool {
        let ending = self.output.as_deref().and_then(Path::extension);
        ending.is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
    }

    /// The command line has the last word.
    fn adjust(&self, mut job: Job) -> Job {
        job.stack = self.stack.unwrap_or(job.stack);
        job.debug = self.debug;
        job.exe = self.makes_exe() || self.has_probes;
        job.has_probes = self.has_probes;
        job.opt = match self.opt {
            Some(Goal::Size) => Opt::Size,
            Some(Goal::Speed) => Opt::Speed,
            None => job.opt,
        };
        job
    }

    fn output(&self, job: &Job, sources: &[&Path]) -> Result<PathBuf> {
        let named = || format!("{}.COM", job.name().to_ascii_uppercase()).into();
        let output = self.output.clone().unwrap_or_else(named);
        let real = fs::canonicalize(&output).ok();
        if real.is_some() && sources.iter().any(|source| fs::canonicalize(source).ok() == real) {
            fail!("{} is the source; the program needs another name", output.display());
        }
        Ok(output)
    }
}

fn toolchain() -> Result<Toolchain> {
    let toolchain = Toolchain::find()?;
    if let Some(caveat) = toolchain.caveat() {
        eprintln!("warning: {caveat}");
    }
    Ok(toolchain)
}

/// Two builds of one program take turns in its folder.
fn lock(work: &Path) -> std::io::Result<fs::File> {
    fs::create_dir_all(work)?;
    let file = fs::File::create(work.join("pilota.lock"))?;
    file.lock().map(|()| file)
}

fn save(image: &Image, output: &Path) -> Result {
    eprint!("{}", image.warnings);
    if let Some(folder) = output.parent() {
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
    }
    fs::write(output, &image.com).map_err(Error::at(output))?;
    let (file, code, data) = (image.com.len(), image.code_bytes, image.data_bytes);
    println!("{}: {file} bytes (code {code}, data in memory {data})", output.display());
    Ok(())
}
