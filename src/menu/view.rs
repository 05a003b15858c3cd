//! Which entries are listed, and which of them is selected.
//!
//! No list of them is made. The order gives each entry a *place*, and the view walks through the
//! places for as many matches as the screen shows.

use super::catalog::Catalog;
use super::extras;
use super::index::Order;
use super::index::layout::ORDER_PAGE;
use super::matches::Matches;
use super::progress::Watch;
use super::query::Query;
use super::recent::{Played, Recent};
use super::syntax::Sort;
use super::value::fold;
use pilota::base::{List, Text};
use pilota::dos;
use pilota::ui::Selection;

/// The shelf of all entries.
pub const ALL: u16 = 0;
/// The shelf of the favourites.
pub const FAVOURITES: u16 = 1;
/// The shelf of the entries that were started last.
pub const RECENT: u16 = 2;
/// The shelf of the INI's first group; the others follow.
pub const FIRST_GROUP: u16 = 3;

type Filter = Text<24>;

#[derive(Clone, Copy)]
struct Row {
    place: u16,
    number: u16,
}

/// The entries of one shelf or, while there is a filter, the matching ones of all shelves.
pub struct View {
    /// The selected row of the list, and the first that is shown. Call [`fill`](Self::fill) after
    /// a change.
    pub cursor: Selection,
    /// The place among the shelves.
    pub shelf: Selection,
    /// What was typed.
    pub filter: Filter,
    sort: Sort,
    order: Order,
    /// These have the first places, on their own shelf and in the order of the last played.
    played: Played,
    matches: Matches,
    /// Some rows of the list, from row `first` on.
    rows: List<Row, 64>,
    first: u16,
    /// Before the view is settled: the first place that has not been looked at, and how many more
    /// steps may be taken before the screen is drawn.
    frontier: u16,
    patience: u8,
}

impl View {
    /// Nothing listed.
    pub const EMPTY: Self = Self {
        cursor: Selection { index: 0, top: 0 },
        shelf: Selection { index: 0, top: 0 },
        filter: Text::new(),
        sort: Sort::File,
        order: Order::NONE,
        played: List::new(0),
        matches: Matches::NONE,
        rows: List::new(Row { place: 0, number: 0 }),
        first: 0,
        frontier: 0,
        patience: 0,
    };

    /// The order of the list.
    pub fn sort(&self) -> Sort {
        self.sort
    }

    /// Changes the order, or else falls back on the file's. [`search`](Self::search) next.
    #[inline(never)]
    pub fn set_sort(&mut self, catalog: &mut Catalog, sort: Sort, watch: Watch) -> dos::Result<()> {
        self.order.clear();
        self.sort = Sort::File;
        if matches!(sort, Sort::Title | Sort::Year) {
            extras::load()?;
            self.order.open(&mut catalog.index, sort == Sort::Year, watch)?;
        }
        self.sort = sort;
        Ok(())
    }

    fn is_recent(&self) -> bool {
        self.filter.is_empty() && self.shelf.index == RECENT
    }

    fn is_sorted(&self) -> bool {
        matches!(self.sort, Sort::Title | Sort::Year) && !self.is_recent()
    }

