//! The INI with its index: what the list and the filter need of each entry.

use super::document::{Document, Lines};
use super::entry::Entry;
use super::indexer::Indexer;
use super::memory;
use super::problem::Problem;
use super::record::{Fact, Groups, MAX_ENTRIES, RECORD_ROWS, SEARCHED_LENGTH};
use super::settings::Settings;
use super::value::{clean, fold};
use pilota::base::{FarMemory, List, Text};
use pilota::dos::{FarBlock, search};

/// `[a]`, `run=b` and two line endings.
const SHORTEST_ENTRY: u32 = 10;

/// Numbers of entries, with room for the mark that ends a search.
pub type Numbers = List<u16, { MAX_ENTRIES as usize + 1 }>;

/// The INI, and what was learnt from reading it.
pub struct Catalog {
    /// The text. Call [`begin_index`](Self::begin_index) after changing it.
    pub document: Document,
    /// The lines before the first entry.
    pub settings: Settings,
    /// The groups that entries name.
    pub groups: Groups,
    records: Option<FarBlock>,
    indexer: Indexer,
}

impl Catalog {
    /// No text and no entries.
    pub const EMPTY: Self = Self {
        document: Document::EMPTY,
        settings: Settings::ZERO,
        groups: List::new(Text::new()),
        records: None,
        indexer: Indexer::ZERO,
    };

    /// Frees the text and the index.
    pub fn clear(&mut self) {
        (self.document, self.records, self.indexer) = (Document::EMPTY, None, Indexer::ZERO);
        self.groups.clear();
    }

    /// Makes ready to [`index`](Self::index) a new document, after [`clear`](Self::clear).
    pub fn begin_index(&mut self) {
        let most = (self.document.end() / SHORTEST_ENTRY + 1).min(MAX_ENTRIES.into()) as u16;
        self.records = memory::obtain(most * RECORD_ROWS);
        self.indexer.room = self.records.as_ref().map_or(0, |records| records.rows() / RECORD_ROWS);
        self.indexer.position = Some(self.document.begin());
        self.settings.reset();
    }

    /// Indexes the settings, if that is still to do, and up to `entries` more entries. Each bad
    /// line goes to `report` with its number, and is passed over.
    #[inline(never)]
    pub fn index(&mut self, entries: u16, report: &mut impl FnMut(u16, Problem)) {
        self.indexer.limit = self.count().saturating_add(entries);
        let results = (&mut self.settings, &mut self.groups, &mut self.records);
        self.indexer.read(&self.document, results, report);
        if let (Some(records), None) = (&mut self.records, self.indexer.position) {
            records.shrink(self.indexer.count * RECORD_ROWS);
        }
    }

    /// Whether all of the document has been indexed.
    pub fn is_indexed(&self) -> bool {
        self.indexer.position.is_none()
    }

    /// The number of entries that have been indexed.
    pub fn count(&self) -> u16 {
        self.indexer.count
    }

    fn records(&self) -> &FarBlock {
        self.records.as_ref().expect("an entry has a record")
    }

    /// One fact about entry `number`.
    #[inline(always)]
    pub fn fact(&self, number: u16, fact: Fact) -> u8 {
        self.records().row_byte(number * RECORD_ROWS + RECORD_ROWS - 1, fact as u8)
    }

    /// The row and the offset at which the first line of entry `number` starts.
    #[inline(always)]
    fn place(&self, number: u16) -> (u16, u8) {
        let last_row = number * RECORD_ROWS + RECORD_ROWS - 1;
        (self.records().row_word(last_row, Fact::Row as u8 / 2), self.fact(number, Fact::Offset))
    }

    /// Where the first line of entry `number` starts.
    #[inline(never)]
    pub fn start(&self, number: u16) -> u32 {
        let (row, offset) = self.place(number);
        u32::from(row) * 16 + u32::from(offset)
    }

    /// Puts as much of an entry's title into `buffer` as fits, and returns its length.
    #[inline(always)]
    pub fn title(&self, number: u16, buffer: &mut [u8]) -> usize {
        let length = buffer.len().min(self.fact(number, Fact::TitleLength).into());
        match self.fact(number, Fact::TitleColumn) {
            0 => self.decode_title(number, &mut buffer[..length]),
            column => {
                let (row, offset) = self.place(number);
                let offset = u16::from(offset) + u16::from(column);
                self.document.read_row(row, offset, &mut buffer[..length]);
            }
        }
        length
    }

    #[inline(never)]
    fn decode_title(&self, number: u16, buffer: &mut [u8]) {
        let mut lines = Lines::new(&self.document, self.start(number));
        lines.advance();
        for (to, from) in buffer.iter_mut().zip(clean(lines.parse().1, &mut Text::<128>::new())) {
            *to = *from;
        }
    }

    /// Reads all of entry `number`.
    pub fn read(&self, number: u16, entry: &mut Entry) {
        entry.read(&self.document, self.start(number));
    }

    /// Keeps those of the entries `numbers` whose title contains `text`, whatever the case and
    /// the accents. If all held `text` but for its last character, [`Fact::Matched`] is right.
    #[inline(never)]
    pub fn narrow(&mut self, numbers: &mut Numbers, text: &[u8]) {
        let mut needle = Text::<SEARCHED_LENGTH>::new();
        for &byte in text {
            needle.push(fold(byte));
        }
        if let Some(records) = &mut self.records {
            numbers.push(u16::MAX);
            let kept = search::select_records(records, numbers, &needle);
            numbers.truncate(kept);
        }
    }
}
