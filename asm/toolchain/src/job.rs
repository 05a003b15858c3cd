//! What to build, and what comes of it.

use crate::Opt;
use crate::elf::Symbol;
use crate::error::Error;
use std::path::{Path, PathBuf};

/// Bytes of stack for a program that does not say. Most locals live outside it, in fixed frames.
const DEFAULT_STACK: u16 = 16 * 1024;

/// What sort of image to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A DOS program, which may use the library.
    Program,
    /// A bare image that calls `kernel(12345)` and ends on `int 20h`.
    Kernel,
}

/// A `no_std` crate that the source uses.
#[derive(Clone, Debug, Hash)]
pub struct Crate {
    pub name: String,
    /// Its `lib.rs`.
    pub source: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
}

impl Crate {
    /// The crate of Pilota's own menu and games in the checkout `root`, with these Cargo features.
    pub fn programs(root: &Path, features: &[&str]) -> Self {
        Self {
            name: "pilota_programs".into(),
            source: root.join("src/lib.rs"),
            edition: "2024".into(),
            features: features.iter().map(|&feature| feature.into()).collect(),
        }
    }
}

/// What to build, and how.
#[derive(Clone, Debug, Hash)]
pub struct Job {
    pub kind: Kind,
    pub source: PathBuf,
    /// The folder that holds `src/library` and `asm/shim`.
    pub root: PathBuf,
    /// A folder of this job's own, for the ELF file, the assembly and everything else on the way.
    pub work: PathBuf,
    pub opt: Opt,
    /// Whether a panic prints its message, and arithmetic and the stack are checked for overflow.
    pub debug: bool,
    /// Functions whose path contains one of these are made fast, whatever `opt` says.
    pub fast: Vec<String>,
    /// A file from `pilota profile --record`, which says what else is made fast, and how.
    pub profile: Option<PathBuf>,
    /// Whether to count calls and branches, for a profile. Only the simulator may run the result.
    #[doc(hidden)]
    pub has_probes: bool,
    /// Functions whose path contains one of these go into `NAME.ovl`, which the program must load.
    pub overlay: Vec<String>,
    /// Fewer levels than `recursion` for the functions whose paths contain these.
    pub shallow: Vec<(u16, String)>,
    /// Bytes of stack; not used by kernels.
    pub stack: u16,
    /// How deep recursion goes, if known. The build then fails unless `stack` holds that much.
    pub recursion: Option<u16>,
    /// In the order of their dependencies.
    pub crates: Vec<Crate>,
    /// NASM files to link.
    pub assembly: Vec<PathBuf>,
    /// The stem of the files in `work`, if it is not the source's.
    pub stem: Option<String>,
    /// Whether to make an .EXE file, whose code may pass 64 KB, rather than a .COM file.
    pub exe: bool,
    /// For tests: the bytes of generated code at which a segment of an .EXE file counts as full.
    #[doc(hidden)]
    pub segment_bytes: Option<u16>,
}

/// A finished build.
#[derive(Clone, Debug)]
pub struct Image {
    /// The .COM or .EXE file.
    pub com: Vec<u8>,
    pub elf: PathBuf,
    pub assembly: PathBuf,
    /// Helpers included, start-up not.
    pub code_bytes: u32,
    /// Initialised and not, without the stack.
    pub data_bytes: u32,
    /// The functions in the first segment, by address. [`read_segments`](crate::read_segments) has all.
    pub symbols: Vec<Symbol>,
    /// Each function's stack use, and the deepest path.
    pub stack_report: String,
    /// What rustc and the later steps said of the source.
    pub warnings: String,
}

impl Job {
    /// A job for size, with the default stack.
    pub fn new(
        kind: Kind,
        source: impl Into<PathBuf>,
        root: impl Into<PathBuf>,
        work: impl Into<PathBuf>,
    ) -> Self {
        Self {
            kind,
            source: source.into(),
            root: root.into(),
            work: work.into(),
            opt: Opt::Size,
            debug: false,
            fast: Vec::new(),
            profile: None,
            has_probes: false,
            overlay: Vec::new(),
            shallow: Vec::new(),
            stack: DEFAULT_STACK,
            recursion: None,
            crates: Vec::new(),
            assembly: Vec::new(),
            stem: None,
            exe: false,
            segment_bytes: None,
        }
    }

    /// The job's `stem`, or the source's file name without its ending.
    pub fn name(&self) -> String {
        let own = || self.source.file_stem().unwrap_or_default().display().to_string();
        self.stem.clone().unwrap_or_else(own)
    }

    /// A file in the work folder, named after the job.
    pub fn output(&self, extension: &str) -> PathBuf {
        self.work.join(format!("{}.{extension}", self.name()))
    }

    pub(crate) fn entry(&self) -> &'static str {
        if self.kind == Kind::Kernel { "kernel" } else { "main" }
    }

    pub(crate) fn fail(&self, why: impl std::fmt::Display) -> Error {
        Error(format!("{}: {why}", self.source.display()))
    }
}
