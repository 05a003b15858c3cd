//! The user's data folder, which keeps drive C: and the list of mounted folders between runs.

use std::env;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use pilota_dosbox::{Error, Result, fail};

use crate::embedded::DISK;
use crate::files::{draft_of, is_text, read, replace};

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

    /// The list of mounted folders.
    pub fn mounts(&self) -> PathBuf {
        self.0.join("mounts.txt")
    }

    /// Keeps every other run out of the folder until the result is dropped, or this process ends.
    pub fn lock(&self) -> Result<File> {
        let path = self.0.join("lock");
        let opened = fs::create_dir_all(&self.0).and_then(|()| File::create(&path));
        let file = opened.map_err(Error::at(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => fail!(
                "another `pilota run` is using {}; end it, or name another folder with --data DIR",
                self.0.display()
            ),
            Err(TryLockError::Error(cause)) => Err(Error::at(&path)(cause)),
        }
    }

    /// Brings drive C: up to date. A text file that differs from the copy shipped last time is the
    /// user's, and stays.
    pub fn install(&self) -> Result {
        for &(name, new) in DISK {
            let (path, original) = (self.drive().join(name), self.0.join("originals").join(name));
            if draft_of(&path).is_some() {
                continue;
            }
            let (current, shipped, editable) = (read(&path)?, read(&original)?, is_text(&path));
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
}
