//! Entries that are zips, and the helper programs.

use super::last_screen::{self, LastLines};
use super::plan::{Line, Plan};
use super::state::{Menu, explain};
use crate::copies;
use crate::menu::command;
use crate::menu::settings::association;
use pilota::base::path;
use pilota::dos::spawn::{Command, Exit, Manner, Screen};
use pilota::dos::{self, File, Path, mouse};

impl Menu {
    /// Whether the plan names a zip for which the INI has no program of its own.
    #[inline(never)]
    pub(super) fn is_archive(&self, plan: &Plan) -> bool {
        command::is_archive(&plan.program) && {
            let mut opener = Line::new();
            association(&self.catalog.document, path::extension(&plan.program), &mut opener);
            opener.is_empty()
        }
    }

    /// Sets `folder` to the one that holds all unpacked copies.
    pub(super) fn copies(&self, folder: &mut Path) {
        path::follow(folder.set(&self.home), &self.catalog.settings.unpack);
    }

    /// Makes the plan's directory that of its archive's copy, which is unpacked if need be: all of
    /// it, or only its texts. `false` if that fails.
    #[inline(never)]
    pub(super) fn unpack(&mut self, plan: &mut Plan, only_texts: bool) -> bool {
        let (mut copies, mut arguments) = (Path::new(), Line::new());
        self.copies(&mut copies);
        let mut archive = Path::new();
        path::follow(archive.set(&plan.directory), &plan.program);
        let size = File::open(&archive).and_then(|mut file| file.size());
        let located =
            size.and_then(|size| copies::locate(&copies, &archive, size, &mut plan.directory));
        match located {
            Ok(true) => true,
            Ok(false) => {
                arguments
                    .add(copies::relative(&archive, &self.home))
                    .push(b' ')
                    .add(&self.catalog.settings.unpack);
                self.run_helper(
                    b"UNPACK.COM",
                    arguments.add(if only_texts { " /TEXTS" } else { "" }),
                )
            }
            Err(error) => {
                explain(&mut self.status, "open", path::file_name(&plan.program), error);
                false
            }
        }
    }

    /// Runs one of our own programs in the INI's folder, and says whether it succeeded. If not, its
    /// last lines say why.
    #[inline(never)]
    pub(super) fn run_helper(&mut self, name: &[u8], arguments: &[u8]) -> bool {
        let (mut program, mut lines) = (Path::new(), LastLines::NONE);
        dos::beside_program(name, &mut program);
        self.catalog.close();
        let mut command = Command::new(&program);
        command.arguments(arguments).directory(&self.home).literal(true).screen(Screen::Keep);
        let result =
            last_screen::run(&mut || command.run(), &mut self.last_screen, Some(&mut lines));
        mouse::fit_screen();
        if let Err(error) = result {
            explain(&mut self.status, "start", name, error);
        }
        self.show_last_lines(&lines, name);
        result == Ok(Exit { manner: Manner::Normal, code: 0 })
    }
}
