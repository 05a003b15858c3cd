//! What the menu knows, and the steps that many keys share.

use super::painter::{Painter, page};
use crate::menu::catalog::Catalog;
use crate::menu::entry::Entry;
use crate::menu::recent::Recent;
use crate::menu::trail::Trail;
use crate::menu::view::{ALL, FIRST_GROUP, View};
use pilota::base::{Text, TextBuf};
use pilota::dos::screen::ScreenCopy;
use pilota::dos::{Error, Path};

/// All that the menu knows.
pub struct Menu {
    pub(super) catalog: Catalog,
    pub(super) view: View,
    pub(super) recent: Recent,
    pub(super) recent_unsaved: bool,
    /// A file of that list's name is somebody else's, and is left alone.
    pub(super) recent_is_foreign: bool,
    /// The selected entry, or the one being added.
    pub(super) entry: Entry,
    /// What has been done to it.
    pub(super) trail: Trail,
    /// The screen as the last program left it, if that was text.
    pub(super) last_screen: Option<ScreenCopy>,
    /// The INI, and its folder.
    pub(super) ini: Path,
    pub(super) home: Path,
    /// The INI's time and size when it was read; zero if there was none.
    pub(super) stamp: [u8; 8],
    /// How many bad lines have been found.
    pub(super) problems: u16,
    /// What went wrong or was done last. The next key clears it.
    pub(super) status: Text<160>,
    /// `/KIOSK` was given.
    pub(super) kiosk: bool,
    /// One more than the number of the entry that is being moved; else 0.
    pub(super) carried: u16,
    pub(super) painter: Painter,
}

impl Menu {
    /// Nothing read yet.
    pub const NEW: Self = Self {
        catalog: Catalog::EMPTY,
        view: View::EMPTY,
        recent: Recent::EMPTY,
        recent_unsaved: false,
        recent_is_foreign: false,
        entry: Entry::EMPTY,
        trail: Trail::EMPTY,
        last_screen: None,
        ini: Path::new(),
        home: Path::new(),
        stamp: [0; 8],
        problems: 0,
        status: Text::new(),
        kiosk: false,
        carried: 0,
        painter: Painter::NEW,
    };

    #[inline(never)]
    pub(super) fn shelves(&self) -> u16 {
        FIRST_GROUP + self.catalog.groups.len() as u16
    }

    #[inline(never)]
    pub(super) fn open_shelf(&mut self, shelf: u16) {
        self.view.shelf.select(shelf, self.shelves(), page());
        self.view.filter.clear();
        self.relist();
    }

    #[inline(never)]
    pub(super) fn relist(&mut self) {
        self.view.refresh(&mut self.catalog, &self.recent);
        self.painter.list_changed();
    }

    /// Selects entry `number`, on the shelf of all entries if it is not listed now.
    #[inline(never)]
    pub(super) fn reveal(&mut self, number: u16) {
        if !self.view.select(number, page()) {
            self.open_shelf(ALL);
            self.view.select(number, page());
        }
    }

    /// Reads the selected entry into `self.entry`, which is left empty if there is none.
    #[inline(never)]
    pub(super) fn read_selected(&mut self) -> Option<u16> {
        let selected = self.view.selected();
        match selected {
            Some(number) => self.catalog.read(number, &mut self.entry),
            None => self.entry.clear(),
        }
        selected
    }

    pub(super) fn is_on_floppy(&self) -> bool {
        self.home.first() < Some(&b'C')
    }

    #[inline(never)]
    pub(super) fn is_kiosk(&self) -> bool {
        self.kiosk || self.catalog.settings.is_kiosk()
    }
}

/// Sets `status` to "Cannot VERB NAME: CAUSE (DOS error N)".
#[inline(never)]
pub fn explain(status: &mut TextBuf, verb: &str, name: &[u8], error: Error) {
    status.set("Cannot ").add(verb).push(b' ').add(name).add(": ").add(error.sentence());
    status.add(" (DOS error ").number(error.number().into()).push(b')');
}
