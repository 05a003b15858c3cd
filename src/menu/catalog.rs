//! The index of the INI: what the list and the filter need of each entry.

use super::document::{Document, Lines, MAX_LINE};
use super::encoding::{clean, fold};
use super::entry::Entry;
use super::settings::Settings;
use super::store::{RECORD_ROWS, Store};
use super::syntax::{Field, Kind, is_valid, yes_or_no};
use crate::base::{List, Text, TextBuf, parse};

/// The most entries in a menu.
pub const MAX_ENTRIES: u16 = 2000;
/// The most groups in a menu.
pub const MAX_GROUPS: usize = 50;
/// How much of a title the filter sees.
pub const SEARCHED_LENGTH: usize = 54;

const GROUP_LENGTH: usize = 20;
/// `[a]`, `run=b` and two line endings.
const SHORTEST_ENTRY: u32 = 10;

// The rest of a record, after its text.
const FACTS: usize = 1 + SEARCHED_LENGTH;
const START: usize = 0;
const TITLE_COLUMN: usize = 4;
const TITLE_LENGTH: usize = 5;

/// A one-byte fact about an entry; 0 if it does not apply.
#[derive(Clone, Copy)]
pub enum Fact {
    /// Its group, counted from 1.
    Group = 6,
    /// Its hot key, as a capital letter or a digit.
    Key,
    /// 1 for a favourite.
    Favourite,
}

/// What the index says about an entry.
#[derive(Clone, Copy, Default)]
pub struct Facts([u8; 9]);

impl Facts {
    /// One fact.
    pub fn get(&self, fact: Fact) -> u8 {
        self.0[fact as usize]
    }

    /// Where the entry's first line starts.
    pub fn start(&self) -> u32 {
        u32::from_le_bytes([self.0[START], self.0[START + 1], self.0[START + 2], self.0[START + 3]])
    }
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Problem {
    NoEquals,
    NoBracket,
    NoTitle,
    NoRun,
    TooLong,
    NotYesOrNo,
    BadKey,
    BadMinutes,
    BeforeFirstEntry,
    AfterFirstEntry,
    TooManyGroups,
    TooManyEntries,
    OutOfMemory,
}

impl Problem {
    /// The problem in words.
    pub fn sentence(self) -> &'static [u8] {
        const SENTENCES: &str = "expected KEY = VALUE or [TITLE]|the title must end in ]|\
            the title is empty or too long|this entry has no run line|longer than 510 characters|\
            expected yes or no|a key is one letter or digit|expected 0 to 999 minutes|\
            this key needs a [TITLE] above it|settings go above the first [TITLE]|\
            more than 50 groups|more than 2000 entries; the rest are left out|\
            out of memory; the rest are left out";
        parse::item(SENTENCES.as_bytes(), self as u8)
    }

    /// What is wrong with a value that [`is_valid`] refuses.
    pub fn with_value(field: Field) -> Self {
        match field {
            Field::Key => Self::BadKey,
            Field::Blank => Self::BadMinutes,
            _ => Self::NotYesOrNo,
        }
    }
}

/// The INI, and what was learnt from reading it.
pub struct Catalog<S> {
    /// The text. Call [`index`](Self::index) after changing it.
    pub document: Document<S>,
    /// The lines before the first entry.
    pub settings: Settings,
    groups: List<Text<GROUP_LENGTH>, MAX_GROUPS>,
    records: Option<S>,
    count: u16,
}

/// The section that is being read.
struct Draft {
    record: [u8; RECORD_ROWS as usize * 16],
    /// The line of its title; 0 before the first section.
    line: u16,
    has_run: bool,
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

