//! A move's notes, the game's tags, and what the book knows.

use crate::games::chess::book::{self, Book, NO_CHOICES};
use crate::games::chess::game::Chess;
use crate::games::chess::rules::Move;
use crate::games::chess::rules::notation::play_and_write;
use crate::games::chess::sheet::{Note, Place, ROOT, result, write_value};
use crate::games::shell::Shell;
use crate::games::write_fault;
use crate::games::{OnOff, Reply};
use pilota::base::{Text, TextBuf, parse};
use pilota::dos;

/// No line of the book is longer.
const BOOK_PLIES: u16 = 40;

impl Chess {
    #[inline(never)]
    pub(super) fn show_notes(&self, shell: &mut Shell, wants_tags: bool) -> Reply {
        let mut page = Text::<4000>::new();
        if wants_tags {
            let (mut id, mut tag) = (ROOT, Note::new(0));
            while let Some(place) = self.sheet.tree.read_note(&mut id, &mut tag) {
                if place == Place::Before {
                    write_value(&tag, page.add(parse::word(&tag[1..]).0).add(": "));
                    page.push(b'\n');
                }
            }
            page.add("Result: ").add(result(self.sheet.outcome()));
        } else {
            self.sheet.write_notes(&mut page);
        }
        if page.overflowed() {
            page.truncate(3960).add("... (the file has the rest)");
        }
        if page.is_empty() {
            return Err("there are no notes here");
        }
        shell.page(parse::trim(&page));
        Ok(())
    }

    /// `book on` and `book off`; or else the opening's name, and the book's moves here.
    #[inline(never)]
    pub(super) fn show_book(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        if !value.is_empty() {
            self.mind.shuns_book = OnOff::find(value).ok_or("give on or off")? == OnOff::Off;
            return Ok(());
        }
        let mut page = Text::<2000>::new();
        self.write_book(&mut page).map_err(|error| {
            write_fault(book::FILE, error, &mut shell.line);
            ""
        })?;
        shell.page(&page);
        Ok(())
    }

    fn write_book(&self, page: &mut TextBuf) -> dos::Result<()> {
        let (mut book, mut choices) = (Book::open()?, NO_CHOICES);
        let (tree, mut node, mut position) =
            (&self.sheet.tree, self.sheet.node, self.sheet.position.clone());
        page.add("Opening: ");
        let unnamed = page.len();
        for plies in (1..=self.sheet.plies).rev() {
            let mv = tree.mv(node);
            if mv != Move::NONE {
                position.take_back(mv, tree.undo(node));
            }
            node = tree.parent(node);
            if plies <= BOOK_PLIES && page.len() == unnamed {
                book.look_up(&mut position, &mut choices)?;
                if let Some(choice) = choices.iter().find(|choice| choice.mv == mv) {
                    book.write_name(choice, page);
                }
            }
        }
        if page.len() == unnamed {
            page.add("none known");
        }
        book.look_up(&mut self.sheet.position.clone(), &mut choices)?;
        for choice in choices.iter() {
            let column = page.push(b'\n').len() + 8;
            play_and_write(&mut self.sheet.position.clone(), choice.mv, page);
            page.pad_to(column).add(parse::item(b"never|rarely|at times|often", choice.liking));
            book.write_name(choice, page.pad_to(column + 10));
        }
        Ok(())
    }
}
