//! Running other programs, and getting the machine back afterwards.
//!
//! ```ignore
//! let exit = Command::new(b"GWBASIC").arguments(b"PROVA.BAS").run()?;
//! ```
//!
//! While the child runs, the program is normally swapped out, and keeps 512 bytes at most.

mod command_line;
mod directories;
mod launch;
mod lookup;
mod machine;
mod packer;
mod swap_file;
mod variables;

use super::screen::{self, SavedScreen};
use super::{Path, Result, catch_errors, console, keyboard, set_directory};
use command_line::CommandLine;
use directories::Directories;
pub use lookup::find;
use machine::Machine;

/// Whether the program gives its memory to the child.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Swap {
    /// To EMS, XMS or a fixed disk. If there is none, the program stays.
    #[default]
    Auto,
    /// The same, but a floppy will do too.
    Yes,
    /// The program stays in memory.
    No,
}

/// What happens to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    /// It comes back as it was before the child.
    #[default]
    Restore,
    /// The same, and the child starts on a blank one.
    Clear,
    /// It stays as the child leaves it.
    Keep,
}

/// The way in which a child ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// By itself.
    Normal,
    /// By Ctrl-C or Ctrl-Break.
    CtrlC,
    /// By the answer "Abort" to a critical error.
    CriticalError,
    /// It stayed in memory.
    Resident,
}

/// How a child ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    /// Its exit code. That of a command which went through the shell is not reliable.
    pub code: u8,
    /// Look here first: after Ctrl-C the code is 0.
    pub manner: Manner,
}

/// A program to run, and how.
#[derive(Clone, Default)]
pub struct Command<'a> {
    program: &'a [u8],
    arguments: &'a [u8],
    directory: &'a [u8],
    folders: &'a [&'a [u8]],
    variables: &'a [&'a [u8]],
    swap: Swap,
    screen: Screen,
    pause: bool,
    above_64k: bool,
    literal: bool,
    interactive: bool,
}

impl<'a> Command<'a> {
    /// A program, batch file or internal command, found as [`find`] describes.
    pub fn new(program: &'a [u8]) -> Self {
        Self { program, ..Self::default() }
    }

    /// A DOS prompt, until the user types EXIT.
    pub fn shell() -> Self {
        Self { interactive: true, ..Self::default() }
    }

    /// What follows the program's name: up to 125 characters, and fewer through the shell.
    pub fn arguments(&mut self, arguments: &'a [u8]) -> &mut Self {
        self.arguments = arguments;
        self
    }

    /// The child's drive and directory. Empty means the current ones.
    pub fn directory(&mut self, directory: &'a [u8]) -> &mut Self {
        self.directory = directory;
        self
    }

    /// Folders to look in before PATH, instead of the child's directory.
    pub fn search(&mut self, folders: &'a [&'a [u8]]) -> &mut Self {
        self.folders = folders;
        self
    }

    /// Changes to the child's environment: `NAME=value` sets a variable, `NAME=` removes it.
    pub fn variables(&mut self, variables: &'a [&'a [u8]]) -> &mut Self {
        self.variables = variables;
        self
    }

    /// Whether to swap.
    pub fn swap(&mut self, swap: Swap) -> &mut Self {
        self.swap = swap;
        self
    }

    /// What happens to the screen.
    pub fn screen(&mut self, screen: Screen) -> &mut Self {
        self.screen = screen;
        self
    }

    /// Waits for a key after the child, so that its last words can be read.
    pub fn pause(&mut self, pause: bool) -> &mut Self {
        self.pause = pause;
        self
    }

    /// Loads the child above the first 64 KB, which cures "Packed file is corrupt".
    pub fn above_64k(&mut self, above_64k: bool) -> &mut Self {
        self.above_64k = above_64k;
        self
    }

    /// Makes `<`, `>` and `|` in the arguments plain text. A batch file or internal command
    /// cannot be given them as such, so there they are refused.
    pub fn literal(&mut self, literal: bool) -> &mut Self {
        self.literal = literal;
        self
    }

    /// Runs the child to its end. An error means that it did not start.
    ///
    /// This calls [`catch_errors`]. Interrupt handlers of the program's own, other than those,
    /// must be unhooked first.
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

        let _saved = if self.screen == Screen::Keep { None } else { Some(SavedScreen::save()?) };
        if self.screen == Screen::Clear {
            screen::reset();
        }
        let machine = Machine::note();
        let exit = launch::run(self, &line, &swap_files)?;
        machine.restore();
        if self.pause {
            console::eprint("\nPress a key.");
            keyboard::read();
        }
        Ok(exit)
    }
}
