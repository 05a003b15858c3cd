//! Leaving memory to a program on a small PC that has only floppies, and coming back.

use super::state::Menu;
use crate::errand::{Bookmark, Errand, Report, Tail};
use crate::menu::syntax::Sort;
use pilota::dos::spawn::hand_over;
use pilota::dos::{self, FarBlock, Path};

/// With this much free, any of our games has room for its graphics beside the menu.
const AMPLE_ROWS: u16 = 208 * (1024 / 16);

/// How the program went for which the menu left, if it did.
pub fn report() -> Option<Report<'static>> {
    Report::read(dos::command_tail())
}

/// The command tail with which the user started the menu.
pub fn users_arguments() -> &'static [u8] {
    report().map_or(dos::command_tail(), |report| Bookmark::read(report.bookmark).arguments)
}

impl Menu {
    pub(super) fn is_cramped(&self) -> bool {
        self.is_on_floppy() && FarBlock::largest() < AMPLE_ROWS
    }

    /// Has SPAWN.COM run the errand, which needs no bookmark yet. Returns only if that cannot be.
    #[inline(never)]
    pub(super) fn leave_for(&mut self, errand: Errand, entry: u16) {
        let (mut bookmark, mut tail, mut spawn) = (Tail::new(), Tail::new(), Path::new());
        let shelf = u16::from_le_bytes([self.view.shelf.index as u8, self.view.sort() as u8]);
        Bookmark { shelf, entry, arguments: users_arguments() }.write(&mut bookmark);
        dos::beside_program(b"SPAWN.COM", &mut spawn);
        if (Errand { bookmark: &bookmark, ..errand }).write(&mut tail) {
            self.save_recent();
            hand_over(&spawn, &tail);
        }
    }

    #[inline(never)]
    pub(super) fn come_back(&mut self, report: &Report) {
        let Bookmark { shelf, entry, .. } = Bookmark::read(report.bookmark);
        let [shelf, sort] = shelf.to_le_bytes();
        self.sort_by(Sort::ALL[usize::from(sort) % Sort::ALL.len()]);
        self.open_shelf(u16::from(shelf).min(self.shelves() - 1));
        self.reveal(entry);
        self.read_selected();
        self.report(report.program, report.result);
    }
}
