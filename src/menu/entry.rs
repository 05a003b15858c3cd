//! One entry, with all its values.

use super::document::Document;
use super::lines::Lines;
use super::syntax::{Field, Kind, yes_or_no};
use super::value::clean_into;
use pilota::base::{Text, TextBuf};

/// As much as the details panel can show at 25 lines.
const ABOUT_LENGTH: usize = 400;

/// The fields of an entry, in the order in which they are shown and written.
pub const FIELDS: [Field; 20] = [
    Field::Title,
    Field::Run,
    Field::Args,
    Field::Dir,
    Field::Ask,
    Field::Setup,
    Field::Group,
    Field::About,
    Field::Key,
    Field::Swap,
    Field::Pause,
    Field::Loadfix,
    Field::Favourite,
    Field::Year,
    Field::By,
    Field::Picture,
    Field::Before,
    Field::After,
    Field::Start,
    Field::Choose,
];

/// An entry's values as text. A missing one is empty; one that was too long has `overflowed`.
pub struct Entry {
    texts: [Text<128>; Field::About as usize],
    about: Text<ABOUT_LENGTH>,
    words: [Text<8>; FIELDS.len() - Field::Key as usize],
}

impl Entry {
    /// An entry without values.
    pub const EMPTY: Self =
        Self { texts: [Text::new(); _], about: Text::new(), words: [Text::new(); _] };

    /// The value of one of the [`FIELDS`].
    #[inline(never)]
    pub fn get(&self, field: Field) -> &TextBuf {
        match (field as usize).checked_sub(Field::Key as usize) {
            Some(word) => &self.words[word],
            None if field == Field::About => &self.about,
            None => &self.texts[field as usize],
        }
    }

    /// The value of one of the [`FIELDS`], to change.
    #[inline(never)]
    pub fn get_mut(&mut self, field: Field) -> &mut TextBuf {
        match (field as usize).checked_sub(Field::Key as usize) {
            Some(word) => &mut self.words[word],
            None if field == Field::About => &mut self.about,
            None => &mut self.texts[field as usize],
        }
    }

    /// The value of a field, as bytes.
    #[inline(never)]
    pub fn text(&self, field: Field) -> &[u8] {
        self.get(field)
    }

    /// The value of a field that says yes or no.
    pub fn flag(&self, field: Field) -> Option<bool> {
        yes_or_no(self.text(field))
    }

    /// Empties every field.
    #[inline(never)]
    pub fn clear(&mut self) {
        self.texts.iter_mut().for_each(|text| _ = text.clear());
        self.words.iter_mut().for_each(|word| _ = word.clear());
        self.about.clear();
    }

    /// Reads the section whose title is at `position`. Of two equal keys the last one counts.
    pub fn read(&mut self, document: &Document, position: u32) {
        self.clear();
        let mut lines = Lines::new(document, position);
        let mut has_title = false;
        while lines.advance() {
            let (kind, raw) = lines.parse();
            let field = match kind {
                Kind::Section | Kind::OpenSection if has_title => return,
                Kind::Section | Kind::OpenSection => Field::Title,
                Kind::Pair(field) if field.belongs_to_entries() => field,
                _ => continue,
            };
            has_title = true;
            clean_into(raw, self.get_mut(field));
        }
    }
}

impl Field {
    /// Whether it is a key of entries, rather than a setting.
    pub fn belongs_to_entries(self) -> bool {
        (Self::Run as u8..=Self::Favourite as u8).contains(&(self as u8))
    }
}
