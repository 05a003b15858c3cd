//! The games and variants at the top of a file.

use super::{Reader, word};
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::sources::Source;
use pilota::base::{Text, TextBuf};

impl Reader {
    /// Reads a file, and appends to `titles` a line for each of its games and variants. Returns
    /// their number: 0 after an error.
    #[inline(never)]
    pub fn open(&mut self, source: &mut dyn Source, titles: &mut TextBuf) -> u16 {
        self.read(source);
        self.rewind();
        let (mut games, mut has_main, mut title) = (0, false, Text::<40>::new());
        while let Some(is_variant) = self.next_game(&mut title) {
            if !is_variant && !core::mem::replace(&mut has_main, true) {
                (self.contents.main_game, self.main_form) = (games, games + self.separators);
            }
            (games, self.idle_rounds) = (games + 1, 0);
            titles.add("variant ").number(games).add(": ").add(&title).push(b'\n');
        }
        if !has_main {
            self.error.raise(Problem::NoGame, Fault::NOWHERE);
        }
        self.contents.games = if self.failed() { 0 } else { games };
        self.contents.games
    }

    /// The numbers among all forms of the main game that game `number` rests on, and of that itself.
    pub(crate) fn find_forms(&mut self, number: u16) -> (u16, u16) {
        self.rewind();
        let (mut main, mut own) = (self.main_form, self.main_form);
        for game in 0..if number == self.contents.main_game { 0 } else { number + 1 } {
            let is_variant = self.next_game(&mut Text::<2>::new()) == Some(true);
            (own, self.idle_rounds) = (game + self.separators, 0);
            if !is_variant {
                main = own;
            }
        }
        (main, own)
    }

    /// Passes the next game or variant, writes its title, and returns whether it is a variant.
    #[inline(never)]
    fn next_game(&mut self, title: &mut TextBuf) -> Option<bool> {
        loop {
            let is_variant = self.enter_form()?;
            title.clear();
            while title.is_empty() && self.next_list() {
                if self.token == word::TITLE {
                    self.string(title);
                }
                self.leave();
            }
            self.leave();
            // Such a variant is only a line in the menu of Zillions.
            if title.as_bytes() != b"-" {
                return Some(is_variant);
            }
            self.separators += 1;
        }
    }

    /// Enters the next `game` or `variant`, and returns whether it is a variant.
    #[inline(never)]
    pub(crate) fn enter_form(&mut self) -> Option<bool> {
        while self.next() {
            if !self.is_list() {
                let is_spare = self.token == word::SPARE_CLOSE;
                self.fault(if is_spare { Problem::SpareClose } else { Problem::StrayText });
                continue;
            }
            self.enter();
            match self.item() {
                word::GAME | word::VARIANT => return Some(self.token == word::VARIANT),
                word::DEFINE => {}
                _ => self.skip_cosmetic(),
            }
            self.leave();
        }
        None
    }

    /// Refuses the word in hand unless it does not touch the rules.
    pub(crate) fn skip_cosmetic(&mut self) {
        if !word::is_cosmetic(self.token) {
            self.fault(Problem::Unsupported);
        }
    }
}
