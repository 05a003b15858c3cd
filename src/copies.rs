//! Unpacked copies of archives: what the menu and UNPACK.COM agree on.
//!
//! A copy is a folder named like its archive, with a small file that names that archive. The file
//! is [`BEGUN`] until every member is in place, and is then renamed [`WHOLE`].

use pilota::base::{Text, TextBuf, parse, path};
use pilota::dos::{self, Error, File, Path, Reader};

/// The note in a copy that lacks some files.
pub const BEGUN: &[u8] = b"PILOTA.UNP";
/// The note in a copy that has them all.
pub const WHOLE: &[u8] = b"PILOTA.ALL";
/// The note's first line. The archive's size and name follow.
pub const MARK: &[u8] = b"Pilota: an unpacked copy, version 1";

/// What a copy's note says.
pub struct Note {
    /// Whether it has all of the archive's files.
    pub is_whole: bool,
    /// The archive's size.
    pub size: u32,
    /// Its name, from the folder above that of all copies, so that a card may get another letter.
    pub archive: Path,
}

impl Note {
    /// That of the copy in `folder`, if it is one.
    #[inline(never)]
    pub fn read(folder: &[u8]) -> Option<Self> {
        let open = |name| File::open(path::join(Path::new().set(folder), name));
        let whole = open(WHOLE);
        let (is_whole, mut buffer) = (whole.is_ok(), [0; 160]);
        let mut reader = Reader::new(whole.or_else(|_| open(BEGUN)).ok()?, &mut buffer);
        let mut line = Path::new();
        (reader.read_line(&mut line) && line.as_bytes() == MARK && reader.read_line(&mut line))
            .then_some(())?;
        let size = parse::long(&line)?;
        reader.read_line(&mut line).then_some(Self { is_whole, size, archive: line })
    }
}

/// `path` from `base`, if it lies there or below; else all of it.
#[inline(never)]
pub fn relative<'a>(path: &'a [u8], base: &[u8]) -> &'a [u8] {
    match path.strip_prefix(base) {
        Some([b'\\', below @ ..]) => below,
        Some(below) if below.is_empty() || base.ends_with(b"\\") => below,
        _ => path,
    }
}

/// The name that the note of a copy in `copies` gives `archive`. Both paths are whole.
pub fn noted<'a>(archive: &'a [u8], copies: &[u8]) -> &'a [u8] {
    relative(archive, path::folder(copies))
}

/// Sets `folder` to the place in `copies` for `archive`, which has `size` bytes, and says whether
/// the copy there is whole. Archives of the same name get `NAME`, `NAME.1` and so on.
#[inline(never)]
pub fn locate(copies: &[u8], archive: &[u8], size: u32, folder: &mut TextBuf) -> dos::Result<bool> {
    let (mut search, mut pattern) = (dos::Directory::new(), Path::new());
    let mut stem = Text::<8>::new();
    stem.set(path::without_extension(path::file_name(archive)));
    let mut more = search.first(path::join(pattern.set(copies), &stem).add(".*"));
    while more == Ok(true) {
        path::join(folder.set(copies), search.name());
        let is_its =
            |note: &Note| note.size == size && parse::same(&note.archive, noted(archive, copies));
        if let Some(note) = Note::read(folder).filter(is_its) {
            return Ok(note.is_whole);
        }
        more = search.advance();
    }
    for number in 0..1000 {
        path::join(folder.set(copies), &stem);
        if number > 0 {
            folder.push(b'.').number(number);
        }
        if !dos::exists(folder) {
            return Ok(false);
        }
    }
    Err(Error::ACCESS_DENIED)
}
