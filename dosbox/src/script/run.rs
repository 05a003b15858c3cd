//! Carries out a script's commands.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::expect;
use super::parse::{Action, Command, Hardware};
use crate::floppy::Format;
use crate::{Drive, Error, Machine, Profile, Result, Screen, Session};

pub struct Runner<'a> {
    /// Started by the first command that needs it.
    session: Option<Session>,
    machine: Machine,
    drive: &'a Drive,
    /// Holds copies of floppy images, so that a script never changes the originals.
    images: Drive,
    folder: &'a Path,
    screens: HashMap<String, Screen>,
    output: Option<String>,
}

impl<'a> Runner<'a> {
    pub fn new(profile: Profile, drive: &'a Drive, folder: &'a Path) -> Result<Self> {
        let (machine, images) = (drive.machine(profile), Drive::new()?);
        Ok(Self {
            session: None,
            machine,
            drive,
            images,
            folder,
            screens: HashMap::new(),
            output: None,
        })
    }

    pub fn obey(&mut self, command: &Command) -> Result {
        match command {
            Command::Machines(_) => {}
            Command::Hardware(part) => self.machine = self.fit(part)?,
            Command::Timeout(seconds) => match &mut self.session {
                Some(session) => session.set_timeout(*seconds),
                None => self.machine.timeout = *seconds,
            },
            Command::File { name, contents } => self.drive.write(name, contents)?,
            Command::Copy { source, name } => {
                let source = self.folder.join(source);
                let own_name = source.file_name().filter(|_| !source.is_dir()).unwrap_or_default();
                self.drive.copy(&source, name.as_deref().unwrap_or(&own_name.to_string_lossy()))?;
            }
            Command::Delete(name) => {
                fs::remove_file(self.drive.file(name)).map_err(Error::at(name.as_ref()))?;
            }
            Command::Action(action) => self.act(action)?,
            Command::Expect(expectation) => {
                let session = started(&mut self.session, &self.machine)?;
                expect::check(expectation, session, self.drive, self.output.as_deref())?;
            }
        }
        Ok(())
    }

    fn fit(&self, part: &Hardware) -> Result<Machine> {
        let machine = self.machine.clone();
        Ok(match part {
            Hardware::Memory(kilobytes) => machine.memory(*kilobytes),
            Hardware::Cycles(cycles) => machine.cycles(*cycles),
            Hardware::Ems(on) => machine.ems(*on),
            Hardware::Xms(on) => machine.xms(*on),
            Hardware::Mouse(on) => machine.mouse(*on),
            Hardware::Mount(letter, folder) => machine.mount(*letter, self.existing(folder)?),
            Hardware::Boot(image) => machine.boot(self.existing(image)?),
            Hardware::Floppy { letter, image, protected } => {
                let name = format!("{letter}.img");
                match image {
                    Some(image) => self.images.copy(&self.folder.join(image), &name)?,
                    None => {
                        let small = self.drive.floppy(Format::Kb360);
                        self.images
                            .write(&name, small.or_else(|_| self.drive.floppy(Format::Kb1440))?)?;
                    }
                }
                let insert = if *protected { Machine::protected_floppy } else { Machine::floppy };
                insert(machine, *letter, self.images.file(&name))
            }
        })
    }

    fn existing(&self, name: &str) -> Result<std::path::PathBuf> {
        let path = self.folder.join(name);
        fs::metadata(&path).map_err(Error::at(&path))?;
        Ok(path)
    }

    fn act(&mut self, action: &Action) -> Result {
        let session = started(&mut self.session, &self.machine)?;
        match action {
            Action::Run(command) => session.run(command)?,
            Action::Pipe { command, input } => {
                self.output = Some(session.pipe(command, input)?.text)
            }
            Action::Keys(keys) => session.send(keys)?,
            Action::Interrupt(names) => session.interrupt(names)?,
            Action::Click(place, button) => {
                let (row, column) = expect::locate(place, session)?;
                session.click(row, column, *button)?;
            }
            Action::WaitFor(text) => drop(session.wait_for(text)?),
            Action::WaitGone(text) => drop(session.wait_gone(text)?),
            Action::WaitIdle => drop(session.wait_idle()?),
            Action::WaitExit => drop(session.wait_exit()?),
            Action::WaitSeconds(seconds) => drop(session.run_for(*seconds)?),
            Action::Remember(name) => drop(self.screens.insert(name.clone(), session.screen())),
            Action::Compare { name, ignored_rows } => {
                let earlier = &self.screens[name];
                if let Some(difference) = session.screen().difference(earlier, ignored_rows) {
                    return Err(session.failure(format!("{difference}\nThen:\n{earlier}\nNow:")));
                }
            }
            Action::Screenshot(name) => {
                let name = name.replace("{machine}", self.machine.profile.name());
                session.screenshot(self.folder.join(name))?;
            }
            Action::Print => println!("{}", session.screen()),
        }
        Ok(())
    }
}

fn started<'a>(session: &'a mut Option<Session>, machine: &Machine) -> Result<&'a mut Session> {
    Ok(match session {
        Some(session) => session,
        None => session.insert(machine.start()?),
    })
}
