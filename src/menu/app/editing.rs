//! The keys that change the INI.

use super::form;
use super::state::Menu;
use crate::menu::record::MAX_ENTRIES;
use crate::menu::rewrite::Change;
use crate::menu::syntax::Field;
use crate::menu::view::FIRST_GROUP;
use pilota::base::Text;
use pilota::dos::Path;
use pilota::ui::{self, Key};

impl Menu {
    /// Acts on F4 to F8, Ins and Del.
    pub(super) fn change(&mut self, key: Key) {
        if self.notice_changes() {
            self.status.set("The INI had changed. Press the key again.");
            return;
        }
        self.painter.covered();
        match (key, self.read_selected()) {
            (Key::INSERT, _) => self.add(),
            (Key::F7, _) => self.ask_and_scan(),
            (_, None) => {}
            (Key::F4, Some(number)) => self.fill_in(b"Edit entry", Change::Edit(number), number),
            (Key::F5, Some(number)) => {
                let is_favourite = self.entry.flag(Field::Favourite) == Some(true);
                self.entry.get_mut(Field::Favourite).set(if is_favourite { "" } else { "yes" });
                self.save(Change::Edit(number));
            }
            (Key::F6, Some(number)) => self.carried = number + 1,
            (_, Some(number)) => {
                let mut question = Text::<200>::new();
                question.add("Take \"").add(self.entry.text(Field::Title));
                if ui::confirm("Delete", question.add("\" off the menu? Its files stay.")) {
                    self.save(Change::Delete(number));
                }
            }
        }
    }

    /// Ends a move: Enter or F6 puts the entry where the cursor is, and Esc gives up.
    pub(super) fn place(&mut self, key: Key) {
        let from = self.carried - 1;
        match (key, self.view.selected()) {
            (Key::ENTER | Key::F6, Some(to)) => {
                self.carried = 0;
                if self.save(Change::Move(from, to)) {
                    self.reveal(to);
                }
            }
            (Key::ESCAPE, _) => {
                self.carried = 0;
                self.painter.list_changed();
            }
            _ => {}
        }
    }

    fn add(&mut self) {
        let count = self.catalog.count();
        if count == MAX_ENTRIES {
            self.status.set(super::texts::FULL);
            return;
        }
        self.entry.clear();
        let shelf = usize::from(self.view.shelf.index.wrapping_sub(FIRST_GROUP));
        if let Some(group) = self.catalog.groups.get(shelf) {
            self.entry.get_mut(Field::Group).set(group);
        }
        self.fill_in(b"New entry", Change::Add, count);
    }

    /// Shows the form until it is saved or given up, so that a failure loses nothing typed.
    #[inline(never)]
    fn fill_in(&mut self, title: &[u8], change: Change, number: u16) {
        while form::edit(title, &mut self.entry) {
            if self.save(change) {
                return self.reveal(number);
            }
            ui::message("Not saved", &self.status);
        }
    }

    fn ask_and_scan(&mut self) {
        let mut tree = Path::new();
        let question = "Look for programs in this directory, and in all below it:";
        tree.set(&self.home);
        let count = self.catalog.count();
        if ui::prompt("Scan", question, &mut tree) {
            self.scan(&tree, true);
            let outcome = self.status;
            self.reload();
            self.status = outcome;
            if count < self.catalog.count() {
                self.reveal(count);
            }
        }
    }
}
