//! Making room on the disk, by removing other copies if the user agrees.

use super::archive::Buffers;
use super::copy::{Copy, within};
use super::fault::Result;
use super::progress::Progress;
use super::tidy;
use crate::copies::Note;
use crate::folders;
use pilota::base::{Text, path};
use pilota::dos::{self, Directory, Error, File, Path};

/// Sees that the drive of `own` has `needed` bytes free. The other copies are in `copies`.
#[inline(never)]
pub fn make(
    needed: u32,
    copies: &[u8],
    own: &[u8],
    buffers: &mut Buffers,
    progress: &mut Progress,
) -> Result<()> {
    let lacking = || dos::free_space(own[0]).map(|(free, _)| needed.saturating_sub(free));
    let mut search = Directory::new();
    let mut more = if lacking()? > 0 { folders::first_in(copies, &mut search) } else { Ok(false) };
    while more == Ok(true) && lacking()? > 0 {
        let (folder, mut question) = (within(copies, search.name()), Text::<200>::new());
        let is_other = search.name().first() != Some(&b'.') && folder.as_bytes() != own;
        if let Some(note) = Note::read(&folder).filter(|_| is_other) {
            let (mut size, mut example) = (0u32, Path::new());
            tidy::each_file(&folder, &mut |_, bytes| size = size.saturating_add(bytes));
            question
                .add("The disk lacks ")
                .long(lacking()?.div_ceil(1024))
                .add(" KB. Remove the unpacked copy of ");
            question
                .add(&note.archive)
                .add(" (")
                .long(size.div_ceil(1024))
                .add(" KB)? Its saves stay.");
            if progress.confirm(&question)? {
                tidy::mark_begun(&folder)?;
                release(&note, copies, &folder, buffers, progress)?;
                let left = tidy::remove_if_empty(&folder, &mut example);
                question
                    .set("New or changed files in it: ")
                    .number(left)
                    .add(", such as ")
                    .add(&example);
                if left > 0
                    && lacking()? > 0
                    && progress.confirm(question.add(". Delete those too, for good?"))?
                {
                    tidy::remove_all(&folder);
                }
            }
        }
        more = search.advance();
    }
    if lacking()? > 0 { Err(Error::DISK_FULL.into()) } else { Ok(()) }
}

/// Removes what could be unpacked again. If the zip has gone or changed, that is nothing.
fn release(
    note: &Note,
    copies: &[u8],
    folder: &Path,
    buffers: &mut Buffers,
    progress: &mut Progress,
) -> Result<()> {
    let mut archive = Path::new();
    path::follow(archive.set(path::folder(copies)), &note.archive);
    match Copy::open(&archive, folder) {
        Ok(mut copy) if File::open(&archive)?.size()? == note.size => {
            tidy::remove_unchanged(&mut copy, buffers, progress)
        }
        _ => Ok(()),
    }
}
