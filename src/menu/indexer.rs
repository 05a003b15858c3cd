//! Going through the INI, a slice at a time, to index its entries and to find its bad lines.

use super::document::{Document, Lines};
use super::problem::Problem;
use super::record::{Fact, GROUP_LENGTH, Groups, MAX_ENTRIES, RECORD_ROWS, SEARCHED_LENGTH};
use super::settings::Settings;
use super::syntax::{Field, Kind, MAX_LINE, is_valid, yes_or_no};
use super::value::{clean, fold};
use pilota::base::{FarMemory, Text, TextBuf, decode, parse};
use pilota::dos::{FarBlock, search};

pub(super) struct Indexer {
    /// The record of the section that is being read.
    record: [u8; RECORD_ROWS as usize * 16],
    /// The number of the last line that was read.
    line: u16,
    /// The line of the section's title; 0 before the first section.
    title_line: u16,
    has_run: bool,
    has_settings: bool,
    /// Where to go on; `None` at the end.
    pub position: Option<u32>,
    /// The entries so far, the most that there is room for, and where this slice ends.
    pub count: u16,
    pub room: u16,
    pub limit: u16,
    /// By [`slot`], the last group that had such a name, counted from 1.
    likely_groups: [u8; 128],
}

impl Indexer {
    pub const ZERO: Self = Self {
        record: [0; _],
        line: 0,
        title_line: 0,
        has_run: false,
        has_settings: false,
        position: None,
        count: 0,
        room: 0,
        limit: 0,
        likely_groups: [0; _],
    };

    /// Adds to the records, groups and settings, up to the limit.
    pub fn read(
        &mut self,
        document: &Document,
        (settings, groups, records): (&mut Settings, &mut Groups, &mut Option<FarBlock>),
        report: &mut impl FnMut(u16, Problem),
    ) {
        let Some(position) = self.position.take() else { return };
        let (mut lines, mut scratch) = (Lines::new(document, position), Text::<MAX_LINE>::new());
        loop {
            if self.title_line > 0 {
                self.skim(&mut lines, document.form.ending()[0], groups, records);
            }
            let more = lines.advance();
            let (kind, raw) = if more { lines.parse() } else { (Kind::Section, &[][..]) };
            if more && kind.is_section() && self.count >= self.limit {
                self.position = Some(lines.start());
                return;
            }
            self.line = self.line.saturating_add(1);
            let problem = match kind {
                Kind::Blank | Kind::Comment | Kind::OtherPair => continue,
                Kind::Section | Kind::OpenSection => {
                    if let Err(problem) = self.file(records) {
                        report(self.title_line, problem);
                        if problem.ends_the_menu() {
                            return;
                        }
                    }
                    if !more {
                        return;
                    }
                    let title = clean(raw, &mut scratch);
                    for (folded, &byte) in self.record[1..].iter_mut().zip(title) {
                        *folded = fold(byte);
                    }
                    self.begin(lines.start(), title.len(), lines.column(title).unwrap_or(0));
                    match kind {
                        _ if title.is_empty() => Problem::NoTitle,
                        Kind::OpenSection => Problem::NoBracket,
                        _ => continue,
                    }
                }
                Kind::Pair(field) if self.title_line > 0 => {
                    match self.set(field, raw, &mut scratch, groups) {
                        Ok(()) => continue,
                        Err(problem) => problem,
                    }
                }
                Kind::Pair(field) if field.belongs_to_entries() => Problem::BeforeFirstEntry,
                Kind::Pair(field) => {
                    let value = clean(raw, &mut scratch);
                    self.has_settings = true;
                    if is_valid(field, value) {
                        settings.set(field, value);
                        continue;
                    }
                    Problem::with_value(field)
                }
                // A heading at the top of the file.
                Kind::Prose if self.title_line == 0 && !self.has_settings => continue,
                Kind::Prose => Problem::NoEquals,
                Kind::TooLong => Problem::TooLong,
            };
            report(self.line, problem);
        }
    }

    /// Takes in lines for as long as they are the common ones, written as the menu writes them.
    /// This is only a short cut, three times as fast as the general way.
    #[inline(never)]
    fn skim(
        &mut self,
        lines: &mut Lines,
        usual_ending: u8,
        groups: &Groups,
        records: &mut Option<FarBlock>,
    ) {
        loop {
            let unread = lines.unread();
            let mut rest = unread;
            let is_plain = loop {
                let (line, after) = match rest {
                    &[first, ..] if decode::is_line_end(first) => (&[][..], rest),
                    _ => rest.split_at(search::line_length(rest, usual_ending)),
                };
                let Some(after) = decode::after_line_end(after) else { break true };
                let is_plain = match line {
                    [] | [b';', ..] => true,
                    [b'[', title @ .., b']'] => {
                        let start = lines.end() + (unread.len() - rest.len()) as u32;
                        self.skim_title(title, start, records)
                    }
                    [b'r', b'u', b'n', pair @ .., b'0'..=b'z'] => {
                        value_of(pair).inspect(|_| self.has_run = true).is_some()
                    }
                    [b'g', b'r', b'o', b'u', b'p', pair @ ..] => self.skim_group(pair, groups),
                    [b'd', b'i', b'r', pair @ ..]
                    | [b'a', b'r', b'g', b's', pair @ ..]
                    | [b'a', b'b', b'o', b'u', b't', pair @ ..]
                    | [b's', b'e', b't', b'u', b'p', pair @ ..] => value_of(pair).is_some(),
                    _ => false,
                };
                if !is_plain {
                    break false;
                }
                self.line = self.line.saturating_add(1);
                rest = after;
            };
            lines.skip(unread.len() - rest.len());
            if !(is_plain && lines.refill()) {
                return;
            }
        }
    }

