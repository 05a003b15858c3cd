//! The menu on DOS: its command line, and what each key does.

mod editing;
mod files;
mod form;
mod idle;
mod launch;
mod scan;
mod screen;
mod start;
mod texts;

use super::catalog::{Catalog, Fact};
use super::entry::Entry;
use super::recent::Recent;
use super::view::{ALL, FIRST_GROUP, View};
use launch::Launch;
use pilota::base::{Text, TextBuf};
use pilota::dos::{Error, FarBlock, Path};
use pilota::ui::{self, Key};
use screen::{Hit, Painter};
pub use start::run;

/// All that the menu knows.
struct Menu {
    catalog: Catalog<FarBlock>,
    view: View,
    recent: Recent,
    recent_unsaved: bool,
    /// A file of that list's name is somebody else's, and is left alone.
    recent_is_foreign: bool,
    /// The selected entry, or the one being added.
    entry: Entry,
    /// The INI, and its folder.
    ini: Path,
    home: Path,
    /// The INI's time and size when it was read; zero if there was none.
    stamp: [u8; 8],
    /// How many bad lines have been found.
    problems: u16,
    /// What went wrong or was done last. The next key clears it.
    status: Text<160>,
    /// `/KIOSK` was given.
    kiosk: bool,
    /// One more than the number of the entry that is being moved; else 0.
    carried: u16,
    painter: Painter,
}

impl Menu {
    const NEW: Self = Self {
        catalog: Catalog::EMPTY,
        view: View::EMPTY,
        recent: Recent::EMPTY,
        recent_unsaved: false,
        recent_is_foreign: false,
        entry: Entry::EMPTY,
        ini: Path::new(),
        home: Path::new(),
        stamp: [0; 8],
        problems: 0,
        status: Text::new(),
        kiosk: false,
        carried: 0,
        painter: Painter::NEW,
    };

    /// Runs until the user leaves. A long menu is shown after its first page has been indexed,
    /// and the rest follows between keys.
    fn interact(&mut self) {
        self.index(screen::page(), false);
        if self.catalog.settings.mono {
            ui::use_mono();
        }
        self.relist();
        loop {
            self.draw_changes();
            if !self.catalog.is_indexed() {
                self.catch_up(true);
                self.draw_changes();
            }
            let mut key = self.wait();
            self.status.clear();
            if !self.catalog.is_indexed() && !matches!(key, Key::UP | Key::DOWN | Key::ENTER) {
                self.catch_up(false);
            }
            if key == Key::CLICK {
                key = self.click();
            }
            if !self.browse(key) && !self.command(key) {
                return;
            }
        }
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
        if self.view.cursor.navigate(key, self.view.count(), screen::page()) {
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

    #[inline(never)]
    fn shelves(&self) -> u16 {
        FIRST_GROUP + self.catalog.groups.len() as u16
    }

    #[inline(never)]
    fn open_shelf(&mut self, shelf: u16) {
        self.view.shelf.select(shelf, self.shelves(), screen::page());
        self.view.filter.clear();
        self.relist();
    }

    #[inline(never)]
    fn relist(&mut self) {
        self.view.refresh(&mut self.catalog, &self.recent);
        self.painter.list_changed();
    }

    /// Selects entry `number`, on the shelf of all entries if it is not listed now.
    #[inline(never)]
    fn reveal(&mut self, number: u16) {
        if !self.view.select(number, screen::page()) {
            self.open_shelf(ALL);
            self.view.select(number, screen::page());
        }
    }

    /// Reads the selected entry into `self.entry`, which is left empty if there is none.
    #[inline(never)]
    fn read_selected(&mut self) -> Option<u16> {
        let selected = self.view.selected();
        match selected {
            Some(number) => self.catalog.read(number, &mut self.entry),
            None => self.entry.clear(),
        }
        selected
    }

    #[inline(never)]
    fn is_kiosk(&self) -> bool {
        self.kiosk || self.catalog.settings.is_kiosk()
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

/// Sets `status` to "Cannot VERB NAME: CAUSE (DOS error N)".
#[inline(never)]
fn explain(status: &mut TextBuf, verb: &str, name: &[u8], error: Error) {
    status.set("Cannot ").add(verb).push(b' ').add(name).add(": ").add(error.sentence());
    status.add(" (DOS error ").number(error.number().into()).push(b')');
}
