//! A project's copy of the library. With it Cargo needs neither this command nor a checkout, on
//! any machine. It must match the command's shim, so each build brings it up to date.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::Metadata;
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{OLDEST_RUST, files_under};

use crate::embedded::LIBRARY;
use crate::files::replace;

pub const FOLDER: &str = ".pilota";

/// Lists the files as they were written, so that the user's changes can be told from ours.
const CHECKSUMS: &str = "checksums.txt";

pub fn is_copy(folder: &Path) -> bool {
    folder.ends_with(FOLDER)
}

/// The copies that a workspace's packages depend on.
pub fn copies(workspace: &Metadata) -> impl Iterator<Item = PathBuf> {
    let dependencies = workspace.packages.iter().flat_map(|package| &package.dependencies);
    let paths = dependencies.filter(|it| it.name == "pilota").filter_map(|it| it.path.clone());
    paths.map(PathBuf::from).filter(|path| is_copy(path))
}

/// Restores missing files, and replaces those of another version unless the user has changed one.
pub fn refresh(folder: &Path) -> Result {
    let files = files();
    let wanted: Checksums = files.iter().map(|(name, bytes)| (*name, checksum(bytes))).collect();
    let list = fs::read_to_string(folder.join(CHECKSUMS)).unwrap_or_default();
    let written = parse(&list);
    let is_current = written == wanted;
    if !is_current {
        remove_outdated(folder, &written, &wanted)?;
    }
    for (name, bytes) in files.iter().filter(|(name, _)| !folder.join(name).exists()) {
        replace(&folder.join(name), bytes)?;
    }
    if !is_current {
        let lines = wanted.iter().map(|(name, sum)| format!("{sum:08x} {name}\n"));
        replace(&folder.join(CHECKSUMS), lines.collect::<String>().as_bytes())?;
        if !written.is_empty() {
            eprintln!("Brought the library in {} up to date.", folder.display());
        }
    }
    Ok(())
}

type Checksums<'a> = BTreeMap<&'a str, u32>;

fn parse(list: &str) -> Checksums<'_> {
    let pairs = list.lines().filter_map(|line| line.split_once(' '));
    pairs.filter_map(|(sum, name)| Some((name, u32::from_str_radix(sum, 16).ok()?))).collect()
}

/// Git on Windows changes line ends, and that is no change of the user's.
fn checksum(bytes: &[u8]) -> u32 {
    crc32fast::hash(&bytes.iter().copied().filter(|&byte| byte != b'\r').collect::<Vec<_>>())
}

/// Removes nothing unless all of it can go.
fn remove_outdated(folder: &Path, written: &Checksums, wanted: &Checksums) -> Result {
    let mut outdated = Vec::new();
    for file in files_under(folder)? {
        let name = file.strip_prefix(folder).unwrap_or(&file).to_string_lossy().replace('\\', "/");
        let (old, new) = (written.get(&*name), wanted.get(&*name));
        if old.or(new).is_none() {
            continue;
        }
        match Some(&checksum(&fs::read(&file).map_err(Error::at(&file))?)) {
            found if found == new => {}
            found if found == old => outdated.push(file),
            _ => fail!(
                "{} has been changed, and this version of pilota needs another library. Save your \
                 changes, delete the folder {} and build again",
                file.display(),
                folder.display()
            ),
        }
    }
    outdated.iter().try_for_each(|file| fs::remove_file(file).map_err(Error::at(file)))
}

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let file = |&(path, bytes): &(&'static str, &[u8])| match path {
        "LICENSE" => Some((path, bytes.to_vec())),
        "src/library/Cargo.toml" => {
            Some(("Cargo.toml", manifest(&String::from_utf8_lossy(bytes)).into()))
        }
        _ => Some((path.strip_prefix("src/library/")?, bytes.to_vec())),
    };
    // `cargo fmt --all` reaches into path dependencies.
    let no_formatting = ("rustfmt.toml", b"disable_all_formatting = true\n".to_vec());
    LIBRARY.iter().filter_map(file).chain([no_formatting]).collect()
}

/// The library's manifest, without what it takes from our workspace.
fn manifest(ours: &str) -> String {
    let line = |line: &str| match line.strip_suffix(".workspace = true") {
        Some("version") => format!("version = \"{}\"\n", env!("CARGO_PKG_VERSION")),
        Some("edition") => "edition = \"2024\"\n".into(),
        Some("rust-version") => format!("rust-version = \"{OLDEST_RUST}\"\n"),
        Some("license") => format!("license = \"{}\"\n", env!("CARGO_PKG_LICENSE")),
        Some(_) => String::new(),
        None if line == "[lib]" => "[lib]\ndoctest = false\n".into(),
        None => format!("{line}\n"),
    };
    "# `pilota build` keeps this folder up to date. Commit it, but do not edit it.\n".to_string()
        + &ours.lines().map(line).collect::<String>()
}
