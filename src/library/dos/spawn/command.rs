//! What to run, and how.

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

/// A program to run, and how.
#[derive(Clone, Default)]
pub struct Command<'a> {
    pub(super) program: &'a [u8],
    pub(super) arguments: &'a [u8],
    pub(super) directory: &'a [u8],
    pub(super) folders: &'a [&'a [u8]],
    pub(super) variables: &'a [&'a [u8]],
    pub(super) swap: Swap,
    pub(super) screen: Screen,
    pub(super) pause: bool,
    pub(super) above_64k: bool,
    pub(super) literal: bool,
    pub(super) interactive: bool,
}

impl<'a> Command<'a> {
    /// A program, batch file or internal command, found as [`find`](super::find) and
    /// [`split`](super::split) describe.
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
}
