//! The current drive and each drive's directory, which belong to the machine and not to a process.

use crate::base::Text;
use crate::dos::call::{call, dos_call};
use crate::dos::file::call_on_path;
use crate::dos::{Error, Path, absolute};

/// The longest directory of every drive.
const ROOM: usize = 26 * 68;

pub(super) struct Directories {
    drive: u8,
    /// Each is ended by NUL.
    paths: Text<ROOM>,
}

impl Directories {
    pub const fn new() -> Self {
        Self { drive: 0, paths: Text::new() }
    }

    /// Notes the current drive, that of `visited` and the fixed disks. Asking any other floppy
    /// drive would mean a wait, or a prompt for a disk.
    pub fn note(&mut self, visited: &[u8]) {
        // SAFETY: no memory is involved.
        self.drive = unsafe { dos_call(0x1900, 0, 0, 0) } as u8;
        let mut directory = Path::new();
        for drive in b'A'..b'Z' + 1 {
            let is_used = drive == b'A' + self.drive
                || matches!(visited, [letter, b':', ..] if letter.to_ascii_uppercase() == drive);
            if (is_used || is_fixed(drive)) && absolute(&[drive, b':'], &mut directory).is_ok() {
                self.paths.add(&directory).push(0);
            }
        }
    }

    /// A directory that is gone leaves its drive where the child left it.
    pub fn restore(&self) {
        for directory in self.paths.split(|&byte| byte == 0) {
            if !directory.is_empty() {
                let _ = call_on_path(0x3B00, directory, 0);
            }
        }
        // SAFETY: no memory is involved.
        unsafe { dos_call(0x0E00, self.drive.into(), 0, 0) };
    }
}

/// Whether `drive`, a capital letter, can be used without a thought for what is in it.
#[inline(never)]
pub(super) fn is_fixed(drive: u8) -> bool {
    // DOS 2, RAM disks and networks do not know this function.
    // SAFETY: no memory is involved.
    let answer = || unsafe { call(0x4408, 0, drive.wrapping_sub(b'A' - 1).into(), 0) };
    drive >= b'C' && !matches!(answer(), Ok(0) | Err(Error::INVALID_DRIVE))
}
