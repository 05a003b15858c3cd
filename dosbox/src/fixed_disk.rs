//! Images of a fixed disk with one partition, which boots into the menu.

use crate::fat::{self, File, Layout};
use crate::geometry::{Geometry, PARTITIONS, SECTOR};
use crate::system::System;
use crate::{Error, Result, fail};

const MASTER_CODE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/master_boot.bin"));

/// The folder that has Pilota.
pub const FOLDER: &str = "PILOTA";

/// The sizes in MB. Beyond them a BIOS needs to translate.
pub const SIZES: std::ops::RangeInclusive<u16> = 10..=504;

/// The partition begins with the second sector, which is the same place in every geometry.
const HIDDEN_SECTORS: u16 = 1;
/// Up to here DOS gives the table 12 bits.
const MOST_SMALL_SECTORS: u32 = 32_680;

/// The XT's own disks of 10 and 20 MB, others like them, or those of later years.
fn geometry(megabytes: u16) -> Geometry {
    let (heads, sectors) = if megabytes <= 32 { (4, 17) } else { (16, 63) };
    let cylinders = match megabytes {
        10 => 306,
        20 => 615,
        // MS-DOS 3.30 hangs as it starts if a table has all 64 sectors.
        32 => 940,
        _ => usize::from(megabytes) * (1 << 20) / SECTOR / (heads * sectors),
    };
    Geometry { cylinders, heads, sectors }
}

/// One of so many `megabytes`, with `files` in [`FOLDER`].
pub fn image(system: &System, megabytes: u16, files: &[File]) -> Result<Vec<u8>> {
    let geometry = geometry(megabytes);
    let sectors = (geometry.bytes() / SECTOR) as u32 - u32::from(HIDDEN_SECTORS);
    let (kind, version, cluster_sectors) = match sectors {
        ..=MOST_SMALL_SECTORS => (1, 200, 8),
        _ if sectors <= u16::MAX.into() => (4, 300, 4),
        _ => (6, 400, sectors.div_ceil(0x1_0000).next_power_of_two().max(4)),
    };
    system.require(version, &format!("a fixed disk of {megabytes} MB"))?;
    let layout = Layout {
        sectors,
        sectors_per_track: geometry.sectors as u16,
        heads: geometry.heads as u16,
        cluster_bytes: cluster_sectors * SECTOR as u32,
        root_entries: 512,
        media: 0xF8,
    };
    let mut volume = system.format(layout, HIDDEN_SECTORS, Some(FOLDER))?;
    fat::open(&mut volume, |root, _, _| {
        files
            .iter()
            .try_for_each(|(name, bytes)| fat::write(root, &format!("{FOLDER}\\{name}"), bytes))
    })?;

    let last = geometry.cylinders - 1;
    let end =
        [geometry.heads - 1, (last >> 8) << 6 | geometry.sectors, last].map(|part| part as u8);
    let mut first = MASTER_CODE.to_vec();
    first.resize(PARTITIONS, 0);
    first.extend([0x80, 0, 1 + HIDDEN_SECTORS as u8, 0, kind].into_iter().chain(end));
    first.extend([HIDDEN_SECTORS.into(), sectors].map(u32::to_le_bytes).as_flattened());
    first.resize(SECTOR - 2, 0);
    first.extend([0x55, 0xAA]);
    volume.splice(..0, first);
    Ok(volume)
}

/// The volume of an image: all of a floppy's, or the first partition of a fixed disk's.
pub fn volume_of(image: &mut [u8]) -> Result<&mut [u8]> {
    if image.len() <= 2880 * 1024 {
        return Ok(image);
    }
    let mut entries = image[PARTITIONS..SECTOR].chunks_exact(16);
    let Some(entry) = entries.find(|entry| matches!(entry[4], 1 | 4 | 6 | 14)) else {
        fail!("it has no DOS partition");
    };
    let [start, length] = [8, 12].map(|offset| fat::number(entry, offset, 4) * SECTOR);
    image.get_mut(start..start + length).ok_or(Error::new("it is shorter than its partition"))
}
