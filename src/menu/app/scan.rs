//! Adding to the menu what a tree of folders holds.

use super::bar::{Bar, Patience, show_at_prompt};
use super::state::{Menu, explain};
use super::texts;
use crate::folders::{self, Next};
use crate::menu::document::Document;
use crate::menu::entry::Entry;
use crate::menu::known::Known;
use crate::menu::proposals::Proposer;
use crate::menu::record::MAX_ENTRIES;
use crate::menu::rewrite::Output;
use crate::menu::syntax::Field;
use crate::menu::{guess, titles};
use core::cell::Cell;
use pilota::base::decode::Encoding;
use pilota::base::{Text, path};
use pilota::dos::{self, Directory, Error, Path, console};
use pilota::ui::{self, Key, Rect, Style};

impl Menu {
    /// Adds an entry to the INI for each program of `tree` that has none yet. The status says how it
    /// went. The menu itself is not reloaded.
    #[inline(never)]
    pub(super) fn scan(&mut self, tree: &[u8], in_window: bool) -> bool {
        let (mut folder, mut copies) = (Path::new(), Path::new());
        if self.catalog.is_partial || !self.catch_up(Patience::UntilEscape) {
            return false;
        }
        let mut bar = Bar::new(Patience::UntilEscape);
        let mut watch = bar.watcher();
        let known = dos::absolute(tree, &mut folder).and_then(|()| check(&folder));
        let known = match known
            .and_then(|()| Known::of(&mut self.catalog, &self.home, &mut self.entry, &mut watch))
        {
            Ok(known) => known,
            Err(error) => {
                explain(&mut self.status, "scan", tree, error);
                return false;
            }
        };
        self.copies(&mut copies);
        let report = Report {
            area: in_window.then(|| ui::dialog(b"Scan", b" Esc Stop ", 66, 5)),
            added: Cell::new(0),
            ending: Cell::new(""),
        };
        let room = MAX_ENTRIES.saturating_sub(self.catalog.count());
        // Writing nothing new would still cost a large menu its index.
        let is_kept = self.catalog.index.is_file();
        // The walk shows its own progress.
        let saved = self.catalog.write_ini(
            &mut |task, done, total| if done < total { watch(task, done, total) } else { Ok(()) },
            &mut |output| {
                output.copy(0, self.catalog.document.end());
                let mut proposer = Proposer::new(&folder, &self.home, &mut self.entry);
                let mut offer = |path: &[u8], entry: &Entry| {
                    if !report.goes_on() || known.has(path) {
                    } else if report.added.get() == room {
                        report.ending.set(texts::FULL);
                    } else {
                        output.entry(entry);
                        report.add(path, entry);
                    }
                };
                folders::walk(&mut folder, &mut |folder| {
                    report.show(folder);
                    match folder == copies.as_bytes() {
                        _ if !report.goes_on() => Next::Stop,
                        true => Next::Skip,
                        false => proposer.visit(folder, &mut offer),
                    }
                });
                !is_kept || report.added.get() > 0
            },
        );
        self.status
            .set("New entries: ")
            .number(report.added.get())
            .add(". ")
            .add(report.ending.get());
        if !in_window {
            show_at_prompt(&[]);
        }
        saved
            .map_err(|error| {
                explain(&mut self.status, "save", path::file_name(&self.catalog.ini), error)
            })
            .is_ok()
    }

    /// Writes a menu, in memory only, of the programs in the INI's folder and in those next below.
    #[inline(never)]
    pub(super) fn list_home(&mut self) {
        const ROOM: u32 = 32_000;
        let (document, entry, nothing) =
            (&mut self.catalog.document, &mut self.entry, Document::empty());
        document.reserve(ROOM);
        document.append(b"; Pilota's menu\r\n");
        // Far more than any entry needs is kept free, so that none is cut short.
        let has_room = Cell::new(true);
        let mut sink = |bytes: &[u8]| {
            has_room.set(document.end() < ROOM - 1000);
            document.append(bytes)
        };
        let (mut output, mut path) = (Output::new(&nothing, &mut sink), Path::new());
        let mut offer = |_: &[u8], entry: &Entry| {
            if has_room.get() {
                output.entry(entry);
            }
        };
        folders::list(&self.home, &mut |found| {
            path::join(path.set(&self.home), found.name());
            if found.is_directory() {
                Proposer::new(&self.home, &self.home, entry).visit(&path, &mut offer);
            } else if guess::is_worth_listing(found.name()) {
                entry.clear();
                titles::from_dos_name(
                    path::without_extension(found.name()),
                    entry.get_mut(Field::Title),
                );
                entry.get_mut(Field::Run).set(found.name());
                offer(&path, entry);
            }
        });
        self.catalog.document.finish(Encoding::Bytes);
        self.status.set("There is no ").add(path::file_name(&self.catalog.ini));
        self.status.add(" yet, so this is what lies beside the menu.");
    }
}

/// How a scan is getting on, in a window or else at the prompt.
struct Report {
    area: Option<Rect>,
    added: Cell<u16>,
    /// Why it ends early.
    ending: Cell<&'static str>,
}

impl Report {
    #[inline(never)]
    fn goes_on(&self) -> bool {
        if matches!(ui::poll_key(), Some(Key::ESCAPE | Key::CTRL_C)) {
            self.ending.set("Stopped.");
        }
        self.ending.get().is_empty()
    }

    #[inline(never)]
    fn show(&self, path: &[u8]) {
        let Some(area) = &self.area else { return show_at_prompt(path) };
        ui::field(area.x, area.y + 1, area.width, Style::BOX, path);
        let mut line = Text::<20>::new();
        ui::field(
            area.x,
            area.y + 3,
            area.width,
            Style::BOX_ACCENT,
            line.add("New entries: ").number(self.added.get()),
        );
    }

    fn add(&self, path: &[u8], entry: &Entry) {
        let (mut line, run) = (Text::<100>::new(), entry.text(Field::Run));
        self.added.set(self.added.get() + 1);
        if self.area.is_some() {
            self.show(path);
        } else if path::file_name(path) == run {
            console::println(path);
        } else {
            console::println(path::join(line.set(path), run));
        }
    }
}

/// Fails unless `folder` can be listed. Only a root can be empty: any other holds `.` and `..`.
fn check(folder: &[u8]) -> dos::Result<()> {
    let has_files = folders::first_in(folder, &mut Directory::new())?;
    if has_files || folder.len() <= 3 { Ok(()) } else { Err(Error::PATH_NOT_FOUND) }
}
