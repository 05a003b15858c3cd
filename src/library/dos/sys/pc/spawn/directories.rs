//! The current drive and each drive's directory, which belong to the machine and not to a process.

use crate::dos::error::Error;
use crate::dos::sys::pc::call::{call, dos_call, dos_call_indexed, offset, outcome};
use crate::dos::sys::pc::directory::current_drive;

pub struct Directories {
    drive: u8,
    /// For each drive `C:\PATH` and NUL, as DOS gives and takes it; or nothing.
    paths: [[u8; 68]; 26],
}

impl Directories {
    pub const fn new() -> Self {
        Self { drive: 0, paths: [[0; 68]; 26] }
    }

    /// Notes the current drive, that of `visited` and the fixed disks. Asking any other floppy
    /// drive would mean a wait, or a prompt for a disk.
    pub fn note(&mut self, visited: &[u8]) {
        self.drive = current_drive();
        for (drive, [letter, colon, backslash, path @ ..]) in (b'A'..).zip(&mut self.paths) {
            let is_used = drive == self.drive
                || matches!(visited, [letter, b':', ..] if letter.to_ascii_uppercase() == drive);
            let (dx, si) = ((drive - b'A' + 1).into(), offset(path.as_mut_ptr()));
            // SAFETY: DOS writes at most 64 bytes.
            let read = || outcome(unsafe { dos_call_indexed(0x4700, dx, 0, 0, si, 0) });
            if (is_used || is_fixed(drive)) && read().is_ok() {
                (*letter, *colon, *backslash) = (drive, b':', b'\\');
            }
        }
    }

    /// A directory that is gone leaves its drive where the child left it.
    pub fn restore(&self) {
        // SAFETY: DOS only reads the paths, which end in NUL.
        unsafe {
            for path in self.paths.iter().filter(|path| path[0] != 0) {
                dos_call(0x3B00, offset(path), 0, 0);
            }
            dos_call(0x0E00, (self.drive - b'A').into(), 0, 0);
        }
    }
}

/// Whether `drive`, a capital letter, can be used without a thought for what is in it.
#[inline(never)]
pub fn is_fixed(drive: u8) -> bool {
    // DOS 2, RAM disks and networks do not know this function.
    // SAFETY: no memory is involved.
    let answer = || unsafe { call(0x4408, 0, drive.wrapping_sub(b'A' - 1).into(), 0) };
    drive >= b'C' && !matches!(answer(), Ok(0) | Err(Error::INVALID_DRIVE))
}
