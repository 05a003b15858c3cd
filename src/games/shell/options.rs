//! The choice of the new-game box, kept beside the program as the commands that make it.
//!
//! ```text
//! Pilota options 1
//! size 7x6
//! level 2
//! player 1 2
//! player 2 0
//! ```

use super::{Game, Shell, TextFile};
use crate::games::Reply;
use pilota::base::{Text, TextBuf, parse};
use pilota::dos::{self, Path};

const HEADING: &[u8] = b"Pilota options 1";

/// Commands, one to a line.
pub(super) type Script = Text<200>;

#[inline(never)]
fn locate<G: Game>(path: &mut TextBuf) {
    dos::program_folder(path).add(G::NAME).add(".OPT");
}

impl Shell<'_> {
    /// Obeys the commands of a choice, and refuses any others: a file must not save or quit.
    #[inline(never)]
    pub(super) fn obey_script<G: Game>(&mut self, game: &mut G, mut script: &[u8]) -> Reply {
        while !script.is_empty() {
            let line = parse::trim(parse::take(&mut script, b'\n'));
            let (verb, value) = parse::word(line);
            let is_own = G::SETTINGS.iter().any(|own| parse::same(verb, own.command.as_bytes()));
            if value.is_empty() || !is_own && parse::keyword(verb, "level player").is_none() {
                return Err("");
            }
            game.command(self, line)?;
            self.paused = false;
        }
        Ok(())
    }

    /// Makes the choice that was remembered, if there is one.
    pub(super) fn recall_choice<G: Game>(&mut self, game: &mut G) -> Reply {
        let (mut path, mut script) = (Path::new(), Script::new());
        locate::<G>(&mut path);
        self.read_options(&path, &mut script)?;
        self.obey_script(game, &script).map_err(|_| {
            self.line.set(&path);
            " is damaged; Alt+N writes it anew"
        })
    }

    /// Keeps `script` for the next start. A disk that does not allow it is no fault of the game's.
    pub(super) fn remember<G: Game>(&mut self, script: &[u8]) {
        let (mut path, mut text) = (Path::new(), Script::new());
        locate::<G>(&mut path);
        self.line.set("Not remembered: ");
        let mut reply = self.read_options(&path, &mut text);
        if reply.is_ok() && text.as_bytes() != script {
            reply = self.write_file(&path, text.set(HEADING).add("\r\n").add(script));
        }
        match reply {
            Ok(()) => _ = self.line.clear(),
            Err(reason) => self.say(reason),
        }
    }

    /// Reads the lines under the heading. There are none if the file is missing or empty.
    #[inline(never)]
    fn read_options(&mut self, path: &[u8], script: &mut TextBuf) -> Reply {
        if !dos::exists(path) {
            return Ok(());
        }
        let (mut buffer, mut line) = ([0; _], Text::<80>::new());
        let mut file = TextFile::open(self, path, &mut buffer)?;
        file.next_line(self, &mut line)?;
        if !line.is_empty() && !parse::same(parse::trim(&line), HEADING) {
            self.line.add(path);
            return Err(" holds no options of this version");
        }
        loop {
            file.next_line(self, &mut line)?;
            if line.is_empty() || script.add(&line).add("\r\n").overflowed() {
                return Ok(());
            }
        }
    }
}
