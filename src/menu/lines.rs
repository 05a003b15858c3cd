//! Reading a document line by line.

use super::document::Document;
use super::syntax::{Kind, MAX_LINE, classify};
use pilota::base::decode;
use pilota::dos::search;

const WINDOW: usize = MAX_LINE + 2;

/// Walks through a document. Lines end in CR LF, LF or CR, in any mixture.
pub struct Lines<'a> {
    document: &'a Document,
    /// Where in the document the window starts.
    origin: u32,
    filled: usize,
    /// The current line, and the start of the next, within the window.
    first: usize,
    last: usize,
    next: usize,
    /// How much of an overlong line lies before the window.
    skipped: u32,
    /// What an overlong line counts as.
    overlong: Option<Kind>,
    window: [u8; WINDOW],
}

impl<'a> Lines<'a> {
    /// Stands before the line that starts at `position`.
    #[inline(always)]
    pub fn new(document: &'a Document, position: u32) -> Self {
        Self {
            document,
            origin: position,
            filled: 0,
            first: 0,
            last: 0,
            next: 0,
            skipped: 0,
            overlong: None,
            window: [0; WINDOW],
        }
    }

    /// Goes to the next line; `false` at the end.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        self.overlong = None;
        loop {
            let rest = self.unread();
            let length = search::line_length(rest, self.document.form.ending()[0]);
            let ending = match decode::after_line_end(&rest[length..]) {
                Some(after) => rest.len() - length - after.len(),
                None => match self.slide() {
                    true => continue,
                    false if self.next == self.filled => return false,
                    false => self.filled - self.next - length,
                },
            };
            self.first = self.next;
            self.last = self.first + length;
            self.next = self.last + ending;
            return true;
        }
    }

    /// As much of the text after the current line as is at hand.
    pub fn unread(&self) -> &[u8] {
        self.window.get(self.next..self.filled).unwrap_or_default()
    }

    /// Passes over `count` bytes of [`unread`](Self::unread) lines.
    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Makes more text [`unread`](Self::unread), if it can.
    pub fn refill(&mut self) -> bool {
        self.next > 0 && self.slide()
    }

    /// Moves the window on to the unfinished line; `false` if it already reaches the end.
    #[inline(never)]
    fn slide(&mut self) -> bool {
        if self.origin + self.filled as u32 == self.document.end() {
            return false;
        }
        if self.next == 0 && self.filled == WINDOW {
            if self.overlong.is_none() {
                self.skipped = 0;
                self.last = WINDOW;
                self.first = 0;
                self.overlong = Some(match self.parse().0 {
                    Kind::Section | Kind::OpenSection => Kind::OpenSection,
                    Kind::Comment => Kind::Comment,
                    _ => Kind::TooLong,
                });
            }
            self.next = WINDOW - 1;
            self.skipped += self.next as u32;
        }
        // Reading anything twice would make DOS look for its place from the file's start.
        let kept = self.filled - self.next;
        self.window.copy_within(self.next..self.filled, 0);
        (self.origin, self.next) = (self.end(), 0);
        self.filled =
            kept + self.document.read(self.origin + kept as u32, &mut self.window[kept..]).len();
        true
    }

    /// The current line, without its ending.
    pub fn line(&self) -> &[u8] {
        self.window.get(self.first..self.last).unwrap_or_default()
    }

    /// The kind of the current line, and its raw title or value.
    #[inline(never)]
    pub fn parse(&self) -> (Kind, &[u8]) {
        match self.overlong {
            Some(kind) => (kind, &[]),
            None => classify(self.line()),
        }
    }

    /// Where the current line starts.
    pub fn start(&self) -> u32 {
        self.origin + self.first as u32 - if self.overlong.is_some() { self.skipped } else { 0 }
    }

    /// Where the next line starts.
    pub fn end(&self) -> u32 {
        self.origin + self.next as u32
    }
}
