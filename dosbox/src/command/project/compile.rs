//! Has Cargo compile a program's crates for the 16-bit target.

use std::io::{BufReader, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use cargo_metadata::{Artifact, Message};
use clap::Args;
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{Compiled, Job, Kind, TARGET, Toolchain};

use super::diagnostics::Diagnostics;
use super::program::{Program, Project};
use super::settings::Settings;
use super::{cargo, library, wrapper};

/// Options that go to Cargo as they are.
#[derive(Args, Default)]
#[command(next_help_heading = "For a project")]
#[group(id = "cargo")]
pub struct Features {
    /// Cargo features to turn on
    #[arg(short = 'F', long, value_name = "LIST")]
    features: Vec<String>,
    /// Turn on every feature
    #[arg(long)]
    all_features: bool,
    /// Leave out the default features
    #[arg(long)]
    no_default_features: bool,
    /// Fail rather than change Cargo.lock
    #[arg(long)]
    locked: bool,
    /// Use no network
    #[arg(long)]
    offline: bool,
}

impl Features {
    pub fn flags(&self) -> Vec<String> {
        let switches = [
            (self.all_features, "--all-features"),
            (self.no_default_features, "--no-default-features"),
            (self.locked, "--locked"),
            (self.offline, "--offline"),
        ];
        let switches = switches.into_iter().filter(|(on, _)| *on).map(|(_, flag)| flag.into());
        switches.chain(self.features.iter().map(|list| format!("--features={list}"))).collect()
    }
}

/// Adds to the job the NASM files of the workspace's libraries that it uses.
pub fn compile(
    toolchain: &Toolchain,
    project: &Project,
    program: &Program,
    features: &Features,
    job: &mut Job,
) -> Result<Compiled> {
    let subcommand = |name: &str| {
        let mut cargo = cargo::command(project.manifest.parent().unwrap_or(&project.manifest));
        cargo.args([name, "--target", TARGET, "--package", &program.package.id.repr]);
        cargo.args(features.flags()).env("RUSTC", toolchain.rustc());
        cargo
    };
    let mut build = subcommand("build");
    build.args(["--release", "--bin", &program.target.name]);
    configure(&mut build, toolchain, job)?;
    let mut diagnostics = Diagnostics::default();
    let Some(artifacts) = run(build, &mut diagnostics)? else {
        fail!("{}", diagnostics.failure(|| subcommand("tree")));
    };
    for member in project.workspace.packages.iter().filter(|it| it.id != program.package.id) {
        if artifacts.iter().any(|it| it.package_id == member.id && is_for_dos(it)) {
            job.assembly.extend(Settings::of(member)?.assembly);
        }
    }
    gather(&artifacts, program, job)
}

fn configure(cargo: &mut Command, toolchain: &Toolchain, job: &Job) -> Result {
    // These variables would shut out all other flags. Those in configuration files are merged.
    let split = |name, at| Some(env::var(name).ok()?.split(at).map(String::from).collect());
    let mut flags: Vec<String> =
        split("CARGO_ENCODED_RUSTFLAGS", '\x1F').or(split("RUSTFLAGS", ' ')).unwrap_or_default();
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("RUSTFLAGS");
    // Whatever the profile says, the code generator is given no debugging information.
    flags.push("-Cdebuginfo=0".into());
    for flag in toolchain.rustc_flags(job)? {
        flags.push(flag.into_string().map_err(|it| Error::new(format!("{it:?} is not Unicode")))?);
    }
    flags.extend(wrapper::FORCED_LINTS.map(String::from));
    // The library's arithmetic is written to wrap, and only a profile can tell packages apart.
    flags.retain(|flag| !flag.is_empty() && flag != "-Coverflow-checks=on");
    cargo.args(job.debug.then_some("--config=profile.release.overflow-checks=true"));
    cargo.arg("--config=profile.release.package.pilota.overflow-checks=false");
    // A list of strings in JSON is one in TOML too.
    cargo.arg(format!("--config=target.{TARGET}.rustflags={}", serde_json::Value::from(flags)));
    if job.debug {
        cargo.arg("--config=profile.release.overflow-checks=true");
        // The library's arithmetic is written to wrap.
        cargo.arg("--config=profile.release.package.pilota.overflow-checks=false");
    }
    cargo.arg("--config=profile.release.lto=false").env("CARGO_INCREMENTAL", "0");
    let colours = if std::io::stderr().is_terminal() { "-diagnostic-rendered-ansi" } else { "" };
    cargo.arg(format!("--message-format=json{colours}"));
    Ok(wrapper::install(cargo, toolchain.rustc())?)
}

/// What was made, or nothing after a failure.
fn run(mut cargo: Command, diagnostics: &mut Diagnostics) -> Result<Option<Vec<Artifact>>> {
    let mut child = cargo.stdout(Stdio::piped()).spawn().map_err(cargo::not_started)?;
    let mut artifacts = Vec::new();
    for message in
        child.stdout.take().map(BufReader::new).into_iter().flat_map(Message::parse_stream)
    {
        match message? {
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::CompilerMessage(message) => diagnostics.show(&message),
            _ => {}
        }
    }
    Ok(child.wait()?.success().then_some(artifacts))
}

/// Not a macro or a part of a build script.
fn is_for_dos(artifact: &Artifact) -> bool {
    artifact.filenames.iter().any(|file| file.iter().any(|folder| folder == TARGET))
}

fn gather(artifacts: &[Artifact], program: &Program, job: &Job) -> Result<Compiled> {
    let Some(executable) = artifacts.iter().find_map(|it| it.executable.as_ref()) else {
        fail!("Cargo made nothing of `{}`", program.target.name);
    };
    // The wrapper has made it a library, and rustc wants such a name.
    let copy = job.work.join("libprogram.rlib");
    fs::copy(executable, &copy).map_err(Error::at(&copy))?;

    let for_dos = || artifacts.iter().filter(|it| is_for_dos(it) && it.executable.is_none());
    let files = for_dos().filter(|it| it.target.name == "pilota").flat_map(|it| &it.filenames);
    let library =
        files.map(PathBuf::from).find(|file| file.extension().is_some_and(|it| it == "rlib"));
    if library.is_none() && job.kind == Kind::Program {
        fail!(
            "{}: `{}` lacks the library. Add `pilota = {{ path = \"{}\" }}` under [dependencies], \
             and the next build fills that folder",
            program.package.manifest_path,
            program.package.name,
            library::FOLDER
        );
    }
    // Cargo puts second copies of the package's own files just above `deps`.
    let folders = artifacts.iter().flat_map(|it| &it.filenames).filter_map(|file| file.parent());
    let folders =
        folders.map(|it| Some(it.join("deps")).filter(|it| it.is_dir()).unwrap_or(it.into()));
    let mut folders: Vec<PathBuf> = folders.map(PathBuf::from).collect();
    folders.sort();
    folders.dedup();
    let names = [program.target].into_iter().chain(for_dos().map(|it| &it.target));
    Ok(Compiled {
        program: copy,
        library: library.filter(|_| job.kind == Kind::Program),
        folders,
        names: names.map(|target| target.name.replace('-', "_")).collect(),
        warnings: String::new(),
    })
}
