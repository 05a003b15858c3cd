//! Changing what is listed, and in which order.

use super::bar::{Bar, Patience};
use super::layout::page;
use super::state::{Menu, explain};
use crate::menu::progress::STOPPED;
use crate::menu::syntax::Sort;
use crate::menu::view::ALL;
use pilota::dos::Error;

impl Menu {
    #[inline(never)]
    pub(super) fn open_shelf(&mut self, shelf: u16) {
        self.view.shelf.select(shelf, self.shelves(), page());
        self.view.filter.clear();
        self.relist(false);
    }

    /// Lists the first page. `is_narrower` says that a filter has only got one character more.
    #[inline(never)]
    pub(super) fn relist(&mut self, is_narrower: bool) {
        self.view.search(&mut self.catalog, &mut self.recent, is_narrower);
        // Records in memory are soon gone through, and then the count is shown with the list.
        if !self.catalog.index.is_file() {
            self.settle(Patience::UntilEscape);
        }
        self.view.fill(&mut self.catalog, page());
        self.painter.list_changed();
    }

    /// Finds the rest of the list, and says whether it has. Esc leaves the rest out.
    #[inline(never)]
    pub(super) fn settle(&mut self, patience: Patience) -> bool {
        if self.view.is_settled() {
            return true;
        }
        let (mut bar, is_filling) =
            (Bar::new(patience), self.view.is_filling(&self.catalog, page()));
        while self.view.settle(&mut self.catalog, &mut bar.watcher()).is_err() {
            if patience == Patience::UntilKey {
                return false;
            }
            self.view.give_up();
            self.status.set("Stopped: the list is not complete.");
            self.painter.list_changed();
        }
        self.view.fill(&mut self.catalog, page());
        if is_filling {
            self.painter.list_changed();
        }
        true
    }

    /// Makes an order ready, or falls back on the file's.
    #[inline(never)]
    pub(super) fn use_order(&mut self, sort: Sort) {
        let mut bar = Bar::new(Patience::UntilEscape);
        let sort = if self.catalog.is_partial { Sort::File } else { sort };
        let sorted = self.view.set_sort(&mut self.catalog, sort, &mut bar.watcher());
        if let Err(error) = sorted {
            explain(&mut self.status, "sort", b"the menu", error);
            if !matches!(error, STOPPED | Error::OUT_OF_MEMORY) {
                self.load_extras();
            }
        }
        self.painter.shelves_changed();
    }

    #[inline(never)]
    pub(super) fn sort_by(&mut self, sort: Sort) {
        self.use_order(sort);
        self.relist(false);
    }

    /// Selects entry `number`, on the shelf of all entries if it is not listed now.
    #[inline(never)]
    pub(super) fn reveal(&mut self, number: u16) {
        if self.view.selected() != Some(number) && !self.select(number) {
            self.open_shelf(ALL);
            self.select(number);
        }
    }

    /// Selects entry `number` if it is listed.
    #[inline(never)]
    pub(super) fn select(&mut self, number: u16) -> bool {
        self.settle(Patience::UntilEscape);
        self.view.select(&mut self.catalog, number, page())
    }
}
