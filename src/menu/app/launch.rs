//! Starting an entry, or a shell.

use super::last_screen::{self, LastLines};
use super::painter::page;
use super::state::{Menu, explain};
use crate::errand::Errand;
use crate::menu::command;
use crate::menu::settings::association;
use crate::menu::syntax::Field;
use crate::menu::view::RECENT;
use pilota::base::{Text, TextBuf, path};
use pilota::dos::spawn::{Command, Exit, Manner, Swap, find, split};
use pilota::dos::{self, Error, Path, mouse};
use pilota::ui::{self, Key, Style};

/// What to start of the selected entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Launch {
    Program,
    /// The program, once the user has edited its arguments.
    WithArguments,
    Setup,
}

/// Longer than any command tail, so that Spawn refuses what would be cut here.
type Line = Text<160>;

/// Where and what to run.
struct Plan {
    program: Path,
    arguments: Line,
    directory: Path,
    /// The arguments hold an answer that a shell would act on.
    literal: bool,
}

impl Menu {
    #[inline(never)]
    pub(super) fn launch(&mut self, launch: Launch) {
        let Some(number) = self.read_selected() else { return };
        let field = if launch == Launch::Setup { Field::Setup } else { Field::Run };
        if self.entry.text(field).is_empty() {
            self.status.set("This entry has no set-up program.");
            return;
        }
        let mut plan = Plan::NEW;
        self.locate_program(field, &mut plan);
        if field == Field::Run && !self.add_arguments(launch, &mut plan) {
            return;
        }
        let mut lines = LastLines::NONE;
        let result = self.open_data_file(&mut plan).and_then(|()| {
            if self.entry.get(field).overflowed() {
                return Err(Error::TAIL_TOO_LONG);
            }
            if field == Field::Run {
                self.remember();
            }
            let (folders, pause) =
                ([&plan.directory[..], &self.home], self.entry.flag(Field::Pause) == Some(true));
            let above_64k = self.entry.flag(Field::Loadfix) == Some(true);
            let (may_leave, mut program) = (self.entry.flag(Field::Swap).is_none(), Path::new());
            if may_leave && self.is_cramped() && find(&plan.program, &folders, &mut program).is_ok()
            {
                let Plan { arguments, directory, literal, .. } = &plan;
                let (program, literal, bookmark) = (&program, *literal, &[]);
                let errand =
                    Errand { program, arguments, directory, pause, above_64k, literal, bookmark };
                self.leave_for(errand, number);
            }
            let folders = [&plan.directory[..], &self.home];
            let mut command = Command::new(&plan.program);
            command
                .arguments(&plan.arguments)
                .directory(&plan.directory)
                .search(&folders)
                .literal(plan.literal)
                .swap(match self.entry.flag(Field::Swap) {
                    Some(true) => Swap::Yes,
                    Some(false) => Swap::No,
                    None => Swap::Auto,
                })
                .pause(pause)
                .above_64k(above_64k);
            last_screen::run(&mut command, &mut self.last_screen, (!pause).then_some(&mut lines))
        });
        self.report(&plan.program, result);
        if self.view.shelf.index == RECENT {
            self.relist();
            self.view.select(number, page());
        }
        self.show_last_lines(&lines, path::file_name(&plan.program));
        if launch != Launch::Program {
            self.hide_from_kiosk();
        }
    }

