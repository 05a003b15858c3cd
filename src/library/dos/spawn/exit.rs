//! How a child ended.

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
