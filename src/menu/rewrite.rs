//! Writing a changed INI. Every byte that a change does not concern is copied as it was.

use core::ops::Range;

use super::catalog::Catalog;
use super::document::{Document, Lines};
use super::entry::{Entry, FIELDS};
use super::syntax::{Field, Kind, MAX_LINE};
use super::value::{clean, unquote};
use pilota::base::decode::{self, Encoder};
use pilota::base::{Text, TextBuf, parse};

/// A change to the menu. Entries are named by their numbers.
#[derive(Clone, Copy)]
pub enum Change {
    /// Adds an entry at the end.
    Add,
    /// Gives an entry new values.
    Edit(u16),
    /// Removes an entry, but not its comments.
    Delete(u16),
    /// Moves an entry, with the comments just above it, so that it gets another number.
    Move(u16, u16),
}

/// Takes the new file, piece by piece.
pub struct Output<'a> {
    document: &'a Document,
    sink: &'a mut dyn FnMut(&[u8]),
    encoder: Encoder,
    mid_line: bool,
    utf8: Option<bool>,
}

impl<'a> Output<'a> {
    /// Writes to `sink`, with the line ending and the encoding of `document`.
    pub fn new(document: &'a Document, sink: &'a mut dyn FnMut(&[u8])) -> Self {
        Self { document, sink, encoder: document.form.encoder(), mid_line: false, utf8: None }
    }

    #[inline(never)]
    fn raw(&mut self, bytes: &[u8]) {
        if let Some(&last) = bytes.last() {
            self.mid_line = !decode::is_line_end(last);
            self.encoder.write(bytes, self.sink);
        }
    }

    #[inline(never)]
    fn end_line(&mut self) {
        if self.mid_line {
            self.raw(self.document.form.ending());
        }
    }

    /// Copies whole lines of the old file.
    #[inline(never)]
    pub fn copy(&mut self, mut from: u32, to: u32) {
        let mut buffer = [0; 512];
        if from < to {
            self.end_line();
        }
        while from < to {
            let count = (to - from).min(buffer.len() as u32);
            self.raw(self.document.read(from, &mut buffer[..count as usize]));
            from += count;
        }
        // A byte order mark is no line.
        self.mid_line &= to != self.document.begin();
    }

    /// Writes a title or a value so that it reads back the same.
    #[inline(never)]
    fn value(&mut self, value: &[u8]) {
        let value = parse::trim(value);
        let quote: &[u8] = if unquote(value).len() < value.len() { b"\"" } else { b"" };
        self.raw(quote);
        if value.iter().any(|&byte| byte >= 0x80)
            && *self.utf8.get_or_insert_with(|| self.document.is_utf8())
        {
            for &byte in value {
                let mut encoded = Text::<3>::new();
                decode::push_cp437_as_utf8(byte, &mut encoded);
                self.raw(&encoded);
            }
        } else {
            self.raw(value);
        }
        self.raw(quote);
    }

    #[inline(never)]
    fn pair(&mut self, field: Field, entry: &Entry) {
        if !entry.text(field).is_empty() {
            self.end_line();
            self.raw(field.name());
            self.raw(b" = ");
            self.value(entry.text(field));
            self.end_line();
        }
    }

    /// Writes a new section, after an empty line.
    pub fn entry(&mut self, entry: &Entry) {
        self.end_line();
        self.raw(self.document.form.ending());
        self.raw(b"[");
        self.value(entry.text(Field::Title));
        self.raw(b"]");
        for &field in &FIELDS[1..] {
            self.pair(field, entry);
        }
    }

