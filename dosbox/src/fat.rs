//! FAT volumes in memory, through the crate `fatfs`: short names only, and the same bytes every time.

use std::io::{self, Cursor, Read, Write};

use fatfs::{Date, DateTime, FileSystem, FormatVolumeOptions, FsOptions, Time, TimeProvider};

use crate::geometry::SECTOR;
use crate::{Error, Result, fail};

/// A file's DOS name and contents. Below the root the name is a path, with backslashes.
pub type File = (String, Vec<u8>);

/// A folder of a volume.
pub type Folder<'a, 'b> = fatfs::Dir<'a, Cursor<&'b mut [u8]>>;

/// The bytes of a directory's entry.
pub(crate) const ENTRY: usize = 32;
const ATTRIBUTES: usize = 11;
/// Where a boot sector has its numbers of sectors, of which one is 0.
const SHORT_COUNT: usize = 0x13;
const LONG_COUNT: usize = 0x20;
const DELETED: u8 = 0xE5;

/// The date of every file.
const DATE: Date = Date { year: 1987, month: 11, day: 1 };
const MIDNIGHT: DateTime =
    DateTime { date: DATE, time: Time { hour: 0, min: 0, sec: 0, millis: 0 } };

#[derive(Debug)]
struct StoppedClock;

impl TimeProvider for StoppedClock {
    fn get_current_date(&self) -> Date {
        DATE
    }

    fn get_current_date_time(&self) -> DateTime {
        MIDNIGHT
    }
}

/// What DOS's FORMAT would choose for a disk.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub sectors: u32,
    pub sectors_per_track: u16,
    pub heads: u16,
    pub cluster_bytes: u32,
    pub root_entries: u16,
    pub media: u8,
}

impl Layout {
    /// An empty volume. Its boot sector has the layout, and no code that is of use.
    pub fn format(self, label: Option<[u8; 11]>) -> Result<Vec<u8>> {
        let mut volume = vec![0; self.sectors as usize * SECTOR];
        let options = FormatVolumeOptions::new()
            .total_sectors(self.sectors)
            .sectors_per_track(self.sectors_per_track)
            .heads(self.heads)
            .bytes_per_cluster(self.cluster_bytes)
            .max_root_dir_entries(self.root_entries)
            .media(self.media)
            .drive_num(if self.media == 0xF8 { 0x80 } else { 0 })
            .volume_id(0x1987_1101);
        let options = label.into_iter().fold(options, FormatVolumeOptions::volume_label);
        fatfs::format_volume(Cursor::new(&mut volume[..]), options)?;
        Ok(volume)
    }
}

/// Lets `work` read or change the root folder. It also gets the free bytes and those of a cluster.
pub fn open<T>(volume: &mut [u8], work: impl FnOnce(&Folder, u64, u64) -> Result<T>) -> Result<T> {
    // Where the crate reads a long count of sectors and keeps a flag, DOS 2 and 3 have boot code.
    let boot_sector = volume.get(..SECTOR).ok_or(Error::new("it is too short"))?.to_vec();
    if number(volume, SHORT_COUNT, 2) != 0 {
        volume[LONG_COUNT..][..4].fill(0);
    }
    let options = FsOptions::new().time_provider(&StoppedClock);
    let disk = FileSystem::new(Cursor::new(&mut *volume), options)?;
    let (free, cluster) =
        (u64::from(disk.stats()?.free_clusters()), u64::from(disk.cluster_size()));
    let result = work(&disk.root_dir(), free * cluster, cluster);
    disk.unmount()?;
    volume[..SECTOR].copy_from_slice(&boot_sector);
    result
}

/// Writes or replaces the file at `path`, and makes the folders that lead to it.
pub fn write(root: &Folder, path: &str, bytes: &[u8]) -> Result {
    let mut folder = root.clone();
    let (folders, name) =
        path.rsplit_once('\\').map_or((None, path), |(above, name)| (Some(above), name));
    for part in folders.into_iter().flat_map(|above| above.split('\\')) {
        folder = folder.create_dir(short_name(part)?)?;
    }
    let mut file = folder.create_file(short_name(name)?)?;
    file.truncate()?;
    Ok(file.write_all(bytes)?)
}

/// A file or folder that was found.
pub struct Found {
    /// A folder is an empty file whose name ends in a backslash.
    pub file: File,
    /// Whether it has the date that [`write`] gives.
    pub has_our_date: bool,
}

/// All that is in and below `folder`, in the order of the disk.
pub fn walk(folder: &Folder) -> io::Result<Vec<Found>> {
    let mut found = Vec::new();
    for entry in folder.iter() {
        let (entry, mut bytes) = (entry?, Vec::new());
        let name = crate::cp437::decode(entry.short_file_name_as_bytes());
        let has_our_date = entry.modified() == MIDNIGHT;
        if entry.is_file() {
            entry.to_file().take(entry.len()).read_to_end(&mut bytes)?;
            found.push(Found { file: (name, bytes), has_our_date });
        } else if !name.starts_with('.') {
            found.push(Found { file: (format!("{name}\\"), bytes), has_our_date });
            for mut inner in walk(&entry.to_dir())? {
                inner.file.0.insert_str(0, &format!("{name}\\"));
                found.push(inner);
            }
        }
    }
    Ok(found)
}

/// A number of `count` bytes at `offset`, low byte first.
pub(crate) fn number(bytes: &[u8], offset: usize, count: usize) -> usize {
    bytes[offset..][..count].iter().rfold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// Where the parts of a volume begin, by its boot sector: the first table, the root folder, the data.
pub(crate) fn areas(volume: &[u8]) -> [usize; 3] {
    let table = number(volume, 0x0E, 2) * SECTOR;
    let root = table + number(volume, 0x10, 1) * number(volume, 0x16, 2) * SECTOR;
    [table, root, root + number(volume, 0x11, 2) * ENTRY]
}

/// The root folder's entries as they lie on the disk, for what the crate cannot say.
pub(crate) fn root_entries(volume: &mut [u8]) -> impl Iterator<Item = &mut [u8]> {
    let [_, root, data] = areas(volume);
    volume[root..data].chunks_exact_mut(ENTRY).take_while(|entry| entry[0] != 0)
}

/// Gives the root folder's first `count` entries these attributes.
pub(crate) fn set_attributes(volume: &mut [u8], count: usize, attributes: u8) {
    root_entries(volume).take(count).for_each(|entry| entry[ATTRIBUTES] = attributes);
}

/// Whether a file of the root folder has been deleted.
pub fn has_deleted_file(volume: &mut [u8]) -> bool {
    root_entries(volume).any(|entry| entry[0] == DELETED)
}

/// The crate would shorten a long name without a word.
fn short_name(name: &str) -> Result<&str> {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'()-@^_`{}~".contains(&byte);
    if !(1..=8).contains(&stem.len())
        || extension.len() > 3
        || !stem.bytes().chain(extension.bytes()).all(allowed)
    {
        fail!("'{name}' is not a DOS file name: up to 8 characters, a dot and up to 3 more");
    }
    Ok(name)
}
