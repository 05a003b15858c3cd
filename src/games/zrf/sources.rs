//! A rules file and those that it includes.

use super::papers::Papers;
use pilota::base::{List, Text, TextBuf, parse, path};
use pilota::dos::{self, File, Path};

/// The most files that a rules file may include.
pub const MAX_INCLUDES: usize = 15;

/// Where rules come from.
pub trait Source {
    /// The rules file as the user named it.
    fn name(&self) -> &[u8];

    /// Goes on to the file of this name, from the rules file's folder, or for no name to the rules
    /// file itself. Returns its length in bytes.
    fn open(&mut self, name: &[u8]) -> Option<u32>;

    /// Fills `buffer` from `offset` on and returns the count, which is short only at the end of
    /// the file, or `None` if the disk fails.
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> Option<usize>;
}

/// The files that a rules file includes, in the order in which they were met.
#[derive(Clone)]
pub struct Includes {
    /// Their names, each followed by `|`.
    pub names: Text<300>,
    /// The index of the first token of each, and of the one after its last.
    pub spans: List<[u16; 2], MAX_INCLUDES>,
}

impl Includes {
    /// None.
    pub const NONE: Self = Self { names: Text::new(), spans: List::new([0; 2]) };

    /// The name of file `number`, from 1; empty for 0, the rules file itself.
    #[inline(never)]
    pub fn name(&self, number: u8) -> &[u8] {
        number.checked_sub(1).map_or(&[], |index| parse::item(&self.names, index))
    }

    /// The number of the file that a token is in, and how many of that file's own come before it.
    pub fn locate(&self, token: u16) -> (u8, u16) {
        let (mut number, mut own, mut passed) = (0, token, 0);
        for (included, &[first, end]) in (1..).zip(self.spans.iter()) {
            if (first..end).contains(&token) {
                (number, own) = (included, token - first);
            } else if end <= token && first >= passed {
                (own, passed) = (own - (end - first), end);
            }
        }
        (number, own)
    }
}

/// Appends the path of `name`, which the file `parent` mentions.
#[inline(never)]
pub fn write_beside(parent: &[u8], name: &[u8], out: &mut TextBuf) {
    if !matches!(name, [b'\\' | b'/', ..] | [_, b':', ..]) {
        out.add(path::folder(parent));
    }
    out.add(name);
}

/// Sets `out` to the path of the picture that `entry` names, and returns whether it is there. It may
/// lie where the rules file at `path` says, from its folder or the one above; or beside it.
#[inline(never)]
pub fn write_picture_path(path: &[u8], papers: &Papers, entry: u16, out: &mut TextBuf) -> bool {
    let mut name = Path::new();
    papers.write(entry, 0, name.add("..\\"));
    let written = &name[3..];
    [written, &name, path::file_name(written)].into_iter().any(|name| {
        write_beside(path, name, out.clear());
        !written.is_empty() && dos::exists(out)
    })
}

/// Rules on a disk.
pub struct Disk<'a> {
    name: &'a [u8],
    /// Where the rules file was found.
    path: &'a [u8],
    file: Option<File>,
}

impl<'a> Disk<'a> {
    /// The file at `path`, which the user calls `name`.
    pub fn new(name: &'a [u8], path: &'a [u8]) -> Self {
        Self { name, path, file: None }
    }
}

impl Source for Disk<'_> {
    fn name(&self) -> &[u8] {
        self.name
    }

    #[inline(never)]
    fn open(&mut self, name: &[u8]) -> Option<u32> {
        let mut path = Path::new();
        write_beside(
            self.path,
            if name.is_empty() { path::file_name(self.path) } else { name },
            &mut path,
        );
        // A device might never end.
        self.file = File::open(&path).ok().filter(|file| !file.is_device());
        self.file.as_mut()?.size().ok()
    }

    #[inline(never)]
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> Option<usize> {
        let file = self.file.as_mut()?;
        file.seek(offset).and_then(|()| file.read(buffer)).ok()
    }
}