    /// Writes the whole file with one change. `entry` has the values to add or to edit in.
    pub fn apply(&mut self, catalog: &Catalog, change: Change, entry: &Entry) {
        let end = self.document.end();
        let rest = match change {
            Change::Add => {
                self.copy(0, end);
                return self.entry(entry);
            }
            Change::Edit(number) => self.section(catalog.start(number), Some(entry)),
            Change::Delete(number) => self.section(catalog.start(number), None),
            Change::Move(from, to) if from == to => 0,
            Change::Move(from, to) => {
                // Two runs of entries change places; the gap between them stays where it is.
                let second = if from < to { from + 1 } else { from };
                let (start, gap) = (block(catalog, from.min(to)).start, block(catalog, second - 1));
                let (middle, end) =
                    (block(catalog, second).start, block(catalog, from.max(to)).end);
                self.copy(0, start);
                self.copy(middle, end);
                self.copy(gap.end, middle);
                self.end_line();
                self.copy(start, gap.end);
                end
            }
        };
        self.copy(rest, end);
    }

    /// Writes all up to the last key of the section at `start`, which is changed to `entry` or
    /// left out. Returns where the rest of the file begins.
    fn section(&mut self, start: u32, entry: Option<&Entry>) -> u32 {
        self.copy(0, start);
        let (mut lines, mut scratch) = (Lines::new(self.document, start), Text::<MAX_LINE>::new());
        let (mut done, mut present) = (start, [false; FIELDS.len()]);
        while lines.advance() {
            let (kind, raw) = lines.parse();
            let field = match kind {
                Kind::Blank | Kind::Comment => continue,
                Kind::Section | Kind::OpenSection if done > start => break,
                Kind::Section | Kind::OpenSection => Some(Field::Title),
                Kind::Pair(field) => Some(field).filter(|field| field.belongs_to_entries()),
                _ => None,
            };
            self.copy(done, lines.start());
            done = lines.end();
            let Some(entry) = entry else { continue };
            match field.map(|field| (field, entry.get(field))) {
                Some((field, new)) if differs(new, clean(raw, &mut scratch)) => {
                    self.replace(lines.line(), raw, new);
                    present[field as usize] = true;
                }
                _ => {
                    self.copy(lines.start(), done);
                    field.inspect(|&field| present[field as usize] = true);
                }
            }
        }
        for &field in &FIELDS[1..] {
            if let Some(entry) = entry
                && !present[field as usize]
            {
                self.pair(field, entry);
            }
        }
        done
    }

    /// Writes `line` with `new` in place of its part `old`, or nothing if `new` is empty.
    fn replace(&mut self, line: &[u8], old: &[u8], new: &[u8]) {
        if !new.is_empty() {
            let old = parse::trim(old);
            let column = old.as_ptr().addr() - line.as_ptr().addr();
            self.raw(line.get(..column).unwrap_or_default());
            self.value(new);
            self.raw(line.get(column + old.len()..).unwrap_or_default());
            self.end_line();
        }
    }
}

/// A value that was too long to read in full, and has not been typed anew, counts as unchanged.
fn differs(new: &TextBuf, old: &[u8]) -> bool {
    new.as_bytes() != old && !(new.overflowed() && old.starts_with(new))
}

/// Whether `title` would read back the same: `] ;` in it would start a comment.
pub fn is_writable_title(title: &[u8]) -> bool {
    let mut parts = title.split(|&byte| byte == b']').skip(1);
    !parts.any(|part| matches!(parse::trim(part), [b';' | b'#', ..]))
}

/// The lines of entry `number`: from the comments just above its title to the last line that is
/// neither empty nor such a comment of the next section. The file's opening comment is nobody's.
#[inline(never)]
fn block(catalog: &Catalog, number: u16) -> Range<u32> {
    let (document, title) = (&catalog.document, catalog.start(number));
    let from = number.checked_sub(1).map_or(document.begin(), |before| catalog.start(before));
    let mut lines = Lines::new(document, from);
    let (mut block, mut comments) = (title..title, None);
    let mut last_text = title;
    while lines.advance() {
        let (kind, start) = (lines.parse().0, lines.start());
        if start == title {
            block.start = comments.filter(|&first| first > from).unwrap_or(title);
        } else if start > title && kind.is_section() {
            return block;
        }
        if kind != Kind::Blank {
            last_text = lines.end();
        }
        if kind == Kind::Comment {
            comments.get_or_insert(start);
        } else {
            (comments, block.end) = (None, last_text);
        }
    }
    block.start..last_text
}
