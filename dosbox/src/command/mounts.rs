//! `mounts.txt`: the drive letter of each folder ever mounted, which the menu's entries name.

use std::path::{Path, PathBuf};

use pilota_dosbox::{Result, fail};

use crate::files::{read, replace};

pub struct Mount {
    pub letter: char,
    pub folder: PathBuf,
    line: usize,
}

/// Adds `folders` to the `list`, and returns the mounts that can be used. It names the others.
pub fn usable(list: &Path, folders: &[PathBuf]) -> Result<Vec<Mount>> {
    let mut mounts = load(list)?;
    for folder in folders {
        if !mounts.iter().any(|known| known.folder == *folder) {
            add(&mut mounts, folder, list)?;
        }
    }
    let mut usable: Vec<Mount> = Vec::new();
    for mount in mounts {
        let Mount { letter, folder, line } = &mount;
        let cause = match usable.iter().find(|earlier| earlier.letter == *letter) {
            Some(earlier) => format!("line {} has that letter", earlier.line),
            None if !folder.is_dir() => "there is no such folder".to_owned(),
            None => {
                usable.push(mount);
                continue;
            }
        };
        eprintln!(
            "{}:{line}: {} is not mounted as {letter}: {cause}",
            list.display(),
            folder.display()
        );
    }
    Ok(usable)
}

fn add(mounts: &mut Vec<Mount>, folder: &Path, list: &Path) -> Result {
    let is_free = |letter: &char| mounts.iter().all(|mount| mount.letter != *letter);
    let Some(letter) = ('D'..='X').find(is_free) else {
        fail!("drives D: to X: are all taken; delete a line from {}", list.display());
    };
    if folder
        .to_str()
        .is_none_or(|name| name.contains(['\n', '\r', '\x1A', '\u{FFFD}']) || name.trim() != name)
    {
        fail!("{folder:?} cannot be mounted under that name; rename it");
    }
    mounts.push(Mount { letter, folder: folder.to_owned(), line: 0 });
    let mut text = String::new();
    for (line, mount) in (1..).zip(mounts) {
        mount.line = line;
        text += &format!("{}: {}\n", mount.letter, mount.folder.display());
    }
    replace(list, text.as_bytes())
}

fn load(list: &Path) -> Result<Vec<Mount>> {
    let bytes = read(list)?.unwrap_or_default();
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    let lines =
        (1..).zip(text.trim_end().trim_end_matches('\x1A').split(['\n', '\r']).map(str::trim));
    let mount = |(line, text): (usize, &str)| {
        if text.contains(['\u{FFFD}', '\0']) {
            fail!("{}:{line}: this is not UTF-8; save the file as that", list.display());
        }
        let (letter, folder) = text.split_once(':').unwrap_or_default();
        let folder = folder.trim();
        // Windows copies a path in quotes.
        let folder =
            folder.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(folder);
        match letter.trim().to_ascii_uppercase().parse() {
            Ok(letter @ 'D'..='X') => Ok(Mount { letter, folder: folder.into(), line }),
            _ => fail!("{}:{line}: expected a drive from D: to X: and a folder", list.display()),
        }
    };
    lines.filter(|(_, text)| !text.is_empty()).map(mount).collect()
}
