//! Writing a changed INI. Every byte that a change does not concern is copied as it was.

use core::ops::Range;

use super::document::Document;
use super::entry::{Entry, FIELDS};
use super::lines::Lines;
use super::syntax::{Field, Kind, MAX_LINE};
use super::trail::{TYPED, Trail, origin};
use super::value::{Spelling, unquote};
use pilota::base::decode::{self, Encoder, Form};
use pilota::base::{Text, TextBuf, parse};

/// A change to the menu, by the places in the text that it concerns.
#[derive(Clone)]
pub enum Splice {
    /// Adds an entry at the end.
    Add,
    /// Gives new values to the entry whose title's line starts here.
    Edit(u32),
    /// Removes that entry, but not its comments.
    Delete(u32),
    /// Two runs of entries change places; what lies between them stays where it is.
    Swap(Range<u32>, Range<u32>),
}

/// Takes the new file, piece by piece.
pub struct Output<'a> {
    document: &'a Document,
    /// Says whether it wants more.
    sink: &'a mut dyn FnMut(&[u8]) -> bool,
    is_refused: bool,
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
    pub fn new(document: &'a Document, sink: &'a mut dyn FnMut(&[u8]) -> bool) -> Self {
        Self {
            document,
            sink,
            is_refused: false,
            encoder: document.form.encoder(),
            column: 0,
            longest: 0,
            is_trial: false,
            utf8: None,
        }
    }

    /// Writes stored text from now on, whatever the document's encoding.
    pub fn keep_stored(&mut self) {
        self.encoder = Form::DOS.encoder();
    }

    /// Writes stored text as it is.
    #[inline(never)]
    pub fn raw(&mut self, bytes: &[u8]) {
        if let Some(&last) = bytes.last() {
            self.column =
                if decode::is_line_end(last) { 0 } else { self.column.saturating_add(bytes.len()) };
            self.longest = self.longest.max(self.column);
            self.encoder.write(bytes, &mut |bytes| self.is_refused |= !(self.sink)(bytes));
        }
    }

    /// Ends the line, if one has begun.
    #[inline(never)]
    pub fn end_line(&mut self) {
        if self.column > 0 {
            self.raw(self.document.form.ending());
        }
    }

    /// Copies whole lines of the old file.
    #[inline(never)]
    pub fn copy(&mut self, from: u32, to: u32) {
        self.copy_from(self.document, from, to);
    }

    /// Copies whole lines of any text.
    #[inline(never)]
    pub fn copy_from(&mut self, text: &Document, mut from: u32, to: u32) {
        let mut buffer = [0; 1024];
        if self.is_trial {
            return;
        }
        if from < to {
            self.end_line();
        }
        while from < to && !self.is_refused {
            let count = (to - from).min(buffer.len() as u32);
            self.raw(text.read(from, &mut buffer[..count as usize]));
            from += count;
        }
        // A byte order mark is no line.
        self.column = usize::from(self.column > 0 && to != text.begin());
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
        self.empty_line();
        self.new_section(entry);
    }

    /// Writes an empty line.
    pub fn empty_line(&mut self) {
        self.end_line();
        self.raw(self.document.form.ending());
    }

    /// Writes a new section.
    pub fn new_section(&mut self, entry: &Entry) {
        self.raw(b"[");
        self.value(entry.get(Field::Title), &[], &[]);
        self.raw(b"]");
        for &field in &FIELDS[1..] {
            self.pair(field, entry);
        }
    }

    /// Whether each line would be short enough to be read again, if the section at `start` of
    /// `text` were edited or, without one, if `entry` were added.
    pub fn fits(
        document: &Document,
        section: Option<(&Document, u32)>,
        entry: &Entry,
        trail: &Trail,
    ) -> bool {
        let mut nowhere = |_: &[u8]| true;
        let mut trial = Output { is_trial: true, ..Output::new(document, &mut nowhere) };
        match section {
            Some((text, start)) => _ = trial.section(text, start, Some((entry, trail))),
            None => trial.new_section(entry),
        }
        trial.longest <= MAX_LINE
    }

    /// Writes the whole file with one change. `entry` has the values to add, or to edit in where
    /// `trail` says that they were touched.
    #[inline(never)]
    pub fn apply(&mut self, splice: &Splice, entry: &Entry, trail: &Trail) {
        let end = self.document.end();
        let rest = match splice {
            Splice::Add => {
                self.copy(0, end);
                return self.entry(entry);
            }
            &Splice::Edit(start) | &Splice::Delete(start) => {
                self.copy(0, start);
                let edit = matches!(splice, Splice::Edit(_)).then_some((entry, trail));
                self.section(self.document, start, edit)
            }
            Splice::Swap(first, second) => {
                self.copy(0, first.start);
                self.copy(second.start, second.end);
                self.copy(first.end, second.start);
                self.end_line();
                self.copy(first.start, first.end);
                second.end
            }
        };
        self.copy(rest, end);
    }

    /// Writes the section at `start` of `text` up to its last key, edited or with all but its
    /// comments left out. Returns where the rest of the text begins.
    #[inline(never)]
    pub fn section(&mut self, text: &Document, start: u32, edit: Option<(&Entry, &Trail)>) -> u32 {
        let mut lines = Lines::new(text, start);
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
            self.copy_from(text, done, lines.start());
            done = lines.end();
            match (field, edit) {
                (_, None) => {}
                (Some(field), Some((entry, trail))) if trail.is_touched(field) => {
                    self.replace(lines.line(), raw, entry.get(field), trail.origins(field));
                    present[field as usize] = true;
                }
                _ => self.copy_from(text, lines.start(), done),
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
