//! The entries that were started last, by title, so that editing the INI does not disturb them.

use super::record::SEARCHED_LENGTH;
use pilota::base::{Text, parse};

/// Titles, the latest first.
pub struct Recent([Text<SEARCHED_LENGTH>; Self::LENGTH]);

impl Recent {
    /// How many are remembered.
    pub const LENGTH: usize = 8;
    /// The first line of the file that holds them, the earliest first.
    pub const MARK: &[u8] = b"Pilota: last played, version 1";
    /// None yet.
    pub const EMPTY: Self = Self([Text::new(); _]);

    /// The titles, the latest first.
    pub fn titles(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.0.iter().map(|title| title.as_bytes()).filter(|title| !title.is_empty())
    }

    /// Puts `title` first. Returns whether that changed anything.
    #[inline(never)]
    pub fn add(&mut self, title: &[u8]) -> bool {
        let title = &title[..title.len().min(SEARCHED_LENGTH)];
        let known = self.0.iter().position(|known| parse::same(known, title));
        for place in (0..known.unwrap_or(Self::LENGTH - 1)).rev() {
            self.0[place + 1] = self.0[place];
        }
        self.0[0].set(title);
        known != Some(0)
    }
}
