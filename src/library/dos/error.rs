//! DOS errors.

use crate::base::parse;

/// The result of a DOS call.
pub type Result<T> = core::result::Result<T, Error>;

/// An error, by its DOS number. Critical errors have the numbers of DOS 3 on every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error(pub u8);

const SENTENCES: &[(Error, &str)] = &[
    (Error::UNSUPPORTED, "DOS lacks this function"),
    (Error::FILE_NOT_FOUND, "The file was not found"),
    (Error::PATH_NOT_FOUND, "The directory was not found"),
    (Error::TOO_MANY_FILES, "Too many files are open"),
    (Error::ACCESS_DENIED, "Access is denied"),
    (Error::MEMORY_DAMAGED, "DOS's memory chain is damaged"),
    (Error::OUT_OF_MEMORY, "There is not enough memory"),
    (Error::BAD_ENVIRONMENT, "The environment is damaged"),
    (Error::BAD_FORMAT, "It is not a valid program"),
    (Error::TAIL_TOO_LONG, "The command line is too long"),
    (Error::INVALID_DRIVE, "There is no such drive"),
    (Error::WRITE_PROTECTED, "The disk is write-protected"),
    (Error::NOT_READY, "The drive is not ready"),
    (Error::DISK_FULL, "The disk is full"),
    (Error::NOT_PLAIN_TEXT, "The shell would obey a character in the arguments"),
    (Error::NO_SHELL, "COMMAND.COM's disk is out"),
    (Error::NAMESAKE, "DOS 2 would run its namesake"),
    (Error::NO_SUCH_MODE, "The display lacks this mode"),
];

/// [`SENTENCES`] as a program holds them, without a pointer for each: number, sentence, NUL.
static PACKED: [u8; pack(&mut [0; 1024])] = {
    let mut packed = [0; _];
    pack(&mut packed);
    packed
};

/// Returns how much of `packed` it used.
const fn pack(packed: &mut [u8]) -> usize {
    let (mut rest, mut length) = (SENTENCES, 0);
    while let [(error, sentence), others @ ..] = rest {
        packed[length] = error.0;
        let room = packed.split_at_mut(length + 1).1;
        room.split_at_mut(sentence.len()).0.copy_from_slice(sentence.as_bytes());
        (rest, length) = (others, length + sentence.len() + 2);
    }
    length
}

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
    /// The disk cannot be read.
    pub const READ_FAULT: Self = Self(30);
    /// A write was cut short.
    pub const DISK_FULL: Self = Self(39);
    /// Arguments hold a character that would not reach the child as text.
    pub const NOT_PLAIN_TEXT: Self = Self(87);
    /// DOS needs COMMAND.COM to start a child, and that disk is not in its drive.
    pub const NO_SHELL: Self = Self(94);
    /// The adapter, or its monitor, cannot show a graphics mode.
    pub const NO_SUCH_MODE: Self = Self(110);

    pub(super) const UNSUPPORTED: Self = Self(1);
    pub(super) const NAMESAKE: Self = Self(95);
    const TOO_MANY_FILES: Self = Self(4);
    const MEMORY_DAMAGED: Self = Self(7);
    const BAD_ENVIRONMENT: Self = Self(10);

    /// The DOS error number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The cause in plain words, without a full stop.
    #[inline(never)]
    pub fn sentence(self) -> &'static [u8] {
        if let 22..=31 = self.0 {
            return b"The disk cannot be read or written";
        }
        let mut rest = &PACKED[..];
        while let [number, sentence @ ..] = parse::take(&mut rest, 0) {
            if *number == self.0 {
                return sentence;
            }
        }
        b"DOS refused"
    }
}

impl core::fmt::Display for Error {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        let sentence = core::str::from_utf8(self.sentence()).unwrap_or_default();
        write!(formatter, "{sentence} (DOS error {})", self.0)
    }
}

impl core::error::Error for Error {}
