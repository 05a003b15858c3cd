//! What each key does.

use super::last_screen::CTRL_O;
use super::launch::Launch;
use super::painter::page;
use super::screen::Hit;
use super::state::Menu;
use super::{form, texts};
use crate::menu::record::Fact;
use pilota::ui::{self, Key};

impl Menu {
    /// Shows what changed. A long menu is shown after its first page has been indexed, and the
    /// rest follows until a key is pressed.
    pub fn show(&mut self) {
        if self.painter.has_last_lines {
            return;
        }
        self.draw_changes();
        if !self.catalog.is_indexed() {
            self.catch_up(true);
            self.draw_changes();
        }
    }

    /// Acts on a key or a click; `false` to leave.
    pub fn press(&mut self, mut key: Key) -> bool {
        self.status.clear();
        if core::mem::take(&mut self.painter.has_last_lines) {
            self.painter.covered();
        }
        if !self.catalog.is_indexed() && !matches!(key, Key::UP | Key::DOWN | Key::ENTER) {
            self.catch_up(false);
        }
        if key == Key::CLICK {
            key = self.click();
        }
        self.browse(key) || self.command(key)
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

    /// Acts on a key that only changes what is listed or selected; `false` for any other.
    fn browse(&mut self, key: Key) -> bool {
        let (shelf, shelves) = (self.view.shelf.index, self.shelves());
        if self.view.cursor.navigate(key, self.view.count(), page()) {
            return true;
        }
        match key {
            Key::RIGHT | Key::TAB => self.open_shelf((shelf + 1) % shelves),
            Key::LEFT | Key::BACK_TAB => self.open_shelf((shelf + shelves - 1) % shelves),
            Key::BACKSPACE if self.view.filter.len() > 1 => {
                self.view.erase_character(&self.catalog);
                self.painter.list_changed();
            }
            Key::BACKSPACE | Key::ESCAPE if !self.view.filter.is_empty() => self.open_shelf(shelf),
            _ => {
                let Some(character) = key.character() else { return false };
                self.view.type_character(&mut self.catalog, character);
                self.painter.list_changed();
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
        let is_guarded =
            (Key::F2.0..=Key::F10.0).contains(&key.0) || matches!(key, Key::INSERT | Key::DELETE);
        if is_guarded && !self.unlock() {
            return true;
        }
        match key {
            Key::ENTER => self.launch(Launch::Program),
            Key::F2 => self.launch(Launch::WithArguments),
            Key::F3 => self.launch(Launch::Setup),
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

    fn hot_key(&mut self, key: Key) {
        let Some(character) = key.alt_character() else { return };
        match (0..self.catalog.count()).find(|&n| self.catalog.fact(n, Fact::Key) == character) {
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
