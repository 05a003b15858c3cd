//! An entry's texts and its picture, which PEEK.COM shows.

use super::plan::{Line, Plan};
use super::state::Menu;
use crate::menu::syntax::Field;
use pilota::base::path;
use pilota::dos::{self, Path};
use pilota::ui;

impl Menu {
    #[inline(never)]
    pub(super) fn show_texts(&mut self) {
        let mut plan = Plan::NEW;
        if self.read_selected().is_some() {
            self.locate_program(Field::Run, &mut plan);
            if !self.is_archive(&plan) || self.unpack(&mut plan, true) {
                self.peek(&plan.directory);
            }
        }
    }

    /// The picture is looked for beside the INI, and then in the entry's directory.
    #[inline(never)]
    pub(super) fn show_picture(&mut self) {
        let (mut plan, mut file) = (Plan::NEW, Path::new());
        self.read_selected();
        self.locate_program(Field::Run, &mut plan);
        let picture = self.entry.text(Field::Picture);
        if picture.is_empty() {
            self.status.set("This entry has no picture. F4 and PgDn give it one.");
            return;
        }
        path::follow(file.set(&self.home), picture);
        if !dos::exists(&file) {
            path::follow(file.set(&plan.directory), picture);
        }
        self.peek(&file);
    }

    fn peek(&mut self, path: &[u8]) {
        self.run_helper(
            b"PEEK.COM",
            Line::new().add(path).add(if ui::is_mono() { " /MONO" } else { "" }),
        );
    }
}
