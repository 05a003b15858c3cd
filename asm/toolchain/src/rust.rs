//! Runs rustc and clippy for the 16-bit target.

use crate::Opt;
use crate::error::Result;
use crate::files::{create_dir, files_under, write};
use crate::job::{Crate, Job, Kind};
use crate::programs::programs;
use crate::tools::{Toolchain, run};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Only its data layout matters: 16-bit little-endian pointers. No MSP430 code is made.
pub(crate) const TARGET: &str = "msp430-none-elf";

/// Keeps LLVM from transformations that assume cheap registers or a conditional move.
const LLVM_FLAGS: [&str; 2] =
    ["-phi-node-folding-threshold=0", "-two-entry-phi-node-folding-threshold=0"];

/// The vectorisers act even on a target without vectors, if they think wide integers dearer.
const SCALARS_ONLY: [&str; 2] = ["-Cno-vectorize-loops", "-Cno-vectorize-slp"];

/// Gives a kernel the panic handler that it lacks.
const KERNEL_ROOT: &str = r#"#![no_std]
extern crate kernel;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn pilota_panic() -> !;
    }
    pilota_panic()
}
"#;

/// Keeps this machine's paths out of what is built.
pub(crate) fn remap(folder: &Path, to: &str) -> OsString {
    let mut flag = OsString::from("--remap-path-prefix=");
    flag.push(folder);
    flag.push(format!("={to}"));
    flag
}

fn library(root: &Path) -> Crate {
    own_crate("pilota", &root.join("src/library/lib.rs"))
}

fn own_crate(name: &str, source: &Path) -> Crate {
    Crate { name: name.into(), source: source.into(), edition: "2024".into(), features: Vec::new() }
}

/// A lone file does not say which edition it is written in. If neither fits, the newer one's errors stand.
fn in_either_edition(
    unit: Crate,
    mut compile: impl FnMut(&Crate) -> Result<String>,
) -> Result<String> {
    compile(&unit)
        .or_else(|errors| compile(&Crate { edition: "2021".into(), ..unit }).map_err(|_| errors))
}

/// Compiles crates one after another into a folder, each seeing those before it.
struct Compilation<'a> {
    compiler: PathBuf,
    flags: Vec<OsString>,
    folder: &'a Path,
    libraries: Vec<OsString>,
}

impl Compilation<'_> {
    /// Returns the compiler's warnings.
    fn compile(&self, unit: &Crate, crate_type: &str, flags: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.compiler);
        command.args([
            "--crate-name",
            &unit.name,
            "--crate-type",
            crate_type,
            "--edition",
            &unit.edition,
        ]);
        command.args(&self.flags).args(flags).args(&self.libraries);
        command.args(unit.features.iter().map(|feature| format!("--cfg=feature=\"{feature}\"")));
        command.arg("-L").arg(self.folder).arg("--out-dir").arg(self.folder).arg(&unit.source);
        Ok(run(&mut command)?.1)
    }

    fn add_library(&mut self, unit: &Crate, extension: &str, flags: &[&str]) -> Result<String> {
        let warnings = self.compile(unit, "rlib", flags)?;
        let mut flag = OsString::from(format!("--extern={}=", unit.name));
        flag.push(self.folder.join(format!("lib{}.{extension}", unit.name)));
        self.libraries.push(flag);
        Ok(warnings)
    }
}

impl Toolchain {
    fn compilation<'a>(&self, compiler: PathBuf, folder: &'a Path) -> Result<Compilation<'a>> {
        create_dir(folder)?;
        let mut flags =
            ["--target", TARGET, "-Cpanic=abort", "--sysroot"].map(OsString::from).to_vec();
        flags.push(self.sysroot()?.into());
        Ok(Compilation { compiler, flags, folder, libraries: Vec::new() })
    }

    /// Compiles a job to one module of LLVM IR. Returns its path and the warnings about the job's own source.
    pub(crate) fn emit_llvm(&self, job: &Job) -> Result<(PathBuf, String)> {
        let mut compilation = self.compilation(self.rustc.clone(), &job.work)?;
        let level = if job.opt == Opt::Speed { "-Copt-level=3" } else { "-Copt-level=s" };
        compilation.flags.extend([
            level.into(),
            "-Ccodegen-units=1".into(),
            remap(&job.root.join("src"), "src"),
        ]);
        compilation.flags.extend(LLVM_FLAGS.map(|flag| format!("-Cllvm-args={flag}").into()));
        compilation.flags.extend(SCALARS_ONLY.map(OsString::from));
        let as_library = ["-Clinker-plugin-lto", "--emit=link,dep-info", "--cap-lints=allow"];
        if job.kind == Kind::Program {
            compilation.add_library(&library(&job.root), "rlib", &as_library)?;
        }
        for unit in &job.crates {
            compilation.add_library(unit, "rlib", &as_library)?;
        }
        // Without `link` among the outputs, LTO would leave `core` out of the IR.
        // The plugin flag links bitcode: LLVM's MSP430 back end can take exponential time.
        let as_program = ["-Clto=fat", "-Clinker-plugin-lto", "--emit=llvm-ir,link,dep-info"];
        let warnings = if job.kind == Kind::Kernel {
            let kernel = own_crate("kernel", &job.source);
            let warnings = in_either_edition(kernel, |unit| {
                compilation.add_library(unit, "rlib", &as_library[..2])
            })?;
            let root = job.work.join("program.rs");
            write(&root, KERNEL_ROOT)?;
            warnings
                + &compilation.compile(&own_crate("program", &root), "staticlib", &as_program)?
        } else {
            in_either_edition(own_crate("program", &job.source), |unit| {
                compilation.compile(unit, "staticlib", &as_program)
            })?
        };
        // The archive is of no use, and large.
        std::fs::remove_file(job.work.join("libprogram.a")).ok();
        Ok((job.work.join("program.ll"), warnings))
    }

    /// Lints the library, the programs and the examples as 16-bit code, which the host's clippy never sees.
    pub fn clippy(&self, root: &Path) -> Result<()> {
        let folder = root.join("target/clippy-8086");
        let mut compilation = self.compilation("clippy-driver".into(), &folder)?;
        compilation.flags.extend(["--emit=metadata", "-Dwarnings"].map(OsString::from));
        let programs = programs(root, &folder)?;
        let units = programs.iter().flat_map(|job| &job.crates);
        let features: Vec<&str> =
            units.flat_map(|unit| &unit.features).map(String::as_str).collect();
        compilation.add_library(&library(root), "rmeta", &[])?;
        compilation.add_library(&Crate::programs(root, &features), "rmeta", &[])?;
        let mut sources: Vec<PathBuf> = programs.into_iter().map(|job| job.source).collect();
        for source in
            [files_under(&root.join("examples"))?, files_under(&root.join("tests"))?].concat()
        {
            // A host test may quote a program, but then no line begins with the attribute.
            let is_program = |text: String| {
                ["#![no_std]", "pilota::entry!"]
                    .iter()
                    .all(|start| text.lines().any(|line| line.starts_with(start)))
            };
            if source.extension().is_some_and(|end| end == "rs")
                && std::fs::read_to_string(&source).is_ok_and(is_program)
            {
                sources.push(source);
            }
        }
        sources.iter().try_for_each(|source| {
            compilation.compile(&own_crate("program", source), "staticlib", &[]).map(drop)
        })
    }
}
