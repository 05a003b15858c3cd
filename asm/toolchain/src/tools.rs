//! Finds the programs that a build needs, and runs them.

use crate::cache::cache_dir;
use crate::error::{Error, Result};
use std::env;
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

const SETUP: &str = "Run `dosbox/setup` (or `pilota setup`)";

/// The tools on this machine.
pub struct Toolchain {
    pub(crate) rustc: PathBuf,
    /// What `rustc -vV` prints.
    pub(crate) version: String,
    /// The Rust toolchain's own folder.
    pub(crate) home: PathBuf,
    caveat: Option<String>,
    nasm: PathBuf,
    linker: PathBuf,
    objcopy: PathBuf,
}

pub(crate) fn missing(what: &str, by_hand: &str) -> Error {
    Error(format!("{what} is missing. {SETUP}, or {by_hand}."))
}

/// Runs a tool to its end. Returns its output and its warnings, or fails with all that it said.
pub(crate) fn run(command: &mut Command) -> Result<(String, String)> {
    let name =
        Path::new(command.get_program()).file_stem().unwrap_or_default().display().to_string();
    let output =
        command.output().map_err(|cause| Error(format!("{name} did not start: {cause}")))?;
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if output.status.success() {
        Ok((out, err))
    } else {
        Err(Error(format!("{out}{err}{name} failed ({})", output.status)))
    }
}

/// The program of this name in a folder, if it is there.
pub fn executable(folder: &Path, name: &str) -> Option<PathBuf> {
    Some(folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))).filter(|path| path.is_file())
}

/// Each copy of a program on PATH and then in the cache.
pub fn installed(name: &str) -> impl Iterator<Item = PathBuf> {
    let path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    path.into_iter()
        .chain([cache_dir().join("bin")])
        .filter_map(move |folder| executable(&folder, name))
}

pub(crate) fn version_field<'a>(version: &'a str, name: &str) -> &'a str {
    version.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
}

impl Toolchain {
    /// Looks for every tool. The error for a missing one names the command that gets it.
    pub fn find() -> Result<Self> {
        let rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        let no_rust =
            |cause| Error(format!("{cause}. Install Rust: `rustup toolchain install stable`."));
        let version = run(Command::new(&rustc).arg("-vV")).map_err(no_rust)?.0;
        let caveat = crate::version::check(version_field(&version, "release"))?;
        let home = PathBuf::from(run(Command::new(&rustc).args(["--print", "sysroot"]))?.0.trim());
        // Going straight to the compiler spares rustup's proxy on every call, and holds one version.
        let rustc = executable(&home.join("bin"), "rustc").unwrap_or(rustc);
        let own = home.join("lib/rustlib").join(version_field(&version, "host")).join("bin");
        let nasm = installed("nasm").next().ok_or_else(|| {
            missing("NASM", "install it: `apt-get install nasm`, `brew install nasm` or `winget install NASM.NASM`")
        })?;
        let linker = executable(&own, "rust-lld").or_else(|| installed("ld.lld").next());
        let linker = linker.ok_or_else(|| {
            missing("The linker rust-lld", "install Rust with `rustup`, or `apt-get install lld`")
        })?;
        // cargo-binutils' copy is only a wrapper, and fails where the LLVM tools are not installed.
        let works = |tool: &PathBuf| run(Command::new(tool).arg("--version")).is_ok();
        let objcopy =
            installed("rust-objcopy").find(works).or_else(|| executable(&own, "rust-objcopy"));
        let objcopy = objcopy.ok_or_else(|| {
            missing(
                "rust-objcopy",
                "run `cargo install cargo-binutils` and `rustup component add llvm-tools`",
            )
        })?;
        Ok(Self { rustc, version, home, caveat, nasm, linker, objcopy })
    }

    /// The compiler itself, not rustup's proxy.
    pub fn rustc(&self) -> &Path {
        &self.rustc
    }

    /// What to tell the user before a build, if their Rust is newer than any that we have tried.
    pub fn caveat(&self) -> Option<&str> {
        self.caveat.as_deref()
    }

    /// The toolchain's own LLVM programs find their library only through the search path.
    fn llvm_tool(&self, tool: &Path) -> Command {
        let (variable, folder) = match env::consts::OS {
            "windows" => ("PATH", "bin"),
            "macos" => ("DYLD_FALLBACK_LIBRARY_PATH", "lib"),
            _ => ("LD_LIBRARY_PATH", "lib"),
        };
        let inherited = env::var_os(variable);
        let folders =
            [self.home.join(folder)].into_iter().chain(inherited.iter().flat_map(env::split_paths));
        let mut command = Command::new(tool);
        command.env(variable, env::join_paths(folders).unwrap_or_default());
        command
    }

    pub(crate) fn linker(&self) -> Command {
        let mut command = self.llvm_tool(&self.linker);
        command.args(["-flavor", "gnu"]);
        command
    }

    pub(crate) fn objcopy(&self) -> Command {
        self.llvm_tool(&self.objcopy)
    }

    /// Changes when NASM is replaced.
    pub(crate) fn nasm_identity(&self) -> impl Hash {
        (&self.nasm, self.nasm.metadata().and_then(|file| file.modified()).ok())
    }

    /// NASM under `cpu 8086`, so that it refuses any later instruction. Returns its warnings.
    pub(crate) fn nasm(
        &self,
        format: &str,
        flags: &[&str],
        source: &Path,
        output: &Path,
    ) -> Result<String> {
        let mut includes = OsString::from(
            source.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new(".")),
        );
        includes.push("/");
        let mut nasm = Command::new(&self.nasm);
        nasm.args(["-f", format, "--before", "cpu 8086", "--before", "bits 16", "-I"])
            .arg(includes);
        Ok(run(nasm.args(flags).arg("-o").arg(output).arg(source))?.1)
    }

    /// Assembles a flat NASM program into a .COM file.
    pub fn assemble(&self, source: &Path, com: &Path) -> Result<()> {
        self.nasm("bin", &[], source, com).map(drop)
    }
}
