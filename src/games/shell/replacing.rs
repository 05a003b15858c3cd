//! Saving under a name without replacing anything that the user did not mean to lose.

use super::{FileName, Shell};
use crate::games::Reply;
use pilota::base::{Text, parse};

impl Shell<'_> {
    /// Checks a name to save under, and returns whether a file has it already.
    pub fn is_taken(&mut self, name: &FileName) -> Result<bool, &'static str> {
        name.check_for_saving()?;
        self.has_file(&name.path)
    }

    /// Whether the last save had this very name.
    pub fn was_last_saved(&self, name: &FileName) -> bool {
        parse::same(&self.last_saved, name.whole())
    }

    /// Decides whether a file that exists may be replaced. It `is_own` if it holds what this
    /// program would save there and nothing more, and `is_current` if the last save was of the
    /// same work. The screen asks about any other file than that last one. A dialogue cannot ask,
    /// so it replaces the program's own files and refuses all others.
    #[inline(never)]
    pub fn allow_replacing(&mut self, name: &FileName, is_own: bool, is_current: bool) -> Reply {
        let is_last = self.was_last_saved(name);
        let mut subject = Text::<100>::new();
        subject.add(&name.path).add(" exists");
        let refusal = match (is_own, name.uncut) {
            (true, _) if is_last && is_current => return Ok(()),
            _ if self.on_screen => return self.confirm(subject.add(". Replace it?")),
            (false, _) => " and is no save of this game",
            (true, Some(_)) if !is_last => " and may be another's; give a shorter name",
            (true, _) => return Ok(()),
        };
        self.line.add(&subject);
        Err(refusal)
    }

    /// Notes that saving under `name` has succeeded.
    pub fn note_saved(&mut self, name: &FileName, is_the_game: bool) {
        self.last_saved.set(name.whole());
        self.was_game_saved = is_the_game;
    }
}
