//! Which files of a program are there to be read.

use pilota::base::{parse, path};

/// The place of the file `name` among such files, the first to show lowest; `None` for any other.
#[inline(never)]
pub fn rank(name: &[u8]) -> Option<u8> {
    let extension = path::extension(name);
    let is_read_me = name.get(..4).is_some_and(|start| parse::same(start, b"READ"))
        && parse::keyword(extension, ".com .exe .bat .bas .zip").is_none();
    let place = parse::keyword(extension, ".ans .diz .1st .me .now .nfo .txt .doc .md .faq .asc");
    match place {
        Some(0 | 1) => place,
        _ if is_read_me => Some(2),
        _ => place.map(|place| place + 1),
    }
}
