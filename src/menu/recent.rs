//! The entries that were started last, by title, so that editing the INI does not disturb them.

use super::catalog::Catalog;
use super::index::{Index, layout};
use super::query::Query;
use super::record::SEARCHED_LENGTH;
use pilota::base::{List, Text, parse};

const LENGTH: usize = 32;

/// Numbers of entries, the latest first.
pub type Played = List<u16, LENGTH>;

/// Titles, the latest first.
pub struct Recent {
    titles: [Text<SEARCHED_LENGTH>; LENGTH],
    /// The number that each had when it was last found, as the index's file keeps them. Looking
    /// for a title takes a tenth of a second in a large menu.
    hints: [[u8; 2]; LENGTH],
}

impl Recent {
    /// How many are on their shelf.
    pub const SHELVED: usize = 8;
    /// The first line of the file that holds them, the earliest first.
    pub const MARK: &[u8] = b"Pilota: last played, version 1";
    /// None yet.
    pub const EMPTY: Self = Self { titles: [Text::new(); _], hints: [[0; _]; _] };

    /// The titles, the latest first.
    pub fn titles(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.titles.iter().map(|title| title.as_bytes()).filter(|title| !title.is_empty())
    }

    /// Puts `title` first, which may be that of entry `number`. Returns whether that changed anything.
    #[inline(never)]
    pub fn add(&mut self, title: &[u8], number: u16) -> bool {
        let title = &title[..title.len().min(SEARCHED_LENGTH)];
        let known = self.titles.iter().position(|known| parse::same(known, title));
        let moved = known.unwrap_or(LENGTH - 1);
        self.titles.copy_within(..moved, 1);
        self.hints.copy_within(..moved, 1);
        self.titles[0].set(title);
        self.hints[0] = number.to_le_bytes();
        known != Some(0)
    }

    /// Sets `played` to those of the latest `most` that the menu still has.
    #[inline(never)]
    pub fn find(&mut self, catalog: &mut Catalog, most: usize, played: &mut Played) {
        played.clear();
        for (title, hint) in self.titles.iter().zip(&mut self.hints).take(most) {
            let (query, number) = (Query::Titled(title), u16::from_le_bytes(*hint));
            let is_right = number < catalog.count() && query.matches(catalog.record(number));
            let found = if is_right || title.is_empty() {
                Some(number).filter(|_| is_right)
            } else {
                catalog.find(query, 0)
            };
            if let Some(number) = found {
                *hint = number.to_le_bytes();
                played.push(number);
            }
        }
    }

    /// Reads the hints, which need not be right, from an index's file.
    #[inline(never)]
    pub fn load_hints(&mut self, index: &Index) {
        index.file.read(layout::PLAYED, self.hints.as_flattened_mut());
    }

    /// Keeps them there for the next start, if the disk allows.
    #[inline(never)]
    pub fn save_hints(&self, index: &mut Index) {
        if index.unlock().is_ok() {
            _ = index.write(layout::PLAYED, self.hints.as_flattened());
            index.file.close();
        }
    }
}
