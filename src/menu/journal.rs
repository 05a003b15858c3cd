//! Changes that a large INI has yet to take in. Each is added to a small file at once.
//!
//! The file is text. A change is an entry's new lines, then a line that says which entry they
//! replace: its number, a hash of its old lines, and its old title. So a change still finds its
//! entry after the INI has been edited, and one that was cut short does not count.

use super::document::Document;
use super::groups::Groups;
use super::indexer::{self, Findings};
use super::lines::Lines;
use super::record::{Record, SEARCHED_LENGTH};
use pilota::base::{List, Text, TextBuf, parse};
use pilota::dos::{self, Error, File};

/// The file's first line.
pub const MARK: &[u8] = b"; Pilota: changes that the INI has yet to take in, version 1\r\n";
/// Begins the line that ends a change. It counts as a title, so that it ends the entry too.
const ENDING: &[u8] = b"[] replaces ";
/// Stands for the number of an entry that is new.
pub const NEW: u16 = u16::MAX;
/// How many entries can have changes waiting.
pub const MOST_PATCHES: usize = 24;
const MOST_BYTES: u32 = 8192;

/// What an entry is now.
#[derive(Clone, Copy)]
pub struct Patch {
    /// The entry.
    pub number: u16,
    /// Where in the journal its lines start and end.
    pub from: u32,
    #[allow(missing_docs)]
    pub to: u32,
    /// Its record, but for the place.
    pub record: Record,
}

/// The entry that a change replaces.
pub struct Target {
    /// Its number then, or [`NEW`].
    pub number: u16,
    /// The hash of its lines.
    pub hash: u16,
    /// Its title.
    pub title: Text<SEARCHED_LENGTH>,
}

impl Target {
    /// Sets `line` to what ends a change.
    pub fn write<'a>(&self, line: &'a mut TextBuf) -> &'a [u8] {
        line.set(ENDING).number(self.number).push(b' ').number(self.hash).push(b' ');
        line.add(&self.title).add("\r\n")
    }

    fn read(line: &[u8]) -> Option<Self> {
        let (mut rest, mut title) = (line.strip_prefix(ENDING)?, Text::new());
        let mut number = || parse::number(parse::take(&mut rest, b' '));
        let (number, hash) = (number()?, number()?);
        title.set(rest);
        Some(Self { number, hash, title })
    }
}

/// The file's text, and what it has made of each entry.
pub struct Journal {
    /// The text.
    pub text: Document,
    /// Where its last whole change ends; 0 if there is no file.
    pub end: u32,
    /// The changed entries, by their numbers.
    pub patches: List<Patch, MOST_PATCHES>,
    /// How many of them are new.
    pub added: u16,
    /// A change has not found its entry.
    pub has_strays: bool,
    /// A file of that name is somebody else's, or cannot be read, and is left alone.
    pub is_foreign: bool,
}

impl Journal {
    /// No changes.
    pub const fn empty() -> Self {
        let patches = List::new(Patch { number: 0, from: 0, to: 0, record: Record::NONE });
        Self {
            text: Document::empty(),
            end: 0,
            patches,
            added: 0,
            has_strays: false,
            is_foreign: false,
        }
    }

    /// Forgets the changes.
    #[inline(never)]
    pub fn clear(&mut self) {
        self.text.clear();
        self.patches.clear();
        (self.end, self.added, self.has_strays, self.is_foreign) = (0, 0, false, false);
    }

    /// Reads the text of the file at `path`, which may have grown.
    #[inline(never)]
    pub fn load(&mut self, path: &[u8]) -> dos::Result<()> {
        match File::open(path) {
            Err(Error::FILE_NOT_FOUND) => return Ok(()),
            file => self.text.load(&mut file?, &mut |_, _, _| Ok(()))?,
        }
        let mut head = [0; MARK.len()];
        self.is_foreign = !MARK.starts_with(self.text.read(0, &mut head));
        if self.end == 0 && head == MARK {
            self.end = MARK.len() as u32;
        }
        Ok(())
    }

    /// Whether one more change can wait.
    pub fn has_room(&self) -> bool {
        !(self.is_foreign || self.patches.is_full() || self.end > MOST_BYTES)
    }

    /// The next change in the text, as a patch that has no number yet.
    #[inline(never)]
    pub fn next(&mut self, groups: &mut Groups) -> Option<(Patch, Target)> {
        let mut lines = Lines::new(&self.text, self.end);
        while self.end > 0 && lines.advance() {
            let has_ending = lines.end() > lines.start() + lines.line().len() as u32;
            if let Some(target) = Target::read(lines.line()).filter(|_| has_ending) {
                let patch =
                    Patch { number: 0, from: self.end, to: lines.start(), record: Record::NONE };
                let mut first = FirstEntry { patch, groups };
                indexer::read(&self.text, self.end, &mut first);
                self.end = lines.end();
                return Some((first.patch, target));
            }
        }
        None
    }

    /// What entry `number` is now, if it has changed.
    #[inline]
    pub fn patch(&self, number: u16) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.number == number)
    }

    /// Notes what an entry is now; `false` if there is no room.
    pub fn put(&mut self, new: &Patch) -> bool {
        let place = self.patches.iter().take_while(|patch| patch.number < new.number).count();
        if self.patch(new.number).is_none() {
            let length = self.patches.len();
            if !self.patches.push(*new) {
                return false;
            }
            self.patches.copy_within(place..length, place + 1);
        }
        self.patches[place] = *new;
        true
    }
}

struct FirstEntry<'a> {
    patch: Patch,
    groups: &'a mut Groups,
}

impl Findings for FirstEntry<'_> {
    fn entry(&mut self, record: &mut Record, start: u32, _line: u32) -> bool {
        if start < self.patch.to {
            self.patch.record = *record;
        }
        false
    }

    fn groups(&mut self) -> &mut Groups {
        self.groups
    }
}
