//! Walking directories for programs.

use super::state::{Menu, explain};
use super::texts;
use crate::menu::catalog::Catalog;
use crate::menu::command;
use crate::menu::document::Document;
use crate::menu::entry::Entry;
use crate::menu::guess::{self, Guess};
use crate::menu::identity::hash;
use crate::menu::record::MAX_ENTRIES;
use crate::menu::rewrite::Output;
use crate::menu::syntax::Field;
use pilota::base::decode::Encoding;
use pilota::base::{List, Text, TextBuf, path};
use pilota::dos::{self, Directory, Error, Path, console};
use pilota::ui::{self, Key, Style};

/// A directory's path has at most 64 characters.
const DEEPEST: usize = 32;

impl Menu {
    /// Adds an entry to the INI for each folder of `tree` that has a program but no entry yet.
    /// The status says how it went. The menu itself is not reloaded.
    #[inline(never)]
    pub(super) fn scan(&mut self, tree: &[u8], in_window: bool) -> bool {
        let mut folder = Path::new();
        if let Err(error) = dos::absolute(tree, &mut folder).and_then(|()| check(&folder)) {
            explain(&mut self.status, "scan", tree, error);
            return false;
        }
        let area = in_window.then(|| ui::dialog(b"Scan", b" Esc Stop ", 66, 5));
        if let Some(area) = &area {
            ui::put(area.x, area.y + 1, Style::BOX, "Noting what is on the menu...");
        }
        // The list of the view is as long as this needs, and is made anew afterwards.
        let mut entry = Entry::EMPTY;
        let mut key = Path::new();
        self.view.numbers.clear();
        for number in 0..self.catalog.count() {
            folder_of(&self.catalog, number, &self.home, &mut entry, &mut key);
            self.view.numbers.push(hash(&key));
        }

        let (mut added, room) = (0, MAX_ENTRIES - self.catalog.count());
        let (mut ending, mut line) = ("", Text::<100>::new());
        let saved = self.write_ini(&mut |output| {
            output.copy(0, self.catalog.document.end());
            walk(&mut folder, &mut |folder| {
                if let Some(area) = &area {
                    ui::field(area.x, area.y + 1, area.width, Style::BOX, folder);
                    line.set("New entries: ").number(added);
                    ui::field(area.x, area.y + 3, area.width, Style::BOX_ACCENT, &line);
                } else if !console::output_redirected() {
                    console::print(line.set(folder).pad_to(70).push(b'\r'));
                }
                if matches!(ui::poll_key(), Some(Key::ESCAPE | Key::CTRL_C)) {
                    ending = "Stopped.";
                } else if self.is_new(folder, &mut entry) && propose(folder, &self.home, &mut entry)
                {
                    if added == room {
                        ending = texts::FULL;
                        return false;
                    }
                    output.entry(&entry);
                    added += 1;
                    if area.is_none() {
                        path::join(line.set(folder), entry.text(Field::Run));
                        console::println(&line);
                    }
                }
                ending.is_empty()
            });
        });
        self.view.numbers.clear();
        self.status.set("New entries: ").number(added).add(". ").add(ending);
        if !in_window && !console::output_redirected() {
            console::print(line.clear().pad_to(70).push(b'\r'));
        }
        if let Err(error) = saved {
            explain(&mut self.status, "save", path::file_name(&self.ini), error);
        }
        saved.is_ok()
    }

    /// Whether no entry runs in `folder`. During a scan the view holds the hashes of theirs.
    fn is_new(&self, folder: &[u8], scratch: &mut Entry) -> bool {
        let (wanted, mut known) = (hash(folder), Path::new());
        !self.view.numbers.iter().zip(0..).any(|(&hash, number)| {
            hash == wanted && {
                folder_of(&self.catalog, number, &self.home, scratch, &mut known);
                known.as_bytes() == folder
            }
        })
    }

    /// Writes a menu, in memory only, of the programs in the INI's folder and in those next below.
    pub(super) fn list_home(&mut self) {
        const ROOM: u32 = 32_000;
        let (document, entry) = (&mut self.catalog.document, &mut self.entry);
        let (nothing, mut search, mut folder) = (Document::EMPTY, Directory::new(), self.home);
        document.reserve(ROOM);
        document.append(b"; Pilota's menu\r\n");
        let mut sink = |bytes: &[u8]| _ = document.append(bytes);
        let mut output = Output::new(&nothing, &mut sink);
        // Far more than any entry needs, so that none is cut short.
        let mut room = (ROOM / 128) as u8;
        let mut offer = |entry: &Entry| {
            if room > 0 {
                room -= 1;
                output.entry(entry);
            }
        };
        let mut more = first_in(&self.home, &mut search);
        while more == Ok(true) {
            let name = search.name();
            if search.is_directory() {
                path::join(folder.set(&self.home), name);
                if name.first() != Some(&b'.') && propose(&folder, &self.home, entry) {
                    offer(entry);
                }
            } else if guess::is_worth_listing(name) {
                entry.clear();
                guess::title_from(path::without_extension(name), entry.get_mut(Field::Title));
                entry.get_mut(Field::Run).set(name);
                offer(entry);
            }
            more = search.advance();
        }
        self.catalog.document.finish(Encoding::Bytes);
        self.status.set("There is no ").add(path::file_name(&self.ini));
        self.status.add(" yet, so this is what lies beside the menu.");
    }
}

#[inline(never)]
fn first_in(folder: &[u8], search: &mut Directory) -> dos::Result<bool> {
    search.first(path::join(Path::new().set(folder), b"*.*"))
}

/// Fails unless `folder` can be listed. Only a root can be empty: any other holds `.` and `..`.
fn check(folder: &[u8]) -> dos::Result<()> {
    let has_files = first_in(folder, &mut Directory::new())?;
    if has_files || folder.len() <= 3 { Ok(()) } else { Err(Error::PATH_NOT_FOUND) }
}

/// Calls `visit` for `folder` and for each one below it, until that returns `false`.
fn walk(folder: &mut TextBuf, visit: &mut impl FnMut(&[u8]) -> bool) {
    let mut searches = List::<Directory, DEEPEST>::new(Directory::new());
    while visit(folder) {
        searches.push(Directory::new());
        let mut is_fresh = true;
        loop {
            let is_deepest = searches.is_full();
            let Some(search) = searches.last_mut() else { return };
            let more = if is_fresh { first_in(folder, search) } else { search.advance() };
            is_fresh = false;
            if more != Ok(true) || is_deepest {
                searches.truncate(searches.len() - 1);
                path::follow(folder, b"..");
            } else if search.is_directory() && search.name().first() != Some(&b'.') {
                path::join(folder, search.name());
                break;
            }
        }
    }
}

/// Sets `entry` to the likely program of `folder`; `false` if it has none.
#[inline(never)]
fn propose(folder: &[u8], home: &[u8], entry: &mut Entry) -> bool {
    let (mut guess, mut search) = (Guess::NONE, Directory::new());
    let mut more = first_in(folder, &mut search);
    while more == Ok(true) {
        if !search.is_directory() {
            guess.consider(path::file_name(folder), search.name(), search.size());
        }
        more = search.advance();
    }
    guess.describe(folder, home, entry)
}

/// Sets `folder` to where entry `number` has its program, judging by its text alone.
#[inline(never)]
fn folder_of(catalog: &Catalog, number: u16, home: &[u8], entry: &mut Entry, folder: &mut Path) {
    catalog.read(number, entry);
    path::follow(folder.set(home), entry.text(Field::Dir));
    path::follow(folder, path::folder(command::split(entry.text(Field::Run)).0));
}
