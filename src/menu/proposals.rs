//! The entries that a tree of folders suggests.

use super::command::{DataFile, is_archive};
use super::entry::Entry;
use super::extras;
use super::guess::{Guess, Sign, has_helper_part};
use super::survey;
use super::syntax::Field;
use super::titles;
use crate::folders::{self, Next};
use pilota::base::path;
use pilota::dos::Path;

/// Is given each entry, with the folder or the file that it stands for.
pub type Offer<'a> = &'a mut dyn FnMut(&[u8], &Entry);

/// Looks at folders in the order of a [walk](folders::walk).
pub struct Proposer<'a> {
    home: &'a [u8],
    entry: &'a mut Entry,
    /// The length of the first folder's path.
    root: usize,
    /// The last folder that was taken for a game's; what lies below is likely a part of that.
    game: Path,
}

impl<'a> Proposer<'a> {
    /// For the tree at `root`, and a menu in `home`. `entry` is scratch.
    pub fn new(root: &[u8], home: &'a [u8], entry: &'a mut Entry) -> Self {
        Self { home, entry, root: root.len(), game: Path::new() }
    }

    /// Offers the folder's program, or else its zips and its BASIC programs.
    #[inline(never)]
    pub fn visit(&mut self, folder: &[u8], offer: Offer) -> Next {
        let is_inside = !self.game.is_empty()
            && matches!(folder.strip_prefix(self.game.as_bytes()), Some([b'\\', ..]));
        if is_inside && has_helper_part(path::file_name(folder)) {
            return Next::Skip;
        }
        survey::name_after(folder, true, self.entry);
        let guess = survey::guess(folder, self.entry.text(Field::Title));
        let (sign, is_root) = (guess.sign(), folder.len() == self.root);
        let is_loose_basic = is_basic(guess.program()) && sign < Sign::Starter;
        if sign >= if is_inside { Sign::Related } else { Sign::Nothing } && !is_loose_basic {
            self.describe(folder, &guess);
            offer(folder, self.entry);
        }
        if !is_inside && (sign < Sign::Related || is_root || is_loose_basic) {
            if extras::load().is_ok() {
                self.offer_files(folder, is_loose_basic, offer);
            }
        } else if !is_inside {
            self.game.set(folder);
        }
        if sign == Sign::Declared && !is_root { Next::Skip } else { Next::Descend }
    }

    fn describe(&mut self, folder: &[u8], guess: &Guess) {
        if path::file_name(folder).is_empty() {
            titles::from_dos_name(
                path::without_extension(guess.program()),
                self.entry.get_mut(Field::Title),
            );
        }
        if extras::load().is_ok() {
            titles::unmangle(guess, self.entry.get_mut(Field::Title));
        }
        guess.describe(self.entry);
        survey::place_in(folder, self.home, false, self.entry);
    }

    #[inline(never)]
    fn offer_files(&mut self, folder: &[u8], with_basic: bool, offer: Offer) {
        let mut whole = Path::new();
        folders::list(folder, &mut |file| {
            if !file.is_directory()
                && (is_archive(file.name()) || with_basic && is_basic(file.name()))
            {
                survey::name_after(path::join(whole.set(folder), file.name()), false, self.entry);
                self.entry.get_mut(Field::Run).set(file.name());
                survey::place_in(folder, self.home, true, self.entry);
                offer(&whole, self.entry);
            }
        });
    }
}

fn is_basic(name: &[u8]) -> bool {
    DataFile::find(path::extension(name)) == Some(DataFile::Basic)
}
