//! From an entry to a program, its arguments and its directory.

use super::state::Menu;
use crate::menu::command;
use crate::menu::settings::association;
use crate::menu::syntax::Field;
use pilota::base::{Text, TextBuf, path};
use pilota::dos::spawn::{find, split};
use pilota::dos::{self, Error, Path};
use pilota::ui::{self, Key, Rect, Style};

/// What to start of the selected entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Launch {
    Program,
    /// The program, once the user has edited its arguments.
    WithArguments,
    /// The program that the user picks among those beside it.
    Another,
    Setup,
}

/// Longer than any command tail, so that Spawn refuses what would be cut here.
pub type Line = Text<160>;

/// Where and what to run.
pub struct Plan {
    pub program: Path,
    pub arguments: Line,
    pub directory: Path,
    /// The arguments hold an answer that a shell would act on.
    pub literal: bool,
}

impl Plan {
    pub const NEW: Self = Self {
        program: Path::new(),
        arguments: Line::new(),
        directory: Path::new(),
        literal: false,
    };
}

impl Menu {
    /// Fills in the program, the arguments that stand with it, and the directory.
    #[inline(never)]
    pub(super) fn locate_program(&self, field: Field, plan: &mut Plan) {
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
    pub(super) fn add_arguments(&mut self, lets_edit: bool, plan: &mut Plan) -> bool {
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
        if lets_edit {
            self.painter.covered();
            return edit_arguments(title, &plan.program, &mut plan.arguments);
        }
        true
    }

    /// If the plan names a data file, makes it an argument of the program that opens it.
    pub(super) fn open_data_file(&self, plan: &mut Plan) -> dos::Result<()> {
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
}

fn edit_arguments(title: &[u8], program: &[u8], arguments: &mut TextBuf) -> bool {
    let inside = ui::dialog(title, b" Enter Start    Esc Cancel ", 60, 3);
    let mut question = Text::<44>::new();
    question.add("Arguments, this time only, for ").add(path::file_name(program));
    ui::paragraph(&Rect { height: 2, ..inside }, Style::BOX, &question);
    loop {
        match ui::input_line(inside.x, inside.y + 2, inside.width, arguments, false) {
            Key::ENTER => return true,
            Key::ESCAPE => return false,
            _ => {}
        }
    }
}
