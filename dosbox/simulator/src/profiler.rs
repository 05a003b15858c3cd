//! Runs a kernel or a DOS program in the simulator and shows where its clocks went.

// Unlike the standard ones, these do not panic when the reader of a pipe has gone.
use crate::sim::{CLOCKS_PER_SECOND, Cause, Dos, Machine};
use crate::{Error, Profile, kernels, report};
use anstream::{print, println};
use clap::Parser;
use pilota_toolchain::{Image, Job, Kind, Opt, Segment, Symbol, Toolchain, read_segments};
use std::fs;
use std::path::{Path, PathBuf};

/// Run 8086 code in the simulator and show where its clocks went
#[derive(Parser)]
pub struct Options {
    /// A .COM or .EXE file, the .rs file of a program or kernel, a benchmark kernel's name, or `all`
    target: PathBuf,
    /// Build a kernel for size, not speed
    #[arg(long)]
    size: bool,
    /// Keep the ELF file and assembly of a .rs file in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// List the functions whose names contain this, with the cost of each instruction
    #[arg(long, value_name = "PART", num_args = 0..=1, default_missing_value = "")]
    list: Option<String>,
    /// How many functions to show
    #[arg(long, default_value_t = 25)]
    top: usize,
    /// The program's command line
    #[arg(long, default_value = "/TEXT")]
    args: String,
    /// A line of the program's standard input; may be repeated
    #[arg(short, long, value_name = "LINE")]
    input: Vec<String>,
    /// A file that the program can open, besides those in its own folder; may be repeated
    #[arg(long)]
    file: Vec<PathBuf>,
    /// The program's symbols [default: where the build leaves them]
    #[arg(long)]
    elf: Option<PathBuf>,
    /// Stop after this many seconds of an XT's time
    #[arg(long, default_value_t = 120)]
    seconds: u64,
}

impl Options {
    /// What is to be run.
    #[doc(hidden)]
    pub fn target(&self) -> &Path {
        &self.target
    }
}

/// Larger neighbours of a program cannot be meant for an XT.
const LARGEST_FILE: u64 = 1 << 20;
const PANIC_CODE: u16 = 255;

/// Prints the profile. `root` holds the library and the shim. A source is built in `keep`, unless the options name
/// another folder; with neither, its by-products are gone on return.
pub fn run(options: &Options, root: &Path, keep: Option<&Path>) -> Result<(), Error> {
    let target = &options.target;
    let has_ending = |ending| target.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    if has_ending("com") || has_ending("exe") {
        let machine = Machine::program(&read(target)?, surroundings(options)?);
        return profile(options, machine, &program_segments(options)?);
    }
    if target.is_dir() && target != "all" && kernels::all().all(|kernel| target != kernel.name) {
        return Err(format!(
            "{} is a folder; build it, and name the .COM file or the .EXE file",
            target.display()
        )
        .into());
    }
    let toolchain = Toolchain::find()?;
    if target == "all" {
        return report(&toolchain, root, &mut std::io::stdout());
    }
    let (scratch, keep) = (tempfile::tempdir()?, options.keep.as_deref().or(keep));
    let work = std::path::absolute(keep.unwrap_or(scratch.path()))?;
    let opt = if options.size { Opt::Size } else { Opt::Speed };
    let is_program =
        fs::read(target).is_ok_and(|text| String::from_utf8_lossy(&text).contains("entry!"));
    let image = match kernels::all().find(|kernel| target == kernel.name) {
        Some(kernel) => kernel.build(&toolchain, opt, root, &work)?,
        // An .EXE file may be of any size, and has a .COM file's code if that would fit.
        None if is_program => {
            let job = Job::new(Kind::Program, target, root, work).with_header()?;
            toolchain.build(&Job { exe: true, ..job })?
        }
        None => toolchain.build(&Job { opt, ..Job::new(Kind::Kernel, target, root, work) })?,
    };
    let kept = keep.map(|_| format!("; assembly in {}", image.assembly.display()));
    println!("{} bytes of code{}", image.code_bytes, kept.unwrap_or_default());
    let machine = if is_program {
        Machine::program(&image.com, surroundings(options)?)
    } else {
        Machine::kernel(&image.com)
    };
    profile(options, machine, &read_segments(&image.elf)?)
}

