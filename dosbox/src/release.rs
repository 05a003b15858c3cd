//! How the files that ship are shared out among floppies.

use crate::Result;
use crate::floppy::{self, File, Format};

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

/// The files as those floppies hold them.
pub fn packed(files: &[File]) -> Vec<File> {
    let pack = |(name, bytes): &File| {
        let smaller = match name.as_str() {
            "GOAT.TBL" => pilota_pack::pack_data(bytes),
            name => PACKED.contains(&name).then(|| pilota_pack::pack(bytes)).flatten(),
        };
        (name.clone(), smaller.unwrap_or_else(|| bytes.clone()))
    };
    files.iter().map(pack).collect()
}

/// The images by name: the 360 KB one, a second if any file is `optional`, then those of `sizes`.
pub fn images(files: &[File], optional: &[&str], sizes: &[Format]) -> Result<Vec<File>> {
    let packed = packed(files);
    let (second, first): (Vec<_>, Vec<_>) =
        packed.iter().cloned().partition(|(name, _)| optional.contains(&name.as_str()));
    let mut images = vec![("pilota-360k.img".to_owned(), floppy::image(Format::Kb360, &first)?)];
    if !second.is_empty() {
        images.push(("pilota-360k-2.img".to_owned(), floppy::image(Format::Kb360, &second)?));
    }
    for size in [Format::Kb720, Format::Kb1440].into_iter().filter(|size| sizes.contains(size)) {
        let files = if size == Format::Kb720 { &packed } else { files };
        images.push((format!("pilota-{}k.img", size as u16), floppy::image(size, files)?));
    }
    Ok(images)
}
