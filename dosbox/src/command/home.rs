//! The user's data folder, which keeps drive C: and the list of mounted folders between runs.

use std::path::{Path, PathBuf};
use std::{env, fs};

use pilota_dosbox::{Error, Result, fail};

use crate::embedded::DISK;

/// The endings of the shipped files that people may edit.
const EDITABLE: [&str; 5] = [".INI", ".ZRF", ".TXT", ".BAS", ".DOC"];

pub struct Home(PathBuf);

impl Home {
    /// `chosen`, else `PILOTA_HOME`, else `pilota` in the system's place for users' data.
    pub fn find(chosen: Option<PathBuf>) -> Result<Self> {
        let folder = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let under_home = |path| Some(env::home_dir()?.join(path));
        let data = match env::consts::OS {
            "windows" => folder("APPDATA"),
            "macos" => under_home("Library/Application Support"),
            _ => folder("XDG_DATA_HOME").or_else(|| under_home(".local/share")),
        };
        let path =
            chosen.or_else(|| folder("PILOTA_HOME")).or(data.map(|data| data.join("pilota")));
        path.map(Self)
            .ok_or_else(|| Error::new("there is no home folder; name one with --data DIR"))
    }

    /// The folder behind drive C:.
    pub fn drive(&self) -> PathBuf {
        self.0.join("disk")
    }

    /// Brings drive C: up to date. A text file that differs from the copy shipped last time is the
    /// user's, and stays.
    pub fn install(&self) -> Result {
        for &(name, new) in DISK {
            let (path, original) = (self.drive().join(name), self.0.join("originals").join(name));
            let current = fs::read(&path).ok();
            let editable = EDITABLE.iter().any(|ending| name.ends_with(ending));
            let shipped = fs::read(&original).ok();
            if current.as_deref() != Some(new) {
                if !editable || current.is_none() || current == shipped {
                    replace(&path, new)?;
                } else if shipped.as_deref() != Some(new) {
                    eprintln!("Keeping your {name}. This version's is {}", original.display());
                }
            }
            if editable && shipped.as_deref() != Some(new) {
                replace(&original, new)?;
            }
        }
        Ok(())
    }

    /// Gives each of `folders` a drive letter, and keeps it: the menu's entries name that drive.
    /// Returns every folder that has one, in the order of their first use.
    pub fn mounts(&self, folders: &[PathBuf]) -> Result<Vec<(char, PathBuf)>> {
        let list = self.0.join("mounts.txt");
        let mut mounts = read_mounts(&list)?;
        for folder in folders {
            if mounts.iter().any(|(_, known)| known == folder) {
                continue;
            }
            let Some(letter) = ('D'..='X').find(|free| mounts.iter().all(|(used, _)| used != free))
            else {
                fail!("drives D: to X: are all taken; delete a line from {}", list.display());
            };
            if folder.to_str().is_none_or(|name| name.contains(['\n', '\r']) || name.trim() != name)
            {
                fail!("{folder:?} cannot be mounted under that name; rename it");
            }
            mounts.push((letter, folder.clone()));
            let lines =
                mounts.iter().map(|(letter, folder)| format!("{letter}: {}\n", folder.display()));
            replace(&list, lines.collect::<String>().as_bytes())?;
        }
        Ok(mounts)
    }
}

fn read_mounts(list: &Path) -> Result<Vec<(char, PathBuf)>> {
    if !list.exists() {
        return Ok(Vec::new());
    }
    let text = fs::read_to_string(list).map_err(Error::at(list))?;
    let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines().map(str::trim));
    let mount = |(number, line): (u32, &str)| {
        let (letter, folder) = line.split_once(':').unwrap_or_default();
        match letter.to_ascii_uppercase().parse() {
            Ok(letter @ 'D'..='X') => Ok((letter, folder.trim().into())),
            _ => fail!("{}:{number}: expected a drive from D: to X: and a folder", list.display()),
        }
    };
    lines.filter(|(_, line)| !line.is_empty()).map(mount).collect()
}

/// Writes a whole new file before the old one goes.
fn replace(path: &Path, bytes: &[u8]) -> Result {
    let new = path.with_extension("$$$");
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(&new, bytes))
        .and_then(|()| fs::rename(&new, path))
        .map_err(Error::at(path))
}
