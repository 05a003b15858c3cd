//! Runs rustc on a lone source file and the crates that it uses.

use crate::causes::Lack;
use crate::error::{Error, Result};
use crate::files::create_dir;
use crate::job::{Crate, Job, Kind};
use crate::root::Compiled;
use crate::target::{TARGET, code_flags, path_flag, remap};
use crate::tools::{Toolchain, run};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) fn library(root: &Path) -> Crate {
    own_crate("pilota", &root.join("src/library/lib.rs"))
}

pub(crate) fn own_crate(name: &str, source: &Path) -> Crate {
    Crate { name: name.into(), source: source.into(), edition: "2024".into(), features: Vec::new() }
}

/// A lone file does not say which edition it is written in. If neither fits, the newer one's errors stand.
fn in_either_edition(unit: Crate, compile: impl Fn(&Crate) -> Result<String>) -> Result<String> {
    compile(&unit)
        .or_else(|errors| compile(&Crate { edition: "2021".into(), ..unit }).map_err(|_| errors))
}

fn explained(unit: &Crate, Error(errors): Error) -> Error {
    let source = unit.source.display();
    Error(match Lack::behind(&errors) {
        // rustc goes on to miss all of the prelude, and advises to install a target.
        Some(lack @ Lack::Std) if errors.contains("[E0463]") => format!("{source} {lack}"),
        Some(lack) => format!("{errors}\n{source} {lack}"),
        None => errors,
    })
}

/// Compiles crates one after another into a folder, each seeing the libraries before it.
pub(crate) struct Compilation<'a> {
    pub compiler: &'a Path,
    pub flags: Vec<OsString>,
    pub folder: &'a Path,
}

impl Compilation<'_> {
    /// Returns the compiler's warnings.
    pub fn compile(&self, unit: &Crate, flags: &[&str]) -> Result<String> {
        create_dir(self.folder)?;
        let mut command = Command::new(self.compiler);
        command.args(["--crate-name", &unit.name, "--crate-type=rlib", "--edition", &unit.edition]);
        command.args(["--target", TARGET]).args(&self.flags).args(flags);
        command.args(unit.features.iter().map(|feature| format!("--cfg=feature=\"{feature}\"")));
        command.arg("-L").arg(self.folder).arg("--out-dir").arg(self.folder).arg(&unit.source);
        run(&mut command).map(|(_, warnings)| warnings).map_err(|errors| explained(unit, errors))
    }

    /// Returns the file that was made, which ends in `extension`.
    pub fn add_library(
        &mut self,
        unit: &Crate,
        extension: &str,
        flags: &[&str],
    ) -> Result<PathBuf> {
        self.compile(unit, flags)?;
        let file = self.folder.join(format!("lib{}.{extension}", unit.name));
        self.flags.push(path_flag(&format!("--extern={}=", unit.name), &file, ""));
        Ok(file)
    }
}

impl Toolchain {
    /// What rustc needs for every crate of a job, besides `--target` [`TARGET`]. The first call for
    /// a compiler builds `core`.
    pub fn rustc_flags(&self, job: &Job) -> Result<Vec<OsString>> {
        Ok([code_flags(job), vec![path_flag("--sysroot=", &self.sysroot()?, "")]].concat())
    }

    pub(crate) fn compile_crates(&self, job: &Job) -> Result<Compiled> {
        let mut flags = self.rustc_flags(job)?;
        flags.extend([remap(&job.root.join("src"), "src"), "--emit=link,dep-info".into()]);
        let mut compilation = Compilation { compiler: &self.rustc, flags, folder: &job.work };
        let add = |compilation: &mut Compilation, unit: &Crate| {
            compilation.add_library(unit, "rlib", &["--cap-lints=allow"])
        };
        let library = (job.kind == Kind::Program)
            .then(|| add(&mut compilation, &library(&job.root)))
            .transpose()?;
        // Not for the library, whose arithmetic is written to wrap.
        compilation.flags.extend(job.debug.then(|| "-Coverflow-checks=on".into()));
        job.crates.iter().try_for_each(|unit| add(&mut compilation, unit).map(drop))?;
        let name = if job.kind == Kind::Kernel { "kernel" } else { "program" };
        let warnings =
            in_either_edition(own_crate(name, &job.source), |unit| compilation.compile(unit, &[]))?;
        let program = job.work.join(format!("lib{name}.rlib"));
        let names = [name, "pilota"].into_iter().chain(job.crates.iter().map(|unit| &*unit.name));
        let names = names.map(String::from).collect();
        Ok(Compiled { program, library, folders: vec![job.work.clone()], names, warnings })
    }
}
