//! What the form did to an entry.
//!
//! The screen shows `?` for a letter that the PC lacks, and cannot show all of a long value. So a
//! value is saved by copying from the file each character that the user left standing.

use super::entry::{Entry, FIELDS};
use super::syntax::Field;
use pilota::base::{Key, TextBuf};
use pilota::ui;

/// The origin of a character that was typed.
pub const TYPED: u8 = 0;

/// Which fields were changed, and where each of their characters came from.
pub struct Trail {
    /// A byte for each character of each value: its [`origin`], or `TYPED`.
    origins: Entry,
    touched: [bool; FIELDS.len()],
}

/// Stands for place `index` of the value in the file. Origins keep their order, so they may repeat.
pub fn origin(index: usize) -> u8 {
    (index % 255) as u8 + 1
}

impl Trail {
    /// To be [started](Self::start).
    pub const EMPTY: Self = Self { origins: Entry::EMPTY, touched: [false; _] };

    /// Takes `entry` for what the file says.
    pub fn start(&mut self, entry: &Entry) {
        for field in FIELDS {
            let origins = self.origins.get_mut(field).clear();
            for index in 0..entry.text(field).len() {
                origins.push(origin(index));
            }
        }
        self.touched.fill(false);
    }

    /// Does [`ui::edit_line`] to the `value` of `field`, and notes the change.
    pub fn edit(
        &mut self,
        field: Field,
        value: &mut TextBuf,
        cursor: &mut usize,
        key: Key,
    ) -> bool {
        let (at, length) = (*cursor, value.len());
        let is_for_editing = ui::edit_line(value, cursor, key);
        if value.len() > length {
            self.origins.get_mut(field).insert(at, TYPED);
        } else if value.len() < length {
            self.origins.get_mut(field).remove(*cursor);
        }
        self.touched[field as usize] |= value.len() != length;
        is_for_editing
    }

    /// Notes that `field` has a wholly new value.
    pub fn replace(&mut self, field: Field) {
        self.origins.get_mut(field).clear();
        self.touched[field as usize] = true;
    }

    /// Whether the user changed `field`.
    pub fn is_touched(&self, field: Field) -> bool {
        self.touched[field as usize]
    }

    /// The origins of the characters of `field`. Any beyond these were typed.
    pub fn origins(&self, field: Field) -> &[u8] {
        self.origins.text(field)
    }
}
