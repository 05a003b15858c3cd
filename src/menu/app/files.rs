//! Reading the INI, and the list of the entries that were started last.

use super::bar::{Bar, Patience};
use super::layout::page;
use super::state::{Menu, explain};
use super::texts;
use crate::menu::catalog::{Trust, stamp_of};
use crate::menu::extras;
use crate::menu::groups::Groups;
use crate::menu::index::summary::Figure;
use crate::menu::indexer::{self, Findings};
use crate::menu::problem::Problem;
use crate::menu::progress::Task;
use crate::menu::recent::Recent;
use crate::menu::record::{MAX_ENTRIES, Record};
use crate::menu::syntax::Sort;
use pilota::base::{Text, TextBuf, parse, path};
use pilota::dos::{self, Error, File, Path, Reader, console};

impl Menu {
    /// Reads the INI or, if there is none, lists what lies in its folder. `false`, with the cause in
    /// the status, if there is no menu to be had.
    #[inline(never)]
    pub(super) fn load(&mut self, trust: Trust) -> bool {
        let mut bar = Bar::new(Patience::UntilEscape);
        let mut watch = bar.watcher();
        _ = self.view.set_sort(&mut self.catalog, Sort::File, &mut watch);
        self.catalog.clear();
        let loaded = match open_ini(&self.catalog.ini) {
            Err(Error::FILE_NOT_FOUND) => {
                self.list_home();
                self.catalog.settings.read(&self.catalog.document);
                self.catalog.index_in_memory(&mut watch)
            }
            file => file.and_then(|file| self.catalog.load(file, trust, &mut watch)),
        };
        if let Err(error) = loaded {
            explain(&mut self.status, "read", path::file_name(&self.catalog.ini), error);
            self.catalog.clear();
        } else if self.catalog.is_partial {
            self.status.set(texts::PARTIAL);
        } else if let Err(error) = self.catalog.extras {
            explain(&mut self.status, "index without", extras::NAME, error);
        } else {
            self.tell_of_bad_lines();
        }
        loaded.is_ok()
    }

    fn tell_of_bad_lines(&mut self) {
        let summary = &self.catalog.index.summary;
        let (count, line) = (summary.get(Figure::BadLines), summary.get(Figure::BadLine));
        if let (1.., Some(&problem)) =
            (count, Problem::ALL.get(summary.get(Figure::Problem) as usize))
        {
            describe(&mut self.status, &self.catalog.ini, line, problem);
            if count > 1 || line == 0 {
                self.status.add(" (more: PILOTA /CHECK)");
            }
        }
    }

    /// Prints and counts the INI's bad lines. `false` if it cannot be read.
    #[inline(never)]
    pub(super) fn check(&mut self, bad_lines: &mut u32) -> bool {
        let catalog = &mut self.catalog;
        let mut bar = Bar::new(Patience::UntilEscape);
        let mut result =
            open_ini(&catalog.ini).and_then(|file| catalog.load_text(file, &mut bar.watcher()));
        let (groups, length) = (&mut catalog.index.groups, catalog.document.end());
        let mut check =
            Check { ini: &catalog.ini, groups, bar, length, entries: 0, bad_lines, result: Ok(()) };
        indexer::read(&catalog.document, catalog.document.begin(), &mut check);
        self.status
            .set("Entries: ")
            .number(check.entries)
            .add(". Bad lines: ")
            .long(*check.bad_lines)
            .push(b'.');
        result = result.and(check.result).and(catalog.document.source.result());
        result
            .map_err(|error| {
                explain(&mut self.status, "read", path::file_name(&catalog.ini), error)
            })
            .is_ok()
    }

    /// Reads the menu again. The shelf, the filter, the order and the place in the list stay.
    #[inline(never)]
    pub(super) fn reload(&mut self, trust: Trust) {
        let (cursor, sort) = (self.view.cursor, self.view.sort());
        self.load(trust);
        self.view.shelf.select(self.view.shelf.index, self.shelves(), page());
        self.sort_by(sort);
        self.settle(Patience::UntilEscape);
        self.view.cursor = cursor;
        self.view.cursor.select(cursor.index, self.view.count(), page());
        self.view.fill(&mut self.catalog, page());
        self.painter.covered();
        self.carried = 0;
    }

