//! A file that is read in pieces for as long as the menu runs.

use core::cell::Cell;
use pilota::base::path;
use pilota::dos::{self, Error, File, Path};

/// A file that is open only while it is in use, so that no child inherits it. A failure is kept
/// for later, since most readers could do nothing about it.
pub struct Source {
    /// Empty for none.
    pub path: Path,
    file: Cell<Option<File>>,
    failure: Cell<u8>,
}

impl Source {
    /// No file.
    pub const fn none() -> Self {
        Self { path: Path::new(), file: Cell::new(None), failure: Cell::new(0) }
    }

    /// From now on reads the file at `path`, which may be open already.
    #[inline(never)]
    pub fn set(&mut self, path: &[u8], file: Option<File>) {
        self.path.set(path);
        self.file.set(file);
        self.failure.set(0);
    }

    /// Closes the file until it is next read.
    #[inline(never)]
    pub fn close(&self) {
        self.file.set(None);
    }

    /// Fills `bytes` from `position`, and says whether it could.
    #[inline(never)]
    pub fn read(&self, position: u32, bytes: &mut [u8]) -> bool {
        let result = self.with_file(&mut |file| {
            file.seek(position)?;
            if file.read(bytes)? == bytes.len() { Ok(()) } else { Err(Error::READ_FAULT) }
        });
        result.is_ok()
    }

    /// Does something with the file.
    #[inline(never)]
    pub fn with_file(&self, work: &mut dyn FnMut(&mut File) -> dos::Result<()>) -> dos::Result<()> {
        self.result()?;
        let file = self.file.take().map_or_else(|| dos::open_saved(&self.path), Ok);
        let result = file.and_then(|mut file| work(&mut file).map(|()| self.file.set(Some(file))));
        result.inspect_err(|&error| self.fail(error))
    }

    /// Notes that what was read cannot be right.
    pub fn fail(&self, error: Error) {
        self.failure.set(error.number());
    }

    /// The first failure, after which nothing more is read.
    pub fn result(&self) -> dos::Result<()> {
        match self.failure.get() {
            0 => Ok(()),
            number => Err(Error(number)),
        }
    }
}

/// Sets `name` to that of the file beside `ini` that has `extension`.
#[inline(never)]
pub fn beside<'a>(ini: &[u8], extension: &str, name: &'a mut Path) -> &'a [u8] {
    name.set(path::without_extension(ini)).add(extension)
}
