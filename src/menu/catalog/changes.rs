//! Saving a change: by writing the INI anew, or in the journal.

use super::entries::Catalog;
use crate::menu::entry::Entry;
use crate::menu::extent;
use crate::menu::journal::{self, NEW, Target};
use crate::menu::progress::{STOPPED, Task, Watch};
use crate::menu::rewrite::{Output, Splice};
use crate::menu::source::beside;
use crate::menu::trail::Trail;
use core::ops::Range;
use pilota::base::Text;
use pilota::dos::{self, Error, File, Path};

/// A change to the menu. Entries are named by their numbers.
#[derive(Clone, Copy)]
pub enum Change {
    /// Adds an entry at the end.
    Add,
    /// Gives an entry new values.
    Edit(u16),
    /// Removes an entry, but not its comments.
    Delete(u16),
    /// Moves an entry, with the comments just above it, to the place of another.
    Move(u16, u16),
}

impl Catalog {
    /// Whether each line that the change would write is short enough to be read again.
    #[inline(never)]
    pub fn fits(&mut self, change: Change, entry: &Entry, trail: &Trail) -> bool {
        let Change::Edit(number) = change else {
            return Output::fits(&self.document, None, entry, trail);
        };
        let start = self.section(number).1;
        Output::fits(&self.document, Some((self.text_of(number), start)), entry, trail)
    }

    /// Whether the change can wait in the journal, if that has room.
    pub fn can_defer(&self, change: Change) -> bool {
        self.index.is_file() && !self.journal.is_foreign && !matches!(change, Change::Move(..))
    }

    /// Adds the change to the journal, and takes it in.
    #[inline(never)]
    pub fn defer(&mut self, change: Change, entry: &Entry, trail: &Trail) -> dos::Result<()> {
        let (mut target, mut start) = (Target { number: NEW, hash: 0, title: Text::new() }, 0);
        if let Change::Edit(number) | Change::Delete(number) = change {
            target.title.set(self.record(number).title());
            start = self.section(number).1;
            (target.number, target.hash) = (number, extent::keys(self.text_of(number), start).1);
        }
        // A change that the INI could never take in is refused now.
        self.close();
        drop(File::open_read_write(&self.ini)?);
        let mut name = Path::new();
        let mut file = File::append(beside(&self.ini, ".JNL", &mut name))?;
        let mut result = file.seek(self.journal.end).and_then(|()| file.truncate());
        let mut sink = |bytes: &[u8]| {
            result = result.and_then(|()| file.write(bytes));
            true
        };
        let mut output = Output::new(&self.document, &mut sink);
        output.keep_stored();
        if self.journal.end == 0 {
            output.raw(journal::MARK);
        }
        let edit = matches!(change, Change::Edit(_)).then_some((entry, trail));
        match change {
            Change::Add => output.new_section(entry),
            _ => _ = output.section(self.text_of(target.number), start, edit),
        }
        output.end_line();
        if self.document.source.result().is_ok() {
            output.raw(target.write(&mut Text::<96>::new()));
        }
        result.and(file.close()).and(self.document.source.result())?;
        self.journal.load(&name).inspect_err(|&error| self.index.file.fail(error))?;
        self.replay();
        Ok(())
    }

    /// The places that a change concerns. No change may be waiting.
    #[inline(never)]
    pub fn splice(&mut self, change: Change) -> Splice {
        match change {
            Change::Add => Splice::Add,
            Change::Edit(number) => Splice::Edit(self.section(number).1),
            Change::Delete(number) => Splice::Delete(self.section(number).1),
            Change::Move(from, to) if from == to => Splice::Swap(0..0, 0..0),
            Change::Move(from, to) => {
                let (first, last) = (from.min(to), from.max(to));
                let mut second = from.max(first + 1);
                while !self.record(second).is_present() {
                    second += 1;
                }
                let before = self.before(second).unwrap_or(first);
                let (start, gap) = (self.block(first).start, self.block(before).end);
                Splice::Swap(start..gap, self.block(second).start..self.block(last).end)
            }
        }
    }

    fn before(&mut self, number: u16) -> Option<u16> {
        (0..number).rev().find(|&earlier| self.record(earlier).is_present())
    }

    #[inline(never)]
    fn block(&mut self, number: u16) -> Range<u32> {
        let from = self.before(number).map(|before| self.section(before).1);
        let (document, title) = self.section(number);
        extent::block(document, from.unwrap_or(document.begin()), title)
    }

    /// Replaces the INI with what `contents` writes, unless that returns `false`. The catalog is not read again.
    #[inline(never)]
    pub fn write_ini(
        &self,
        watch: Watch,
        contents: &mut dyn FnMut(&mut Output) -> bool,
    ) -> dos::Result<()> {
        // The file is there but could not be read: it must not be written over.
        if self.document.is_unset() {
            return Err(Error::ACCESS_DENIED);
        }
        self.close();
        let mut is_wanted = true;
        let saved = dos::replace_file(&self.ini, &mut |writer| {
            let (mut written, mut result) = (0, Ok(()));
            let mut sink = |bytes: &[u8]| {
                written += bytes.len() as u32;
                result = result.and_then(|()| watch(Task::Saving, written, self.document.end()));
                writer.write(bytes);
                result.is_ok()
            };
            is_wanted = contents(&mut Output::new(&self.document, &mut sink));
            result = result.and(if is_wanted { Ok(()) } else { Err(STOPPED) });
            self.close();
            if let Err(error) =
                result.and(self.document.source.result()).and(self.index.file.result())
            {
                writer.abandon(error);
            }
        });
        if is_wanted { saved } else { Ok(()) }
    }
}
