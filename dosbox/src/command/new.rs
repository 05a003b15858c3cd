//! `pilota new`: makes a Cargo project for a DOS program.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::OLDEST_RUST;

use crate::project::{cargo, library, program_name};

const MAIN: &str = include_str!("template/main.rs");

const SETTINGS: &str = "\
# Settings for `pilota build`, all optional:
#
# [package.metadata.pilota]
# opt = \"size\"                # or \"speed\"
# stack = 16384               # bytes; the heap gets what data and stack leave of 64 KB
# recursion = 20              # the build fails unless the stack holds this many levels
# fast = [\"search::\"]         # functions whose path contains one of these are made for speed
# assembly = [\"src/io.asm\"]   # NASM files to link
";

#[derive(Args)]
pub struct Options {
    /// The project's folder, which must be new or hold only hidden files
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The package's name [default: the folder's]
    #[arg(long)]
    name: Option<String>,
}

pub fn run(options: &Options) -> Result {
    let shown = &options.folder;
    let is_new = !shown.exists();
    fs::create_dir_all(shown).map_err(Error::at(shown))?;
    let made = fill(options);
    if made.is_err() && is_new {
        fs::remove_dir_all(shown).ok();
    }
    let program = program_name(&made?).to_uppercase();
    println!("Made {}. In that folder, `pilota build` writes {program}.COM.", shown.display());
    Ok(())
}

/// Returns the package's name.
fn fill(options: &Options) -> Result<String> {
    let folder = fs::canonicalize(&options.folder).map_err(Error::at(&options.folder))?;
    for entry in fs::read_dir(&folder).map_err(Error::at(&folder))? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            fail!("{} is not empty: it holds {}", options.folder.display(), name.display());
        }
    }
    let name = options.name.clone().unwrap_or_else(|| package_name(&folder));
    if name == "pilota" {
        fail!("`pilota` is the library's name; choose another with --name");
    }

    let manifest = folder.join("Cargo.toml");
    let (text, library) = if lies_in_a_checkout(&folder) {
        let scratch = tempfile::tempdir()?;
        let text = init(scratch.path(), &name)?;
        (format!("[workspace]\n\n{text}"), folder.join(library::FOLDER))
    } else {
        (init(&folder, &name)?, shared_library(&manifest)?)
    };
    library::refresh(&library)?;
    let version = if text.contains("\nrust-version") {
        String::new()
    } else {
        format!("rust-version = \"{OLDEST_RUST}\"\n")
    };
    let path = relative(&folder, &library);
    let middle = format!("{version}\n{SETTINGS}\n[dependencies]\npilota = {{ path = {path:?} }}\n");
    let ignored = fs::read_to_string(folder.join(".gitignore")).unwrap_or("/target".into());
    fs::create_dir_all(folder.join("src"))?;
    for (file, text) in [
        ("Cargo.toml", text.replacen("\n[dependencies]\n", &middle, 1)),
        ("src/main.rs", MAIN.into()),
        (".gitignore", format!("{}\n/*.COM\n/*.EXE\n", ignored.trim_end())),
    ] {
        fs::write(folder.join(file), text).map_err(Error::at(&folder.join(file)))?;
    }
    Ok(name)
}

fn package_name(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// Cargo checks the name, starts a repository and joins a workspace. Returns the manifest.
fn init(folder: &Path, name: &str) -> Result<String> {
    let mut command = cargo::command(folder);
    cargo::output(command.args(["init", "--bin", "--edition=2024"]).arg(format!("--name={name}")))?;
    Ok(fs::read_to_string(folder.join("Cargo.toml"))?)
}

/// Pilota's own workspace has a package `pilota` already, so a project there must stand apart.
fn lies_in_a_checkout(folder: &Path) -> bool {
    let around = cargo::manifest_above(folder).and_then(|it| cargo::metadata(&it).ok());
    around.is_some_and(|workspace| {
        let is_copy = |manifest: &Path| manifest.parent().is_some_and(library::is_copy);
        workspace
            .packages
            .iter()
            .any(|it| it.name == "pilota" && !is_copy(it.manifest_path.as_ref()))
    })
}

/// Where the library goes. A workspace can hold only one copy, which its members share.
fn shared_library(manifest: &Path) -> Result<PathBuf> {
    let workspace = cargo::metadata(manifest)?;
    let root = workspace.workspace_root.as_std_path();
    let folder = library::copies(&workspace).next().unwrap_or(root.join(library::FOLDER));
    Ok(fs::canonicalize(folder.parent().unwrap_or(root))?.join(library::FOLDER))
}

/// The way from one absolute path to another, with slashes, which every host reads.
fn relative(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    up.chain(to.iter().skip(shared).map(|part| part.to_string_lossy()))
        .collect::<Vec<_>>()
        .join("/")
}
