//! Carries out a script's commands.

use std::collections::HashMap;
use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use super::expect;
use super::parse::{Action, Command, Expectation, Floppy, Hardware};
use crate::floppy::{self, Format};
use crate::geometry::Geometry;
use crate::{Drive, Error, Machine, Picture, Profile, Result, Screen, Session};

pub struct Runner<'a> {
    /// Started by the first command that needs it.
    session: Option<Session>,
    machine: Machine,
    drive: &'a Drive,
    /// Holds copies of disk images, so that a script never changes the originals.
    images: Drive,
    /// The copies, in the order of their making, each with the name that the script knows it by.
    copies: Vec<(String, PathBuf)>,
    /// The drives that an `insert` will need, and whether its floppy is protected.
    changed_drives: Vec<(char, bool)>,
    folder: &'a Path,
    screens: HashMap<String, (Screen, Option<Picture>)>,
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
            copies: Vec::new(),
            changed_drives: Vec::new(),
            folder,
            screens: HashMap::new(),
            output: None,
        })
    }

    /// Notes what a later command will ask of the machine.
    pub fn foresee(&mut self, command: &Command) {
        match command {
            Command::Insert(floppy) => {
                self.machine.changes_floppies = true;
                self.changed_drives.push((floppy.letter, floppy.protected));
            }
            Command::Expect(Expectation::Tones(_) | Expectation::NoTone) => {
                self.machine.speaker = true
            }
            _ => {}
        }
    }

    pub fn obey(&mut self, command: &Command) -> Result {
        if matches!(command, Command::Action(_) | Command::Expect(_) | Command::Insert(_)) {
            self.add_missing_drives()?;
        }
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
            Command::Insert(floppy) => {
                let known = self.copies.iter().rfind(|(name, _)| *name == name_of(floppy));
                let copy = known.map(|(_, copy)| copy.clone());
                if let Some(image) = &floppy.image {
                    Geometry::of_floppy(&self.folder.join(image))?;
                }
                let copy = copy.map_or_else(|| self.copy_floppy(floppy), Ok)?;
                let session = started(&mut self.session, &self.machine)?;
                session.insert(floppy.letter, copy, floppy.protected)?;
            }
            Command::Action(action) => self.act(action)?,
            Command::Expect(expectation) => {
                let session = started(&mut self.session, &self.machine)?;
                let file = |name: &str| picture_file(self.folder, name, self.machine.profile);
                expect::check(expectation, session, self.drive, self.output.as_deref(), file)?;
            }
        }
        Ok(())
    }

    fn fit(&mut self, part: &Hardware) -> Result<Machine> {
        let machine = self.machine.clone();
        Ok(match part {
            Hardware::Memory(kilobytes) => machine.memory(*kilobytes),
            Hardware::Cycles(cycles) => machine.cycles(*cycles),
            Hardware::Ems(on) => machine.ems(*on),
            Hardware::Xms(on) => machine.xms(*on),
            Hardware::Mouse(on) => machine.mouse(*on),
            Hardware::Mount(letter, folder) => machine.mount(*letter, self.existing(folder)?),
            Hardware::Boot(drive) if drive.eq_ignore_ascii_case("C:") => machine.boot_fixed_disk(),
            Hardware::Boot(image) => machine.boot(self.existing(image)?),
            Hardware::Floppy(floppy) => {
                with_floppy(machine, floppy.letter, self.copy_floppy(floppy)?, floppy.protected)
            }
            Hardware::FixedDisk(image) => {
                let (source, copy) = (self.folder.join(image), self.images.file("fixed.img"));
                Geometry::of_fixed_disk(&source)?;
                self.images.copy(&source, "fixed.img")?;
                machine.fixed_disk(copy)
            }
        })
    }

    fn copy_floppy(&mut self, floppy: &Floppy) -> Result<PathBuf> {
        let bytes = match &floppy.image {
            Some(image) => {
                let source = self.folder.join(image);
                fs::read(&source).map_err(Error::at(&source))?
            }
            None => {
                self.drive.floppy(Format::Kb360).or_else(|_| self.drive.floppy(Format::Kb1440))?
            }
        };
        let name = format!("{}.img", self.copies.len());
        self.images.write(&name, bytes)?;
        self.copies.push((name_of(floppy), self.images.file(&name)));
        Ok(self.images.file(&name))
    }

    /// A drive that only `insert` names starts with a blank floppy.
    fn add_missing_drives(&mut self) -> Result {
        for (letter, protected) in std::mem::take(&mut self.changed_drives) {
            if !self.machine.has_drive(letter) {
                let name = format!("blank-{letter}.img");
                self.images.write(&name, floppy::image(Format::Kb360, &[])?)?;
                self.machine =
                    with_floppy(self.machine.clone(), letter, self.images.file(&name), protected);
            }
        }
        Ok(())
    }

    fn existing(&self, name: &str) -> Result<PathBuf> {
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
            Action::Press(names) => session.key_down(names)?,
            Action::Release(names) => session.key_up(names)?,
            Action::Point(x, y, button) => session.point(*x, *y, *button)?,
            Action::Click(place, button) => {
                let (row, column) = expect::locate(place, session)?;
                session.click(row, column, *button)?;
            }
            Action::Drag(from, to) => {
                session.drag(expect::locate(from, session)?, expect::locate(to, session)?)?;
            }
            Action::WaitFor(text) => drop(session.wait_for(text)?),
            Action::WaitGone(text) => drop(session.wait_gone(text)?),
            Action::WaitIdle => drop(session.wait_idle()?),
            Action::WaitExit => drop(session.wait_exit()?),
            Action::WaitSeconds(seconds) => drop(session.run_for(*seconds)?),
            Action::Remember(name) => {
                self.screens.insert(name.clone(), (session.screen(), session.graphics().cloned()));
            }
            Action::Compare { name, ignored_rows } => {
                let (earlier, picture) = &self.screens[name];
                let difference = session.screen().difference(earlier, ignored_rows);
                let in_pixels = || session.graphics_difference(picture.as_ref()?, ignored_rows);
                if let Some(difference) = difference.or_else(in_pixels) {
                    return Err(session.failure(format!("{difference}\nThen:\n{earlier}\nNow:")));
                }
            }
            Action::Screenshot(name) => {
                session.screenshot(picture_file(self.folder, name, self.machine.profile))?;
            }
            // A reader that has gone is no fault of the script's.
            Action::Print => drop(writeln!(stdout(), "{}", session.screen())),
        }
        Ok(())
    }
}

fn picture_file(folder: &Path, name: &str, profile: Profile) -> PathBuf {
    folder.join(name.replace("{machine}", profile.name()))
}

fn name_of(floppy: &Floppy) -> String {
    floppy.image.clone().unwrap_or_else(|| format!("{}:", floppy.letter))
}

fn with_floppy(machine: Machine, letter: char, image: PathBuf, protected: bool) -> Machine {
    if protected { machine.protected_floppy(letter, image) } else { machine.floppy(letter, image) }
}

fn started<'a>(session: &'a mut Option<Session>, machine: &Machine) -> Result<&'a mut Session> {
    Ok(match session {
        Some(session) => session,
        None => session.insert(machine.start()?),
    })
}
