//! The steps round a child.

use super::command::{Command, Screen, Swap};
use super::command_line::CommandLine;
use super::exit::{Exit, Manner};
use super::{disks, swap_file};
use crate::dos::screen::{self, SavedScreen};
use crate::dos::sys::display;
use crate::dos::sys::spawn::{Directories, launch};
use crate::dos::{Path, Result, catch_errors, console, keyboard, set_directory};

impl Command<'_> {
    /// Runs the child to its end. An error means that it did not start, as none does on the host.
    ///
    /// This calls [`catch_errors`]. What the library has hooked, it unhooks meanwhile; a handler
    /// that the program installed by other means must be unhooked first.
    pub fn run(&self) -> Result<Exit> {
        catch_errors();
        let mut directories = Directories::new();
        directories.note(self.directory);
        let result = self.run_here();
        directories.restore();
        result
    }

    fn run_here(&self) -> Result<Exit> {
        // The swap file's folders may be relative, so they are settled before the directory.
        let mut swap_files = [Path::new(); 2];
        if self.swap != Swap::No {
            swap_file::choose(self.swap, &mut swap_files);
        }
        if !self.directory.is_empty() {
            set_directory(self.directory)?;
        }
        let mut line = CommandLine::new();
        line.compose(self)?;

        let _in_text = display::lend();
        let _saved = if self.screen == Screen::Keep { None } else { Some(SavedScreen::save()?) };
        if self.screen == Screen::Clear {
            screen::reset();
        }
        let swap_files = (self.swap != Swap::No).then_some(&swap_files);
        disks::gather(&line.program)?;
        let CommandLine { program, tail, path } = &line;
        let status = launch(program, tail, path, self.variables, swap_files, self.above_64k)?;
        if self.pause {
            console::eprint("\nPress a key.");
            keyboard::read();
        }
        Ok(exit_from(status))
    }
}

fn exit_from([code, manner]: [u8; 2]) -> Exit {
    let manner = match manner & 3 {
        0 => Manner::Normal,
        1 => Manner::CtrlC,
        2 => Manner::CriticalError,
        _ => Manner::Resident,
    };
    Exit { code, manner }
}
