//! Starts Cargo, and asks it about a workspace.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::{Metadata, MetadataCommand};
use pilota_dosbox::{Error, Result, fail};

/// Cargo in `folder`, where it finds the project's own configuration.
pub fn command(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder);
    cargo
}

pub fn not_started(cause: std::io::Error) -> Error {
    Error::new(format!(
        "cargo did not start: {cause}. Install Rust: `rustup toolchain install stable`."
    ))
}

/// Standard output; or, after a failure, what Cargo said.
pub fn output(cargo: &mut Command) -> Result<String> {
    let run = cargo.arg("--color=never").output().map_err(not_started)?;
    if !run.status.success() {
        fail!("cargo failed:\n{}", String::from_utf8_lossy(&run.stderr).trim_end());
    }
    Ok(String::from_utf8_lossy(&run.stdout).into_owned())
}

/// The nearest `Cargo.toml` in or above an absolute folder.
pub fn manifest_above(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file())
}

/// The workspace that a manifest belongs to, with its own packages alone.
pub fn metadata(manifest: &Path) -> Result<Metadata> {
    let mut cargo = command(manifest.parent().unwrap_or(manifest));
    let text = output(cargo.args(["metadata", "--no-deps", "--format-version=1"]))?;
    MetadataCommand::parse(text).map_err(Error::at(manifest))
}
