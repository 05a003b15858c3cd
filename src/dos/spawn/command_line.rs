//! Turning a command into the file name and the tail that DOS wants.

use super::Command;
use super::lookup::{find, is_internal};
use crate::base::Text;
use crate::dos::call::{Registers, interrupt};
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
            // A carriage return would end the tail, or start a second command.
            if command.arguments.contains(&b'\r') {
                return Err(Error::NOT_PLAIN_TEXT);
            }
            if command.arguments.iter().any(|byte| matches!(byte, b'<' | b'>' | b'|')) {
                if command.literal && needs_shell {
                    return Err(Error::NOT_PLAIN_TEXT);
                }
                needs_shell = !command.literal;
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

/// What the shell expects before `C`: up to DOS 4 the user can change it.
fn switch_character() -> u8 {
    let mut registers = Registers { ax: 0x3700, ..Registers::default() };
    // SAFETY: no memory is involved.
    unsafe { interrupt(0x21, &mut registers) };
    if registers.ax as u8 == 0xFF { b'/' } else { registers.dx as u8 }
}