    #[inline(never)]
    fn query<'a>(&self, folded: &'a mut Filter) -> Query<'a> {
        for &byte in self.filter.iter() {
            folded.push(fold(byte));
        }
        match self.shelf.index {
            _ if !folded.is_empty() => Query::Holding(folded),
            ALL | RECENT => Query::Holding(&[]),
            FAVOURITES => Query::Favourite,
            group => Query::Group((group + 1 - FIRST_GROUP) as u8),
        }
    }

    /// Looks for the entries anew, and selects the first. `is_narrower` says that a filter has
    /// only got one character more.
    #[inline(never)]
    pub fn search(&mut self, catalog: &mut Catalog, recent: &mut Recent, is_narrower: bool) {
        (self.cursor, self.first, self.frontier) = (Selection::default(), 0, 0);
        self.rows.clear();
        if self.is_recent() {
            recent.find(catalog, Recent::SHELVED, &mut self.played);
        } else if self.sort != Sort::Played {
            self.played.clear();
        } else if !is_narrower {
            recent.find(catalog, usize::MAX, &mut self.played);
        }
        self.matches.search(catalog, &self.query(&mut Text::new()), is_narrower);
    }

    /// Finds all the entries, which moving the cursor needs. That can be stopped and taken up again.
    #[inline(never)]
    pub fn settle(&mut self, catalog: &mut Catalog, watch: Watch) -> dos::Result<()> {
        self.matches.settle(catalog, &self.query(&mut Text::new()), watch)
    }

    /// Makes do with the entries that have been found. [`settle`](Self::settle) next.
    pub fn give_up(&mut self) {
        self.matches.give_up();
        self.rows.clear();
    }

    /// Whether all the entries have been found.
    pub fn is_settled(&self) -> bool {
        self.matches.count().is_some()
    }

    /// How many entries are listed, or have been so far.
    #[inline(never)]
    pub fn count(&self) -> u16 {
        if self.is_recent() {
            self.played.len() as u16
        } else {
            self.matches.count().unwrap_or(self.rows.len() as u16)
        }
    }

    /// The number of the entry in a row that is shown.
    #[inline(never)]
    pub fn number(&self, index: u16) -> Option<u16> {
        self.rows.get(usize::from(index.wrapping_sub(self.first))).map(|row| row.number)
    }

    /// The number of the selected entry.
    pub fn selected(&self) -> Option<u16> {
        self.number(self.cursor.index)
    }

    fn places(&self, catalog: &Catalog) -> u16 {
        self.played.len() as u16 + if self.is_recent() { 0 } else { catalog.count() }
    }

    /// The first row from `place` on, going by `step`, which is 1 or wraps round to -1.
    #[inline(never)]
    fn walk(
        &mut self,
        catalog: &mut Catalog,
        query: &Query,
        mut place: u16,
        step: u16,
    ) -> Option<Row> {
        let (places, played) = (self.places(catalog), self.played.len() as u16);
        let is_sorted = self.is_sorted();
        while place < places {
            if !self.is_settled() {
                self.frontier = place;
                self.patience = self.patience.checked_sub(1)?;
            }
            let mut number = place.wrapping_sub(played);
            if let Some(&recent) = self.played.get(usize::from(place)) {
                number = recent;
            } else if is_sorted && place < catalog.index.count() {
                (place, number) = self.skip_in_order(catalog, place, step == 1);
            } else if !is_sorted {
                number = self.matches.skip_absent(number, places - played, step == 1);
                place = number + played;
            }
            let is_repeated = place >= played && self.played.contains(&number);
            if !is_repeated && self.matches.holds(catalog, query, number) {
                return Some(Row { place, number });
            }
            place = place.wrapping_add(step);
        }
        self.frontier = places;
        None
    }

    /// The first place from this one on, within its page of the order, that may be a match or else
    /// the page's last; and its entry.
    #[inline(never)]
    fn skip_in_order(&mut self, catalog: &Catalog, place: u16, is_forward: bool) -> (u16, u16) {
        let numbers = self.order.page(&catalog.index, place);
        let (page, at) = (place - place % ORDER_PAGE, usize::from(place % ORDER_PAGE));
        let end = usize::from(catalog.index.count() - page).min(numbers.len());
        let found = skip_absent(&self.matches, &numbers[..end], at, is_forward);
        (page + found as u16, u16::from_le_bytes(numbers[found]))
    }

    /// Whether [`fill`](Self::fill) could find more of the first page.
    pub fn is_filling(&self, catalog: &Catalog, page: u16) -> bool {
        !self.is_settled() && self.rows.len() < page.into() && self.frontier < self.places(catalog)
    }

    /// Finds the `page` rows from the cursor's top; before the view is settled, as many as it can in
    /// about a tenth of a second.
    #[inline(never)]
    pub fn fill(&mut self, catalog: &mut Catalog, page: u16) {
        let (top, mut folded) = (self.cursor.top, Text::new());
        self.patience = 24;
        let count = if self.is_settled() { self.count() } else { u16::MAX };
        let (query, distance) = (self.query(&mut folded), top.abs_diff(self.first));
        if self.rows.is_empty() || distance > top.min(count.saturating_sub(top)) {
            self.rows.clear();
            self.first = if top <= count / 2 { 0 } else { count };
        }
        while self.first > top {
            let after = self.rows.first().map_or(self.places(catalog), |row| row.place);
            let Some(row) = self.walk(catalog, &query, after.wrapping_sub(1), u16::MAX) else {
                return;
            };
            self.rows.truncate(usize::from(page) - 1);
            let length = self.rows.len();
            self.rows.push(row);
            self.rows.copy_within(..length, 1);
            (self.rows[0], self.first) = (row, self.first - 1);
        }
        while self.first + (self.rows.len() as u16) < count.min(top + page) {
            let next = self.rows.last().map_or(0, |row| row.place + 1);
            let next = if self.is_settled() { next } else { next.max(self.frontier) };
            let Some(row) = self.walk(catalog, &query, next, 1) else { return };
            if self.rows.len() == page.into() {
                self.rows.copy_within(1.., 0);
                self.rows.pop();
                self.first += 1;
            }
            self.rows.push(row);
        }
    }

    /// Selects entry `number` if it is listed, with `page` rows shown. The view is settled.
    #[inline(never)]
    pub fn select(&mut self, catalog: &mut Catalog, number: u16, page: u16) -> bool {
        let is_listed = |number: &&u16| self.matches.may_hold(**number);
        let place_of = self.played.iter().position(|&played| played == number);
        if number >= catalog.count()
            || !is_listed(&&number)
            || self.is_recent() && place_of.is_none()
        {
            return false;
        }
        let mut place = number + self.played.len() as u16;
        let mut index = self.matches.count_below(number);
        if let Some(at) = place_of {
            (place, index) = (at as u16, self.played[..at].iter().filter(is_listed).count() as u16);
        } else if self.is_sorted() && number < catalog.index.count() {
            (place, index) = self.rank(catalog, number);
        } else {
            index += self.played.iter().filter(is_listed).filter(|&&played| played > number).count()
                as u16;
        }
        self.rows.clear();
        self.rows.push(Row { place, number });
        self.first = index;
        self.cursor.select(index, self.count(), page);
        self.fill(catalog, page);
        true
    }

    /// The place of entry `number` in the order by title or year, and how many are listed before it.
    #[inline(never)]
    fn rank(&mut self, catalog: &Catalog, number: u16) -> (u16, u16) {
        let (mut place, mut index) = (0, 0);
        while place < catalog.index.count() {
            for &other in self.order.page(&catalog.index, place) {
                if u16::from_le_bytes(other) == number {
                    return (place, index);
                }
                index += u16::from(self.matches.may_hold(u16::from_le_bytes(other)));
                place += 1;
            }
        }
        (0, 0)
    }

    /// Takes in a change to entry `number`, which is shown or new. The view is settled.
    #[inline(never)]
    pub fn retest(&mut self, catalog: &mut Catalog, number: u16, page: u16) {
        let mut folded = Text::new();
        let query = self.query(&mut folded);
        self.matches.retest(catalog, &query, number);
        let place = self.rows.first().map_or(0, |row| row.place);
        self.rows.clear();
        if let Some(row) = self.walk(catalog, &query, place, 1) {
            self.rows.push(row);
        }
        self.cursor.select(self.cursor.index, self.count(), page);
        self.fill(catalog, page);
    }
}

/// The first of `numbers` from `at` on, forwards or backwards, that may be a match; or the last.
#[inline(never)]
fn skip_absent(matches: &Matches, numbers: &[[u8; 2]], at: usize, is_forward: bool) -> usize {
    let is_likely = |number: &[u8; 2]| matches.may_hold(u16::from_le_bytes(*number));
    if is_forward {
        let mut rest = numbers[at..].iter();
        rest.any(is_likely);
        numbers.len() - rest.len() - 1
    } else {
        numbers[..=at].iter().rposition(is_likely).unwrap_or(0)
    }
}
