//! Looking through folders for what can be started.

use super::entry::Entry;
use super::extras;
use super::guess::{Guess, Sign};
use super::syntax::Field;
use super::titles;
use crate::copies::relative;
use crate::folders::{Next, list, walk};
use pilota::base::{Text, path};
use pilota::dos::{self, File, Path, Reader};

/// The candidates among the files of `folder`, which holds something of this title.
#[inline(never)]
pub fn guess(folder: &[u8], title: &[u8]) -> Guess {
    let mut guess = Guess::new(path::file_name(folder), title);
    list(folder, &mut |file| {
        if !file.is_directory() {
            guess.consider(file.name(), file.size());
        }
    });
    guess
}

/// The candidates of the folder, in or below `folder`, that has the best. `folder` becomes that one.
#[inline(never)]
pub fn best_below(folder: &mut Path, title: &[u8]) -> Guess {
    let (mut best, mut rank) = (*folder, None);
    walk(folder, &mut |folder| {
        let guess = guess(folder, title);
        let sign = (!guess.candidates.is_empty()).then_some(guess.sign());
        if sign > rank {
            rank = sign;
            best.set(folder);
        }
        if sign >= Some(Sign::Related) { Next::Stop } else { Next::Descend }
    });
    *folder = best;
    guess(folder, title)
}

/// Empties `entry`, and gives it what the name of the file or folder at `path` tells. A folder
/// that has no long name takes its title from FILE_ID.DIZ.
#[inline(never)]
pub fn name_after(path: &[u8], is_folder: bool, entry: &mut Entry) {
    entry.clear();
    if extras::load().is_ok() {
        look_up_name(path, is_folder, entry);
    } else {
        titles::from_dos_name(path::file_name(path), entry.get_mut(Field::Title));
    }
}

#[inline(never)]
fn look_up_name(path: &[u8], is_folder: bool, entry: &mut Entry) {
    let (mut name, mut title) = (Text::<160>::new(), Text::<54>::new());
    dos::long_name(path, &mut name);
    titles::describe(if is_folder { &name } else { path::without_extension(&name) }, entry);
    if is_folder
        && name.eq_ignore_ascii_case(path::file_name(path))
        && let Ok(file) = File::open(path::join(Path::new().set(path), b"FILE_ID.DIZ"))
    {
        let mut buffer = [0; 256];
        let mut reader = Reader::new(file, &mut buffer);
        for _ in 0..titles::DESCRIPTION_LINES {
            if reader.read_line(&mut name) && titles::from_description(&name, &mut title) {
                entry.get_mut(Field::Title).set(&title);
                return;
            }
        }
    }
}

/// Sets the entry's directory to `folder`: below `home`, from there. Unless it has a group, it gets
/// that of the folder above, or of this one if it shares that with others.
#[inline(never)]
pub fn place_in(folder: &[u8], home: &[u8], is_shared: bool, entry: &mut Entry) {
    let directory = relative(folder, home);
    entry.get_mut(Field::Dir).set(directory);
    let above =
        if is_shared { directory.len() } else { path::folder(directory).len().saturating_sub(1) };
    let group = &folder[..folder.len() - directory.len() + above];
    if entry.text(Field::Group).is_empty()
        && !path::file_name(&directory[..above]).is_empty()
        && group.len() > 3
    {
        let mut name = Text::<20>::new();
        dos::long_name(group, &mut name);
        if name.iter().any(u8::is_ascii_lowercase) {
            entry.get_mut(Field::Group).set(&name);
        } else {
            titles::from_dos_name(&name, entry.get_mut(Field::Group));
        }
    }
}
