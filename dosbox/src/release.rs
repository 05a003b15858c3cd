//! How the files that ship are shared out among floppies.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::Result;
use crate::fat;
use crate::floppy::{self, File, Format};
use crate::system::System;

/// The files that every program can do without. At 360 KB they go on a second floppy.
pub const OPTIONAL: &[&str] = &[
    "AMOEBA.ZRF",
    "BOARDS.EGA",
    "BOARDS.VGA",
    "BREAKTHR.ZRF",
    "CHESS.BK",
    "CHESS.OVL",
    "CHESS.ZRF",
    "CONNECT4.BK",
    "CONNECT4.OVL",
    "CONNECT4.ZRF",
    "DRAUGHTS.ZRF",
    "GOMOKU.ZRF",
    "HEXAPAWN.ZRF",
    "MORRIS.BMP",
    "MORRIS.ZRF",
    "PEEK.COM",
    "PEGS.ZRF",
    "PILOTA.OVL",
    "PROVA.BAS",
    "PROVA.DOC",
    "README.TXT",
    "REVERSI.ZRF",
    "TAFL.ZRF",
    "THREE.ZRF",
    "UNPACK.COM",
    "WOLVES.ZRF",
    "ZRF.OVL",
];

/// The .COM images that unpack themselves on floppies of 360 and 720 KB.
pub const PACKED: &[&str] = &[
    "AMOEBA.COM",
    "BOARDS.CGA",
    "BOARDS.EGA",
    "BOARDS.HGC",
    "BOARDS.VGA",
    "CHESS.COM",
    "CONNECT4.COM",
    "GOAT.COM",
    "MELOLE.COM",
    "PEEK.COM",
    "PILOTA.COM",
    "SPAWN.COM",
    "UNPACK.COM",
    "ZRF.COM",
];

/// The order on a floppy. Each start reads the directory, at its beginning, and most read the painter
/// and then the directory again. All other files follow.
const BY_USE: &[&str] = &[
    "PILOTA.COM",
    "PILOTA.INI",
    "BOARDS.CGA",
    "CHESS.COM",
    "CONNECT4.COM",
    "BOARDS.HGC",
    "GOAT.COM",
    "GOAT.TBL",
    "AMOEBA.COM",
    "MELOLE.COM",
    "ZRF.COM",
];

/// What a floppy that also holds DOS does without, in this order, until it has room to save in.
const FIRST_TO_GO: &[&str] =
    &["UNPACK.COM", "PEEK.COM", "CHESS.BK", "BOARDS.EGA", "PILOTA.OVL", "CHESS.OVL"];
const BYTES_TO_SAVE_IN: u64 = 10 * 1024;

/// The files as those floppies hold them.
pub fn packed(files: &[File]) -> Vec<File> {
    // Packing them all takes seconds, and one run wants the same ones several times.
    static DONE: Mutex<BTreeMap<File, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let mut done = DONE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut recall = |file: &File| done.entry(file.clone()).or_insert_with_key(pack).clone();
    files.iter().map(|file| (file.0.clone(), recall(file))).collect()
}

fn pack((name, bytes): &File) -> Vec<u8> {
    let smaller = match name.as_str() {
        "GOAT.TBL" => pilota_pack::pack_data(bytes),
        name => PACKED.contains(&name).then(|| pilota_pack::pack(bytes)).flatten(),
    };
    smaller.map_or_else(|| bytes.clone(), pilota_pack::fill_last_sector)
}

/// The images by name: the 360 KB one, a second if any file is `optional`, then those of `sizes`.
pub fn images(files: &[File], optional: &[&str], sizes: &[Format]) -> Result<Vec<File>> {
    let packed = by_use(packed(files));
    let (second, first): (Vec<_>, Vec<_>) =
        packed.iter().cloned().partition(|(name, _)| optional.contains(&name.as_str()));
    let mut images = vec![("pilota-360k.img".to_owned(), floppy::image(Format::Kb360, &first)?)];
    if !second.is_empty() {
        images.push(("pilota-360k-2.img".to_owned(), floppy::image(Format::Kb360, &second)?));
    }
    for size in [Format::Kb720, Format::Kb1440].into_iter().filter(|size| sizes.contains(size)) {
        let files = if size == Format::Kb720 { &packed } else { files };
        images.push((name_of(size), floppy::image(size, files)?));
    }
    Ok(images)
}

/// `files` in the order in which they lie on a floppy.
pub fn by_use(mut files: Vec<File>) -> Vec<File> {
    files
        .sort_by_key(|(name, _)| BY_USE.iter().position(|used| used == name).unwrap_or(usize::MAX));
    files
}

fn name_of(size: Format) -> String {
    format!("pilota-{}k.img", size as u16)
}

/// The sizes from 720 KB on that `system` can boot.
pub fn bootable_sizes(system: &System) -> Vec<Format> {
    [Format::Kb720, Format::Kb1440]
        .into_iter()
        .filter(|size| size.first_dos() <= system.version)
        .collect()
}

/// A floppy that boots into the menu, with its name, and the files for which it has no room.
pub fn boot_floppy(
    files: &[File],
    size: Format,
    system: &System,
) -> Result<(File, Vec<&'static str>)> {
    let mut image = floppy::with_system(size, system)?;
    let mut files = by_use(if size == Format::Kb720 { packed(files) } else { files.to_vec() });
    let (room, cluster) = fat::open(&mut image, |_, room, cluster| Ok((room, cluster)))?;
    let mut left_out = Vec::new();
    for &name in FIRST_TO_GO {
        if floppy::bytes_taken(&files, cluster) + BYTES_TO_SAVE_IN > room {
            files.retain(|file| file.0 != name);
            left_out.push(name);
        }
    }
    floppy::fill(&mut image, size, &files)?;
    Ok(((name_of(size), image), left_out))
}