    /// Reads the document. Each bad line goes to `report` with its number, and is passed over.
    #[inline(never)]
    pub fn index(&mut self, report: &mut impl FnMut(u16, Problem)) {
        let most = (self.document.end() / SHORTEST_ENTRY + 1).min(MAX_ENTRIES.into()) as u16;
        (self.records, self.count) = (None, 0);
        self.records = S::obtain(most * RECORD_ROWS);
        self.groups.clear();
        self.settings.reset();

        let mut lines = Lines::new(&self.document, self.document.begin());
        let mut scratch = Text::<MAX_LINE>::new();
        let mut draft = Draft { record: [0; _], line: 0, has_run: false };
        let (mut number, mut has_settings) = (0u16, false);
        loop {
            let more = lines.advance();
            number = number.saturating_add(1);
            let (kind, raw) = if more { lines.parse() } else { (Kind::Section, &[][..]) };
            let problem = match kind {
                Kind::Blank | Kind::Comment | Kind::OtherPair => continue,
                Kind::Section | Kind::OpenSection => {
                    if let Err(problem) = draft.file(&mut self.records, &mut self.count) {
                        report(draft.line, problem);
                        if problem != Problem::NoRun {
                            break;
                        }
                    }
                    if !more {
                        break;
                    }
                    let title = clean(raw, &mut scratch);
                    draft.begin(number, lines.start(), title, lines.column(title));
                    match kind {
                        _ if title.is_empty() => Problem::NoTitle,
                        Kind::OpenSection => Problem::NoBracket,
                        _ => continue,
                    }
                }
                Kind::Pair(field) if draft.line > 0 => {
                    match draft.set(field, raw, &mut scratch, &mut self.groups) {
                        Ok(()) => continue,
                        Err(problem) => problem,
                    }
                }
                Kind::Pair(field) if field.belongs_to_entries() => Problem::BeforeFirstEntry,
                Kind::Pair(field) => {
                    let value = clean(raw, &mut scratch);
                    has_settings = true;
                    if is_valid(field, value) {
                        self.settings.set(field, value);
                        continue;
                    }
                    Problem::with_value(field)
                }
                // A heading at the top of the file.
                Kind::Prose if draft.line == 0 && !has_settings => continue,
                Kind::Prose => Problem::NoEquals,
                Kind::TooLong => Problem::TooLong,
            };
            report(number, problem);
        }
        if let Some(records) = &mut self.records {
            records.keep(self.count * RECORD_ROWS);
        }
    }

    /// Whether there is a text, even an empty one.
    pub fn is_loaded(&self) -> bool {
        !self.document.is_unset()
    }

    /// The number of entries.
    pub fn count(&self) -> u16 {
        self.count
    }

    /// The groups' names, in the order in which they first appear.
    pub fn groups(&self) -> &[Text<GROUP_LENGTH>] {
        &self.groups
    }

    fn records(&self) -> &S {
        self.records.as_ref().expect("an entry has a record")
    }

    /// One fact about entry `number`.
    #[inline(always)]
    pub fn fact(&self, number: u16, fact: Fact) -> u8 {
        self.records().row_byte(number * RECORD_ROWS + 3, (FACTS + fact as usize) as u8)
    }

    /// All the facts about entry `number`.
    #[inline(never)]
    pub fn facts(&self, number: u16, facts: &mut Facts) {
        self.records().read(number * RECORD_ROWS, FACTS as u16, &mut facts.0);
    }

    /// Where the first line of entry `number` starts.
    #[inline(never)]
    pub fn start(&self, number: u16) -> u32 {
        let mut facts = Facts::default();
        self.facts(number, &mut facts);
        facts.start()
    }

    /// The length of the part of an entry's title that the filter sees.
    pub fn searched_length(&self, number: u16) -> usize {
        self.records().row_byte(number * RECORD_ROWS, 0).into()
    }

