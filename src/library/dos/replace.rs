//! Saving a file so that no crash loses it.
//!
//! DOS deletes in several writes, and frees a file's clusters before its name. So the old file is
//! not deleted under its own name. A save takes four steps:
//!
//! 1. The new contents go to the *draft*, `NAME.$xx`. The two signs are a hash of the extension.
//! 2. The old file is renamed `NAME.#yy`. That says that the draft is complete.
//! 3. The draft takes the file's name.
//! 4. `NAME.#yy` is deleted.
//!
//! A crash in step 4 can leave a name whose clusters are free. Once another file has got them,
//! deleting that name would destroy the other file. Therefore `yy` is a hash of the old file's
//! first sector, and only a file that still matches its name is ever deleted.

use core::fmt;

use super::directory::Directory;
use super::error::{Error, Result};
use super::file::{File, exists, remove};
use super::format;
use super::path::Path;
use super::sys::commit::{flush_disks, rename_in_place};
use super::sys::file::Handle;
use crate::base::{parse, path};

const DRAFT: u8 = b'$';
const OLD: u8 = b'#';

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

    /// Gives up: the old file stays, and [`replace_file`] fails with `error`.
    pub fn abandon(&mut self, error: Error) {
        self.result = self.result.and(Err(error));
    }

    #[inline(never)]
    fn write_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        if self.result.is_ok() {
            self.result = self.file.write(bytes);
        }
        self
    }
}

/// Text for `write!`, in code page 437 and with CR LF for `\n`.
impl fmt::Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        format::text(text, &mut |text| {
            self.result = self.result.and_then(|()| self.file.write_lines(text));
        });
        Ok(())
    }
}

/// Creates or replaces the file `target` with what `contents` writes.
///
/// On a full disk the old file stays as it was. After a crash at any moment [`open_saved`] finds
/// the old file or the new one, whole. Extensions that begin with `$` are kept for its drafts.
#[inline(never)]
pub fn replace_file(target: &[u8], contents: &mut dyn FnMut(&mut Writer)) -> Result<()> {
    let (mut draft, mut old) = (Path::new(), Path::new());
    if let [b'.', DRAFT, _, _] = path::extension(target) {
        return Err(Error::ACCESS_DENIED);
    }
    finish_save(target, &mut draft)?;
    // Opened for writing, so that a read-only file is refused.
    let has_old = match name_old(target, Handle::open_read_write(target).map(File), &mut old) {
        Err(Error::FILE_NOT_FOUND) => false,
        named => named.map(|()| true)?,
    };
    let mut writer = Writer { file: File::create(&draft)?, result: Ok(()) };
    contents(&mut writer);
    // Else DOS might write the draft's name before it marks its clusters as taken.
    let mut result = writer.result.and(flush_disks()).and(writer.file.close());
    if result.is_ok() {
        result =
            if has_old { rename_in_place(target, &old) } else { rename_in_place(&draft, target) };
    }
    if result.is_err() {
        _ = remove(&draft);
    } else if has_old {
        rename_in_place(&draft, target)?;
        flush_disks()?;
        _ = remove(&old);
    }
    result
}

/// Opens, for reading, a file that [`replace_file`] may have written. A save that a crash cut short
/// is finished first or, on a write-protected disk, read where it is.
///
/// If there is no such file it opens `NAME.$$$`, which was the draft's name in version 0.1. That
/// may belong to another extension, so it keeps its name.
#[inline(never)]
pub fn open_saved(target: &[u8]) -> Result<File> {
    let mut draft = Path::new();
    let is_finished = finish_save(target, &mut draft).is_ok();
    match File::open(target) {
        Err(Error::FILE_NOT_FOUND) => {
            if is_finished {
                name_first_draft(target, &mut draft);
            }
            File::open(&draft)
        }
        opened => opened,
    }
}

/// Finishes a [`replace_file`] that a crash cut short. If there is still no `target`, a `NAME.$$$`
/// takes its name. Most programs need only [`open_saved`].
pub fn recover_file(target: &[u8]) {
    let mut draft = Path::new();
    if finish_save(target, &mut draft).is_ok() {
        name_first_draft(target, &mut draft);
        if exists(&draft) {
            _ = rename_in_place(&draft, target);
        }
    }
}

/// Takes steps 3 and 4, if step 2 was taken. Sets `draft` to its name. Fails if a complete draft
/// is still waiting.
#[inline(never)]
fn finish_save(target: &[u8], draft: &mut Path) -> Result<()> {
    let (mut search, mut found, mut old) = (Directory::new(), Path::new(), Path::new());
    name_beside(target, DRAFT, extension_hash(target), draft);
    let mut more = search.first(found.set(path::without_extension(target)).add(".#??"));
    while more == Ok(true) {
        found.set(path::without_extension(target)).add(path::extension(search.name()));
        if name_old(target, File::open(&found), &mut old).is_ok() && parse::same(&old, &found) {
            if !exists(target) {
                match rename_in_place(draft, target) {
                    Err(Error::FILE_NOT_FOUND) => break,
                    renamed => renamed?,
                }
            }
            _ = remove(&old);
        }
        more = search.advance();
    }
    Ok(())
}

/// Sets `name` to what `file` is called in step 2 of replacing `target`.
#[inline(never)]
fn name_old(target: &[u8], file: Result<File>, name: &mut Path) -> Result<()> {
    let (mut file, mut sector) = (file?, [0; 512]);
    if file.is_device() {
        return Err(Error::ACCESS_DENIED);
    }
    file.read(&mut sector)?;
    name_beside(
        target,
        OLD,
        sector.iter().fold(extension_hash(target), |it, &byte| mix(it, byte)),
        name,
    );
    Ok(())
}

/// Of as much of the extension as DOS keeps.
#[inline(never)]
fn extension_hash(target: &[u8]) -> u16 {
    let letters = path::extension(target).iter().take(4).skip(1);
    letters.fold(0, |hash, letter| mix(hash, letter.to_ascii_uppercase()))
}

/// The factor is odd, so a change of one byte always changes the lowest ten bits.
fn mix(hash: u16, byte: u8) -> u16 {
    hash.wrapping_mul(37).wrapping_add(byte.into())
}

/// Sets `name` to `target` with the extension `kind` and ten bits of `hash`.
#[inline(never)]
fn name_beside(target: &[u8], kind: u8, hash: u16, name: &mut Path) {
    name.set(path::without_extension(target)).push(b'.').push(kind);
    for digit in [(hash >> 5) as u8 % 32, hash as u8 % 32] {
        name.push(digit + if digit < 10 { b'0' } else { b'A' - 10 });
    }
}

fn name_first_draft(target: &[u8], name: &mut Path) {
    name.set(path::without_extension(target)).add(".$$$");
}