    /// Opens a DOS prompt in the selected entry's directory.
    pub(super) fn shell(&mut self) {
        let mut plan = Plan::NEW;
        self.read_selected();
        self.locate_program(Field::Run, &mut plan);
        plan.program.set("COMMAND.COM");
        let mut shell = Command::shell();
        shell
            .directory(&plan.directory)
            .variables(&[b"PROMPT=Type EXIT to return to the menu.$_$P$G"]);
        let result = last_screen::run(&mut shell, &mut self.last_screen, None);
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

    /// Fills in the program, the arguments that stand with it, and the directory.
    #[inline(never)]
    fn locate_program(&self, field: Field, plan: &mut Plan) {
        let (program, arguments) = command::split(self.entry.text(field));
        plan.program.set(program);
        plan.arguments.set(arguments);
        path::follow(plan.directory.set(&self.home), self.entry.text(Field::Dir));
        let mut found = Path::new();
        let folders: [&[u8]; 2] = [&plan.directory, &self.home];
        let (name, attached) = split(program, &folders);
        // A data file is found too, but as no program.
        if let Ok(()) | Err(Error::BAD_FORMAT) = find(name, &folders, &mut found) {
            plan.program.set(&found);
            command::append(plan.arguments.set(attached), arguments);
            if self.entry.text(Field::Dir).is_empty() {
                path::follow(plan.directory.set(&found), b"..");
            }
        }
    }

    /// Adds `args`, the answer to `ask`, and the user's own changes. `false` if the user gives up.
    fn add_arguments(&mut self, launch: Launch, plan: &mut Plan) -> bool {
        let (title, question) = (self.entry.text(Field::Title), self.entry.text(Field::Ask));
        command::append(&mut plan.arguments, self.entry.text(Field::Args));
        if !question.is_empty() {
            let mut answer = Text::<126>::new();
            self.painter.covered();
            if !ui::prompt(title, question, &mut answer) {
                return false;
            }
            plan.literal = !command::is_inert(&answer);
            if plan.literal && !command::is_direct(&plan.program, &plan.arguments) {
                self.status.set("Not started: this answer cannot hold < > | & ^ % or `.");
                return false;
            }
            let template = plan.arguments;
            command::substitute(&template, &answer, &mut plan.arguments);
        }
        if launch == Launch::WithArguments {
            self.painter.covered();
            return edit_arguments(title, &plan.program, &mut plan.arguments);
        }
        true
    }

    /// If the plan names a data file, makes it an argument of the program that opens it.
    fn open_data_file(&self, plan: &mut Plan) -> dos::Result<()> {
        let file = plan.program;
        if path::extension(&file).is_empty() || command::is_program(&file) {
            return Ok(());
        }
        let (mut opener, mut operands) = (Line::new(), Line::new());
        association(&self.catalog.document, path::extension(&file), &mut opener);
        if opener.is_empty() {
            return Ok(());
        }
        if !matches!(file.as_bytes(), [_, b':', ..]) || !dos::exists(&file) {
            return Err(Error::FILE_NOT_FOUND);
        }
        let mut folder = file;
        path::follow(&mut folder, b"..");
        let is_here = folder.as_bytes() == plan.directory.as_bytes();
        let (program, template) = command::split(&opener);
        let name = if is_here { path::file_name(&file) } else { &file };
        command::substitute(template, name, &mut operands);
        command::append(&mut operands, &plan.arguments);
        plan.arguments = operands;
        plan.program.set(program);
        Ok(())
    }

    /// Many games end only by Ctrl-Alt-Del, so the list is saved first; but not to a floppy, where
    /// that would hold up every start.
    fn remember(&mut self) {
        self.recent_unsaved |= self.recent.add(self.entry.text(Field::Title));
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

impl Plan {
    const NEW: Self = Self {
        program: Path::new(),
        arguments: Line::new(),
        directory: Path::new(),
        literal: false,
    };
}

fn edit_arguments(title: &[u8], program: &[u8], arguments: &mut TextBuf) -> bool {
    let inside = ui::dialog(title, b" Enter Start    Esc Cancel ", 60, 3);
    let x = ui::put(inside.x, inside.y, Style::BOX, "Arguments, this time only, for ");
    ui::field(x, inside.y, 12, Style::BOX, path::file_name(program));
    loop {
        match ui::input_line(inside.x, inside.y + 2, inside.width, arguments, false) {
            Key::ENTER => return true,
            Key::ESCAPE => return false,
            _ => {}
        }
    }
}
