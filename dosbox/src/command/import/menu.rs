//! The collection's INI and index, which the menu's own code reads and writes.

use std::collections::HashMap;
use std::path::Path;

use pilota::dos;
use pilota_dosbox::{Error, Result};
use pilota_programs::menu::catalog::{Catalog, Trust};
use pilota_programs::menu::entry::Entry;
use pilota_programs::menu::groups::{GROUP_LENGTH, MAX_GROUPS};
use pilota_programs::menu::index::Order;
use pilota_programs::menu::index::summary::Figure;
use pilota_programs::menu::progress::Task;
use pilota_programs::menu::syntax::Field;

use crate::files::{draft_of, replace};

const INI: &str = "PILOTA.INI";
const NEW: &str = "; Pilota's menu. Change it from inside the menu (F1 lists the keys), or with any editor.\r\n\
                   title = Games\r\nsort = title\r\n";

pub struct Menu(Box<Catalog>);

fn failure(error: dos::Error) -> Error {
    Error::new(format!("{INI}: {error}"))
}

/// On the host the menu's work is too quick for progress, and nothing stops it.
fn unwatched(_: Task, _done: u32, _total: u32) -> dos::Result<()> {
    Ok(())
}

impl Menu {
    /// Reads the menu at `to`, which becomes the current directory: its path may be no DOS path.
    pub fn open(to: &Path) -> Result<Self> {
        std::env::set_current_dir(to).map_err(Error::at(to))?;
        if dos::open_saved(INI.as_bytes()).is_err_and(|error| error == dos::Error::FILE_NOT_FOUND)
            && draft_of(&to.join(INI)).is_none()
        {
            replace(&to.join(INI), NEW.as_bytes())?;
        }
        let mut this = Self(Box::new(Catalog::empty()));
        this.0.ini.set(INI);
        this.load(Trust::Use).map_err(failure)?;
        Ok(this)
    }

    fn load(&mut self, trust: Trust) -> dos::Result<()> {
        self.0.load(dos::open_saved(INI.as_bytes())?, trust, &mut unwatched)
    }

    pub fn count(&self) -> usize {
        self.0.count().into()
    }

    /// Adds the entries after all that the INI has, with the changes that it had yet to take in.
    pub fn add(&mut self, mut entries: Vec<Entry>) -> Result {
        self.limit_groups(&mut entries);
        self.save(&entries).and_then(|()| self.index()).map_err(failure)
    }

    fn save(&mut self, entries: &[Entry]) -> dos::Result<()> {
        if self.0.is_behind() {
            self.0.merge(&mut unwatched)?;
            self.load(Trust::Rebuild)?;
        }
        self.0.write_ini(&mut unwatched, &mut |output| {
            output.copy(0, self.0.document.end());
            entries.iter().for_each(|entry| output.entry(entry));
            !entries.is_empty()
        })
    }

    /// Makes the index with both its orders, and such that copying does not make it stale.
    fn index(&mut self) -> dos::Result<()> {
        self.load(Trust::Rebuild)?;
        if !self.0.index.is_file() {
            return Ok(());
        }
        let (sum, mut order) = (self.0.text_sum(&mut unwatched)?, Order::NONE);
        self.0.index.summary.set(Figure::TextSum, sum);
        [false, true]
            .into_iter()
            .try_for_each(|by_year| order.open(&mut self.0.index, by_year, &mut unwatched))
    }

    /// The rarest new groups become one, if there would be too many.
    fn limit_groups(&mut self, entries: &mut [Entry]) {
        let groups = &mut self.0.index.groups;
        let name = |entry: &Entry| {
            entry
                .text(Field::Group)
                .iter()
                .take(GROUP_LENGTH)
                .map(u8::to_ascii_lowercase)
                .collect::<Vec<_>>()
        };
        let mut counts = HashMap::new();
        entries.iter().for_each(|entry| *counts.entry(name(entry)).or_insert(0) += 1);
        let known: Vec<_> =
            (0..=groups.count()).map(|number| groups.name(number).to_ascii_lowercase()).collect();
        let mut new: Vec<_> =
            counts.into_iter().filter(|(name, _)| !known.contains(name)).collect();
        let room = MAX_GROUPS - usize::from(groups.count());
        if new.len() > room {
            new.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
            let rare = new.split_off(room.saturating_sub(1));
            let other = if room > 0 || known.contains(&b"other".to_vec()) { "Other" } else { "" };
            for entry in entries
                .iter_mut()
                .filter(|entry| rare.iter().any(|(group, _)| *group == name(entry)))
            {
                entry.get_mut(Field::Group).set(other);
            }
        }
    }
}
