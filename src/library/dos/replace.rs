//! Saving a file without risking the old one.

use super::error::{Error, Result};
use super::file::{File, exists, remove, rename};
use super::path::Path;
use crate::base::path;

/// Takes the new contents in [`replace_file`]. After an error it writes no more, so that callers
/// need not check each piece.
pub struct Writer {
    file: File,
    result: Result<()>,
}

impl Writer {
    /// Writes bytes as they are.
    #[inline(always)]
    pub fn write<T: AsRef<[u8]> + ?Sized>(&mut self, bytes: &T) -> &mut Self {
        self.write_bytes(bytes.as_ref())
    }

    /// Writes a line and CR LF.
    #[inline(always)]
    pub fn line<T: AsRef<[u8]> + ?Sized>(&mut self, line: &T) -> &mut Self {
        self.write(line).write("\r\n")
    }

    #[inline(never)]
    fn write_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        if self.result.is_ok() {
            self.result = self.file.write(bytes);
        }
        self
    }
}

fn draft_of(target: &[u8], draft: &mut Path) {
    draft.set(path::without_extension(target)).add(".$$$");
}

/// Creates or replaces the file `target` with what `contents` writes.
///
/// The bytes go to `NAME.$$$`, which takes the old file's place only once it is complete. On a
/// full disk the old file stays as it was.
#[inline(never)]
pub fn replace_file(target: &[u8], contents: &mut dyn FnMut(&mut Writer)) -> Result<()> {
    let mut draft = Path::new();
    draft_of(target, &mut draft);
    if draft.overflowed() {
        return Err(Error::PATH_NOT_FOUND);
    }
    if target.ends_with(b".$$$") {
        return Err(Error::ACCESS_DENIED);
    }
    let mut writer = Writer { file: File::create(&draft)?, result: Ok(()) };
    if writer.file.is_device() {
        return Err(Error::ACCESS_DENIED);
    }
    contents(&mut writer);
    let result = match writer.result.and(writer.file.close()).and_then(|()| remove(target)) {
        // The draft is now the only copy, and stays whatever happens.
        Ok(()) => return rename(&draft, target),
        Err(Error::FILE_NOT_FOUND) => rename(&draft, target),
        failure => failure,
    };
    result.inspect_err(|_| _ = remove(&draft))
}

/// Finishes a [`replace_file`] that a crash stopped between deleting and renaming. Does nothing
/// if `target` exists.
pub fn recover_file(target: &[u8]) {
    let mut draft = Path::new();
    draft_of(target, &mut draft);
    if !draft.overflowed() && exists(&draft) {
        let _ = rename(&draft, target);
    }
}
