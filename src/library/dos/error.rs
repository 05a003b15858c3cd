//! DOS errors.

use crate::base::parse;

/// The result of a DOS call.
pub type Result<T> = core::result::Result<T, Error>;

/// An error, by its DOS number. Critical errors have the numbers of DOS 3 on every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error(pub u8);

/// Errors 0 to 21, and then 39 and 87; an empty item has no sentence of its own.
const SENTENCES: &str = "|DOS lacks this function|The file was not found|\
    The directory was not found|Too many files are open|Access is denied||\
    DOS's memory chain is damaged|There is not enough memory||The environment is damaged|\
    It is not a valid program||The command line is too long||There is no such drive||||\
    The disk is write-protected||The drive is not ready|The disk is full|\
    The shell would obey a character in the arguments";

impl Error {
    /// There is no such file.
    pub const FILE_NOT_FOUND: Self = Self(2);
    /// There is no such directory, or the path is too long.
    pub const PATH_NOT_FOUND: Self = Self(3);
    /// The file is read-only, a directory or a device, or the root directory is full.
    pub const ACCESS_DENIED: Self = Self(5);
    /// DOS has no free block that large.
    pub const OUT_OF_MEMORY: Self = Self(8);
    /// The file is not a program.
    pub const BAD_FORMAT: Self = Self(11);
    /// A command tail has more than 126 characters.
    pub const TAIL_TOO_LONG: Self = Self(13);
    /// There is no such drive.
    pub const INVALID_DRIVE: Self = Self(15);
    /// The disk is write-protected.
    pub const WRITE_PROTECTED: Self = Self(19);
    /// There is no disk in the drive.
    pub const NOT_READY: Self = Self(21);
    /// A write was cut short.
    pub const DISK_FULL: Self = Self(39);
    /// Arguments hold a character that would not reach the child as text.
    pub const NOT_PLAIN_TEXT: Self = Self(87);

    /// The DOS error number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The cause in plain words, without a full stop.
    #[inline(never)]
    pub fn sentence(self) -> &'static [u8] {
        let index = match self.0 {
            22..=31 => return b"The disk cannot be read or written",
            39 => 22,
            87 => 23,
            number => number,
        };
        match parse::item(SENTENCES.as_bytes(), index) {
            [] => b"DOS refused",
            sentence => sentence,
        }
    }
}

impl core::fmt::Display for Error {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        let sentence = core::str::from_utf8(self.sentence()).unwrap_or_default();
        write!(formatter, "{sentence} (DOS error {})", self.0)
    }
}
