//! The folders and files that have an entry already.

use super::catalog::Catalog;
use super::command::{self, is_program};
use super::entry::Entry;
use super::memory;
use super::progress::{Task, Watch};
use super::syntax::Field;
use super::value::hash;
use pilota::base::{FarMemory, path};
use pilota::dos::{self, Error, FarBlock, Path};

/// A hash table of 32-bit fingerprints of paths, four to a row.
pub struct Known(FarBlock);

impl Known {
    /// Notes where each entry has its program, judging by its text alone.
    #[inline(never)]
    pub fn of(
        catalog: &mut Catalog,
        home: &[u8],
        entry: &mut Entry,
        watch: Watch,
    ) -> dos::Result<Self> {
        let (count, mut path) = (catalog.count(), Path::new());
        let table =
            memory::obtain(count / 2 + 1).filter(|table| table.rows() > count / 4 + count / 16);
        let mut this = Self(table.ok_or(Error::OUT_OF_MEMORY)?);
        this.0.clear();
        for number in 0..count {
            watch(Task::Scanning, number.into(), count.into())?;
            if catalog.record(number).is_present() {
                catalog.read(number, entry);
                let program = command::split(entry.text(Field::Run)).0;
                let is_alone = !is_program(program) && !path::extension(program).is_empty();
                path::follow(path.set(home), entry.text(Field::Dir));
                path::follow(&mut path, if is_alone { program } else { path::folder(program) });
                let (row, column, [low, high]) = this.place(&path);
                this.0.set_row_word(row, column, low);
                this.0.set_row_word(row, column + 1, high);
            }
        }
        Ok(this)
    }

    /// Whether a folder with a program, a zip or a data file has an entry.
    pub fn has(&self, path: &[u8]) -> bool {
        let (row, column, _) = self.place(path);
        self.0.row_word(row, column) != 0
    }

    /// The row and the column where the fingerprint of `path` is or belongs, and that fingerprint.
    #[inline(never)]
    fn place(&self, path: &[u8]) -> (u16, u8, [u16; 2]) {
        let other = path
            .iter()
            .fold(0u16, |sum, &byte| (sum ^ u16::from(byte)).wrapping_mul(0x9E37).rotate_left(5));
        let (print, mut row) = ([hash(path).max(1), other], other % self.0.rows());
        loop {
            for column in [0, 2, 4, 6] {
                let found = [self.0.row_word(row, column), self.0.row_word(row, column + 1)];
                if found[0] == 0 || found == print {
                    return (row, column, print);
                }
            }
            row = (row + 1) % self.0.rows();
        }
    }
}
