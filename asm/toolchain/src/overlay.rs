//! Cuts a program's overlay out of its ELF file, and tells the program how to know it.

use crate::error::Result;
use crate::files::{read, write};
use crate::job::Job;
use crate::tools::{Toolchain, run};

/// Its sections of the ELF file. The data follows the code in its file, and is copied into place.
pub(crate) const CODE: &str = ".part.1";
pub(crate) const DATA: &str = ".overlay.data";

impl Toolchain {
    /// Writes `NAME.ovl`, and its length and checksum at offset `seal` of `com`.
    pub(crate) fn cut_overlay(&self, job: &Job, com: &mut [u8], seal: usize) -> Result<()> {
        let file = job.output("ovl");
        run(self
            .objcopy()
            .args(["-O", "binary", "-j", CODE, "-j", DATA])
            .arg(job.output("elf"))
            .arg(&file))?;
        let mut code = read(&file)?;
        code.resize(code.len().next_multiple_of(2), 0);
        let length = u16::try_from(code.len()).map_err(|_| {
            job.fail(format!("the overlay has {} bytes, which is more than a segment", code.len()))
        })?;
        let words = code.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
        let sum = words.fold(0, |sum: u16, word| sum.rotate_left(1).wrapping_add(word));
        com[seal..][..4].copy_from_slice([length, sum].map(u16::to_le_bytes).as_flattened());
        write(&file, code)
    }
}
