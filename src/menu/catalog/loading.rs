//! Opening the INI, and finding or making its index.

use super::entries::Catalog;
use crate::menu::document::{self, examine};
use crate::menu::index::summary::Figure;
use crate::menu::index::{Builder, check};
use crate::menu::journal::{NEW, Target};
use crate::menu::progress::{STOPPED, Task, Watch};
use crate::menu::query::Query;
use crate::menu::source::beside;
use crate::menu::{extent, extras, memory};
use pilota::base::decode::Encoding;
use pilota::base::{parse, path};
use pilota::dos::{self, Directory, Error, File, Path};

/// An INI of up to so many bytes is read into memory, and gets no index file.
pub const SMALL: u32 = 16 * 1024;

const STORED_TEXT: &str = ".ID8";

/// What is to be done about an index file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// It is used if it is that of this INI.
    Use,
    /// It is made anew.
    Rebuild,
    /// The menu does without.
    Avoid,
}

/// The time and size of the file at `path`; zero if it is not there.
#[inline(never)]
pub fn stamp_of(path: &[u8]) -> [u8; 8] {
    let mut search = Directory::new();
    if search.first(path) == Ok(true) { search.stamp() } else { [0; 8] }
}

impl Catalog {
    /// Forgets all but the INI's name.
    #[inline(never)]
    pub fn clear(&mut self) {
        self.stamp = [0; _];
        self.document.clear();
        self.index.clear(&self.stamp);
        self.journal.clear();
        (self.is_partial, self.extras) = (false, Ok(()));
    }

    /// Reads the INI from `file`, with the changes that it has yet to take in.
    #[inline(never)]
    pub fn load(&mut self, mut file: File, trust: Trust, watch: Watch) -> dos::Result<()> {
        self.clear();
        self.stamp = stamp_of(&self.ini);
        let (encoding, size) = examine(&mut file)?;
        let mut journal = Path::new();
        if dos::exists(beside(&self.ini, ".JNL", &mut journal)) {
            self.extras = extras::load();
            if self.extras.is_ok() {
                self.journal.load(&journal)?;
            }
        }
        let mut result = Err(Error::ACCESS_DENIED);
        if size > SMALL && trust != Trust::Avoid {
            self.extras = extras::load();
            result =
                self.extras.and_then(|()| self.load_with_file(&mut file, encoding, trust, watch));
        }
        if result.is_err() && !self.is_partial {
            self.index.clear(&self.stamp);
            self.load_text(file, watch)?;
            self.index_in_memory(watch)?;
        }
        self.settings.read(&self.document);
        if !self.is_partial && self.journal.end > 0 {
            self.replay();
        }
        Ok(())
    }

    /// Reads the text alone: into memory, unless that would leave too little for its records.
    #[inline(never)]
    pub fn load_text(&mut self, mut file: File, watch: Watch) -> dos::Result<()> {
        let (encoding, size) = examine(&mut file)?;
        self.document.clear();
        if size <= SMALL || encoding != Encoding::Bytes || size / 4 < memory::spare_rows().into() {
            self.document.load(&mut file, watch)
        } else {
            self.document.attach(&self.ini, file, encoding)
        }
    }

    /// Indexes a text that is in place.
    #[inline(never)]
    pub fn index_in_memory(&mut self, watch: Watch) -> dos::Result<()> {
        self.build(&[], watch)
    }

    fn build(&mut self, path: &[u8], watch: Watch) -> dos::Result<()> {
        self.index.clear(&self.stamp);
        let result = Builder::build(&mut self.index, path, &self.document, watch);
        self.is_partial = result == Err(STOPPED);
        if self.is_partial { Ok(()) } else { result }
    }

    #[inline(never)]
    fn load_with_file(
        &mut self,
        file: &mut File,
        encoding: Encoding,
        trust: Trust,
        watch: Watch,
    ) -> dos::Result<()> {
        let mut name = Path::new();
        beside(&self.ini, ".IDX", &mut name);
        let is_sound = self.index.open(&name) && trust == Trust::Use;
        if is_sound
            && *self.index.summary.stamp() == self.stamp
            && self.attach_text(encoding).is_ok()
            && self.has_indexed_length()
        {
            return Ok(());
        }
        self.renew_file(&name, file, encoding, is_sound, watch)
    }

