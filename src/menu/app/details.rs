//! The panel that tells of the selected entry.

use super::layout::{self, ACCENT, FRAME, STRONG, TEXT, TOP, overwrite, page};
use super::painter::Painter;
use super::state::Menu;
use crate::menu::syntax::Field;
use crate::menu::view::{FAVOURITES, RECENT};
use pilota::base::Text;
use pilota::ui::{self, Style};

/// What is shown below the description; in kiosk mode only the first three.
const LABELLED: [(Field, [u8; 7]); 7] = [
    (Field::Year, *b"Year   "),
    (Field::By, *b"By     "),
    (Field::Group, *b"Group  "),
    (Field::Run, *b"Runs   "),
    (Field::Args, *b"With   "),
    (Field::Dir, *b"In     "),
    (Field::Setup, *b"Set-up "),
];

impl Menu {
    #[inline(never)]
    pub(super) fn draw_details(&mut self) {
        let has_entry = self.read_selected().is_some();
        let (is_kiosk, entry) = (self.is_kiosk(), &self.entry);
        let mut flow = Flow::new(&mut self.painter);
        if has_entry {
            flow.paragraph(ACCENT, entry.text(Field::Title));
            flow.paragraph(STRONG, entry.text(Field::About));
            let mut text = Text::<101>::new();
            for (field, label) in &LABELLED[..if is_kiosk { 3 } else { LABELLED.len() }] {
                if let value @ [_, ..] = entry.text(*field) {
                    flow.lines(FRAME, text.set(label).add(value));
                }
            }
        } else {
            flow.paragraph(
                TEXT,
                match self.view.shelf.index {
                    _ if !self.view.is_settled() => b"",
                    _ if !self.view.filter.is_empty() => b"No title holds that.",
                    FAVOURITES => b"F5 marks a favourite.",
                    RECENT => b"What you start is listed here.",
                    _ => b"Ins adds a program, and F7 scans for them.",
                },
            );
        }
        flow.finish();
    }

    /// Shows a message that the status line has no room for.
    pub(super) fn draw_in_details(&mut self, message: &[u8]) {
        let mut flow = Flow::new(&mut self.painter);
        flow.lines(ACCENT, message);
        flow.finish();
    }
}

/// Fills the panel from the top. What does not fit is left out.
struct Flow<'a> {
    painter: &'a mut Painter,
    /// The panel's first row on the screen, its height, and the next row of it.
    top: u8,
    height: u8,
    row: u8,
}

impl<'a> Flow<'a> {
    #[inline(never)]
    fn new(painter: &'a mut Painter) -> Self {
        let top = if layout::get().is_wide { TOP } else { TOP + page() as u8 + 1 };
        Self { painter, top, height: ui::rows() - 3 - top, row: 0 }
    }

    #[inline(never)]
    fn line(&mut self, style: Style, text: &[u8]) {
        if let Some(used) = self
            .painter
            .detail_widths
            .get_mut(usize::from(self.row))
            .filter(|_| self.row < self.height)
        {
            overwrite(layout::get().details, self.top + self.row, style, text, used);
            self.row += 1;
        }
    }

    #[inline(never)]
    fn lines(&mut self, style: Style, mut text: &[u8]) {
        while !text.is_empty() {
            self.line(style, ui::wrap_words(&mut text, layout::get().details.1));
        }
    }

    #[inline(never)]
    fn paragraph(&mut self, style: Style, text: &[u8]) {
        self.lines(style, text);
        if !text.is_empty() && layout::get().is_wide {
            self.line(style, &[]);
        }
    }

    #[inline(never)]
    fn finish(&mut self) {
        let filled = core::mem::replace(&mut self.painter.detail_rows, self.row);
        while self.row < filled {
            self.line(TEXT, &[]);
        }
    }
}
