//! Finds a project, and the programs in it.

use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::{Metadata, Package, Target};
use clap::Args;
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{Job, Kind};

use super::settings::{self, Settings};
use super::{cargo, library};

/// Which of a project's programs to build.
#[derive(Args, Default)]
#[command(next_help_heading = "For a project")]
pub struct Choice {
    /// Build only this package of a workspace
    #[arg(short, long, value_name = "NAME")]
    package: Option<String>,
    /// Build only this program
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
}

impl Choice {
    pub fn is_made(&self) -> bool {
        self.package.is_some() || self.bin.is_some()
    }
}

pub struct Project {
    pub manifest: PathBuf,
    pub workspace: Metadata,
}

/// One `[[bin]]`.
pub struct Program<'a> {
    pub package: &'a Package,
    pub target: &'a Target,
}

/// What DOS would make of a crate's name.
pub fn program_name(name: &str) -> String {
    name.chars().filter(char::is_ascii).take(8).collect::<String>().to_lowercase()
}

impl Project {
    /// The project in or around a folder, with its library brought up to date.
    pub fn open(folder: &Path) -> Result<Self> {
        let absolute = fs::canonicalize(folder).map_err(Error::at(folder))?;
        let Some(manifest) = cargo::manifest_above(&absolute) else {
            fail!(
                "there is no Cargo.toml in or above {}. Name a .rs file, or make a project with \
                 `pilota new`",
                absolute.display()
            );
        };
        let workspace = cargo::metadata(&manifest).or_else(|error| mend(&manifest, error))?;
        library::copies(&workspace).try_for_each(|copy| library::refresh(&copy))?;
        settings::check_workspace(&workspace)?;
        Ok(Self { manifest, workspace })
    }

    /// The programs of the folder's package; at the top of a workspace that has none, of every
    /// member that uses the library.
    pub fn programs(&self, choice: &Choice) -> Result<Vec<Program<'_>>> {
        let packages = &self.workspace.packages;
        let has_programs = |package: &&Package| package.targets.iter().any(Target::is_bin);
        let own = packages.iter().filter(has_programs).find(|it| it.manifest_path == self.manifest);
        let is_meant = |package: &&Package| match (&choice.package, own) {
            (Some(name), _) => package.name == *name,
            (None, Some(own)) if choice.bin.is_none() => package.id == own.id,
            _ => choice.bin.is_some() || package.dependencies.iter().any(|it| it.name == "pilota"),
        };
        let is_chosen = |program: &Program| match &choice.bin {
            Some(name) => program.target.name == *name,
            None => program.target.required_features.is_empty(),
        };
        let programs: Vec<Program> =
            packages.iter().filter(is_meant).flat_map(Program::all).filter(is_chosen).collect();
        if programs.is_empty() {
            let known = packages.iter().flat_map(Program::all);
            let known = known
                .map(|it| format!("\n  --package {} --bin {}", it.package.name, it.target.name));
            let known: String = known.collect();
            let others = if known.is_empty() { "" } else { ". There are:" };
            fail!("{}: no such DOS program{others}{known}", self.manifest.display());
        }
        for (index, program) in programs.iter().enumerate() {
            if let Some(twin) = programs[..index].iter().find(|it| it.name() == program.name()) {
                fail!(
                    "`{}` and `{}` are both {}.COM to DOS; build each with --bin and -o",
                    twin.target.name,
                    program.target.name,
                    program.name().to_uppercase()
                );
            }
        }
        Ok(programs)
    }
}

/// Cargo cannot describe a workspace that lacks its copy of the library, or has two.
fn mend(manifest: &Path, error: Error) -> Result<Metadata> {
    let text = error.to_string();
    let quoted = text.split('`').map(Path::new).filter(|it| it.ends_with("Cargo.toml"));
    let mut lost =
        quoted.filter(|file| file.is_absolute() && !file.exists()).filter_map(Path::parent);
    if let Some(copy) = lost.find(|folder| library::is_copy(folder)) {
        library::refresh(copy)?;
        return cargo::metadata(manifest);
    }
    if text.contains("two packages named `pilota`") {
        fail!("{text}\nA workspace has one library: give every member the same path for `pilota`.");
    }
    Err(error)
}

impl<'a> Program<'a> {
    fn all(package: &'a Package) -> impl Iterator<Item = Self> {
        package.targets.iter().filter(|it| it.is_bin()).map(move |target| Self { package, target })
    }

    pub fn name(&self) -> String {
        program_name(&self.target.name)
    }

    /// `root` holds the shim.
    pub fn job(&self, kind: Kind, root: &Path, work: PathBuf) -> Result<Job> {
        let job = Job::new(kind, &self.target.src_path, root, work);
        let mut job = Job { stem: Some(self.name()), ..job }.with_header()?;
        Settings::of(self.package)?.apply(&mut job);
        Ok(job)
    }
}
