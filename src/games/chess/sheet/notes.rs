//! Tags and notes as the screen shows them.

use super::cursor::Sheet;
use super::tree::{Id, NONE, Note, Place, ROOT, Tree};
use crate::games::chess::rules::BLACK;
use pilota::base::{Text, TextBuf, decode, parse};

/// The signs of the first glyphs, from `$1`. PGN allows the first six behind a move.
pub const GLYPHS: &str = "! ? !! ?? !? ?! $7 $8 $9 = $11 $12 $13 += =+ +/- -/+ +- -+";

/// Appends the text between a tag's quotes, without its escapes.
#[inline(never)]
pub fn write_value(tag: &[u8], out: &mut TextBuf) {
    let mut at = out.len();
    if let [b'"', value @ .., b'"', b']'] = parse::word(tag).1 {
        decode::to_cp437(value, out);
    }
    while let Some(&byte) = out.get(at) {
        if byte == b'\\' {
            out.remove(at);
        }
        at += 1;
    }
}

/// Whether a tag has this name.
#[inline(never)]
pub fn is_named(tag: &[u8], name: &[u8]) -> bool {
    parse::same(parse::word(tag.get(1..).unwrap_or_default()).0, name)
}

impl Tree {
    /// Reads the first tag of this name, and returns its note.
    #[inline(never)]
    pub fn find_tag(&self, name: &[u8], tag: &mut Note) -> Option<Id> {
        let mut id = ROOT;
        while self.read_note(&mut id, tag)? != Place::Before || !is_named(tag, name) {}
        Some(id)
    }

    /// Appends the value of a tag, if the game has it.
    #[inline(never)]
    pub fn write_tag(&self, name: &str, out: &mut TextBuf) {
        let mut tag = Note::new(0);
        if self.find_tag(name.as_bytes(), &mut tag).is_some() {
            write_value(&tag, out);
        }
    }

    /// Appends a node's glyphs as signs and, `with_comments`, those too.
    #[inline(never)]
    pub fn write_notes(&self, node: Id, with_comments: bool, out: &mut TextBuf) {
        let (mut id, mut note) = (node, Note::new(0));
        while let Some(place) = self.read_note(&mut id, &mut note) {
            match &mut note[..] {
                [b'$', digits @ ..] if place == Place::After => {
                    let (number, mut signs) =
                        (parse::number(digits).unwrap_or(0), GLYPHS.as_bytes());
                    for _ in 1..number.min(99) {
                        parse::take(&mut signs, b' ');
                    }
                    match parse::word(signs).0 {
                        signs if matches!(number, 1..=6) => _ = out.add(signs),
                        _ if !with_comments => {}
                        [] => _ = out.push(b' ').add(&*note),
                        signs => _ = out.push(b' ').add(signs),
                    }
                }
                _ if !with_comments || place == Place::Before && node == ROOT => {}
                comment => {
                    for byte in comment.iter_mut() {
                        if matches!(*byte, ..b' ' | b'{' | b'}') {
                            *byte = b' ';
                        }
                    }
                    let text = comment.strip_prefix(b";").unwrap_or(comment);
                    decode::to_cp437(parse::trim(text), out.push(b' '));
                }
            }
        }
    }
}

impl Sheet {
    /// Appends the players' surnames, as far as they are known.
    #[inline(never)]
    pub fn write_players(&self, out: &mut TextBuf) {
        for (tag, lead) in [("White", ""), ("Black", " - ")] {
            let mut name = Text::<11>::new();
            self.tree.write_tag(tag, &mut name);
            if !matches!(name.as_bytes(), b"" | b"?") {
                out.add(lead).add(parse::take(&mut name.as_bytes(), b','));
            }
        }
    }

    /// Appends the moves that the game has here, the main one first.
    #[inline(never)]
    pub fn write_choices(&self, separator: u8, out: &mut TextBuf) {
        let tree = &self.tree;
        let mut node = tree.next(self.node);
        while node != NONE {
            tree.write(node, out);
            tree.write_notes(node, false, out);
            node = tree.sibling(node);
            if node != NONE {
                out.push(separator);
            }
        }
    }

    /// Appends the last move with its number.
    #[inline(never)]
    pub fn write_last_move(&self, out: &mut TextBuf) {
        let position = &self.position;
        let is_whites = position.side == BLACK;
        out.number(position.move_number - u16::from(!is_whites)).add(if is_whites {
            ". "
        } else {
            "... "
        });
        self.tree.write(self.node, out);
    }

    /// Appends the last move and its notes, if it has any. At the start that is the game's comment.
    #[inline(never)]
    pub fn write_notes(&self, out: &mut TextBuf) {
        let (tree, node) = (&self.tree, self.node);
        if node != ROOT && tree.next_note(node) != NONE {
            self.write_last_move(out);
        }
        tree.write_notes(node, true, out);
    }
}
