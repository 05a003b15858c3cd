//! Loading and saving the INI and the list of the entries that were started last.

use super::painter::page;
use super::state::{Menu, explain};
use super::{screen, texts};
use crate::menu::problem::Problem;
use crate::menu::recent::Recent;
use crate::menu::rewrite::{Change, Output};
use pilota::base::{Text, parse, path};
use pilota::dos::{self, Directory, Error, File, Path, Reader, console, keyboard};

/// How many entries are indexed between two looks at the keyboard.
const SLICE: u16 = 24;

impl Menu {
    /// The INI's time and size; zero if it is not there.
    fn current_stamp(&self) -> [u8; 8] {
        let mut search = Directory::new();
        if search.first(&self.ini) == Ok(true) { search.stamp() } else { [0; 8] }
    }

    /// Reads the INI or, if there is none, lists what lies in its folder. `false`, with the cause in
    /// the status, if there is no menu to be had.
    #[inline(never)]
    pub(super) fn load(&mut self, must_exist: bool) -> bool {
        self.catalog.clear();
        let (file, name) = (open_ini(&self.ini), path::file_name(&self.ini));
        self.stamp = self.current_stamp();
        match file.and_then(|mut file| self.catalog.document.load(&mut file)) {
            Ok(()) => {}
            Err(Error::FILE_NOT_FOUND) if !must_exist => self.list_home(),
            Err(error) => {
                explain(&mut self.status, "read", name, error);
                self.catalog.clear();
                return false;
            }
        }
        self.catalog.begin_index();
        self.problems = 0;
        true
    }

    /// Indexes more entries. The status tells of bad lines, which are also printed if `verbose`.
    #[inline(never)]
    pub(super) fn index(&mut self, entries: u16, verbose: bool) {
        self.catalog.index(entries, &mut |line, problem: Problem| {
            self.problems = self.problems.saturating_add(1);
            // A limit matters more than an earlier slip.
            if self.problems == 1 || verbose || problem.ends_the_menu() {
                self.status.set(path::file_name(&self.ini)).add(" line ").number(line);
                self.status.add(": ").add(problem.text());
            }
            if verbose {
                console::println(&self.status);
            } else if self.problems == 2 {
                self.status.add(" (more: PILOTA /CHECK)");
            }
        });
    }

    /// Indexes the rest of the menu, or only as much as it can before a key is pressed, and lists
    /// it. The shelf, the filter and the place in the list stay.
    #[inline(never)]
    pub(super) fn catch_up(&mut self, until_key: bool) {
        while !(self.catalog.is_indexed() || until_key && keyboard::waiting()) {
            self.index(SLICE, false);
        }
        let cursor = self.view.cursor;
        self.view.shelf.select(self.view.shelf.index, self.shelves(), page());
        self.relist();
        self.view.cursor = cursor;
        self.view.cursor.select(cursor.index, self.view.count(), page());
        self.painter.shelves_changed();
    }

    #[inline(never)]
    pub(super) fn reload(&mut self) {
        self.load(false);
        self.catch_up(false);
        self.painter.covered();
    }

    /// Reloads the INI if another program has changed it, and says whether one had.
    #[inline(never)]
    pub(super) fn notice_changes(&mut self) -> bool {
        let stamp = self.current_stamp();
        let changed = stamp != self.stamp && stamp != [0; 8];
        if changed {
            self.reload();
        }
        changed
    }

    /// Replaces the INI with what `contents` writes.
    #[inline(never)]
    pub(super) fn write_ini(&self, contents: &mut dyn FnMut(&mut Output)) -> dos::Result<()> {
        // The file is there but could not be read: it must not be written over.
        if self.catalog.document.is_unset() {
            return Err(Error::ACCESS_DENIED);
        }
        dos::replace_file(&self.ini, &mut |writer| {
            contents(&mut Output::new(&self.catalog.document, &mut |bytes| {
                _ = writer.write(bytes)
            }));
        })
    }

    /// Makes a change on the disk and in the menu, or in neither.
    #[inline(never)]
    pub(super) fn save(&mut self, change: Change) -> bool {
        if self.notice_changes() {
            self.status.set(texts::CHANGED);
            return false;
        }
        screen::announce(b"Saving...");
        let result = self
            .write_ini(&mut |output| output.apply(&self.catalog, change, &self.entry, &self.trail));
        match result {
            Ok(()) => self.reload(),
            Err(error) => explain(&mut self.status, "save", path::file_name(&self.ini), error),
        }
        self.painter.covered();
        result.is_ok()
    }

    fn recent_file(&self, file: &mut Path) {
        file.set(path::without_extension(&self.ini)).add(".LST");
    }

    pub(super) fn load_recent(&mut self) {
        let mut name = Path::new();
        self.recent_file(&mut name);
        let Ok(file) = dos::open_saved(&name) else { return };
        let is_list = read_recent(file, &mut |title| _ = self.recent.add(title));
        self.recent_is_foreign = is_list == Some(false) && dos::exists(&name);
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
