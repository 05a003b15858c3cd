//! Settling which program of a folder or a zip is meant, and remembering the user's answer.

use super::plan::{Launch, Plan};
use super::state::Menu;
use crate::copies;
use crate::menu::catalog::Change;
use crate::menu::command;
use crate::menu::extras;
use crate::menu::guess::Guess;
use crate::menu::survey;
use crate::menu::syntax::Field;
use pilota::base::{Text, path};
use pilota::dos;
use pilota::ui;

impl Menu {
    /// Fills in the plan for entry `number`, which has been read. `false` if there is nothing to
    /// start.
    #[inline(never)]
    pub(super) fn settle_on_program(
        &mut self,
        number: u16,
        launch: Launch,
        plan: &mut Plan,
    ) -> bool {
        self.locate_program(Field::Run, plan);
        let is_doubtful = self.entry.flag(Field::Choose) == Some(true) && !self.is_kiosk();
        if self.is_archive(plan) {
            return self.load_extras()
                && self.unpack(plan, false)
                && self.settle_in_copy(number, launch, is_doubtful, plan);
        } else if launch == Launch::Setup {
            self.locate_program(Field::Setup, plan);
        } else if launch == Launch::Another || is_doubtful && extras::load().is_ok() {
            return self.load_extras() && self.settle_in_folder(number, plan);
        }
        true
    }

    #[inline(never)]
    fn settle_in_folder(&mut self, number: u16, plan: &mut Plan) -> bool {
        let mut folder = plan.directory;
        path::follow(&mut folder, path::folder(&plan.program));
        let guess = survey::guess(&folder, self.entry.text(Field::Title));
        let Some(name) = self.offer(&guess, path::file_name(&plan.program)) else { return false };
        let mut run = Text::<128>::new();
        run.set(path::folder(command::split(self.entry.text(Field::Run)).0)).add(name);
        let is_same = path::file_name(&plan.program) == name;
        self.remember_answer(number, Field::Run, (!is_same).then_some(&run));
        self.locate_program(Field::Run, plan);
        true
    }

    /// The plan's directory is that of a copy. Its programs may lie further down.
    #[inline(never)]
    fn settle_in_copy(
        &mut self,
        number: u16,
        launch: Launch,
        is_doubtful: bool,
        plan: &mut Plan,
    ) -> bool {
        let (copy, mut folder) = (plan.directory, plan.directory);
        let (program, arguments) = command::split(self.entry.text(if launch == Launch::Setup {
            Field::Setup
        } else {
            Field::Start
        }));
        path::follow(plan.program.set(&copy), program);
        let is_named =
            !program.is_empty() && (launch == Launch::Setup || dos::exists(&plan.program));
        if launch == Launch::Setup {
            plan.arguments.clear();
        }
        command::append(&mut plan.arguments, arguments);
        if !is_named || launch == Launch::Another || is_doubtful && launch != Launch::Setup {
            let guess = survey::best_below(&mut folder, self.entry.text(Field::Title));
            let is_sure =
                launch != Launch::Another && !is_doubtful && (guess.is_sure() || self.is_kiosk());
            let name = match guess.program() {
                _ if launch == Launch::Setup => &guess.setup,
                name @ [_, ..] if is_sure => name,
                _ => {
                    let Some(name) = self.offer(&guess, path::file_name(&plan.program)) else {
                        return false;
                    };
                    // An installer is there to leave something else to start.
                    if name != guess.setup.as_bytes() {
                        let mut whole = folder;
                        self.remember_answer(
                            number,
                            Field::Start,
                            Some(copies::relative(path::join(&mut whole, name), &copy)),
                        );
                    }
                    name
                }
            };
            if name.is_empty() {
                plan.program.clear();
                return true;
            }
            path::join(plan.program.set(&folder), name);
        }
        path::follow(plan.directory.set(&plan.program), b"..");
        true
    }

    /// Lets the user pick a candidate, beginning at `current`.
    #[inline(never)]
    fn offer<'a>(&mut self, guess: &'a Guess, current: &[u8]) -> Option<&'a [u8]> {
        let (mut items, mut selected) = (Text::<160>::new(), 0);
        for (candidate, index) in guess.candidates.iter().zip(0..) {
            items.add(&candidate.name).push(b'|');
            if candidate.name.as_bytes() == current {
                selected = index;
            }
        }
        if items.pop().is_none() {
            self.status.set("There is no program in it.");
            return None;
        }
        self.painter.covered();
        let choice = ui::choose("Which program starts it?", &items, selected)?;
        guess.candidates.get(usize::from(choice)).map(|candidate| candidate.name.as_bytes())
    }

    /// Gives `field` any new `value`, and notes that the choice is made. If that cannot be saved, it
    /// holds this once.
    #[inline(never)]
    fn remember_answer(&mut self, number: u16, field: Field, value: Option<&[u8]>) {
        self.trail.start(&self.entry);
        for (field, value) in [(field, value), (Field::Choose, Some(&[][..]))] {
            if let Some(value) = value {
                self.entry.get_mut(field).set(value);
                self.trail.replace(field);
            }
        }
        self.save(Change::Edit(number));
    }
}
