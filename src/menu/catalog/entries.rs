//! Reading and finding entries.

use crate::menu::document::Document;
use crate::menu::entry::Entry;
use crate::menu::index::layout::{Bits, CHAPTER};
use crate::menu::index::summary::Figure;
use crate::menu::index::{Builder, Index};
use crate::menu::journal::Journal;
use crate::menu::query::Query;
use crate::menu::record::{Record, SEARCHED_LENGTH};
use crate::menu::settings::Settings;
use crate::menu::syntax::Field;
use pilota::dos::{self, Error, Path};

/// The INI, and what is known about it. A deleted entry may keep its number, with an empty record.
pub struct Catalog {
    /// The INI's name.
    pub ini: Path,
    /// Its time and size when it was read; zero if there was none.
    pub stamp: [u8; 8],
    /// Its text.
    pub document: Document,
    /// The lines before the first entry.
    pub settings: Settings,
    /// Its entries' records.
    pub index: Index,
    /// The changes that it has yet to take in.
    pub journal: Journal,
    /// Indexing was stopped, so the later entries are missing.
    pub is_partial: bool,
    /// Why PILOTA.OVL could not be loaded, if it was needed.
    pub extras: dos::Result<()>,
}

impl Catalog {
    /// No text and no entries.
    pub const fn empty() -> Self {
        Self {
            ini: Path::new(),
            stamp: [0; _],
            document: Document::empty(),
            settings: Settings::ZERO,
            index: Index::empty(),
            journal: Journal::empty(),
            is_partial: false,
            extras: Ok(()),
        }
    }

    /// Closes the files until they are next read.
    #[inline(never)]
    pub fn close(&self) {
        self.document.source.close();
        self.index.close();
    }

    /// Whether something could not be read, or was damaged, so that all must be read again.
    pub fn is_spoilt(&self) -> bool {
        self.document.source.result().and(self.index.file.result()).is_err()
    }

    /// One more than the highest number of an entry.
    #[inline(never)]
    pub fn count(&self) -> u16 {
        self.index.count() + self.journal.added
    }

    /// The record of entry `number`.
    #[inline(never)]
    pub fn record(&mut self, number: u16) -> &Record {
        if let Some(patch) = self.journal.patch(number) {
            return &patch.record;
        } else if !self.index.holds(number) {
            Builder::refill(&mut self.index, &self.document, number);
        }
        self.index.record(number)
    }

    /// Where the INI has entry `number`, whatever the journal says.
    #[inline(never)]
    pub(super) fn stored_start(&mut self, number: u16) -> u32 {
        if !self.index.holds(number) {
            Builder::refill(&mut self.index, &self.document, number);
        }
        self.index.start(number)
    }

    /// The text that has entry `number`, and where its title's line starts.
    #[inline(never)]
    pub fn section(&mut self, number: u16) -> (&Document, u32) {
        let patched = self.journal.patch(number).map(|patch| patch.from);
        let start = patched.unwrap_or_else(|| self.stored_start(number));
        (self.text_of(number), start)
    }

    pub(super) fn text_of(&self, number: u16) -> &Document {
        if self.journal.patch(number).is_some() { &self.journal.text } else { &self.document }
    }

    /// Reads all of entry `number`. If the index was wrong about it, that is empty.
    #[inline(never)]
    pub fn read(&mut self, number: u16, entry: &mut Entry) {
        let (text, start) = self.section(number);
        entry.read(text, start);
        let title = entry.text(Field::Title);
        if self.record(number).title() != &title[..title.len().min(SEARCHED_LENGTH)] {
            self.index.file.fail(Error::READ_FAULT);
            entry.clear();
        }
    }

    /// Clears the bits of entries of `chapter` that `query` cannot want, going by up to `most` of
    /// its classes. Returns whether it wants all that are left.
    #[inline(never)]
    pub fn narrow(&self, query: &Query, most: usize, chapter: u16, bits: &mut Bits) -> bool {
        let mut is_exact =
            matches!(query, Query::Holding([])) && self.index.summary.get(Figure::Deleted) == 0;
        if !is_exact && self.index.is_file() {
            is_exact = chapter * CHAPTER >= self.index.count()
                || self.narrow_by_classes(query, most, chapter, bits);
        }
        if !self.journal.patches.is_empty() {
            self.mark_patches(query, chapter, bits);
        }
        is_exact
    }

    #[inline(never)]
    fn narrow_by_classes(&self, query: &Query, most: usize, chapter: u16, bits: &mut Bits) -> bool {
        if let Some((class, true)) = query.class(0) {
            self.index.narrow(chapter, class, bits);
            return true;
        }
        // In the order of the file: to seek back, DOS goes through all its clusters from the first.
        let classes = (0..most).map_while(|index| Some(query.class(index)?.0));
        let mut least = 0;
        while let Some(class) = classes.clone().filter(|&class| class >= least).min() {
            if bits.as_chunks().0.iter().all(|&word| word == [0; 2]) {
                return true;
            }
            self.index.narrow(chapter, class, bits);
            least = class + 1;
        }
        false
    }

    #[inline(never)]
    fn mark_patches(&self, query: &Query, chapter: u16, bits: &mut Bits) {
        for patch in self.journal.patches.iter().filter(|patch| patch.number / CHAPTER == chapter) {
            let (byte, bit) =
                (&mut bits[usize::from(patch.number % CHAPTER / 8)], patch.number % 8);
            *byte = *byte & !(1 << bit) | u8::from(query.matches(&patch.record)) << bit;
        }
    }

    /// Clears the bits of those of the eight entries from `first` that `query` does not want.
    #[inline(never)]
    pub fn sift(&mut self, query: &Query, first: u16, bits: u8) -> u8 {
        if self.index.is_file()
            && self.journal.patches.iter().all(|patch| patch.number / 8 != first / 8)
        {
            return self.index.sift(query, first, bits);
        }
        (0..8).fold(bits, |kept, at| {
            if bits >> at & 1 == 0 || query.matches(self.record(first + at)) {
                kept
            } else {
                kept ^ 1 << at
            }
        })
    }

    /// Sets the bits of the numbers in `chapter` that are below the count, and clears the others.
    #[inline(never)]
    pub fn number_all(&self, chapter: u16, bits: &mut Bits) {
        let count = usize::from(self.count().saturating_sub(chapter * CHAPTER).min(CHAPTER));
        let (whole, rest) = bits.split_at_mut(count / 8);
        whole.fill(0xFF);
        rest.fill(0);
        if let Some(last) = rest.first_mut() {
            *last = (1 << (count % 8)) - 1;
        }
    }

    /// How many entries come before entry `number`: its number once the index is made anew.
    #[inline(never)]
    pub fn present_below(&mut self, number: u16) -> u16 {
        if self.index.summary.get(Figure::Deleted) == 0 {
            return number;
        }
        (0..number).filter(|&earlier| self.record(earlier).is_present()).count() as u16
    }

    /// The first entry from number `from` on that `query` wants.
    #[inline(never)]
    pub fn find(&mut self, query: Query, mut from: u16) -> Option<u16> {
        let mut bits = [0; _];
        while from < self.count() {
            let chapter = from / CHAPTER;
            self.number_all(chapter, &mut bits);
            self.narrow(&query, 8, chapter, &mut bits);
            while from / CHAPTER == chapter {
                match bits[usize::from(from % CHAPTER / 8)] >> (from % 8) {
                    0 => from |= 7,
                    later if later & 1 != 0 && query.matches(self.record(from)) => {
                        return Some(from);
                    }
                    _ => {}
                }
                from += 1;
            }
        }
        None
    }
}
