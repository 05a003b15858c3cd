//! FAT12 floppy images that DOS 2.0 can read: short names only, and the same bytes every time.

use std::fs;
use std::path::Path;
use std::str::FromStr;

use crate::geometry::SECTOR;
use crate::{Error, Result, fail};

const ENTRY: usize = 32;
const LABEL: &[u8; 11] = b"PILOTA     ";
/// 1 November 1987, as a directory entry holds it.
const DATE: u16 = (1987 - 1980) << 9 | 11 << 5 | 1;
const BOOT_CODE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/no_boot.bin"));

/// A file's DOS name and contents.
pub type File = (String, Vec<u8>);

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

struct Layout {
    sectors: usize,
    sectors_per_track: usize,
    sectors_per_cluster: usize,
    sectors_per_table: usize,
    root_entries: usize,
    media: u8,
}

impl Format {
    fn layout(self) -> Layout {
        let (sectors_per_track, sectors_per_cluster, sectors_per_table, root_entries, media) =
            match self {
                Self::Kb360 => (9, 2, 2, 112, 0xFD),
                Self::Kb720 => (9, 2, 3, 112, 0xF9),
                Self::Kb1440 => (18, 1, 9, 224, 0xF0),
            };
        let sectors = self as usize * 2;
        Layout {
            sectors,
            sectors_per_track,
            sectors_per_cluster,
            sectors_per_table,
            root_entries,
            media,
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

/// An image with `files` in its root, each in one piece and in the order given.
pub fn image(format: Format, files: &[File]) -> Result<Vec<u8>> {
    let layout = format.layout();
    let cluster = layout.sectors_per_cluster * SECTOR;
    let table_bytes = layout.sectors_per_table * SECTOR;
    let room = (layout.sectors - 1) * SECTOR - 2 * table_bytes - layout.root_entries * ENTRY;
    let needed: usize = files.iter().map(|(_, bytes)| bytes.len().next_multiple_of(cluster)).sum();
    if needed > room {
        let size = format as usize;
        fail!("the files take {needed} bytes, and a {size} KB floppy has room for {room}");
    }
    if files.len() >= layout.root_entries {
        fail!(
            "{} files are too many: the floppy can list {}",
            files.len(),
            layout.root_entries - 1
        );
    }

    let mut links = vec![0xF00 | u16::from(layout.media), 0xFFF];
    let mut root = directory_entry(LABEL, 0x08, 0, 0);
    let mut data = Vec::new();
    for (name, bytes) in files {
        let (first, count) = (links.len() as u16, bytes.len().div_ceil(cluster) as u16);
        links.extend((1..=count).map(|nth| if nth == count { 0xFFF } else { first + nth }));
        let first = if count == 0 { 0 } else { first };
        root.extend(directory_entry(&short_name(name)?, 0x20, first, bytes.len() as u32));
        data.extend(bytes);
        data.resize(data.len().next_multiple_of(cluster), 0);
    }
    let mut table = Vec::new();
    for pair in links.chunks(2) {
        let both = u32::from(pair[0]) | u32::from(*pair.get(1).unwrap_or(&0)) << 12;
        table.extend(&both.to_le_bytes()[..3]);
    }
    table.resize(table_bytes, 0);
    root.resize(layout.root_entries * ENTRY, 0);
    data.resize(room, 0);
    Ok([boot_sector(&layout), table.clone(), table, root, data].concat())
}

fn boot_sector(layout: &Layout) -> Vec<u8> {
    let word = |value: usize| (value as u16).to_le_bytes();
    let mut sector = [
        b"\xEB\x3C\x90IBM  3.3".as_slice(),
        &word(SECTOR),
        &[layout.sectors_per_cluster as u8],
        &[1, 0, 2], // one reserved sector, two tables
        &word(layout.root_entries),
        &word(layout.sectors),
        &[layout.media],
        &word(layout.sectors_per_table),
        &word(layout.sectors_per_track),
        &word(2), // heads
        &[0; 10],
        b"\x29\x01\x11\x87\x19", // a serial number follows
        LABEL,
        b"FAT12   ",
        BOOT_CODE,
    ]
    .concat();
    sector.resize(SECTOR - 2, 0);
    sector.extend([0x55, 0xAA]);
    sector
}

fn directory_entry(name: &[u8; 11], attributes: u8, cluster: u16, size: u32) -> Vec<u8> {
    let (date, cluster, size) = (DATE.to_le_bytes(), cluster.to_le_bytes(), size.to_le_bytes());
    [name.as_slice(), &[attributes], &[0; 12], &date, &cluster, &size].concat()
}

fn short_name(name: &str) -> Result<[u8; 11]> {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'()-@^_`{}~".contains(&byte);
    let padded = format!("{stem:8}{extension:3}").to_ascii_uppercase();
    match padded.as_bytes().try_into() {
        Ok(short) if !stem.is_empty() && stem.bytes().chain(extension.bytes()).all(allowed) => {
            Ok(short)
        }
        _ => fail!("'{name}' is not a DOS file name: up to 8 characters, a dot and up to 3 more"),
    }
}
