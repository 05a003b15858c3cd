//! What the menu knows, and the steps that many keys share.

use super::painter::Painter;
use crate::disks::{self, Disk};
use crate::menu::catalog::Catalog;
use crate::menu::entry::Entry;
use crate::menu::extras;
use crate::menu::progress::STOPPED;
use crate::menu::recent::Recent;
use crate::menu::trail::Trail;
use crate::menu::view::{FIRST_GROUP, View};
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
    /// The INI's folder.
    pub(super) home: Path,
    /// The index has proved damaged once.
    pub(super) was_rebuilt: bool,
    /// Writing the INI has failed, and is not tried again until there is another change.
    pub(super) is_stuck: bool,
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
    #[allow(clippy::new_without_default, reason = "a static needs a constant")]
    pub const fn new() -> Self {
        Self {
            catalog: Catalog::empty(),
            view: View::EMPTY,
            recent: Recent::EMPTY,
            recent_unsaved: false,
            recent_is_foreign: false,
            entry: Entry::EMPTY,
            trail: Trail::EMPTY,
            last_screen: None,
            home: Path::new(),
            was_rebuilt: false,
            is_stuck: false,
            status: Text::new(),
            kiosk: false,
            carried: 0,
            painter: Painter::NEW,
        }
    }

    #[inline(never)]
    pub(super) fn shelves(&self) -> u16 {
        FIRST_GROUP + u16::from(self.catalog.index.groups.count())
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

    /// Loads PILOTA.OVL, or says why not.
    #[inline(never)]
    pub(super) fn load_extras(&mut self) -> bool {
        if extras::load().is_err() && disks::ask_for(extras::NAME, Disk::Second) {
            if extras::load().is_ok() {
                disks::ask_for(b"PILOTA.COM", Disk::First);
            }
            self.painter.covered();
        }
        extras::load()
            .map_err(|error| explain(&mut self.status, "load", extras::NAME, error))
            .is_ok()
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
    if error == STOPPED {
        status.set("Stopped.");
        return;
    }
    status.set("Cannot ").add(verb).push(b' ').add(name).add(": ").add(error.sentence());
    status.add(" (DOS error ").number(error.number().into()).push(b')');
}
