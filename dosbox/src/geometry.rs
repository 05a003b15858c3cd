//! The cylinders, heads and sectors of a disk image.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::fat::number;
use crate::{Error, Result, fail};

pub const SECTOR: usize = 512;

/// The cylinders, heads and sectors of every PC floppy.
const FLOPPIES: [(usize, usize, usize); 7] =
    [(40, 1, 8), (40, 1, 9), (40, 2, 8), (40, 2, 9), (80, 2, 9), (80, 2, 15), (80, 2, 18)];

/// Where a fixed disk's first sector has the table of partitions.
pub const PARTITIONS: usize = 0x1BE;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub cylinders: usize,
    pub heads: usize,
    /// In each track.
    pub sectors: usize,
}

impl Geometry {
    pub fn of_floppy(image: &Path) -> Result<Self> {
        let size = fs::metadata(image).map_err(Error::at(image))?.len();
        let all = FLOPPIES.map(|(cylinders, heads, sectors)| Self { cylinders, heads, sectors });
        all.into_iter().find(|geometry| geometry.bytes() as u64 == size).ok_or_else(|| {
            let sizes = all.map(|geometry| (geometry.bytes() / 1024).to_string()).join(", ");
            Error::at(image)(format!("a floppy image has one of {sizes} KB, not {size} bytes"))
        })
    }

    /// The one that the partition table was made for. A blank disk gets an XT's 4 heads and 17
    /// sectors, or more if it is too large for those.
    pub fn of_fixed_disk(image: &Path) -> Result<Self> {
        let size = fs::metadata(image).map_err(Error::at(image))?.len() as usize;
        if !size.is_multiple_of(SECTOR) || size <= 2880 * 1024 {
            fail!(
                "{} is no fixed disk: that has whole sectors and over 2880 KB, not {size} bytes",
                image.display()
            );
        }
        let mut first = [0; SECTOR];
        File::open(image)
            .and_then(|mut file| file.read_exact(&mut first))
            .map_err(Error::at(image))?;
        let with = |(heads, sectors)| Self {
            cylinders: size / SECTOR / (heads * sectors),
            heads,
            sectors,
        };
        let common = [(4, 17), (16, 63), (255, 63)];
        let entries =
            first[PARTITIONS..].chunks_exact(16).filter(|_| first.ends_with(&[0x55, 0xAA]));
        let partition = entries.into_iter().find(|entry| entry[4] != 0 && entry[6] & 63 != 0);
        let stated = partition.map(|entry| (usize::from(entry[5]) + 1, usize::from(entry[6] & 63)));
        let mut candidates = stated.into_iter().chain(common).map(with);
        candidates
            .find(|geometry| {
                geometry.cylinders <= 1024 && partition.is_none_or(|entry| geometry.explains(entry))
            })
            .ok_or_else(|| {
                Error::at(image)("no cylinders, heads and sectors fit its size and partition table")
            })
    }

    /// Whether a partition's last sector is the same by its place and by its number.
    fn explains(self, entry: &[u8]) -> bool {
        let end = number(entry, 8, 4) + number(entry, 12, 4);
        let cylinder = usize::from(entry[6] >> 6) << 8 | usize::from(entry[7]);
        let (head, sector) = (usize::from(entry[5]), usize::from(entry[6] & 63));
        (cylinder * self.heads + head) * self.sectors + sector == end
    }

    pub fn bytes(self) -> usize {
        self.cylinders * self.heads * self.sectors * SECTOR
    }

    /// Where `count` sectors begin in the image, if the disk has them all. Sectors count from 1.
    pub fn offset(
        self,
        cylinder: usize,
        head: usize,
        sector: usize,
        count: usize,
    ) -> Option<usize> {
        if head >= self.heads || !(1..=self.sectors).contains(&sector) {
            return None;
        }
        let start = ((cylinder * self.heads + head) * self.sectors + sector - 1) * SECTOR;
        (start + count * SECTOR <= self.bytes()).then_some(start)
    }
}
