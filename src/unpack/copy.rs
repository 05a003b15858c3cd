//! A zip with the folder of its copy.

use super::archive::{Archive, Buffers, Member};
use super::crc::Crc;
use super::fault::{Cause, Result};
use super::names::{DRAFT, Names};
use super::progress::Progress;
use crate::copies;
use pilota::base::{Text, path};
use pilota::dos::{self, Error, File, Path};

/// Goes through the members of a zip, and knows each one's place in a folder.
pub struct Copy {
    pub archive: Archive,
    pub folder: Path,
    names: Names,
    /// The place of the last member, and whether all so far have the names that the zip gives.
    pub target: Path,
    pub has_plain_names: bool,
}

impl Copy {
    pub fn open(archive: &[u8], folder: &Path) -> Result<Self> {
        let archive = Archive::open(archive)?;
        Ok(Self {
            names: Names::new(archive.count)?,
            archive,
            folder: *folder,
            target: Path::new(),
            has_plain_names: true,
        })
    }

    /// Goes back to the first member.
    pub fn rewind(&mut self) {
        self.archive.rewind();
        self.names.clear();
    }

    /// The next member, whose place is then the target.
    #[inline(never)]
    pub fn next(&mut self) -> Result<Option<Member>> {
        self.target.clear();
        let member = self.archive.next()?;
        if let Some(member) = &member {
            self.has_plain_names &=
                self.names.place(&self.folder, &member.name, member.is_utf8, &mut self.target)?;
        }
        Ok(member)
    }

    /// Whether the member is a file that the copy lacks. One that is there stays, since it may hold
    /// a saved game.
    #[inline(never)]
    pub fn lacks(&self, member: &Member) -> Result<bool> {
        match File::open(&self.target) {
            _ if member.is_folder() || self.target.len() == self.folder.len() => Ok(false),
            Ok(file) if file.is_device() => Err(Cause::Device.into()),
            Err(Error::FILE_NOT_FOUND | Error::PATH_NOT_FOUND) => Ok(true),
            file => Ok(file.map(|_| false)?),
        }
    }

    /// Makes the folder, with a note that says that it is begun, unless it is there.
    pub fn begin(&self, archive: &[u8], size: u32) -> Result<()> {
        if copies::Note::read(&self.folder).is_none() {
            let mut note = Text::<160>::new();
            note.add(copies::MARK).add("\r\n").long(size).add("\r\n").add(archive).add("\r\n");
            make_folders(&self.folder)?;
            let mut file = File::create(&within(&self.folder, copies::BEGUN))?;
            file.write(&note).and(file.close())?;
        }
        Ok(())
    }

    /// Unpacks the last member.
    #[inline(never)]
    pub fn extract(
        &mut self,
        member: &Member,
        buffers: &mut Buffers,
        progress: &mut Progress,
    ) -> Result<()> {
        let draft = within(&self.folder, DRAFT);
        let mut file = File::create(&draft)?;
        self.archive.extract(member, &mut file, buffers, progress)?;
        member.modified.map_or(Ok(()), |time| file.set_modified(time))?;
        file.close()?;
        self.move_in(&draft)
    }

    /// Moves a file that has proved whole to the target.
    pub fn move_in(&self, file: &[u8]) -> Result<()> {
        if dos::rename(file, &self.target).is_err() {
            make_folders(path::folder(&self.target))?;
            dos::rename(file, &self.target)?;
        }
        Ok(())
    }
}

/// The path of `name` in `folder`.
#[inline(never)]
pub fn within(folder: &[u8], name: &[u8]) -> Path {
    let mut path = Path::new();
    path::join(path.set(folder), name);
    path
}

/// Makes `folder`, which starts at a root, and those above it.
#[inline(never)]
pub fn make_folders(folder: &[u8]) -> dos::Result<()> {
    let folder = folder.strip_suffix(b"\\").unwrap_or(folder);
    let mut ends = (4..=folder.len()).filter(|&end| matches!(folder.get(end), None | Some(b'\\')));
    ends.try_for_each(|end| {
        if dos::is_directory(&folder[..end]) {
            Ok(())
        } else {
            dos::create_directory(&folder[..end])
        }
    })
}

/// Whether the file at `path` has the member's bytes. With `trusts_time`, its size and time say so.
#[inline(never)]
pub fn is_same(
    path: &[u8],
    member: &Member,
    trusts_time: bool,
    buffers: &mut Buffers,
    progress: &mut Progress,
) -> Result<bool> {
    let Ok(mut file) = File::open(path) else { return Ok(false) };
    if file.is_device() || file.size()? != member.size {
        return Ok(false);
    } else if trusts_time && file.modified().ok() == member.modified {
        return Ok(true);
    }
    let mut crc = Crc::NEW;
    while let count @ 1.. = file.read(&mut buffers.window[..0x4000])? {
        crc.add(&buffers.window[..count]);
        progress.advance(count as u32)?;
    }
    Ok(crc.value() == member.checksum)
}
