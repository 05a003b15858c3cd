//! Turning a command into the file name and the tail that DOS wants.

use super::command::Command;
use super::lookup::{find, is_internal};
use crate::base::Text;
use crate::dos::sys::spawn::switch_character;
use crate::dos::{Error, Path, Result, environment};

pub(super) struct CommandLine {
    /// A .COM or .EXE file.
    pub program: Path,
    /// With its final carriage return.
    pub tail: Text<127>,
}

impl CommandLine {
    pub const fn new() -> Self {
        Self { program: Path::new(), tail: Text::new() }
    }

    /// Goes through the shell only if it must, since that costs memory and loses the exit code.
    pub fn compose(&mut self, command: &Command) -> Result<()> {
        let Self { program, tail } = self;
        let mut needs_shell = true;
        if !command.interactive {
            if is_internal(command.program) {
                program.set(command.program);
            } else {
                find(command.program, command.folders, program)?;
                needs_shell = program.last() == Some(&b'T');
            }
            let is_ambiguous = command.literal && needs_shell;
            for byte in command.arguments {
                match byte {
                    // It would end the tail, or start a second command.
                    b'\r' => return Err(Error::NOT_PLAIN_TEXT),
                    b'<' | b'>' | b'|' if is_ambiguous => return Err(Error::NOT_PLAIN_TEXT),
                    b'<' | b'>' | b'|' => needs_shell = !command.literal,
                    _ => {}
                }
            }
            if needs_shell {
                tail.push(b' ').push(switch_character()).add("C ").add(program);
            }
        }
        if !command.arguments.is_empty() {
            tail.push(b' ').add(command.arguments);
        }
        if tail.push(b'\r').overflowed() {
            return Err(Error::TAIL_TOO_LONG);
        }
        if needs_shell {
            let mut shell = Path::new();
            environment(b"COMSPEC", &mut shell);
            find(&shell, &[], program).or_else(|_| find(b"COMMAND", &[], program))?;
        }
        Ok(())
    }
}
