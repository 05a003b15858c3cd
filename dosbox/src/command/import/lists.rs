//! The lists of two other launchers: Total DOS Launcher's two index files, and RLoader's LIST.TXT.

use std::fs;
use std::path::{Path, PathBuf};

use pilota::base::{Text, decode};
use pilota_dosbox::{Error, Result, cp437, fail};

use super::item::{Form, Item, Listed, extension};

/// The games of the list that `source` is or holds; `None` if there is none.
pub fn read(source: &Path) -> Option<Result<Vec<Item>>> {
    let folder = if source.is_dir() { source } else { source.parent()? };
    match extension(source).as_str() {
        "txt" if source.is_file() => Some(rloader(source)),
        kind if kind == "idx" || source.is_dir() => {
            match (child(folder, "TITLES.IDX"), child(folder, "FILES.IDX")) {
                (Some(titles), Some(files)) => Some(tdl(folder, &titles, &files)),
                _ => child(folder, "LIST.TXT").and_then(|list| rloader(&list).ok()).map(Ok),
            }
        }
        _ => None,
    }
}

/// Adds the listed games to those that were `found`, or gives those what the list says of them.
pub fn join(listed: Vec<Item>, found: &mut Vec<Item>) {
    for item in listed {
        let folder =
            item.listed.as_ref().and_then(|listed| listed.directory.rsplit(['\\', '/']).next());
        let is_same = |other: &&mut Item| {
            other.form == Form::Folder
                && other.listed.is_none()
                && folder.is_some_and(|folder| other.name.eq_ignore_ascii_case(folder))
        };
        match found.iter_mut().find(is_same) {
            Some(other) => {
                *other = Item {
                    path: other.path.clone(),
                    form: other.form,
                    group: other.group.clone(),
                    ..item
                }
            }
            None => found.push(item),
        }
    }
}

/// The file or folder in `folder` that has this name, in any case.
fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    let named = [name.to_uppercase(), name.to_lowercase()].map(|name| folder.join(name));
    let any_case = || {
        fs::read_dir(folder)
            .ok()?
            .flatten()
            .find(|entry| entry.file_name().eq_ignore_ascii_case(name))
    };
    named.into_iter().find(|path| path.exists()).or_else(|| any_case().map(|entry| entry.path()))
}

/// Each file begins with a count. TITLES.IDX goes on with where each title's record is, and
/// FILES.IDX with each number and DOS name.
fn tdl(folder: &Path, titles_path: &Path, files_path: &Path) -> Result<Vec<Item>> {
    let (titles, files) = (
        fs::read(titles_path).map_err(Error::at(titles_path))?,
        fs::read(files_path).map_err(Error::at(files_path))?,
    );
    let games = child(folder, "FILES").unwrap_or(folder.into());
    let item = |number: usize| {
        let start = u32::from_le_bytes(*titles.get(2 + 4 * number..)?.first_chunk()?) as usize + 18;
        let title = cp437::decode(titles.get(start + 1..)?.get(..(*titles.get(start)?).into())?);
        let name = cp437::decode(files.get(4 + 14 * number..)?.get(..12)?)
            .trim_end_matches('\0')
            .to_owned();
        let name = Path::new(&name).file_name()?.to_string_lossy().into_owned();
        let path = child(&games, &name).unwrap_or(games.join(&name));
        let form = if extension(&path) == "zip" { Form::Zip } else { Form::Single };
        Some(Item { name: title, ..Item::new(&path, form) })
    };
    let count = titles.first_chunk().map(|&count| usize::from(u16::from_le_bytes(count)));
    count
        .and_then(|count| (0..count).map(item).collect())
        .ok_or(Error::new("TDL's index is cut short"))
}

/// A line has a directory, a program, a set-up program or `-`, a number of cycles and the title.
fn rloader(list: &Path) -> Result<Vec<Item>> {
    let (bytes, folder) = (fs::read(list)?, list.parent().unwrap_or(list));
    let (mut bytes, mut decoder, mut items) =
        (bytes.into_iter(), decode::Decoder::default(), Vec::new());
    for number in 1.. {
        let (mut piece, mut line) = (decode::Piece::new(), Text::<1024>::new());
        let stop = loop {
            let stop = decoder.read(|| bytes.next(), &mut piece);
            decode::to_cp437(&piece, &mut line);
            if stop != decode::Stop::Full {
                break stop;
            }
        };
        match cp437::decode(&line).split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [first, ..] if first.starts_with('#') => {}
            [directory, program, setup, cycles, ref title @ ..]
                if !title.is_empty() && cycles.parse::<u32>().is_ok() =>
            {
                let name = directory
                    .trim_end_matches(['\\', '/'])
                    .rsplit(['\\', '/'])
                    .next()
                    .unwrap_or_default();
                let file =
                    |kind, extension| child(&child(folder, kind)?, &format!("{name}.{extension}"));
                let setup = if setup == "-" { "" } else { setup };
                let [directory, program, setup] =
                    [directory.trim_end_matches(['\\', '/']), program, setup]
                        .map(str::to_uppercase);
                items.push(Item {
                    name: title.join(" "),
                    picture: file("TITLES", "BMP").or_else(|| file("IN_PROGS", "BMP")),
                    listed: Some(Listed { directory, program, setup, about: file("INFO", "MD") }),
                    ..Item::new(list, Form::Elsewhere)
                });
            }
            _ => {
                fail!("line {number} is not RLoader's directory, program, set-up, cycles and title")
            }
        }
        if stop == decode::Stop::End {
            break;
        }
    }
    Ok(items)
}
