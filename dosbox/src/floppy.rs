//! FAT12 floppy images that DOS 2.0 can read: short names only, and the same bytes every time.

use std::fs;
use std::path::Path;
use std::str::FromStr;

pub use crate::fat::File;
use crate::fat::{self, Layout};
use crate::geometry::SECTOR;
use crate::system::{System, Version};
use crate::{Error, Result, fail, stagger};

const LABEL: [u8; 11] = *b"PILOTA     ";
/// A jump past the layout, and the name by which DOS 3 trusts that.
const BOOT_START: &[u8] = b"\xEB\x3C\x90IBM  3.3";
const BOOT_CODE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/no_boot.bin"));
const BOOT_CODE_AT: usize = 62;

/// A size of disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// 5.25 inches, 360 KB.
    Kb360 = 360,
    /// 3.5 inches, 720 KB.
    Kb720 = 720,
    /// 3.5 inches, 1.44 MB.
    Kb1440 = 1440,
}

impl Format {
    fn layout(self) -> Layout {
        let (sectors_per_track, cluster_bytes, root_entries, media) = match self {
            Self::Kb360 => (9, 1024, 112, 0xFD),
            Self::Kb720 => (9, 1024, 112, 0xF9),
            Self::Kb1440 => (18, 512, 224, 0xF0),
        };
        Layout {
            sectors: self as u32 * 2,
            sectors_per_track,
            heads: 2,
            cluster_bytes,
            root_entries,
            media,
        }
    }

    /// The first DOS that reads it.
    pub(crate) fn first_dos(self) -> Version {
        match self {
            Self::Kb360 => 200,
            Self::Kb720 => 320,
            Self::Kb1440 => 330,
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().trim_end_matches(['k', 'm', 'b']) {
            "360" => Ok(Self::Kb360),
            "720" => Ok(Self::Kb720),
            "1440" | "1.44" => Ok(Self::Kb1440),
            _ => fail!("a floppy holds 360, 720 or 1440 KB, not '{text}'"),
        }
    }
}

/// The files directly in `folder`, by name.
pub fn files_in(folder: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::at(folder))? {
        let entry = entry?;
        let path = entry.path();
        if path.is_file() {
            let name = entry.file_name().to_string_lossy().to_ascii_uppercase();
            files.push((name, fs::read(&path).map_err(Error::at(&path))?));
        }
    }
    files.sort();
    Ok(files)
}

/// An image with `files` in its root, in the order given.
pub fn image(format: Format, files: &[File]) -> Result<Vec<u8>> {
    let mut image = format.layout().format(Some(LABEL))?;
    image[..BOOT_START.len()].copy_from_slice(BOOT_START);
    image[BOOT_CODE_AT..SECTOR - 2].fill(0);
    image[BOOT_CODE_AT..][..BOOT_CODE.len()].copy_from_slice(BOOT_CODE);
    fill(&mut image, format, files)?;
    if format == Format::Kb360 {
        stagger::rearrange(&mut image);
    }
    Ok(image)
}

/// An image that has only `system`, and starts the menu once that is [added](fill).
pub(crate) fn with_system(format: Format, system: &System) -> Result<Vec<u8>> {
    system.require(format.first_dos(), &format!("a floppy of {} KB", format as u16))?;
    system.format(format.layout(), 0, None)
}

/// The bytes that `files` take in clusters of this size.
pub(crate) fn bytes_taken(files: &[File], cluster: u64) -> u64 {
    files.iter().map(|(_, bytes)| (bytes.len() as u64).next_multiple_of(cluster)).sum()
}

/// Adds `files` to the root of an image.
pub(crate) fn fill(image: &mut [u8], format: Format, files: &[File]) -> Result {
    let listable = usize::from(format.layout().root_entries) - fat::root_entries(image).count();
    fat::open(image, |root, room, cluster| {
        let (needed, size) = (bytes_taken(files, cluster), format as u16);
        if needed > room {
            fail!("the files take {needed} bytes, and a {size} KB floppy has room for {room}");
        }
        if files.len() > listable {
            fail!("{} files are too many: the floppy can list {listable}", files.len());
        }
        if let Some((path, _)) = files.iter().find(|(name, _)| name.contains('\\')) {
            fail!("'{path}' is not a DOS file name: it has a folder");
        }
        files.iter().try_for_each(|(name, bytes)| fat::write(root, name, bytes))
    })
}