    #[inline(always)]
    fn skim_title(&mut self, title: &[u8], start: u32, records: &mut Option<FarBlock>) -> bool {
        let is_bare = matches!(title, [b'0'..=b'z', .., b'!'..=b'z'])
            && title.len() <= SEARCHED_LENGTH
            && search::position(title, b']') == title.len();
        if !is_bare || self.count >= self.limit || self.file(records).is_err() {
            return false;
        }
        for (folded, &byte) in self.record[1..].iter_mut().zip(title) {
            if (byte as i8) < b' ' as i8 {
                return false;
            }
            *folded = byte | 0x20;
        }
        self.begin(start, title.len(), 1);
        self.title_line = self.line.saturating_add(1);
        true
    }

    #[inline(always)]
    fn skim_group(&mut self, pair: &[u8], groups: &Groups) -> bool {
        let Some(value) = value_of(pair) else { return false };
        let name = value.strip_prefix(b" ").unwrap_or(value);
        let number = self.likely_groups[slot(name)];
        self.record[Fact::Group as usize] = number;
        let group = groups.get(usize::from(number).wrapping_sub(1));
        group.is_some_and(|group| group.as_bytes() == name)
    }

    /// Completes the record of a new section, whose folded title is in place.
    #[inline(always)]
    fn begin(&mut self, start: u32, title_length: usize, title_column: u8) {
        (self.title_line, self.has_run) = (self.line, false);
        let length = title_length.min(SEARCHED_LENGTH) as u8;
        let [low, high] = ((start / 16) as u16).to_le_bytes();
        self.record[0] = length;
        let facts = [start as u8 % 16, low, high, title_column, length, 0, 0, 0, 0];
        self.record[Fact::Offset as usize..].copy_from_slice(&facts);
    }

    fn set(
        &mut self,
        field: Field,
        raw: &[u8],
        scratch: &mut TextBuf,
        groups: &mut Groups,
    ) -> Result<(), Problem> {
        match field {
            Field::Args | Field::Dir | Field::Ask | Field::Setup | Field::About | Field::Title => {
                return Ok(());
            }
            _ if !field.belongs_to_entries() => return Err(Problem::AfterFirstEntry),
            _ => {}
        }
        let value = clean(raw, scratch);
        match field {
            Field::Run => self.has_run = !value.is_empty(),
            Field::Group => {
                self.record[Fact::Group as usize] = 0;
                let number = group_number(groups, value)?;
                self.record[Fact::Group as usize] = number;
                self.likely_groups[slot(value)] = number;
            }
            _ if !is_valid(field, value) => return Err(Problem::with_value(field)),
            Field::Key => {
                self.record[Fact::Key as usize] = value.first().map_or(0, u8::to_ascii_uppercase);
            }
            Field::Favourite => {
                self.record[Fact::Favourite as usize] = (yes_or_no(value) == Some(true)).into();
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds the section to the index, if it is an entry and has not been added yet.
    #[inline(never)]
    fn file(&mut self, records: &mut Option<FarBlock>) -> Result<(), Problem> {
        match records {
            _ if self.record[0] == 0 => Ok(()),
            _ if !self.has_run => Err(Problem::NoRun),
            Some(records) if self.count < self.room => {
                records.write(self.count * RECORD_ROWS, 0, &self.record);
                (self.count, self.record[0]) = (self.count + 1, 0);
                Ok(())
            }
            _ if self.count == MAX_ENTRIES => Err(Problem::TooManyEntries),
            _ => Err(Problem::OutOfMemory),
        }
    }
}

/// What follows blanks and `=`.
#[inline(always)]
fn value_of(mut pair: &[u8]) -> Option<&[u8]> {
    loop {
        match pair {
            [b' ', rest @ ..] => pair = rest,
            [b'=', value @ ..] => return Some(value),
            _ => return None,
        }
    }
}

#[inline(always)]
fn slot(name: &[u8]) -> usize {
    match *name {
        [first, .., last] => usize::from(first.wrapping_add(last << 2) ^ name.len() as u8) % 128,
        _ => 0,
    }
}

fn group_number(groups: &mut Groups, name: &[u8]) -> Result<u8, Problem> {
    let name = &name[..name.len().min(GROUP_LENGTH)];
    if name.is_empty() {
        return Ok(0);
    }
    let mut number = 1;
    for group in groups.iter() {
        if parse::same(group, name) {
            return Ok(number);
        }
        number += 1;
    }
    let mut group = Text::new();
    group.set(name);
    if groups.push(group) { Ok(number) } else { Err(Problem::TooManyGroups) }
}
