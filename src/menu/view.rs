//! Which entries are listed, and which of them is selected.

use super::catalog::{Catalog, Numbers};
use super::recent::Recent;
use super::record::Fact;
use pilota::base::{List, Text};
use pilota::ui::Selection;

/// The shelf of all entries.
pub const ALL: u16 = 0;
/// The shelf of the favourites.
pub const FAVOURITES: u16 = 1;
/// The shelf of the entries that were started last.
pub const RECENT: u16 = 2;
/// The shelf of the INI's first group; the others follow.
pub const FIRST_GROUP: u16 = 3;

/// The entries of one shelf or, while there is a filter, the matching ones of all shelves.
pub struct View {
    /// The numbers of the listed entries.
    pub numbers: Numbers,
    /// The place in that list.
    pub cursor: Selection,
    /// The place among the shelves.
    pub shelf: Selection,
    /// What was typed.
    pub filter: Text<24>,
}

impl View {
    /// Nothing listed.
    pub const EMPTY: Self = Self {
        numbers: List::new(0),
        cursor: Selection { index: 0, top: 0 },
        shelf: Selection { index: 0, top: 0 },
        filter: Text::new(),
    };

    /// How many entries are listed.
    pub fn count(&self) -> u16 {
        self.numbers.len() as u16
    }

    /// The number of the selected entry.
    pub fn selected(&self) -> Option<u16> {
        self.numbers.get(usize::from(self.cursor.index)).copied()
    }

    /// Lists the entries anew, and selects the first.
    #[inline(never)]
    pub fn refresh(&mut self, catalog: &mut Catalog, recent: &Recent) {
        self.cursor = Selection::default();
        match if self.filter.is_empty() { self.shelf.index } else { ALL } {
            ALL => {
                self.list_all(catalog);
                for length in 0..self.filter.len() {
                    catalog.narrow(&mut self.numbers, &self.filter[..=length]);
                }
            }
            RECENT => self.list_recent(catalog, recent),
            FAVOURITES => self.list_where(catalog, Fact::Favourite, 1, 1),
            group => self.list_where(catalog, Fact::Group, (group + 1 - FIRST_GROUP) as u8, 1),
        }
    }

    /// Adds a character to the filter.
    pub fn type_character(&mut self, catalog: &mut Catalog, character: u8) {
        self.cursor = Selection::default();
        let lists_all = self.shelf.index == ALL && self.count() == catalog.count();
        if self.filter.push(character).len() == 1 && !lists_all {
            self.list_all(catalog);
        }
        catalog.narrow(&mut self.numbers, &self.filter);
    }

    /// Takes the last character off a filter of two or more.
    pub fn erase_character(&mut self, catalog: &Catalog) {
        self.cursor = Selection::default();
        self.filter.pop();
        self.list_where(catalog, Fact::Matched, self.filter.len() as u8, 100);
    }

    #[inline(never)]
    fn list_all(&mut self, catalog: &Catalog) {
        self.numbers.set_len(catalog.count().into());
        for (place, number) in self.numbers.iter_mut().zip(0..) {
            *place = number;
        }
    }

    /// Lists the entries whose `fact` is one of the `span` values from `least`.
    #[inline(never)]
    fn list_where(&mut self, catalog: &Catalog, fact: Fact, least: u8, span: u8) {
        self.numbers.clear();
        for number in 0..catalog.count() {
            if catalog.fact(number, fact).wrapping_sub(least) < span {
                self.numbers.push(number);
            }
        }
    }

    fn list_recent(&mut self, catalog: &mut Catalog, recent: &Recent) {
        let mut found = List::<u16, { Recent::LENGTH }>::new(0);
        for title in recent.titles() {
            self.list_all(catalog);
            catalog.narrow(&mut self.numbers, title);
            let is_whole = |&&n: &&u16| catalog.fact(n, Fact::TitleLength) == title.len() as u8;
            if let Some(&number) = self.numbers.iter().find(is_whole) {
                found.push(number);
            }
        }
        self.numbers.clear();
        for &number in found.iter() {
            self.numbers.push(number);
        }
    }

    /// Selects entry `number` if it is listed, with `page` entries shown at once.
    #[inline(never)]
    pub fn select(&mut self, number: u16, page: u16) -> bool {
        let index = self.numbers.iter().position(|&listed| listed == number);
        index.inspect(|&index| self.cursor.select(index as u16, self.count(), page)).is_some()
    }
}
