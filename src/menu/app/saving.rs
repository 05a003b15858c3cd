//! Saving changes: at once for a small menu, and by way of the journal for a large one.

use super::bar::{Bar, Patience};
use super::layout::{self, page};
use super::state::{Menu, explain};
use super::texts;
use crate::menu::catalog::{Change, Trust};
use crate::menu::progress::STOPPED;
use crate::menu::view::RECENT;
use pilota::base::path;
use pilota::dos::{self, Error};

impl Menu {
    /// Makes a change on the disk and in the menu, or in neither.
    #[inline(never)]
    pub(super) fn save(&mut self, change: Change) -> bool {
        if self.notice_changes() || self.catalog.is_partial {
            self.status.set(texts::CHANGED);
            return false;
        }
        self.settle(Patience::UntilEscape);
        let result = if self.catalog.can_defer(change) && self.catalog.journal.has_room() {
            self.defer(change)
        } else if self.catalog.is_behind() {
            // `make_room` has failed, most likely so.
            Err(Error::DISK_FULL)
        } else {
            self.rewrite(change)
        };
        self.is_stuck = false;
        result.map_err(|error| self.explain_unsaved(error)).is_ok()
    }

    /// Comes before an entry is picked for a change. `false` if none could be saved.
    pub(super) fn make_room(&mut self) -> bool {
        self.catalog.index.is_file() && self.catalog.journal.has_room()
            || self.catch_up(Patience::UntilEscape)
    }

    #[inline(never)]
    fn defer(&mut self, change: Change) -> dos::Result<()> {
        self.catalog.defer(change, &self.entry, &self.trail)?;
        let number = match change {
            Change::Edit(number) | Change::Delete(number) => number,
            _ => self.catalog.count() - 1,
        };
        if self.view.shelf.index == RECENT {
            self.relist(false);
            self.select(number);
        } else {
            self.view.retest(&mut self.catalog, number, page());
        }
        self.painter.entry_changed();
        Ok(())
    }

    fn rewrite(&mut self, change: Change) -> dos::Result<()> {
        layout::announce(b"Saving...");
        let (splice, mut bar) = (self.catalog.splice(change), Bar::new(Patience::UntilEscape));
        self.catalog.write_ini(&mut bar.watcher(), &mut |output| {
            output.apply(&splice, &self.entry, &self.trail);
            true
        })?;
        let (is_intact, shelves) = (self.painter.is_intact, self.shelves());
        self.reload(Trust::Rebuild);
        // No change of ours touches the settings.
        self.painter.is_intact = is_intact && shelves == self.shelves();
        self.painter.entry_changed();
        Ok(())
    }

    fn explain_unsaved(&mut self, error: Error) {
        explain(&mut self.status, "save", path::file_name(&self.catalog.ini), error);
    }

    /// Has the INI take in the journal, and says whether it has.
    #[inline(never)]
    fn merge(&mut self, patience: Patience) -> bool {
        self.notice_changes();
        let (has_strays, mut bar) = (self.catalog.journal.has_strays, Bar::new(patience));
        let result = self.catalog.merge(&mut bar.watcher());
        match result {
            Ok(()) if has_strays => _ = self.status.set(texts::STRAYS),
            Ok(()) | Err(STOPPED) => {}
            Err(error) => {
                self.is_stuck = true;
                self.explain_unsaved(error);
            }
        }
        result.is_ok()
    }

    /// Makes sure that no change is waiting, and says whether none is. The selection stays, but the
    /// entries may get other numbers.
    #[inline(never)]
    pub(super) fn catch_up(&mut self, patience: Patience) -> bool {
        !self.catalog.is_behind() || self.merge_and_relist(patience)
    }

    #[inline(never)]
    fn merge_and_relist(&mut self, patience: Patience) -> bool {
        if !self.merge(patience) {
            return false;
        }
        let status = self.status;
        if self.catalog.is_spoilt() {
            self.reload(Trust::Rebuild);
        } else {
            self.use_order(self.view.sort());
            if let Some(number) = self.view.selected() {
                self.select(number);
            }
            self.painter.list_changed();
        }
        if !status.is_empty() {
            self.status = status;
        }
        true
    }

    /// The last step before the menu ends. Changes that the INI cannot take in stay in the journal.
    pub fn finish(&mut self) {
        self.save_recent();
        if self.catalog.is_behind() {
            self.merge(Patience::UntilEscape);
        }
    }
}
