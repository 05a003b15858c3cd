//! Which entries are wanted.

use super::index::classes;
use super::record::{Fact, RECORD_BYTES, Record, title_of};
use super::value::fold;
use pilota::base::parse;

/// A condition on an entry's record.
#[derive(Clone, Copy)]
pub enum Query<'a> {
    /// The title holds this folded text. All hold an empty one.
    Holding(&'a [u8]),
    /// It has this title, in any case.
    Titled(&'a [u8]),
    /// It is a favourite.
    Favourite,
    /// It is in the group with this number.
    Group(u8),
    /// It has this hot key.
    Key(u8),
}

impl Query<'_> {
    /// Whether the entry is wanted.
    #[inline(always)]
    pub fn matches(&self, record: &Record) -> bool {
        self.matches_bytes(&record.0)
    }

    /// The same for a record where it was read.
    #[inline(never)]
    pub fn matches_bytes(&self, record: &[u8; RECORD_BYTES]) -> bool {
        let (title, fact) = (title_of(record), |fact: Fact| record[fact as usize]);
        !title.is_empty()
            && match *self {
                Self::Holding(text) => holds(title, text),
                Self::Titled(wanted) => parse::same(title, wanted),
                Self::Favourite => fact(Fact::Favourite) != 0,
                Self::Group(group) => fact(Fact::Group) == group,
                Self::Key(key) => fact(Fact::Key) == key,
            }
    }

    /// Class number `index` of those that all wanted entries are in, and whether no others are.
    #[inline(never)]
    pub fn class(&self, index: usize) -> Option<(u16, bool)> {
        match *self {
            Self::Holding(text) if index < text.len().max(1) => {
                let (class, is_exact) = classes::of_text(&text[..text.len() - index]);
                Some((class, is_exact && index == 0))
            }
            Self::Titled(title) if index < title.len() => {
                Some((classes::of_text(&title[..title.len() - index]).0, false))
            }
            _ if index > 0 => None,
            Self::Favourite => Some((classes::FAVOURITE, true)),
            Self::Group(group) => Some((classes::UNGROUPED + u16::from(group), true)),
            Self::Key(_) => Some((classes::KEYED, false)),
            _ => None,
        }
    }
}

#[inline(always)]
fn holds(title: &[u8], text: &[u8]) -> bool {
    let Some((&first, others)) = text.split_first() else { return true };
    let mut rest = title.iter();
    // One test finds the letter in either case, and all that is not ASCII.
    while let Some(&byte) = rest.find(|&&byte| ((byte | 0x20) ^ first & 0x7F) as i8 <= 0) {
        if fold(byte) == first && begins_with(rest.as_slice(), others) {
            return true;
        }
    }
    false
}

#[inline(never)]
fn begins_with(title: &[u8], text: &[u8]) -> bool {
    title.len() >= text.len() && text.iter().zip(title).all(|(&wanted, &byte)| fold(byte) == wanted)
}