    /// As much of an entry's title as `buffer` holds.
    pub fn title<'a>(&self, facts: &Facts, buffer: &'a mut [u8]) -> &'a [u8] {
        let (column, length) = (facts.0[TITLE_COLUMN], usize::from(facts.0[TITLE_LENGTH]));
        if column == 0 {
            return self.decoded_title(facts.start(), buffer);
        }
        let length = length.min(buffer.len());
        self.document.read(facts.start() + u32::from(column), &mut buffer[..length])
    }

    #[inline(never)]
    fn decoded_title<'a>(&self, start: u32, buffer: &'a mut [u8]) -> &'a [u8] {
        let (mut lines, mut scratch) = (Lines::new(&self.document, start), Text::<128>::new());
        lines.advance();
        let title = clean(lines.parse().1, &mut scratch);
        let length = title.len().min(buffer.len());
        buffer[..length].copy_from_slice(&title[..length]);
        &buffer[..length]
    }

    /// Reads all of entry `number`.
    pub fn read(&self, number: u16, entry: &mut Entry) {
        entry.read(&self.document, self.start(number));
    }

    /// Keeps those of the entries `numbers` whose title contains `text`, whatever the case and
    /// the accents.
    #[inline(never)]
    pub fn narrow(&self, numbers: &mut List<u16, { MAX_ENTRIES as usize }>, text: &[u8]) {
        let mut needle = Text::<SEARCHED_LENGTH>::new();
        for &byte in text {
            needle.push(fold(byte));
        }
        if !needle.is_empty() && !numbers.is_empty() {
            let kept = self.records().select(numbers, &needle);
            numbers.truncate(kept);
        }
    }
}

impl Draft {
    /// `column` is where the title stands in its line, if it stands there as it is shown.
    fn begin(&mut self, line: u16, start: u32, title: &[u8], column: Option<u8>) {
        (self.line, self.has_run) = (line, false);
        let length = title.len().min(SEARCHED_LENGTH) as u8;
        self.record[0] = length;
        for (folded, &byte) in self.record[1..FACTS].iter_mut().zip(title) {
            *folded = fold(byte);
        }
        let [a, b, c, d] = start.to_le_bytes();
        self.record[FACTS..].copy_from_slice(&[a, b, c, d, column.unwrap_or(0), length, 0, 0, 0]);
    }

    fn set(
        &mut self,
        field: Field,
        raw: &[u8],
        scratch: &mut TextBuf,
        groups: &mut List<Text<GROUP_LENGTH>, MAX_GROUPS>,
    ) -> Result<(), Problem> {
        match field {
            Field::Args | Field::Dir | Field::Ask | Field::Setup | Field::About | Field::Title => {
                return Ok(());
            }
            // A value that ends in a letter or digit is not empty, and needs no closer look.
            Field::Run if matches!(raw, [.., b'0'..=b'z']) => {
                self.has_run = true;
                return Ok(());
            }
            _ if !field.belongs_to_entries() => return Err(Problem::AfterFirstEntry),
            _ => {}
        }
        let value = clean(raw, scratch);
        let facts = &mut self.record[FACTS..];
        match field {
            Field::Run => self.has_run = !value.is_empty(),
            Field::Group => facts[Fact::Group as usize] = group_number(groups, value)?,
            _ if !is_valid(field, value) => return Err(Problem::with_value(field)),
            Field::Key => {
                facts[Fact::Key as usize] = value.first().map_or(0, u8::to_ascii_uppercase);
            }
            Field::Favourite => {
                facts[Fact::Favourite as usize] = (yes_or_no(value) == Some(true)).into();
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds the section to the index, if it is an entry.
    fn file<S: Store>(&self, records: &mut Option<S>, count: &mut u16) -> Result<(), Problem> {
        if self.record[0] == 0 {
            return Ok(());
        } else if !self.has_run {
            return Err(Problem::NoRun);
        } else if *count == MAX_ENTRIES {
            return Err(Problem::TooManyEntries);
        }
        let row = *count * RECORD_ROWS;
        let records = records.as_mut().filter(|records| row + RECORD_ROWS <= records.rows());
        records.ok_or(Problem::OutOfMemory)?.write(row, 0, &self.record);
        *count += 1;
        Ok(())
    }
}

fn group_number(
    groups: &mut List<Text<GROUP_LENGTH>, MAX_GROUPS>,
    name: &[u8],
) -> Result<u8, Problem> {
    let name = &name[..name.len().min(GROUP_LENGTH)];
    if name.is_empty() {
        return Ok(0);
    }
    let mut number = 1;
    for group in groups.iter() {
        if group.len() == name.len() && parse::same(group, name) {
            return Ok(number);
        }
        number += 1;
    }
    let mut group = Text::new();
    group.set(name);
    if groups.push(group) { Ok(number) } else { Err(Problem::TooManyGroups) }
}
