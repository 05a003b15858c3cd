//! Removing a copy, but not what the user has added to it.

use super::archive::Buffers;
use super::copy::{Copy, is_same, within};
use super::fault::Result;
use super::names::DRAFT;
use super::progress::Progress;
use crate::copies::{BEGUN, WHOLE};
use crate::folders::{self, Next};
use pilota::base::{Text, TextBuf};
use pilota::dos::{self, Path};

/// Marks the copy in `folder` as lacking files. That comes before the first is deleted.
pub fn mark_begun(folder: &[u8]) -> Result<()> {
    let whole = within(folder, WHOLE);
    if dos::exists(&whole) {
        dos::rename(&whole, &within(folder, BEGUN))?;
    }
    Ok(())
}

/// Deletes the files that are still as the zip has them.
#[inline(never)]
pub fn remove_unchanged(
    copy: &mut Copy,
    buffers: &mut Buffers,
    progress: &mut Progress,
) -> Result<()> {
    copy.rewind();
    while let Some(member) = copy.next()? {
        if !member.is_folder() && is_same(&copy.target, &member, true, buffers, progress)? {
            dos::remove(&copy.target)?;
        }
    }
    Ok(())
}

/// Deletes the draft, which is a folder where PKUNZIP wrote it.
pub fn remove_draft(folder: &[u8]) {
    let draft = within(folder, DRAFT);
    if dos::is_directory(&draft) { remove_all(&draft) } else { _ = dos::remove(&draft) }
}

/// Calls `visit` with the path and the size of each file in and below `folder`, but for its note.
#[inline(never)]
pub fn each_file(folder: &[u8], visit: &mut dyn FnMut(&[u8], u32)) {
    folders::walk(Path::new().set(folder), &mut |below| {
        folders::list(below, &mut |found| {
            let is_note = below.len() == folder.len() && [BEGUN, WHOLE].contains(&found.name());
            if !found.is_directory() && !is_note {
                visit(&within(below, found.name()), found.size());
            }
        });
        Next::Descend
    });
}

/// How many files are left in the copy, and the name of one. If none is, the copy goes.
#[inline(never)]
pub fn remove_if_empty(folder: &[u8], example: &mut TextBuf) -> u16 {
    let mut count = 0u16;
    remove_draft(folder);
    each_file(folder, &mut |path, _| {
        count = count.saturating_add(1);
        example.set(&path[folder.len() + 1..]);
    });
    if count == 0 {
        remove_all(folder);
    }
    count
}

/// Deletes `folder` with all that it holds.
#[inline(never)]
pub fn remove_all(folder: &[u8]) {
    each_file(folder, &mut |path, _| _ = dos::remove(path));
    let mut has_removed = true;
    while core::mem::take(&mut has_removed) {
        folders::walk(Text::<80>::new().set(folder), &mut |below| {
            let is_gone = below.len() > folder.len() && dos::remove_directory(below).is_ok();
            has_removed |= is_gone;
            if is_gone { Next::Skip } else { Next::Descend }
        });
    }
    _ = dos::remove(&within(folder, BEGUN));
    _ = dos::remove_directory(folder);
}