    /// Reloads the INI if another program has changed it, and says whether one had.
    #[inline(never)]
    pub(super) fn notice_changes(&mut self) -> bool {
        let stamp = stamp_of(&self.catalog.ini);
        let changed = stamp != self.catalog.stamp && stamp != [0; 8];
        if changed {
            self.reload(Trust::Use);
        }
        changed
    }

    /// Reloads the INI if it or its index has proved unreadable, and says whether it had. A disk
    /// that spoils a new index too gets no other.
    #[inline(never)]
    pub(super) fn recover(&mut self) -> bool {
        let is_spoilt = self.catalog.is_spoilt();
        if is_spoilt && !self.notice_changes() {
            let trust = if self.was_rebuilt { Trust::Avoid } else { Trust::Rebuild };
            self.was_rebuilt = true;
            self.reload(trust);
        }
        is_spoilt
    }

    fn recent_file(&self, file: &mut Path) {
        file.set(path::without_extension(&self.catalog.ini)).add(".LST");
    }

    pub(super) fn load_recent(&mut self) {
        let mut name = Path::new();
        self.recent_file(&mut name);
        let Ok(file) = dos::open_saved(&name) else { return };
        let is_list = read_recent(file, &mut |title| _ = self.recent.add(title, 0));
        self.recent_is_foreign = is_list == Some(false) && dos::exists(&name);
        if self.catalog.index.is_file() {
            self.recent.load_hints(&self.catalog.index);
        }
    }

    /// On read-only media the list lasts only until the menu ends, and nothing is said.
    #[inline(never)]
    pub(super) fn save_recent(&mut self) {
        if core::mem::take(&mut self.recent_unsaved) && !self.recent_is_foreign {
            let mut name = Path::new();
            self.recent_file(&mut name);
            let _ = dos::replace_file(&name, &mut |writer| {
                writer.line(Recent::MARK);
                for title in self.recent.titles().rev() {
                    writer.line(title);
                }
            });
            if self.catalog.index.is_file() {
                self.recent.save_hints(&mut self.catalog.index);
            }
        }
    }
}

/// Opens the INI, after finishing any save that was cut short.
#[inline(never)]
pub(super) fn open_ini(ini: &[u8]) -> dos::Result<File> {
    let file = dos::open_saved(ini)?;
    if dos::exists(ini) {
        return Ok(file);
    }
    // Version 0.1 gave the drafts of the INI and of the list the same name.
    if read_recent(file, &mut |_| {}) == Some(true) {
        return Err(Error::FILE_NOT_FOUND);
    }
    dos::recover_file(ini);
    dos::open_saved(ini)
}

/// Hands over the titles if `file` is a list of them, and says whether it is. `None` if it is empty.
#[inline(never)]
fn read_recent(file: File, take: &mut dyn FnMut(&[u8])) -> Option<bool> {
    let (mut buffer, mut line) = ([0; 128], Text::<64>::new());
    let mut reader = Reader::new(file, &mut buffer);
    let is_list = reader.read_line(&mut line).then(|| parse::trim(&line) == Recent::MARK)?;
    while is_list && reader.read_line(&mut line) {
        if let title @ [_, ..] = parse::trim(&line) {
            take(title);
        }
    }
    Some(is_list)
}

/// Sets `text` to what is wrong with a line, whose number may be 0 for unknown.
#[inline(never)]
fn describe(text: &mut TextBuf, ini: &[u8], line: u32, problem: Problem) {
    text.set(path::file_name(ini));
    if line > 0 {
        text.add(" line ").long(line);
    }
    text.add(": ").add(problem.text());
}

/// What `/CHECK` does with its findings.
struct Check<'a> {
    ini: &'a [u8],
    groups: &'a mut Groups,
    bar: Bar,
    length: u32,
    entries: u16,
    bad_lines: &'a mut u32,
    result: dos::Result<()>,
}

impl Findings for Check<'_> {
    fn entry(&mut self, _: &mut Record, start: u32, line: u32) -> bool {
        if self.entries == MAX_ENTRIES {
            self.problem(line, Problem::TooManyEntries);
            return false;
        }
        self.entries += 1;
        self.result = self.bar.watch(Task::Reading, start, self.length);
        self.result.is_ok()
    }

    fn groups(&mut self) -> &mut Groups {
        self.groups
    }

    #[inline(never)]
    fn problem(&mut self, line: u32, problem: Problem) {
        let mut text = Text::<100>::new();
        describe(&mut text, self.ini, line, problem);
        console::println(&text);
        *self.bad_lines += 1;
    }
}
