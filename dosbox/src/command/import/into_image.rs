//! Importing into a disk image: its menu's folder is copied out, added to, and copied back.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use pilota_dosbox::fixed_disk::{FOLDER, volume_of};
use pilota_dosbox::{Drive, Error, Result, fail, fat};
use walkdir::WalkDir;

use super::room::Room;
use crate::files::replace;

/// Lets `import` work in a folder that stands for the image's, with the room that is left there.
/// The image is replaced only once all has gone well.
pub fn through_folder<T>(image: &Path, import: impl FnOnce(&Path, Room) -> Result<T>) -> Result<T> {
    // The menu's code changes the current directory.
    let file = fs::canonicalize(image).map_err(Error::at(image))?;
    let (mut bytes, copy) = (fs::read(image).map_err(Error::at(image))?, Drive::new()?);
    let mut is_open = false;
    let result = volume_of(&mut bytes).and_then(|volume| {
        fat::open(volume, |root, free, cluster| {
            is_open = true;
            let folder = root.open_dir(FOLDER).unwrap_or(root.clone());
            let mut before: HashMap<_, _> =
                fat::walk(&folder)?.into_iter().map(|found| found.file).collect();
            before.retain(|name, _| !name.ends_with('\\'));
            if !before.contains_key("PILOTA.COM") {
                fail!(
                    "{} has no PILOTA.COM; `pilota dist --dos` makes an image that has",
                    image.display()
                );
            }
            before.iter().try_for_each(|(name, bytes)| copy.write(name, bytes))?;
            let result = import(copy.path(), Room::left(free, cluster))?;
            copy_back(copy.path(), &folder, before).map_err(|cause| {
                Error::new(format!(
                    "{} cannot take the collection, and is as it was: {cause}",
                    image.display()
                ))
            })?;
            Ok(result)
        })
    });
    match result {
        Err(cause) if !is_open => fail!("{} is no image of a DOS disk: {cause}", image.display()),
        result => result.and_then(|result| replace(&file, &bytes).map(|()| result)),
    }
}

/// Writes the files that differ from those `before`, and removes those that have gone.
fn copy_back(copy: &Path, folder: &fat::Folder, mut before: HashMap<String, Vec<u8>>) -> Result {
    for entry in WalkDir::new(copy).sort_by_file_name() {
        let entry = entry.map_err(Error::new)?;
        if entry.file_type().is_file() {
            let parts = entry.path().strip_prefix(copy).map_err(Error::new)?.iter();
            let name = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("\\");
            let bytes = fs::read(entry.path())?;
            if before.remove(&name).as_ref() != Some(&bytes) {
                fat::write(folder, &name, &bytes)?;
            }
        }
    }
    let mut gone = Vec::from_iter(before.into_keys());
    gone.sort();
    Ok(gone.iter().try_for_each(|name| folder.remove(&name.replace('\\', "/")))?)
}
