//! The keys that change the INI.

use super::bar::Patience;
use super::state::Menu;
use super::{form, texts};
use crate::menu::catalog::{Change, Trust};
use crate::menu::identity::{Fate, Identity};
use crate::menu::problem::Problem;
use crate::menu::record::MAX_ENTRIES;
use crate::menu::syntax::{Field, Sort};
use crate::menu::view::FIRST_GROUP;
use pilota::base::Text;
use pilota::dos::Path;
use pilota::ui::{self, Key};

impl Menu {
    /// Acts on F4 to F8, Ins and Del.
    pub(super) fn change(&mut self, key: Key) {
        if self.catalog.is_partial {
            return self.reload(Trust::Use);
        } else if self.notice_changes() {
            self.status.set(texts::CHANGED);
            return;
        } else if !self.make_room() {
            return;
        } else if !matches!(key, Key::F5 | Key::F6) {
            self.painter.covered();
        }
        let selected = self.read_selected();
        self.trail.start(&self.entry);
        match (key, selected) {
            (Key::INSERT, _) => self.add(),
            (Key::F7, _) => self.ask_and_scan(),
            (_, None) => {}
            (Key::F4, Some(number)) => self.fill_in(b"Edit entry", Change::Edit(number)),
            (Key::F5, Some(number)) => {
                let is_favourite = self.entry.flag(Field::Favourite) == Some(true);
                self.entry.get_mut(Field::Favourite).set(if is_favourite { "" } else { "yes" });
                self.trail.replace(Field::Favourite);
                self.save(Change::Edit(number));
            }
            (Key::F6, _) if self.view.sort() != Sort::File => _ = self.status.set(texts::SORTED),
            (Key::F6, Some(_)) => {
                // That may give the entries other numbers.
                if self.catch_up(Patience::UntilEscape) {
                    self.carried = self.view.selected().map_or(0, |number| number + 1);
                    self.painter.list_changed();
                }
            }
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
                self.painter.list_changed();
                let present = self.catalog.present_below(to);
                if self.save(Change::Move(from, to)) {
                    self.reveal(present);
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
        if self.catalog.count() >= MAX_ENTRIES {
            self.status.set(texts::FULL);
            return;
        }
        self.entry.clear();
        let group = self.view.shelf.index.saturating_sub(FIRST_GROUP - 1) as u8;
        self.entry.get_mut(Field::Group).set(self.catalog.index.groups.name(group));
        self.trail.start(&self.entry);
        self.fill_in(b"New entry", Change::Add);
    }

    /// Shows the form until it is saved or given up, so that a failure loses nothing typed.
    #[inline(never)]
    fn fill_in(&mut self, title: &[u8], mut change: Change) {
        while form::edit(title, &mut self.entry, &mut self.trail) {
            let obstacle = self.follow(&mut change);
            if !obstacle.is_empty() {
                self.status.set(obstacle);
            } else if !self.catalog.fits(change, &self.entry, &self.trail) {
                self.status
                    .set("A line of the INI would be ")
                    .add(Problem::TooLong.text())
                    .push(b'.');
            } else if self.save(change) {
                let last = self.catalog.count().saturating_sub(1);
                return self.reveal(if let Change::Edit(number) = change { number } else { last });
            }
            ui::message("Not saved", &self.status);
            self.status.clear();
        }
    }

    /// If another program has changed the INI, reads it and fits `change` to it. Returns what the
    /// user must know before it is saved.
    #[inline(never)]
    fn follow(&mut self, change: &mut Change) -> &'static str {
        let Change::Edit(number) = *change else {
            self.notice_changes();
            return "";
        };
        let identity = Identity::of(&mut self.catalog, number, &self.trail);
        if !self.notice_changes() {
            return "";
        }
        let obstacle;
        (*change, obstacle) = match identity.find(&mut self.catalog, &self.trail) {
            Fate::At(number) => (Change::Edit(number), ""),
            Fate::Clashes(number) => (Change::Edit(number), texts::CLASH),
            Fate::Gone => (Change::Add, texts::GONE),
        };
        obstacle
    }

    fn ask_and_scan(&mut self) {
        let mut tree = Path::new();
        let question = "Look for programs in this directory, and in all below it:";
        tree.set(&self.home);
        if ui::prompt("Scan", question, &mut tree) {
            self.notice_changes();
            self.scan(&tree, true);
            let (outcome, count) = (self.status, self.catalog.present_below(self.catalog.count()));
            self.notice_changes();
            self.status = outcome;
            if count < self.catalog.count() {
                self.reveal(count);
            }
        }
    }
}
