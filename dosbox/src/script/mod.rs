//! Plain-text test scripts. `docs/scripts.md` describes the language.

mod expect;
mod parse;
mod run;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Drive, Error, Profile, Result, cp437};
use parse::{Action, Command};

/// A script whose every line has been read and understood.
pub struct Script {
    path: PathBuf,
    profiles: Vec<Profile>,
    lines: Vec<Line>,
}

struct Line {
    number: usize,
    text: String,
    command: Command,
}

impl Script {
    /// Reads a script in UTF-8, UTF-16 with its mark, or code page 437.
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&decode(&fs::read(path).map_err(Error::at(path))?), path)
    }

    /// Reads a script from text. `path` names it in errors, and its paths start from that folder.
    pub fn parse(source: &str, path: &Path) -> Result<Self> {
        let mut script = Self { path: path.to_owned(), profiles: Vec::new(), lines: Vec::new() };
        let source = source.replace("\r\n", "\n");
        let source = source.trim_start_matches('\u{FEFF}').trim_end_matches(['\x1A', '\n']);
        for (number, text) in (1..).zip(source.split(['\n', '\r'])) {
            let at_line = |cause| {
                Error::new(format!("{}:{number}: {}\n{cause}", path.display(), text.trim()))
            };
            if let Some(command) = parse::line(text).map_err(at_line)? {
                script.check_order(&command).map_err(at_line)?;
                match command {
                    Command::Machines(profiles) => script.profiles.extend(profiles),
                    _ => script.lines.push(Line { number, text: text.trim().to_owned(), command }),
                }
            }
        }
        if !script.has_started() {
            return Err(Error::at(path)("the script does nothing; begin with `run PROGRAM`"));
        }
        if script.profiles.is_empty() {
            script.profiles.push(Profile::XtCga);
        }
        Ok(script)
    }

    /// The machines that the script asks for.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// Runs the script on one machine, with `drive` as C:.
    pub fn run(&self, profile: Profile, drive: &Drive) -> Result {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let mut runner = run::Runner::new(profile, drive, folder)?;
        self.lines.iter().for_each(|line| runner.foresee(&line.command));
        for Line { number, text, command } in &self.lines {
            runner.obey(command).map_err(|cause| {
                Error::new(format!(
                    "{}:{number}: {text}\non {profile}: {cause}",
                    self.path.display()
                ))
            })?;
        }
        Ok(())
    }

    fn has_started(&self) -> bool {
        self.lines.iter().any(|line| {
            matches!(line.command, Command::Action(_) | Command::Expect(_) | Command::Insert(_))
        })
    }

    fn check_order(&self, command: &Command) -> Result {
        let remembers = |line: &Line, wanted| matches!(&line.command, Command::Action(Action::Remember(name)) if name == wanted);
        match command {
            Command::Machines(_) | Command::Hardware(_) if self.has_started() => {
                Err(Error::new("the machine is already running: move this line to the top"))
            }
            Command::Action(Action::Compare { name, .. })
                if !self.lines.iter().any(|line| remembers(line, name)) =>
            {
                Err(Error::new(format!("no earlier line says `remember {name}`")))
            }
            _ => Ok(()),
        }
    }
}

fn decode(bytes: &[u8]) -> String {
    match encoding_rs::UTF_8.decode(bytes) {
        (_, encoding, true) if encoding == encoding_rs::UTF_8 => cp437::decode(bytes),
        (text, ..) => text.into_owned(),
    }
}
