//! The cursor of a scrolling list.

use super::Key;

/// Which item of a list is selected, and which is the first on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The selected item.
    pub index: u16,
    /// The first item shown.
    pub top: u16,
}

impl Selection {
    /// Moves for Up, Down, PgUp, PgDn, Home or End in a list of `count` items, of which `page`
    /// are shown at once. Returns `false` for any other key.
    #[inline(never)]
    pub fn navigate(&mut self, key: Key, count: u16, page: u16) -> bool {
        let index = match key {
            Key::UP => self.index.saturating_sub(1),
            Key::DOWN => self.index + 1,
            Key::PAGE_UP => {
                self.top = self.top.saturating_sub(page);
                self.index.saturating_sub(page)
            }
            Key::PAGE_DOWN => {
                self.top += page;
                self.index + page
            }
            Key::HOME => 0,
            Key::END => count,
            _ => return false,
        };
        self.select(index, count, page);
        true
    }

    /// Selects item `index`, or the last one, and scrolls as little as will show it.
    #[inline(never)]
    pub fn select(&mut self, index: u16, count: u16, page: u16) {
        self.index = index.min(count.saturating_sub(1));
        let highest = self.index.min(count.saturating_sub(page));
        self.top = self.top.max((self.index + 1).saturating_sub(page)).min(highest);
    }
}
