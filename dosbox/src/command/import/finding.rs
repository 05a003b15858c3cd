//! Telling games from the folders that they are sorted into.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use pilota_programs::menu::guess::{Guess, Sign};

use super::item::{Form, Item, extension, for_dos};
use super::{Report, lists};

const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "bmp", "pcx"];
const SINGLES: [&str; 3] = ["com", "exe", "bas"];

/// What a folder holds.
#[derive(Default)]
struct Found {
    items: Vec<Item>,
    /// What cannot be imported, and why.
    strays: Vec<(PathBuf, String)>,
    /// Whether an item is a zip, or a folder whose program is named after it.
    has_sure_item: bool,
}

/// The games in all sources, in the order of their names.
pub fn find(sources: &[PathBuf], report: &mut Report) -> Vec<Item> {
    let (mut found, mut listed) = (Found::default(), Vec::new());
    for source in sources {
        match lists::read(source) {
            Some(Ok(items)) => listed.extend(items),
            Some(Err(cause)) => report.skip(source, cause),
            None if source.is_dir() => found.absorb(survey(source, true, report)),
            None => found.add_file(source, &HashMap::new()),
        }
    }
    found.strays.iter().for_each(|(path, cause)| report.skip(path, cause));
    lists::join(listed, &mut found.items);
    found.items.sort_by_cached_key(|item| item.name.to_lowercase());
    found.items
}

impl Found {
    fn absorb(&mut self, other: Self) {
        self.items.extend(other.items);
        self.strays.extend(other.strays);
        self.has_sure_item |= other.has_sure_item;
    }

    fn add_file(&mut self, path: &Path, pictures: &HashMap<String, &PathBuf>) {
        let form = match extension(path).as_str() {
            "zip" => Form::Zip,
            other if SINGLES.contains(&other) => Form::Single,
            _ => return self.strays.push((path.into(), "it is no zip and no program".into())),
        };
        let item = Item::new(path, form);
        self.has_sure_item |= form == Form::Zip;
        self.items.push(Item {
            picture: pictures.get(&item.name.to_lowercase()).map(|&path| path.clone()),
            ..item
        });
    }
}

fn survey(folder: &Path, is_source: bool, report: &Report) -> Found {
    report.bar.tick();
    let mut found = Found::default();
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.unwrap_or_else(|cause| {
        found.strays.push((folder.into(), cause.to_string()));
        Vec::new()
    });
    paths.retain(|path| !is_litter(path));
    paths.sort();
    let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
    let (pictures, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|path| PICTURES.contains(&extension(path).as_str()));
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let by_name: HashMap<_, _> = pictures.iter().map(|&path| (stem(path), path)).collect();

    let mut game = Item::new(folder, Form::Folder);
    game.picture = pictures
        .iter()
        .find(|path| PICTURES[..3].contains(&extension(path).as_str()))
        .map(|&path| path.clone());
    let sign = sign_of(&game, &files);
    let as_game = |game| Found {
        items: vec![game],
        strays: Vec::new(),
        has_sure_item: sign >= Some(Sign::Related),
    };
    if sign >= Some(Sign::Related) && !is_source {
        return as_game(game);
    }
    for below in folders {
        if below.is_symlink()
            && fs::canonicalize(below)
                .is_ok_and(|real| fs::canonicalize(folder).is_ok_and(|here| here.starts_with(real)))
        {
            found.strays.push((below.clone(), "it is a link that leads in a circle".into()));
            continue;
        }
        let mut inside = survey(below, false, report);
        let name = Item::new(below, Form::Folder).name;
        for item in &mut inside.items {
            if item.path == *below {
                item.picture = by_name
                    .get(&name.to_lowercase())
                    .map(|&path| path.clone())
                    .or(item.picture.take());
            } else if item.group.is_empty() && name.chars().count() > 1 {
                item.group = name.clone();
            }
        }
        found.absorb(inside);
    }
    let is_wrapper = matches!(&found.items[..], [only] if only.form == Form::Folder && wraps(&game.name, &only.name, !files.is_empty()));
    let has_zips = files.iter().any(|path| extension(path) == "zip");
    let has_own_files = files.iter().any(|path| !SINGLES.contains(&extension(path).as_str()));
    let is_game = sign.is_some()
        && !found.has_sure_item
        && (!is_source || has_own_files && found.items.is_empty() || sign >= Some(Sign::Related));
    if !has_zips && (is_game || is_wrapper && !is_source) {
        return as_game(game);
    }
    files.iter().for_each(|path| found.add_file(path, &by_name));
    found
}

/// Whether a folder that holds just one game's folder is that game's too, rather than a genre's.
fn wraps(outer: &str, inner: &str, has_files: bool) -> bool {
    let is_dos_name = |name: &str| {
        name.len() <= 12
            && !name.contains(' ')
            && (name == name.to_uppercase() || name == name.to_lowercase())
    };
    outer.contains('(') || is_dos_name(inner) && (has_files || outer.contains(' '))
}

/// How the name of the folder's best program speaks for it; `None` if it has no program.
fn sign_of(game: &Item, files: &[&PathBuf]) -> Option<Sign> {
    let name = for_dos(&game.name);
    let mut guess = Guess::new(&name, name.split(|&byte| byte == b'(').next().unwrap_or_default());
    let capitals = name.to_ascii_uppercase();
    for file in files {
        let name =
            for_dos(&file.file_name().unwrap_or_default().to_string_lossy()).to_ascii_uppercase();
        // A program with a long name is a game of its own.
        if name.len() <= 12 || name.starts_with(&capitals) {
            guess.consider(&name, 0);
        }
    }
    (!guess.candidates.is_empty()).then(|| guess.sign())
}

/// What today's systems leave in folders.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.') || ["__macosx", "thumbs.db", "desktop.ini"].contains(&name.as_str())
}
