//! A project in a scratch folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::{Drive, Result};

use crate::{Outcome, PILOTA, outcome};

pub struct Project {
    pub drive: Drive,
    /// Where commands run, below the drive's top.
    pub folder: String,
}

impl Project {
    /// What `pilota new` makes of a package `tool`, on a path with blanks.
    pub fn new() -> Result<Self> {
        let mut project = Self { drive: Drive::new()?, folder: String::new() };
        project.pilota("new|my projects/tool")?.assert(0, "TOOL.COM");
        project.folder = "my projects/tool".into();
        Ok(project)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.drive.path().join(&self.folder).join(name)
    }

    pub fn read(&self, name: &str) -> Result<String> {
        Ok(fs::read_to_string(self.file(name))?)
    }

    pub fn write(&self, name: &str, text: &str) -> Result {
        let file = self.file(name);
        fs::create_dir_all(file.parent().expect("a folder"))?;
        Ok(fs::write(file, text)?)
    }

    pub fn append(&self, name: &str, text: &str) -> Result {
        self.write(name, &(self.read(name)? + text + "\n"))
    }

    /// `items` define `fn run() -> u8`.
    pub fn program(&self, items: &str) -> Result {
        self.write("src/main.rs", &format!("#![no_std]\npilota::entry!(run);\n{items}\n"))
    }

    /// A package in a folder of that name. `more` ends its manifest.
    pub fn library(&self, name: &str, more: &str, source: &str) -> Result {
        let head = format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2024'\n");
        self.write(&format!("{name}/Cargo.toml"), &(head + more))?;
        self.write(&format!("{name}/src/lib.rs"), source)
    }

    /// Arguments are parted by `|` if there is one, else by blanks.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split(if arguments.contains('|') { '|' } else { ' ' }));
        command.current_dir(self.file("")).env_remove("CARGO_TARGET_DIR");
        command
    }

    pub fn pilota(&self, arguments: &str) -> Result<Outcome> {
        outcome(&mut self.command(PILOTA, arguments))
    }

    pub fn cargo(&self, arguments: &str) -> Result<Outcome> {
        outcome(&mut self.command(env!("CARGO"), arguments))
    }

    /// The exit code and the output of a program, in the simulator.
    pub fn run(&self, program: &str) -> Result<(u16, String)> {
        let mut machine = Machine::program(&fs::read(self.file(program))?, Dos::default());
        let code = machine.run(60 * CLOCKS_PER_SECOND).map_err(pilota_tests::Error::new)?;
        Ok((code, machine.dos.text()))
    }

    /// Builds with these options, and gives the exit code of `TOOL.COM`.
    #[track_caller]
    pub fn exit_code(&self, options: &str) -> Result<u16> {
        self.pilota(format!("build {options}").trim())?.assert(0, "TOOL.COM: ");
        Ok(self.run("TOOL.COM")?.0)
    }
}
