//! Finding an entry again after another program has changed the INI.

use super::catalog::Catalog;
use super::lines::Lines;
use super::query::Query;
use super::record::SEARCHED_LENGTH;
use super::syntax::{Field, Kind};
use super::trail::Trail;
use super::value::hash;
use pilota::base::{Text, parse};

/// An entry as it stood in the file.
pub struct Identity {
    shown_title: Text<SEARCHED_LENGTH>,
    /// Hashes of its title as it is stored, of all its values, and of those being edited.
    title: u16,
    all: u16,
    edited: u16,
}

/// What has become of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It has this number now, and the values that are being edited are as they were.
    At(u16),
    /// It has this number, but one of those values was changed.
    Clashes(u16),
    /// It was deleted or renamed, or cannot be told from another of its title.
    Gone,
}

impl Identity {
    /// That of entry `number`, in which `trail` has touched some fields.
    #[inline(never)]
    pub fn of(catalog: &mut Catalog, number: u16, trail: &Trail) -> Self {
        let mut this = Self { shown_title: Text::new(), title: 0, all: 0, edited: 0 };
        this.shown_title.set(catalog.record(number).title());
        let (document, start) = catalog.section(number);
        let mut lines = Lines::new(document, start);
        lines.advance();
        this.title = hash(lines.parse().1);
        while lines.advance() {
            match lines.parse() {
                (Kind::Section | Kind::OpenSection, _) => break,
                (Kind::Pair(field), raw) if field.belongs_to_entries() => {
                    this.add(field, raw, trail)
                }
                _ => {}
            }
        }
        this
    }

    fn add(&mut self, field: Field, raw: &[u8], trail: &Trail) {
        let pair = hash(parse::trim(raw)).rotate_left(field as u32);
        self.all = self.all.wrapping_add(pair);
        if trail.is_touched(field) {
            self.edited = self.edited.wrapping_add(pair);
        }
    }

    /// Looks for the entry in the new `catalog`.
    pub fn find(&self, catalog: &mut Catalog, trail: &Trail) -> Fate {
        let (mut fate, mut namesakes) = (Fate::Gone, 0u16);
        let mut from = 0;
        while let Some(number) = catalog.find(Query::Titled(&self.shown_title), from) {
            from = number + 1;
            let other = Self::of(catalog, number, trail);
            if (other.title, other.all, other.edited) == (self.title, self.all, self.edited) {
                return Fate::At(number);
            } else if other.title == self.title {
                namesakes += 1;
                fate = if other.edited == self.edited {
                    Fate::At(number)
                } else {
                    Fate::Clashes(number)
                };
            }
        }
        if namesakes == 1 { fate } else { Fate::Gone }
    }
}
