//! Starting an entry, or a shell.

use super::bar::Patience;
use super::last_screen::{self, LastLines};
use super::plan::{Launch, Plan};
use super::state::{Menu, explain};
use crate::disks::{self, Disk};
use crate::errand::Errand;
use crate::menu::command;
use crate::menu::syntax::{Field, Sort};
use crate::menu::view::RECENT;
use pilota::base::path;
use pilota::dos::spawn::{Command, Exit, Manner, Screen, Swap, find};
use pilota::dos::{self, Error, Path, mouse};

impl Menu {
    #[inline(never)]
    pub(super) fn launch(&mut self, launch: Launch) {
        // Which program it is may have to be saved.
        if !self.catalog.journal.has_room() {
            self.make_room();
        }
        let Some(number) = self.read_selected() else { return };
        let field = if launch == Launch::Setup { Field::Setup } else { Field::Run };
        let mut plan = Plan::NEW;
        if self.catalog.is_spoilt() || !self.settle_on_program(number, launch, &mut plan) {
            return;
        } else if plan.program.is_empty() {
            self.status.set("This entry has no set-up program.");
            return;
        } else if field == Field::Run
            && !self.add_arguments(launch == Launch::WithArguments, &mut plan)
        {
            return;
        }
        let mut lines = LastLines::NONE;
        let result = self.open_data_file(&mut plan).and_then(|()| {
            if [field, Field::Before, Field::After]
                .iter()
                .any(|&used| self.entry.get(used).overflowed())
            {
                return Err(Error::TAIL_TOO_LONG);
            }
            if field == Field::Run {
                self.remember(number);
            }
            match self.run(number, &mut plan, &mut lines) {
                // A game may have asked for the second floppy.
                Err(Error::FILE_NOT_FOUND) if disks::ask_for(b"PILOTA.COM", Disk::First) => {
                    self.painter.covered();
                    self.run(number, &mut plan, &mut lines)
                }
                result => result,
            }
        });
        if self.view.shelf.index == RECENT || self.view.sort() == Sort::Played {
            self.relist(false);
            self.select(number);
        }
        self.report(&plan.program, result);
        self.show_last_lines(&lines, path::file_name(&plan.program));
        if launch != Launch::Program {
            self.hide_from_kiosk();
        }
    }

    /// Runs the plan between the entry's `before` and `after`. If one of those cannot start, it
    /// becomes the plan's program.
    #[inline(never)]
    fn run(&mut self, number: u16, plan: &mut Plan, lines: &mut LastLines) -> dos::Result<Exit> {
        let pause = self.entry.flag(Field::Pause) == Some(true);
        let above_64k = self.entry.flag(Field::Loadfix) == Some(true);
        let swap = match self.entry.flag(Field::Swap) {
            Some(true) => Swap::Yes,
            Some(false) => Swap::No,
            None => Swap::Auto,
        };
        self.catalog.close();
        let is_alone =
            self.entry.text(Field::Before).is_empty() && self.entry.text(Field::After).is_empty();
        let mut program = Path::new();
        if swap == Swap::Auto
            && is_alone
            && self.is_cramped()
            && find(&plan.program, &[&plan.directory, &self.home], &mut program).is_ok()
        {
            let Plan { arguments, directory, literal, .. } = &*plan;
            let (program, literal, bookmark) = (&program, *literal, &[]);
            self.leave_for(
                Errand { program, arguments, directory, pause, above_64k, literal, bookmark },
                number,
            );
        }
        let folders = [&plan.directory[..], &self.home];
        let start = |program: &[u8], arguments: &[u8], is_main: bool| {
            let mut command = Command::new(program);
            command
                .arguments(arguments)
                .directory(&plan.directory)
                .search(&folders)
                .screen(Screen::Keep)
                .swap(swap);
            command
                .literal(is_main && plan.literal)
                .pause(is_main && pause)
                .above_64k(is_main && above_64k)
                .run()
        };
        program = plan.program;
        let mut work = || {
            let mut aside = |field| match command::split(self.entry.text(field)) {
                ([], _) => Ok(()),
                (name, arguments) => {
                    start(name, arguments, false).map(drop).inspect_err(|_| _ = program.set(name))
                }
            };
            aside(Field::Before)?;
            let exit = start(&plan.program, &plan.arguments, true);
            aside(Field::After).and(exit)
        };
        let result = last_screen::run(&mut work, &mut self.last_screen, (!pause).then_some(lines));
        plan.program = program;
        result
    }

    /// Opens a DOS prompt in the selected entry's directory.
    pub(super) fn shell(&mut self) {
        let mut plan = Plan::NEW;
        // Whoever opens the INI there must find the changes in it.
        self.catch_up(Patience::UntilEscape);
        self.read_selected();
        self.locate_program(Field::Run, &mut plan);
        plan.program.set("COMMAND.COM");
        self.catalog.close();
        let mut shell = Command::shell();
        shell
            .directory(&plan.directory)
            .variables(&[b"PROMPT=Type EXIT to return to the menu.$_$P$G"]);
        let result =
            last_screen::run(&mut || shell.screen(Screen::Keep).run(), &mut self.last_screen, None);
        self.hide_from_kiosk();
        // A shell's exit code is that of whatever ran last in it.
        self.report(&plan.program, result.map(|exit| Exit { code: 0, ..exit }));
    }

    /// What took the password is not for the next visitor to see.
    fn hide_from_kiosk(&mut self) {
        if self.is_kiosk() {
            self.last_screen = None;
        }
    }

    /// Many games end only by Ctrl-Alt-Del, so the list is saved first; but not to a floppy, where
    /// that would hold up every start.
    fn remember(&mut self, number: u16) {
        self.recent_unsaved |= self.recent.add(self.entry.text(Field::Title), number);
        if !self.is_on_floppy() {
            self.save_recent();
        }
    }

    /// Says what went wrong, if anything did, and takes in what the child may have changed.
    #[inline(never)]
    pub(super) fn report(&mut self, program: &[u8], result: dos::Result<Exit>) {
        let (name, status) = (path::file_name(program), &mut self.status);
        match result {
            Ok(Exit { manner: Manner::Normal, code: 0 }) => {}
            Ok(Exit { manner: Manner::Normal, code }) => {
                status.set(name).add(" ended with exit code ").number(code.into()).push(b'.');
                if code == Error::OUT_OF_MEMORY.number() {
                    status.add(" That often means too little memory.");
                }
            }
            Ok(Exit { manner, .. }) => {
                status.set(name).add(match manner {
                    Manner::CtrlC => " was stopped by Ctrl-C.",
                    Manner::CriticalError => " was aborted after a disk or device error.",
                    _ => " stayed in memory.",
                });
            }
            Err(Error::BAD_FORMAT) if !command::is_program(name) => {
                status
                    .set("Cannot open ")
                    .add(name)
                    .add(": add a line ")
                    .add(path::extension(name));
                status.add(" = PROGRAM at the top of the INI.");
            }
            Err(error) => {
                explain(status, "start", name, error);
                if error == Error::PATH_NOT_FOUND && !self.entry.text(Field::Dir).is_empty() {
                    explain(status, "enter", self.entry.text(Field::Dir), error);
                }
            }
        }
        mouse::fit_screen();
        self.notice_changes();
        super::screen::draw_clock();
    }
}
