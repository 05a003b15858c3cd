//! The files of a game, whether in a zip or in a folder.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;

use pilota_dosbox::{Error, Result, fail};
use pilota_programs::unpack::MOST_MEMBERS;
use walkdir::WalkDir;
use zip::{CompressionMethod, ZipArchive};

use super::finding::is_litter;
use super::item::{Form, Item};
use super::room::MEGABYTE;

/// No DOS game is larger than a CD, and only a small one may shrink to a two-hundredth.
const LARGEST: u64 = 700 * MEGABYTE;
const SMALL: u64 = 32 * MEGABYTE;
const GREATEST_RATIO: u64 = 200;

pub struct Member {
    /// With `/` after each folder.
    pub name: Vec<u8>,
    pub size: u64,
    /// The file, unless it is in the zip.
    pub path: Option<PathBuf>,
}

pub struct Contents {
    /// What the game is known by in later imports, wherever its source lies then.
    pub key: String,
    pub members: Vec<Member>,
    /// Some member was packed in a way that only PKUNZIP reads.
    pub is_old_zip: bool,
}

pub type Zip = ZipArchive<BufReader<File>>;

pub fn open_zip(item: &Item) -> Result<Zip> {
    ZipArchive::new(BufReader::new(File::open(&item.path)?)).map_err(Error::new)
}

impl Contents {
    pub fn of(item: &Item) -> Result<Self> {
        let mut this = Self { key: String::new(), members: Vec::new(), is_old_zip: false };
        let mark = match (item.form, &item.listed) {
            (Form::Elsewhere, Some(listed)) => format!("{}\\{}", listed.directory, listed.program),
            (Form::Zip, _) => format!("{:08X}", this.list_zip(item)?),
            (Form::Folder, _) => format!("{:08X}", this.list_folder(item)?),
            _ => {
                let bytes = fs::read(&item.path)?;
                let name = item.path.file_name().unwrap_or_default().as_encoded_bytes().into();
                this.members.push(Member {
                    name,
                    size: bytes.len() as u64,
                    path: Some(item.path.clone()),
                });
                format!("{:08X}", crc32fast::hash(&bytes))
            }
        };
        this.key = format!("{mark} {}", item.name.escape_default());
        Ok(this)
    }

    /// Returns a checksum of the members' checksums.
    fn list_zip(&mut self, item: &Item) -> Result<u32> {
        let (mut zip, mut sum) = (open_zip(item)?, crc32fast::Hasher::new());
        if zip.len() > MOST_MEMBERS.into() {
            fail!("it has {} files, and the limit is {MOST_MEMBERS}", zip.len());
        }
        for index in 0..zip.len() {
            let member = zip.by_index_raw(index).map_err(Error::new)?;
            if member.encrypted() {
                fail!("it needs a password");
            }
            self.is_old_zip |= !matches!(
                member.compression(),
                CompressionMethod::Stored | CompressionMethod::Deflated
            );
            sum.update(&member.crc32().to_le_bytes());
            self.members.push(Member {
                name: member.name_raw().into(),
                size: member.size(),
                path: None,
            });
        }
        let size = self.members.iter().fold(0u64, |size, member| size.saturating_add(member.size));
        if size > LARGEST || size > SMALL && size / GREATEST_RATIO > fs::metadata(&item.path)?.len()
        {
            fail!(
                "it would unpack to {} MB, which is too large for a DOS game of its size",
                size / MEGABYTE
            );
        }
        Ok(sum.finalize())
    }

    /// Returns a checksum of the programs, which playing the game does not change.
    fn list_folder(&mut self, item: &Item) -> Result<u32> {
        let (walk, mut sum) = (
            WalkDir::new(&item.path).min_depth(1).follow_links(true).sort_by_file_name(),
            crc32fast::Hasher::new(),
        );
        for entry in walk.into_iter().filter_entry(|entry| !is_litter(entry.path())) {
            let entry = entry.map_err(Error::new)?;
            let mut name: Vec<u8> = entry
                .path()
                .strip_prefix(&item.path)
                .map_err(Error::new)?
                .as_os_str()
                .as_encoded_bytes()
                .into();
            if entry.file_type().is_dir() {
                name.push(b'/');
            } else if !entry.file_type().is_file() {
                fail!("{} is no ordinary file", entry.path().display());
            } else if pilota_programs::menu::command::is_program(&name) {
                sum.update(&name);
                sum.update(&fs::read(entry.path()).map_err(Error::at(entry.path()))?);
            }
            if item.picture.as_deref() != Some(entry.path()) {
                let size = if entry.file_type().is_dir() {
                    0
                } else {
                    entry.metadata().map_err(Error::new)?.len()
                };
                self.members.push(Member { name, size, path: Some(entry.into_path()) });
            }
        }
        Ok(sum.finalize())
    }

    /// Hands `output` the bytes of member `index`, and checks them if they are a zip's.
    pub fn copy(
        &self,
        zip: &mut Option<Zip>,
        index: usize,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let member = &self.members[index];
        let copied = match (&member.path, zip) {
            (Some(path), _) => return io::copy(&mut File::open(path)?, output).map(drop),
            // So a member cannot fill the disk by lying about its size.
            (None, Some(zip)) => io::copy(&mut zip.by_index(index)?.take(member.size + 1), output)?,
            (None, None) => 0,
        };
        if copied == member.size {
            Ok(())
        } else {
            Err(io::Error::other("a member is not of the size that it claims"))
        }
    }
}
