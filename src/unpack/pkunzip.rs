//! Zips that were packed in older ways, which PKUNZIP reads.
//!
//! It writes into a folder of its own, and each file moves from there once it has proved whole.

use super::archive::Buffers;
use super::copy::{Copy, is_same, within};
use super::fault::{Cause, Result};
use super::names::DRAFT;
use super::progress::Progress;
use super::tidy;
use pilota::base::Text;
use pilota::dos::spawn::{self, Command, Screen};
use pilota::dos::{self, Path};

/// Sets `program` to PKUNZIP's path, if it may be used for the copy, whose names have been seen.
pub fn find(copy: &Copy, program: &mut Path) -> Result<()> {
    // It would follow a `..`, and write to a device.
    if !copy.has_plain_names {
        return Err(Cause::Names.into());
    }
    spawn::find(b"PKUNZIP", &[], program).map_err(|_| Cause::Method.into())
}

/// Gives the copy the files that it lacks.
#[inline(never)]
pub fn unpack(
    program: &[u8],
    archive: &[u8],
    copy: &mut Copy,
    buffers: &mut Buffers,
    progress: &mut Progress,
) -> Result<()> {
    let (draft, mut arguments) = (within(&copy.folder, DRAFT), Text::<126>::new());
    dos::create_directory(&draft)?;
    let mut command = Command::new(program);
    command.arguments(arguments.add("-o -d ").add(archive)).directory(&draft).literal(true);
    let has_failed = command.screen(Screen::Keep).run()?.code > 1;
    copy.rewind();
    while let Some(member) = copy.next()? {
        let file = within(&draft, copy.target.get(copy.folder.len() + 1..).unwrap_or_default());
        if copy.lacks(&member)? {
            if !is_same(&file, &member, false, buffers, progress)? {
                return Err(if has_failed { Cause::Pkunzip } else { Cause::Checksum }.into());
            }
            copy.move_in(&file)?;
        }
    }
    tidy::remove_draft(&copy.folder);
    Ok(())
}
