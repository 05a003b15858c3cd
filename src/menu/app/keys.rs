//! What each key does.

use super::bar::Patience;
use super::last_screen::CTRL_O;
use super::layout::page;
use super::plan::Launch;
use super::screen::Hit;
use super::state::Menu;
use super::{form, texts};
use crate::menu::query::Query;
use crate::menu::syntax::Sort;
use pilota::dos::keyboard;
use pilota::ui::{self, Key};

const CTRL_A: Key = Key(1);
const CTRL_P: Key = Key(16);
const CTRL_R: Key = Key(18);
const CTRL_S: Key = Key(19);

impl Menu {
    /// Shows what changed. A search is shown once it has filled a page, and goes on until a key is
    /// pressed.
    pub fn show(&mut self) {
        if self.painter.has_last_lines {
            return;
        }
        self.draw_changes();
        while self.view.is_filling(&self.catalog, page()) && !keyboard::waiting() {
            let shown = self.view.count();
            self.view.fill(&mut self.catalog, page());
            self.draw_rows(shown..self.view.count());
        }
        if !self.view.is_settled() && self.settle(Patience::UntilKey) {
            self.draw_changes();
        }
        for _ in 0..2 {
            if self.recover() {
                self.draw_changes();
            }
        }
    }

    /// Acts on a key or a click; `false` to leave.
    pub fn press(&mut self, mut key: Key) -> bool {
        self.status.clear();
        if core::mem::take(&mut self.painter.has_last_lines) {
            self.painter.covered();
        }
        if self.catalog.document.is_unset() {
            self.notice_changes();
        }
        if self.search(key) {
            return true;
        }
        if key != Key::ENTER || self.view.selected().is_none() {
            self.settle(Patience::UntilEscape);
        }
        if key == Key::CLICK {
            key = self.click();
        }
        if self.view.cursor.navigate(key, self.view.count(), page()) {
            self.view.fill(&mut self.catalog, page());
            return true;
        }
        self.search(key) || self.command(key)
    }

    /// Acts on a click, or returns the key that it stands for.
    fn click(&mut self) -> Key {
        match self.hit(ui::pointer()) {
            Hit::Key(key) => return key,
            Hit::Entry(index) if index == self.view.cursor.index => return Key::ENTER,
            Hit::Entry(index) => self.view.cursor.index = index,
            Hit::Shelf(shelf) => self.open_shelf(shelf),
            Hit::Nothing => {}
        }
        Key::CLICK
    }

    /// Acts on a key that changes what is listed; `false` for any other.
    #[inline(never)]
    fn search(&mut self, key: Key) -> bool {
        let shelf = self.view.shelf.index;
        match key {
            Key::RIGHT | Key::TAB => self.open_shelf((shelf + 1) % self.shelves()),
            Key::LEFT | Key::BACK_TAB => {
                self.open_shelf(shelf.checked_sub(1).unwrap_or(self.shelves() - 1))
            }
            Key::BACKSPACE if self.view.filter.len() > 1 => {
                self.view.filter.pop();
                self.relist(false);
            }
            Key::BACKSPACE | Key::ESCAPE if !self.view.filter.is_empty() => self.open_shelf(shelf),
            _ => {
                let Some(character) = key.character() else { return false };
                let is_narrower = self.view.filter.push(character).len() > 1;
                self.relist(is_narrower);
            }
        }
        true
    }

    /// Acts on any other key; `false` to leave.
    fn command(&mut self, key: Key) -> bool {
        if self.carried > 0 {
            self.place(key);
            return true;
        }
        let is_guarded = (Key::F2.0..=Key::F10.0).contains(&key.0)
            || matches!(key, Key::INSERT | Key::DELETE | CTRL_A);
        if is_guarded && !self.unlock() {
            return true;
        }
        match key {
            Key::ENTER => self.launch(Launch::Program),
            Key::F2 => self.launch(Launch::WithArguments),
            Key::F3 => self.launch(Launch::Setup),
            CTRL_A => self.launch(Launch::Another),
            CTRL_P | CTRL_R if !self.load_extras() => {}
            CTRL_P => self.show_picture(),
            CTRL_R => self.show_texts(),
            CTRL_S => self.ask_for_order(),
            CTRL_O => self.show_last_screen(),
            Key::F9 => self.shell(),
            Key::F10 => return false,
            Key::ESCAPE if !self.is_kiosk() => {
                self.painter.covered();
                return !ui::confirm("Quit", "Leave the menu and return to DOS?");
            }
            Key::F1 => {
                self.painter.covered();
                ui::help("Help", texts::help(self.is_kiosk()));
            }
            _ if is_guarded => self.change(key),
            _ => self.hot_key(key),
        }
        true
    }

    fn ask_for_order(&mut self) {
        self.painter.covered();
        let choice =
            ui::choose("Sort by", "File order|Title|Year|Last played", self.view.sort() as u8);
        if let Some(&sort) = choice.and_then(|choice| Sort::ALL.get(usize::from(choice))) {
            self.draw_changes();
            self.sort_by(sort);
        }
    }

    fn hot_key(&mut self, key: Key) {
        let Some(character) = key.alt_character() else { return };
        match self.catalog.find(Query::Key(character), 0) {
            Some(number) => {
                self.reveal(number);
                self.draw_changes();
                self.launch(Launch::Program);
            }
            None => _ = self.status.add("No entry has the key Alt-").push(character),
        }
    }

    /// In kiosk mode, asks for the password.
    fn unlock(&mut self) -> bool {
        if !self.is_kiosk() {
            return true;
        }
        let password = &self.catalog.settings.password;
        if password.is_empty() {
            self.status.add("That key is locked.");
            return false;
        }
        self.painter.covered();
        let answer = form::password_matches(password);
        if answer == Some(false) {
            self.status.add("Wrong password.");
        }
        answer == Some(true)
    }
}
