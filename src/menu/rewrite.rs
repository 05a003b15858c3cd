//! Writing a changed INI. Every byte that a change does not concern is copied as it was.

use core::ops::Range;

use super::catalog::Catalog;
use super::document::{Document, Lines};
use super::entry::{Entry, FIELDS};
use super::syntax::{Field, Kind, MAX_LINE};
use super::trail::{TYPED, Trail, origin};
use super::value::{Spelling, unquote};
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
    /// The length of the unfinished line, and of the longest so far.
    column: usize,
    longest: usize,
    /// Nothing is copied, since only the new lines are to be measured.
    is_trial: bool,
    utf8: Option<bool>,
}

impl<'a> Output<'a> {
    /// Writes to `sink`, with the line ending and the encoding of `document`.
    pub fn new(document: &'a Document, sink: &'a mut dyn FnMut(&[u8])) -> Self {
        Self {
            document,
            sink,
            encoder: document.form.encoder(),
            column: 0,
            longest: 0,
            is_trial: false,
            utf8: None,
        }
    }

    #[inline(never)]
    fn raw(&mut self, bytes: &[u8]) {
        if let Some(&last) = bytes.last() {
            self.column =
                if decode::is_line_end(last) { 0 } else { self.column.saturating_add(bytes.len()) };
            self.longest = self.longest.max(self.column);
            self.encoder.write(bytes, self.sink);
        }
    }

    #[inline(never)]
    fn end_line(&mut self) {
        if self.column > 0 {
            self.raw(self.document.form.ending());
        }
    }

    /// Copies whole lines of the old file.
    #[inline(never)]
    pub fn copy(&mut self, mut from: u32, to: u32) {
        let mut buffer = [0; 512];
        if self.is_trial {
            return;
        }
        if from < to {
            self.end_line();
        }
        while from < to {
            let count = (to - from).min(buffer.len() as u32);
            self.raw(self.document.read(from, &mut buffer[..count as usize]));
            from += count;
        }
        // A byte order mark is no line.
        self.column = usize::from(self.column > 0 && to != self.document.begin());
    }

    /// Writes a title or a value so that it reads back the same. Characters with `origins`, and any
    /// that `new` had no room for, are written as they stand in `old`.
    #[inline(never)]
    fn value(&mut self, new: &TextBuf, origins: &[u8], old: &[u8]) {
        let mut scratch = Text::<MAX_LINE>::new();
        let mut old = Spelling::new(old, &mut scratch);
        if old.is_utf8() {
            self.utf8 = Some(true);
        }
        let has_unseen = origins.iter().any(|&it| it != TYPED) && old.shown.len() > new.capacity();
        let text = parse::trim(new);
        let quote: &[u8] =
            if unquote(text).len() < text.len() && !has_unseen { b"\"" } else { b"" };
        let first = text.as_ptr().addr() - new.as_ptr().addr();
        self.raw(quote);
        for at in first..if has_unseen { new.len() } else { first + text.len() } {
            let mut stored = &[][..];
            if let Some(&wanted) = origins.get(at).filter(|&&it| it != TYPED) {
                while let Some((character, spelling)) = old.take() {
                    if (origin(old.next - 1), character) == (wanted, new[at]) {
                        stored = spelling;
                        break;
                    }
                }
            }
            self.character(new[at], stored);
        }
        while let Some((character, stored)) = old.take() {
            if has_unseen && old.next > new.capacity() {
                self.character(character, stored);
            }
        }
        self.raw(quote);
    }

    /// Writes a character as it was `stored`, if it was.
    #[inline(never)]
    fn character(&mut self, character: u8, stored: &[u8]) {
        let mut encoded = Text::<3>::new();
        if !stored.is_empty() {
            return self.raw(stored);
        } else if character >= 0x80 && *self.utf8.get_or_insert_with(|| self.document.is_utf8()) {
            decode::push_cp437_as_utf8(character, &mut encoded);
        } else {
            encoded.push(character);
        }
        self.raw(&encoded);
    }

    #[inline(never)]
    fn pair(&mut self, field: Field, entry: &Entry) {
        if !entry.text(field).is_empty() {
            self.end_line();
            self.raw(field.name());
            self.raw(b" = ");
            self.value(entry.get(field), &[], &[]);
            self.end_line();
        }
    }

    /// Writes a new section, after an empty line.
    pub fn entry(&mut self, entry: &Entry) {
        self.end_line();
        self.raw(self.document.form.ending());
        self.raw(b"[");
        self.value(entry.get(Field::Title), &[], &[]);
        self.raw(b"]");
        for &field in &FIELDS[1..] {
            self.pair(field, entry);
        }
    }

    /// Whether each line that the change would write is short enough to be read again.
    pub fn fits(catalog: &Catalog, change: Change, entry: &Entry, trail: &Trail) -> bool {
        let mut nowhere = |_: &[u8]| {};
        let mut trial = Output { is_trial: true, ..Output::new(&catalog.document, &mut nowhere) };
        trial.apply(catalog, change, entry, trail);
        trial.longest <= MAX_LINE
    }

    /// Writes the whole file with one change. `entry` has the values to add, or to edit in where
    /// `trail` says that they were touched.
    #[inline(never)]
    pub fn apply(&mut self, catalog: &Catalog, change: Change, entry: &Entry, trail: &Trail) {
        let end = self.document.end();
        let rest = match change {
            Change::Add => {
                self.copy(0, end);
                return self.entry(entry);
            }
            Change::Edit(number) => self.section(catalog.start(number), Some((entry, trail))),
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

    /// Writes all up to the last key of the section at `start`, which is edited or
    /// left out. Returns where the rest of the file begins.
    fn section(&mut self, start: u32, edit: Option<(&Entry, &Trail)>) -> u32 {
        self.copy(0, start);
        let mut lines = Lines::new(self.document, start);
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
            match (field, edit) {
                (_, None) => {}
                (Some(field), Some((entry, trail))) if trail.is_touched(field) => {
                    self.replace(lines.line(), raw, entry.get(field), trail.origins(field));
                    present[field as usize] = true;
                }
                _ => self.copy(lines.start(), done),
            }
        }
        for &field in &FIELDS[1..] {
            if let Some((entry, trail)) = edit
                && trail.is_touched(field)
                && !present[field as usize]
            {
                self.pair(field, entry);
            }
        }
        done
    }

    /// Writes `line` with `new` in place of its part `old`, or nothing if `new` is empty.
    fn replace(&mut self, line: &[u8], old: &[u8], new: &TextBuf, origins: &[u8]) {
        if !new.is_empty() {
            let old = parse::trim(old);
            let column = old.as_ptr().addr() - line.as_ptr().addr();
            self.raw(line.get(..column).unwrap_or_default());
            self.value(new, origins, old);
            self.raw(line.get(column + old.len()..).unwrap_or_default());
            self.end_line();
        }
    }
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
