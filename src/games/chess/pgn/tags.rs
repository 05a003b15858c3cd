//! What a loaded game's file said about it.

use super::scanner::Tag;
use pilota::base::Text;

/// The values of its tags.
pub struct Tags {
    pub(super) values: [Text<60>; Tag::Fen as usize],
    /// The game that the next `load` is to take, from 1; 0 to offer a list.
    pub wanted: u16,
}

impl Tags {
    pub const NONE: Self = Self { values: [Text::new(); _], wanted: 0 };

    pub fn forget_result(&mut self) {
        self.values[Tag::Result as usize].clear();
    }

    #[inline(never)]
    pub fn clear(&mut self) {
        for value in &mut self.values {
            value.clear();
        }
    }
}
