//! Going through the INI, to make a record of each entry and to find the bad lines.

use super::document::Document;
use super::extras;
use super::groups::Groups;
use super::lines::Lines;
use super::problem::Problem;
use super::record::{Fact, NO_YEAR, Record, SEARCHED_LENGTH, year_of};
use super::syntax::{Field, Kind, MAX_LINE, is_valid, yes_or_no};
use super::value::clean;
use pilota::base::{Text, TextBuf};
use pilota::dos::search;

/// A shorter text is read sooner than the short cut could be loaded.
const WORTH_SKIMMING: u32 = 8192;

/// Longer than any title's line that the short cut takes.
const USUAL_LINE: usize = 60;

/// Takes what is found.
pub trait Findings {
    /// Takes an entry whose title's line is at `start`; `false` to read no more.
    fn entry(&mut self, record: &mut Record, start: u32, line: u32) -> bool;

    /// The groups so far, to which new ones are added.
    fn groups(&mut self) -> &mut Groups;

    /// Takes a bad line, which is passed over.
    fn problem(&mut self, _line: u32, _problem: Problem) {}
}

/// Reads `document` from the line at `position`, which counts as the first.
#[inline(never)]
pub fn read(document: &Document, position: u32, findings: &mut dyn Findings) {
    let mut indexer = Indexer {
        record: Record::NONE,
        start: 0,
        line: 0,
        title_line: 0,
        has_run: false,
        has_settings: false,
        is_stopped: false,
        likely_groups: [0; _],
        findings,
    };
    indexer.read(document, position);
}

struct Indexer<'a> {
    /// The record of the section that is being read, and where that starts.
    record: Record,
    start: u32,
    /// The number of the last line that was read.
    line: u32,
    /// The line of the section's title; 0 before the first section.
    title_line: u32,
    has_run: bool,
    has_settings: bool,
    is_stopped: bool,
    /// By [`slot`], the last group that had such a name.
    likely_groups: [u8; 256],
    findings: &'a mut dyn Findings,
}

