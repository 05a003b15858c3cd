//! Writes a score sheet as PGN.

use crate::games::chess::rules::{BLACK, Move};
use crate::games::chess::sheet::*;
use pilota::base::{Text, parse};

/// The tags that every game must have, in their order.
pub const ROSTER: &str = "Event Site Date Round White Black Result";

const LONGEST_LINE: usize = 79;

struct Page<'a> {
    sink: &'a mut dyn FnMut(&[u8]),
    /// It is passed on a sector at a time.
    text: Text<512>,
    column: usize,
    /// Whether the next word follows without a blank.
    is_joined: bool,
    /// Whether a `;` has made a comment of the rest of the line.
    is_commented: bool,
    /// Whether something has come between the last move and the next.
    needs_number: bool,
}

impl Page<'_> {
    #[inline(never)]
    fn add(&mut self, text: &[u8]) {
        self.column += text.len();
        for &byte in text {
            if self.text.push(byte).len() == self.text.capacity() {
                (self.sink)(&self.text);
                self.text.clear();
            }
        }
    }

    #[inline(never)]
    fn end_line(&mut self) {
        self.add(b"\r\n");
        (self.column, self.is_joined, self.is_commented) = (0, true, false);
    }

    /// Makes room for so many bytes that should stay together.
    #[inline(never)]
    fn part(&mut self, length: usize) {
        if self.is_commented || !self.is_joined && self.column + length >= LONGEST_LINE {
            self.end_line();
        }
        if !core::mem::take(&mut self.is_joined) {
            self.add(b" ");
        }
    }

    #[inline(never)]
    fn word(&mut self, word: &[u8]) {
        self.part(word.len());
        self.add(word);
    }

    /// Keeps a comment's own lines, and breaks only those that are too long.
    fn comment(&mut self, mut text: &[u8]) {
        while let [first, rest @ ..] = text {
            let length = rest.iter().position(|&byte| byte <= b' ').unwrap_or(rest.len()) + 1;
            text = match (first, rest) {
                (b'\r', [b'\n', ..]) => rest,
                (b'\r' | b'\n', _) => {
                    self.end_line();
                    rest
                }
                // Careless readers take a line that begins with these for a tag or an escape.
                (b' ', [b'A'..=b'Z' | b'a'..=b'z' | b'&'..=b'@' | 0x80.., ..])
                    if self.column + length > LONGEST_LINE =>
                {
                    self.end_line();
                    rest
                }
                _ => {
                    self.add(&text[..length]);
                    &text[length..]
                }
            };
        }
        self.is_joined = false;
    }

    /// Writes those of a node's notes that stand in this `place`.
    #[inline(never)]
    fn notes(&mut self, tree: &Tree, mut id: Id, place: Place) {
        let (mut note, mut is_here) = (Note::new(0), false);
        while let Some(found) = tree.read_note(&mut id, &mut note) {
            if found != Place::Joined {
                is_here = found == place;
                if is_here {
                    self.part(note.len().min(LONGEST_LINE / 2));
                    self.is_commented = note[0] == b';';
                    self.needs_number = true;
                }
            }
            if is_here && self.is_commented {
                self.add(&note);
            } else if is_here {
                self.comment(&note);
            }
        }
    }

    #[inline(never)]
    fn tag(&mut self, name: &[u8], value: &[u8]) {
        self.add(Text::<120>::new().push(b'[').add(name).add(" \"").add(value).add("\"]"));
        self.end_line();
    }

    #[inline(never)]
    fn tags(&mut self, sheet: &Sheet, defaults: &[u8], ending: &[u8]) {
        let (mut tag, mut names, mut written) = (Note::new(0), ROSTER.as_bytes(), [NONE; 7]);
        for (index, written) in (0..).zip(&mut written) {
            let name = parse::take(&mut names, b' ');
            if let Some(id) = sheet.tree.find_tag(name, &mut tag) {
                // Its name gets the standard's capitals.
                tag[1..=name.len()].copy_from_slice(name);
                *written = id;
                self.add(&tag);
                self.end_line();
            } else {
                self.tag(
                    name,
                    if names.is_empty() { ending } else { parse::item(defaults, index) },
                );
            }
        }
        if sheet.has_fen || !sheet.is_from_opening() {
            let mut fen = Text::<100>::new();
            sheet.start.write(&mut fen);
            self.tag(b"SetUp", b"1");
            self.tag(b"FEN", &fen);
        }
        let mut id = ROOT;
        while let Some(place) = sheet.tree.read_note(&mut id, &mut tag) {
            if place == Place::Before && !written.contains(&id) {
                self.add(&tag);
                self.end_line();
            }
        }
        self.end_line();
    }

    /// `plies` counts from White's move in move 0.
    #[inline(never)]
    fn node(&mut self, tree: &Tree, node: Id, plies: u16) {
        self.notes(tree, node, Place::Before);
        let mut text = Text::<20>::new();
        if core::mem::take(&mut self.needs_number) || plies.is_multiple_of(2) {
            text.number(plies / 2).add(if plies.is_multiple_of(2) { ". " } else { "... " });
        }
        tree.write(node, &mut text);
        self.word(&text);
        self.notes(tree, node, Place::After);
    }

    #[inline(never)]
    fn open_variation(&mut self) {
        self.part(16);
        self.add(b"(");
        (self.is_joined, self.needs_number) = (true, true);
    }

    fn moves(&mut self, tree: &Tree, mut plies: u16) {
        // An end off the board is told by the result alone.
        let played = |node| {
            if tree.mv(node) == Move::NONE && node != NONE { tree.sibling(node) } else { node }
        };
        let first_after = |node| played(tree.next(node));
        let mut node = ROOT;
        loop {
            let next = first_after(node);
            let mut main = NONE;
            if next != NONE {
                (node, plies) = (next, plies + 1);
                self.node(tree, node, plies);
            } else {
                while node != ROOT && first_after(tree.parent(node)) == node {
                    (node, plies) = (tree.parent(node), plies - 1);
                }
                if node == ROOT {
                    return;
                }
                self.is_joined = self.column < LONGEST_LINE;
                self.word(b")");
                self.needs_number = true;
                main = first_after(tree.parent(node));
            }
            // A main move, and the end of each variation, is followed by the next alternative.
            match played(tree.sibling(node)) {
                NONE if main != NONE => node = main,
                NONE => {}
                sibling => {
                    node = sibling;
                    self.open_variation();
                    self.node(tree, node, plies);
                }
            }
        }
    }
}

/// Writes a game. `defaults` has the first six values of the [`ROSTER`], parted by `|`, for the
/// tags that the sheet lacks.
#[inline(never)]
pub fn write_game(sheet: &Sheet, defaults: &[u8], sink: &mut dyn FnMut(&[u8])) {
    let text = Text::new();
    let mut page =
        Page { sink, text, column: 0, is_joined: true, is_commented: false, needs_number: true };
    let ending = result(sheet.outcome());
    page.tags(sheet, defaults, ending);
    page.notes(&sheet.tree, ROOT, Place::After);
    page.moves(&sheet.tree, sheet.start.move_number * 2 + u16::from(sheet.start.side == BLACK) - 1);
    page.word(ending);
    page.end_line();
    page.end_line();
    if !page.text.is_empty() {
        (page.sink)(&page.text);
    }
}