    fn has_indexed_length(&self) -> bool {
        self.document.end() == self.index.summary.get(Figure::TextLength)
    }

    /// Makes the index file at `name` that of the INI. One that `is_sound` may have been copied with
    /// the INI, and lack only its new time.
    #[inline(never)]
    fn renew_file(
        &mut self,
        name: &[u8],
        ini: &mut File,
        encoding: Encoding,
        is_sound: bool,
        watch: Watch,
    ) -> dos::Result<()> {
        // Another program's index may well be named like a menu of the user's.
        let is_ours = self.index.summary.has_mark()
            || parse::same(path::file_name(name), b"PILOTA.IDX")
            || stamp_of(name)[4..] == [0; 4];
        if !is_ours {
            return Err(Error::ACCESS_DENIED);
        }
        self.store_text(ini, encoding, watch)?;
        let sum = self.index.summary.get(Figure::TextSum);
        if is_sound && sum != 0 && self.has_indexed_length() && self.text_sum(watch) == Ok(sum) {
            *self.index.summary.stamp() = self.stamp;
            return self.index.unlock().map_or(Ok(()), |()| self.index.commit());
        }
        self.build(name, watch).inspect_err(|_| {
            self.index.clear(&self.stamp);
            _ = dos::remove(name);
        })
    }

    /// Reads the text from its file from now on. A UTF-16 file's stored text has a file of its own.
    #[inline(never)]
    fn attach_text(&mut self, encoding: Encoding) -> dos::Result<()> {
        let mut name = self.ini;
        if encoding != Encoding::Bytes {
            beside(&self.ini, STORED_TEXT, &mut name);
        }
        self.document.attach(&name, dos::open_saved(&name)?, encoding)
    }

    /// The same, after writing that file anew.
    #[inline(never)]
    pub(super) fn store_text(
        &mut self,
        ini: &mut File,
        encoding: Encoding,
        watch: Watch,
    ) -> dos::Result<()> {
        self.document.clear();
        if encoding != Encoding::Bytes {
            let mut copy = File::create(beside(&self.ini, STORED_TEXT, &mut Path::new()))?;
            document::convert(ini, watch, &mut |piece| copy.write(piece))?;
        }
        self.attach_text(encoding)
    }

    /// A checksum of the text, which is never 0.
    #[inline(never)]
    pub fn text_sum(&self, watch: Watch) -> dos::Result<u32> {
        let (mut buffer, mut position, mut low, mut high) = ([0; 1024], 0, 0u16, 0u16);
        while position < self.document.end() {
            if position.is_multiple_of(16 * 1024) {
                watch(Task::Reading, position, self.document.end())?;
            }
            // Past the end, what is left of the piece before counts again.
            self.document.read(position, &mut buffer);
            for block in buffer.as_chunks().0 {
                low = low.rotate_left(1).wrapping_add(check::sum_of_64(block));
                high = high.wrapping_add(low);
            }
            position += buffer.len() as u32;
        }
        Ok((u32::from(high) << 16 | u32::from(low)).max(1))
    }

    /// Takes in the changes that the journal's text has and its patches lack.
    #[inline(never)]
    pub(super) fn replay(&mut self) {
        while let Some((mut patch, target)) = self.journal.next(&mut self.index.groups) {
            let number =
                if target.number == NEW { Some(self.count()) } else { self.identify(&target) };
            patch.number = number.unwrap_or_default();
            if number.is_some() && self.journal.put(&patch) {
                self.journal.added += u16::from(target.number == NEW);
            } else {
                self.journal.has_strays = true;
            }
        }
    }

    /// The entry that stands as `target` says: where it was, or else anywhere.
    fn identify(&mut self, target: &Target) -> Option<u16> {
        let (query, mut number, mut from) = (Query::Titled(&target.title), target.number, 0);
        loop {
            if number < self.count() && query.matches(self.record(number)) {
                let (text, start) = self.section(number);
                if extent::keys(text, start).1 == target.hash {
                    return Some(number);
                }
            }
            number = self.find(query, from)?;
            from = number + 1;
        }
    }
}
