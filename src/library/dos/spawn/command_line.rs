//! Turning a command into the file name and the tail that DOS wants.

use super::command::Command;
use super::lookup::{find, find_in, is_internal, split};
use crate::base::{Text, parse, path};
use crate::dos::sys::spawn::{environment_size, is_fixed, shell_takes_paths, switch_character};
use crate::dos::{Error, Path, Result, environment};

pub(super) struct CommandLine {
    /// A .COM or .EXE file.
    pub program: Path,
    /// With its final carriage return.
    pub tail: Text<127>,
    /// `PATH=...` for the child, or nothing.
    pub path: Text<256>,
}

impl CommandLine {
    pub const fn new() -> Self {
        Self { program: Path::new(), tail: Text::new(), path: Text::new() }
    }

    /// Goes through the shell only if it must, since that costs memory and loses the exit code.
    pub fn compose(&mut self, command: &Command) -> Result<()> {
        let (name, attached) = split(command.program, command.folders);
        let mut arguments = Text::<127>::new();
        arguments.add(attached);
        if !command.arguments.is_empty() {
            arguments.push(b' ').add(command.arguments);
        }
        let mut needs_shell = true;
        if !command.interactive {
            let is_file = !is_internal(name);
            self.program.set(name);
            if is_file {
                find(name, command.folders, &mut self.program)?;
                needs_shell = self.program.last() == Some(&b'T');
            }
            needs_shell = goes_to_shell(&arguments, needs_shell, command.literal)?;
            if needs_shell {
                if is_file && !shell_takes_paths() {
                    self.name_without_path(command)?;
                }
                self.tail.push(b' ').push(switch_character()).add("C ").add(&self.program);
            }
        }
        if self.tail.add(&arguments).push(b'\r').overflowed() {
            return Err(Error::TAIL_TOO_LONG);
        }
        if needs_shell {
            self.make_room_for_variables(command);
            self.find_shell()?;
        }
        Ok(())
    }

    /// Leaves the program's bare name, and puts its folder first on PATH if the shell needs that.
    fn name_without_path(&mut self, command: &Command) -> Result<()> {
        let full = self.program;
        let name = path::file_name(&full);
        let mut here = Path::new();
        // The shell takes no notice of the extension either, and looks here first.
        if find_in(b"", path::without_extension(name), &mut here).is_ok() {
            if here.as_bytes() != full.as_bytes() {
                return Err(Error::NAMESAKE);
            }
        } else {
            let mut others = Text::<128>::new();
            environment(b"PATH", &mut others);
            for mut change in command.variables.iter().copied() {
                if parse::same(parse::take(&mut change, b'='), b"PATH") {
                    others.set(change);
                }
            }
            path::follow(here.set(&full), b"..");
            self.path.set("PATH=").add(&here).push(b';').add(&others);
        }
        self.program.set(name);
        Ok(())
    }

    /// A second shell leaves none unless it is told to. A long tail comes first, though.
    fn make_room_for_variables(&mut self, command: &Command) {
        if let Some(size) = environment_size(command.variables) {
            let mut tail = Text::<127>::new();
            tail.push(b' ').push(switch_character()).add("E:").number(size).add(&self.tail);
            if !tail.overflowed() {
                self.tail = tail;
            }
        }
    }

    fn find_shell(&mut self) -> Result<()> {
        let mut shell = Path::new();
        environment(b"COMSPEC", &mut shell);
        let is_on_floppy = matches!(shell.as_bytes(), &[drive, b':', ..] if !is_fixed(drive & !32));
        find(&shell, &[], &mut self.program)
            .or_else(|_| find(b"COMMAND", &[], &mut self.program))
            .map_err(|error| if is_on_floppy { Error::NO_SHELL } else { error })
    }
}

/// Whether the shell is needed, for the program or to redirect it.
fn goes_to_shell(arguments: &[u8], mut needs_shell: bool, literal: bool) -> Result<bool> {
    let is_ambiguous = literal && needs_shell;
    for byte in arguments {
        match byte {
            // It would end the tail, or start a second command.
            b'\r' => return Err(Error::NOT_PLAIN_TEXT),
            b'<' | b'>' | b'|' if is_ambiguous => return Err(Error::NOT_PLAIN_TEXT),
            b'<' | b'>' | b'|' => needs_shell = !literal,
            _ => {}
        }
    }
    Ok(needs_shell)
}
