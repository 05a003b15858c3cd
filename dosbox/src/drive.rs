//! Scratch folders that serve as DOS drives.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::floppy::{self, Format};
use crate::release::{OPTIONAL, by_use, packed};
use crate::{Error, Machine, Profile, Result, Session, cp437};

/// A temporary folder to mount as C:. It is deleted when dropped, so keep it while sessions run.
pub struct Drive(TempDir);

impl Drive {
    /// An empty drive.
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::with_prefix("pilota-drive-")?))
    }

    /// The folder on the host.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Where a file lies on the host. As in DOS, case is ignored and `\` separates folders.
    pub fn file(&self, name: &str) -> PathBuf {
        let parts = name.split(['\\', '/']).filter(|part| !matches!(*part, "" | "." | ".."));
        parts.fold(self.path().to_owned(), |folder, part| {
            let mut names = fs::read_dir(&folder).into_iter().flatten().flatten();
            let existing = names.find(|entry| entry.file_name().eq_ignore_ascii_case(part));
            existing.map_or_else(|| folder.join(part), |entry| entry.path())
        })
    }

    /// Writes a file, and makes the folders that lead to it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result {
        let path = self.file(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, contents)).map_err(Error::at(name.as_ref()))
    }

    /// Writes a DOS text file: code page 437, with CRLF.
    pub fn write_text(&self, name: &str, text: &str) -> Result {
        self.write(name, cp437::encode(text)?)
    }

    /// Reads a file.
    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.file(name)).map_err(Error::at(name.as_ref()))
    }

    /// Reads a DOS text file; lines end in `\n`.
    pub fn read_text(&self, name: &str) -> Result<String> {
        Ok(cp437::decode(&self.read(name)?))
    }

    /// Copies a host file to `name`, or a host folder's contents into it. The root's name is `""`.
    pub fn copy(&self, source: &Path, name: &str) -> Result {
        if !source.is_dir() {
            return self.write(name, fs::read(source).map_err(Error::at(source))?);
        }
        fs::create_dir_all(self.file(name)).map_err(Error::at(name.as_ref()))?;
        for entry in fs::read_dir(source).map_err(Error::at(source))? {
            let entry = entry?;
            self.copy(&entry.path(), &format!("{name}/{}", entry.file_name().display()))?;
        }
        Ok(())
    }

    /// A floppy image of the files in the drive's root. One of 360 KB is like the first of a
    /// release: Pilota's programs are packed, and its optional files left out. Beside rules
    /// files of the user's own, their compiler takes the place of chess.
    pub fn floppy(&self, format: Format) -> Result<Vec<u8>> {
        let mut files = floppy::files_in(self.path())?;
        if format == Format::Kb360 {
            let is_optional = |name: &str| OPTIONAL.contains(&name);
            let has_own_rules = files.iter().any(|(name, _)| {
                name.ends_with(".ZRF") && name != "NOUGHTS.ZRF" && !is_optional(name)
            });
            files.retain(|(name, _)| match name.as_str() {
                "ZRF.OVL" => has_own_rules,
                "CHESS.COM" => !has_own_rules,
                name => !is_optional(name),
            });
            files = by_use(packed(&files));
        }
        floppy::image(format, &files)
    }

    /// A machine with this drive as C:, to configure further.
    pub fn machine(&self, profile: Profile) -> Machine {
        Machine::new(profile).mount('C', self.path())
    }

    /// Starts a machine at the prompt of this drive.
    pub fn start(&self, profile: Profile) -> Result<Session> {
        self.machine(profile).start()
    }
}
