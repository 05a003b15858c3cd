//! Results that are slow to make, kept in the user's cache folder for all builds to share.

use crate::error::{Result, about};
use crate::files::{create_dir, files_under, read, write};
use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Where tools and slow results are kept: `PILOTA_CACHE`, else `pilota` in the user's cache folder.
pub fn cache_dir() -> PathBuf {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let folder = set("PILOTA_CACHE").unwrap_or_else(|| {
        let home = || env::home_dir().unwrap_or_else(env::temp_dir).join(".cache");
        set("XDG_CACHE_HOME").unwrap_or_else(home).join("pilota")
    });
    // Tools that are told of it may run in another folder.
    std::path::absolute(&folder).unwrap_or(folder)
}

pub(crate) fn fingerprint(of: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The folder that `fill` makes for this key. It is made once, however many builds ask at a time.
pub(crate) fn cached_folder(
    name: &str,
    key: impl Hash,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let built = cache_dir().join("built");
    let folder = built.join(format!("{name}-{}", fingerprint(key)));
    if folder.is_dir() {
        return Ok(folder);
    }
    create_dir(&built)?;
    let lock_path = folder.with_extension("lock");
    let lock = about(&lock_path, File::create(&lock_path))?;
    about(&lock_path, lock.lock())?;
    if !folder.is_dir() {
        // Only a finished folder gets the real name, so an interrupted build leaves nothing to trust.
        let partial = folder.with_extension("partial");
        if partial.exists() {
            about(&partial, fs::remove_dir_all(&partial))?;
        }
        create_dir(&partial)?;
        fill(&partial)?;
        about(&folder, fs::rename(&partial, &folder))?;
    }
    Ok(folder)
}

/// The file of this name in a cached folder, which `make` writes if it is not there yet.
pub(crate) fn cached_file(
    folder: &Path,
    name: &str,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let file = folder.join(name);
    if !file.is_file() {
        let (lock_path, partial) = (folder.join("lock"), folder.join("partial"));
        let lock = about(&lock_path, File::create(&lock_path))?;
        about(&lock_path, lock.lock())?;
        if !file.is_file() {
            make(&partial)?;
            about(&file, fs::rename(&partial, &file))?;
        }
    }
    Ok(file)
}

/// The files that `make` computes, made again only when the text of `sources` changes.
pub fn cached_files(
    name: &str,
    sources: &[PathBuf],
    make: fn() -> Vec<(&'static str, Vec<u8>)>,
) -> Result<Vec<PathBuf>> {
    let key = sources.iter().map(|source| read(source)).collect::<Result<Vec<_>>>()?;
    let fill = |folder: &Path| {
        make().iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
    };
    files_under(&cached_folder(name, key, fill)?)
}
