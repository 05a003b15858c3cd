//! The INI with its index: what the list and the filter need of each entry.

use super::document::{Document, Lines};
use super::encoding::{clean, fold};
use super::entry::Entry;
use super::indexer::Indexer;
use super::problem::Problem;
use super::settings::Settings;
use super::store::{RECORD_ROWS, Store};
use crate::base::{List, Text};

/// The most entries in a menu.
pub const MAX_ENTRIES: u16 = 2000;
/// The most groups in a menu.
pub const MAX_GROUPS: usize = 50;
/// How much of a title the filter sees.
pub const SEARCHED_LENGTH: usize = 54;
/// How much of a group's name counts.
pub const GROUP_LENGTH: usize = 20;

/// `[a]`, `run=b` and two line endings.
const SHORTEST_ENTRY: u32 = 10;

/// The groups' names, in the order in which they first appear.
pub type Groups = List<Text<GROUP_LENGTH>, MAX_GROUPS>;
/// Numbers of entries.
pub type Numbers = List<u16, { MAX_ENTRIES as usize }>;

/// A byte of an entry's record, by its offset. Those before are the title, folded, with its length.
#[derive(Clone, Copy)]
pub enum Fact {
    /// Where the entry's first line starts within its row.
    Offset = 1 + SEARCHED_LENGTH as isize,
    /// The 16-byte row of the document in which that line starts; two bytes.
    Row,
    /// Where the title starts in that line; 0 unless it stands there just as it is shown.
    TitleColumn = Self::Row as isize + 2,
    /// The length of the title, up to what the filter sees.
    TitleLength,
    /// Its group, counted from 1; or 0.
    Group,
    /// Its hot key, as a capital letter or a digit; or 0.
    Key,
    /// 1 for a favourite.
    Favourite,
    /// How many characters of the filter the title is known to hold.
    Matched,
}

/// The INI, and what was learnt from reading it.
pub struct Catalog<S> {
    /// The text. Call [`index`](Self::index) after changing it.
    pub document: Document<S>,
    /// The lines before the first entry.
    pub settings: Settings,
    /// The groups that entries name.
    pub groups: Groups,
    pub(super) records: Option<S>,
    count: u16,
}

impl<S: Store> Catalog<S> {
    /// No text and no entries.
    pub const EMPTY: Self = Self {
        document: Document::EMPTY,
        settings: Settings::ZERO,
        groups: List::new(Text::new()),
        records: None,
        count: 0,
    };

    /// Frees the text and the index.
    pub fn clear(&mut self) {
        (self.document, self.records, self.count) = (Document::EMPTY, None, 0);
        self.groups.clear();
    }

    /// Reads the document, up to `limit` entries. Each bad line goes to `report` with its number,
    /// and is passed over.
    #[inline(never)]
    pub fn index(&mut self, limit: u16, report: &mut impl FnMut(u16, Problem)) {
        let most = (self.document.end() / SHORTEST_ENTRY + 1).min(limit.into()) as u16;
        self.records = None;
        self.records = S::obtain(most * RECORD_ROWS);
        self.groups.clear();
        self.settings.reset();
        let room = self.records.as_ref().map_or(0, |records| records.rows() / RECORD_ROWS);
        self.count = Indexer::new(room.min(limit)).read(self, report);
        if let Some(records) = &mut self.records {
            records.keep(self.count * RECORD_ROWS);
        }
    }

    /// The number of entries.
    pub fn count(&self) -> u16 {
        self.count
    }

    fn records(&self) -> &S {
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
            let kept = records.select(numbers, &needle);
            numbers.truncate(kept);
        }
    }
}
