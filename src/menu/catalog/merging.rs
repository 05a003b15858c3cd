//! Writing the journal's changes into the INI, and mending the index.

use super::entries::Catalog;
use super::loading::stamp_of;
use crate::menu::document::examine;
use crate::menu::extent;
use crate::menu::index::summary::Figure;
use crate::menu::index::{Order, Update};
use crate::menu::journal::MOST_PATCHES;
use crate::menu::progress::{Task, Watch};
use crate::menu::record::Fact;
use crate::menu::source::beside;
use pilota::base::List;
use pilota::dos::{self, Error, Path};

/// For each patch of an entry that the INI has, where its old lines start and end.
type Extents = List<(u32, u32), MOST_PATCHES>;

impl Catalog {
    /// Whether there is a journal.
    pub fn is_behind(&self) -> bool {
        self.journal.end > 0 && !self.is_partial
    }

    /// Writes the INI with all changes. If that succeeds, the catalog is up to date or else
    /// [spoilt](Self::is_spoilt). Only the writing can be stopped.
    #[inline(never)]
    pub fn merge(&mut self, watch: Watch) -> dos::Result<()> {
        let mut extents = Extents::new((0, 0));
        for at in 0..self.journal.patches.len() {
            let number = self.journal.patches[at].number;
            if number < self.index.count() {
                let start = self.stored_start(number);
                extents.push((start, extent::keys(&self.document, start).0));
            }
        }
        self.write_ini(watch, &mut |output| {
            let (mut done, end) = (0, self.document.end());
            for (at, patch) in self.journal.patches.iter().enumerate() {
                let (start, rest) = extents.get(at).copied().unwrap_or((end, end));
                output.copy(done, start);
                if at >= extents.len() && patch.record.is_present() {
                    output.empty_line();
                }
                output.copy_from(&self.journal.text, patch.from, patch.to);
                done = rest;
            }
            output.copy(done, end);
            true
        })?;
        self.retire_journal();
        self.stamp = stamp_of(&self.ini);
        if let Err(error) =
            self.mend_index(&extents, &mut |task, done, total| watch(task, done, total).or(Ok(())))
        {
            self.index.file.fail(error);
        }
        self.journal.clear();
        Ok(())
    }

    /// Changes that found no entry are kept, under a name that is free.
    fn retire_journal(&self) {
        let (mut name, mut kept) = (Path::new(), Path::new());
        beside(&self.ini, ".JNL", &mut name);
        if !self.journal.has_strays {
            _ = dos::remove(&name);
            return;
        }
        for last in *b"J123456789" {
            beside(&self.ini, ".RE", &mut kept);
            if dos::rename(&name, kept.push(last)).is_ok() {
                return;
            }
        }
    }

    fn mend_index(&mut self, extents: &Extents, watch: Watch) -> dos::Result<()> {
        let (count, patches) = (self.index.count(), self.journal.patches.len());
        if !self.index.is_file() || !Update::has_room(&self.index, self.count().max(1) - 1) {
            return Err(Error::DISK_FULL);
        }
        // The entries that were added follow the others, each after an empty line.
        let (mut ini, ending) =
            (dos::open_saved(&self.ini)?, self.document.form.ending().len() as u32);
        let encoding = examine(&mut ini)?.0;
        self.store_text(&mut ini, encoding, watch)?;
        let mut next = self.document.end();
        for patch in &self.journal.patches[extents.len()..] {
            next -= patch.to - patch.from + if patch.record.is_present() { ending } else { 0 };
        }
        self.index.unlock()?;
        let (mut moved, mut resorted) = (0u32, List::<u16, MOST_PATCHES>::new(0));
        for (at, patch) in self.journal.patches.iter().enumerate() {
            watch(Task::Indexing, at as u32, patches as u32)?;
            let (new, length) = (&patch.record, patch.to - patch.from);
            let mut update = Update(&mut self.index);
            let Some(&(start, end)) = extents.get(at) else {
                next += if new.is_present() { ending } else { 0 };
                update.replace(patch.number, new, next)?;
                next += length;
                resorted.push(patch.number);
                continue;
            };
            let old = update.0.record(patch.number);
            if old.title() != new.title() || old.fact(Fact::Year) != new.fact(Fact::Year) {
                resorted.push(patch.number);
            }
            update.replace(patch.number, new, start.wrapping_add(moved))?;
            update.shift(patch.number, length.wrapping_sub(end - start))?;
            moved = moved.wrapping_add(length).wrapping_sub(end - start);
        }
        if !resorted.is_empty() {
            Order::mend(&mut self.index, count, &resorted)?;
        }
        let summary = &mut self.index.summary;
        *summary.stamp() = self.stamp;
        summary.set(Figure::TextLength, self.document.end());
        summary.set(Figure::TextSum, 0);
        summary.set(Figure::BadLine, 0);
        self.index.commit()
    }
}