/// Runs a program that has probes, until it ends or its time is up, and adds their counts to `file`.
#[doc(hidden)]
pub fn record(options: &Options, image: &Image, file: &Path) -> Result<(), Error> {
    let mut machine = Machine::program(&image.com, surroundings(options)?);
    let result = machine.run(options.seconds.saturating_mul(CLOCKS_PER_SECOND));
    print!("{}", machine.dos.text());
    match result {
        Ok(PANIC_CODE) => return Err("the program panicked, so nothing is recorded".into()),
        Err(fault) if fault.cause != Cause::Timeout => return Err(fault.to_string().into()),
        _ => image.record(machine.probe_counts(), file)?,
    }
    let passed: u64 = machine.probe_counts().iter().sum();
    println!("{}: {passed} more calls and branches", file.display());
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()).into())
}

fn surroundings(options: &Options) -> Result<Dos, Error> {
    let input: String = options.input.iter().flat_map(|line| [line, "\r\n"]).collect();
    let mut paths = Vec::new();
    let target = std::path::absolute(&options.target)?;
    for entry in fs::read_dir(if target.is_dir() { target } else { target.with_file_name(".") })? {
        let path = entry?.path();
        if path.metadata().is_ok_and(|about| about.is_file() && about.len() <= LARGEST_FILE) {
            paths.push(path);
        }
    }
    paths.iter().chain(&options.file).try_fold(Dos::new(&options.args, &input), |dos, path| {
        Ok(dos.file(&path.file_name().unwrap_or_default().to_string_lossy(), read(path)?))
    })
}

fn program_segments(options: &Options) -> Result<Vec<Segment>, Error> {
    let name = options.target.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let built = options.target.with_file_name(format!("../work/{name}/{name}.elf"));
    let in_project = options.target.with_file_name(format!("target/dos/{name}/{name}.elf"));
    let beside = options.target.with_extension("elf");
    match options.elf.clone().or([built, beside, in_project].into_iter().find(|path| path.exists()))
    {
        Some(elf) => Ok(read_segments(&elf)?),
        None => {
            let symbols = vec![Symbol { name: "(no symbols)".into(), address: 0x100, size: 0 }];
            Ok(vec![Segment { start: 0, code: Vec::new(), symbols }])
        }
    }
}

fn profile(options: &Options, machine: Machine, segments: &[Segment]) -> Result<(), Error> {
    let segments: Vec<_> = segments.iter().map(|it| (it.start as usize, &it.symbols[..])).collect();
    let (image, mut machine) = (machine.image().to_vec(), machine.profiled());
    let result = machine.run(options.seconds.saturating_mul(CLOCKS_PER_SECOND));
    let seconds = |clocks: u64| clocks as f64 / CLOCKS_PER_SECOND as f64;
    for (i, line) in machine.dos.text().lines().enumerate() {
        let clocks = machine.dos.line_clocks.get(i).copied().unwrap_or(machine.clocks());
        println!("[{:7.3} s] {line}", seconds(clocks));
    }
    println!(
        "{} clocks ({:.3} s on an XT), {} instructions, {} bytes of stack\n",
        machine.clocks(),
        seconds(machine.clocks()),
        machine.instructions(),
        machine.stack_bytes()
    );
    let profile = Profile::of_segments(machine.costs(), &segments);
    print!("{}", profile.table(options.top));
    if let Some(part) = &options.list {
        print!("{}", profile.listing(&image, part)?);
    }
    let result = result.map_err(|fault| {
        let place = machine.place_of(&fault);
        let function = segments.iter().rev().find_map(|&(start, symbols)| {
            symbols.iter().rfind(|symbol| start + usize::from(symbol.address) <= place)
        });
        format!("{fault}, in {}", function.map_or("?", |symbol| &symbol.name))
    })?;
    println!("\nresult {result:04x}");
    Ok(())
}
