//! Why unpacking fails.

use pilota::dos::Error;

crate::messages! {
    /// What DOS has no error for.
    #[allow(missing_docs)]
    pub enum Cause {
        NoZip = "It is not a zip file, or its end is missing",
        Damaged = "It is damaged",
        Checksum = "The checksum is wrong, so the zip is damaged",
        Encrypted = "It needs a password",
        Unsupported = "It is a ZIP64 file, or one part of several",
        TooMany = "It has more than 4000 files",
        Method = "It is packed in a way that only PKUNZIP reads, and that is not on the PATH",
        Names = "It is packed in a way that only PKUNZIP reads, and has names that are not DOS's",
        Pkunzip = "PKUNZIP failed",
        Device = "That is the name of a device",
        Deep = "Its path would be longer than DOS allows",
        Stopped = "Stopped",
    }
}

/// A failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One that DOS reported.
    Dos(Error),
    /// Any other.
    Zip(Cause),
}

/// The result of a step.
pub type Result<T> = core::result::Result<T, Fault>;

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Dos(error)
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self::Zip(cause)
    }
}

impl Fault {
    /// The cause in plain words, without a full stop.
    pub fn sentence(self) -> &'static [u8] {
        match self {
            Self::Dos(error) => error.sentence(),
            Self::Zip(cause) => cause.text(),
        }
    }
}