impl Indexer<'_> {
    fn read(&mut self, document: &Document, position: u32) {
        let (mut lines, mut scratch) = (Lines::new(document, position), Text::<MAX_LINE>::new());
        let may_skim = document.end() > WORTH_SKIMMING && extras::load().is_ok();
        while !self.is_stopped {
            if self.title_line > 0 && may_skim {
                self.skim(&mut lines, document.form.ending()[0]);
            }
            if self.is_stopped || !lines.advance() {
                break;
            }
            self.line += 1;
            let (kind, raw) = lines.parse();
            let problem = match kind {
                Kind::Blank | Kind::Comment | Kind::OtherPair => continue,
                Kind::Section | Kind::OpenSection => {
                    self.file();
                    let title = clean(raw, &mut scratch);
                    let length = title.len().min(SEARCHED_LENGTH);
                    self.record.0[..length].copy_from_slice(&title[..length]);
                    self.begin(lines.start(), length, self.line);
                    match kind {
                        _ if self.is_stopped => return,
                        _ if title.is_empty() => Problem::NoTitle,
                        Kind::OpenSection => Problem::NoBracket,
                        _ => continue,
                    }
                }
                Kind::Pair(field) if self.title_line > 0 => {
                    match self.set(field, raw, &mut scratch) {
                        Ok(()) => continue,
                        Err(problem) => problem,
                    }
                }
                Kind::Pair(field) if field.belongs_to_entries() => Problem::BeforeFirstEntry,
                Kind::Pair(field) => {
                    self.has_settings = true;
                    if is_valid(field, clean(raw, &mut scratch)) {
                        continue;
                    }
                    Problem::with_value(field)
                }
                // A heading at the top of the file.
                Kind::Prose if self.title_line == 0 && !self.has_settings => continue,
                Kind::Prose => Problem::NoEquals,
                Kind::TooLong => Problem::TooLong,
            };
            self.findings.problem(self.line, problem);
        }
        self.file();
    }

    /// Takes in lines for as long as they are the common ones, written as the menu writes them.
    /// This is only a short cut, five times as fast as the general way.
    #[inline(never)]
    fn skim(&mut self, lines: &mut Lines, usual_ending: u8) {
        loop {
            let (unread, origin) = (lines.unread(), lines.end());
            let (mut rest, mut count) = (unread, 0u16);
            // With this much at hand, a line that does not end in it is an unusual one.
            while rest.len() >= USUAL_LINE {
                let after = match *rest {
                    [b'\r' | b'\n', ..] => rest,
                    [b'[', ref inside @ ..] => {
                        self.line += u32::from(core::mem::take(&mut count));
                        self.skim_title(inside, origin + (unread.len() - rest.len()) as u32)
                    }
                    [b'y', b'e', b'a', b'r', b' ', b'=', b' ', ref value @ ..] => {
                        match year_of(value) {
                            NO_YEAR => break,
                            year => {
                                self.record.set(Fact::Year, year);
                                &value[4..]
                            }
                        }
                    }
                    [b'g', b'r', b'o', b'u', b'p', b' ', b'=', b' ', ref value @ ..] => {
                        self.skim_group(value, usual_ending)
                    }
                    [b'r', b'u', b'n', b' ', b'=', b' ', b'0'..=b'z', ref value @ ..] => {
                        let after = after_line(value, usual_ending);
                        self.has_run |= after.len() > 1;
                        after
                    }
                    [b'b', b'y', b' ', b'=', ref value @ ..]
                    | [b'd', b'i', b'r', b' ', b'=', ref value @ ..]
                    | [b'a', b'r', b'g', b's', b' ', b'=', ref value @ ..]
                    | [b'a', b'b', b'o', b'u', b't', b' ', b'=', ref value @ ..]
                    | [b's', b'e', b't', b'u', b'p', b' ', b'=', ref value @ ..]
                    | [b'p', b'i', b'c', b't', b'u', b'r', b'e', b' ', b'=', ref value @ ..] => {
                        after_line(value, usual_ending)
                    }
                    _ => break,
                };
                rest = match *after {
                    [b'\r', b'\n', ref next @ ..] => next,
                    [b'\r' | b'\n', _, ..] => &after[1..],
                    _ => break,
                };
                count += 1;
            }
            self.line += u32::from(count);
            let is_used_up = rest.len() < USUAL_LINE;
            lines.skip(unread.len() - rest.len());
            if !(is_used_up && lines.refill()) {
                return;
            }
        }
    }

    /// Returns what follows the `]`, or nothing if the line is left to the general way.
    #[inline(never)]
    fn skim_title<'b>(&mut self, inside: &'b [u8], start: u32) -> &'b [u8] {
        let (title, after) = inside.split_at(search::position(&inside[..=SEARCHED_LENGTH], b']'));
        let ([b'0'..=b'z', .., b'!'..=b'z'], [b']', after @ ..]) = (title, after) else {
            return &[];
        };
        if title.len() > SEARCHED_LENGTH
            || !matches!(after, [b'\r' | b'\n', ..])
            || !is_printable(title)
        {
            return &[];
        }
        self.file();
        self.record.0[..title.len()].copy_from_slice(title);
        self.begin(start, title.len(), self.line + 1);
        if self.is_stopped { &[] } else { after }
    }

    /// Returns what follows the name, or nothing if that is not at hand.
    #[inline(always)]
    fn skim_group<'b>(&mut self, value: &'b [u8], usual_ending: u8) -> &'b [u8] {
        let (name, after) = value.split_at(search::line_length(value, usual_ending));
        let number = self.likely_groups[slot(name)];
        if self.findings.groups().name(number) != name {
            return &[];
        }
        self.record.set(Fact::Group, number);
        after
    }

    /// Completes the record of a new section, whose title is in place.
    #[inline(always)]
    fn begin(&mut self, start: u32, title_length: usize, line: u32) {
        (self.start, self.title_line, self.has_run) = (start, line, false);
        let facts = [title_length as u8, 0, 0, 0, NO_YEAR];
        self.record.0[Fact::TitleLength as usize..Fact::Start as usize].copy_from_slice(&facts);
    }

    fn set(&mut self, field: Field, raw: &[u8], scratch: &mut TextBuf) -> Result<(), Problem> {
        let value = clean(raw, scratch);
        match field {
            Field::Title => {}
            _ if !field.belongs_to_entries() => return Err(Problem::AfterFirstEntry),
            Field::Run => self.has_run = !value.is_empty(),
            Field::Group => {
                self.record.set(Fact::Group, 0);
                let number = self.findings.groups().number(value)?;
                self.record.set(Fact::Group, number);
                self.likely_groups[slot(value)] = number;
            }
            _ if !is_valid(field, value) => return Err(Problem::with_value(field)),
            Field::Key => {
                self.record.set(Fact::Key, value.first().map_or(0, u8::to_ascii_uppercase))
            }
            Field::Favourite => {
                self.record.set(Fact::Favourite, (yes_or_no(value) == Some(true)).into())
            }
            Field::Year => self.record.set(Fact::Year, year_of(value)),
            _ => {}
        }
        Ok(())
    }

    /// Hands the section over, if it is an entry.
    #[inline(always)]
    fn file(&mut self) {
        if !self.record.is_present() || self.is_stopped {
        } else if self.has_run {
            self.is_stopped = !self.findings.entry(&mut self.record, self.start, self.title_line);
        } else {
            self.findings.problem(self.title_line, Problem::NoRun);
        }
    }
}

/// Whether `text` is ASCII without control characters.
#[inline(always)]
fn is_printable(text: &[u8]) -> bool {
    let (pairs, last) = text.as_chunks();
    let signs = |word: u16| word | word.wrapping_sub(0x2020);
    let found = pairs.iter().fold(0, |found, &pair| found | signs(u16::from_le_bytes(pair)));
    found & 0x8080 == 0 && last.iter().all(|&byte| byte as i8 >= b' ' as i8)
}

/// From the end of the line that `text` is in.
#[inline(always)]
fn after_line(text: &[u8], usual_ending: u8) -> &[u8] {
    &text[search::line_length(text, usual_ending)..]
}

#[inline(always)]
fn slot(name: &[u8]) -> usize {
    match *name {
        [first, second, .., last] => usize::from(
            (first << 3 ^ second)
                .wrapping_add(last << 5 ^ last)
                .wrapping_add((name.len() as u8) << 2),
        ),
        _ => 0,
    }
}
