//! What a game gives the shell, apart from its view.

use super::rules::{Player, Rules};
use super::state::Shell;
use crate::games::Reply;
use crate::games::search::Level;
use pilota::base::{Arg, Args, TextBuf};

/// A game's words, and the places where it can add to the shell or overrule it.
pub trait Game: Rules + Player + Sized {
    /// The name of the program, in capitals. It marks saved games.
    const NAME: &'static str;

    /// Added to a file name that has no extension.
    const EXTENSION: &'static str = ".SAV";

    /// The game's own switches for `/?`, as lines like `"  /CLASSIC  The original\n"`.
    const SWITCHES: &'static str = "";

    /// Whether `position` takes moves from a new game, rather than a [start](Rules::read_start).
    const POSITION_IS_MOVES: bool = true;

    /// Appends the rules and the game's own commands, in lines of up to 70 characters.
    fn write_help(&self, out: &mut TextBuf);

    /// Appends the board for `show`, as lines of ASCII that each end in `\n`.
    fn write_board(&self, out: &mut TextBuf);

    /// Takes an argument that the shell does not know, and any that belong to it from `rest`.
    /// `Ok(false)` leaves it to the shell, which loads a file and refuses a switch.
    fn argument(
        &mut self,
        _shell: &mut Shell,
        _argument: Arg,
        _rest: &mut Args,
    ) -> Result<bool, &'static str> {
        Ok(false)
    }

    /// Runs once before play, with the screen open unless [`Shell::is_text`]. A refusal ends the
    /// program with exit code 1; so does [`Shell::quit`], with its own code.
    fn begin(&mut self, _shell: &mut Shell) -> Reply {
        Ok(())
    }

    /// Obeys a line, trimmed and not empty, from `/TEXT`, the screen's command line or a key.
    /// Handle the game's own commands and synonyms here, and pass the rest on.
    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        shell.command(self, line)
    }

    /// Takes the next step of long work that a command has begun, and returns whether more is to
    /// come. The board is drawn between the steps.
    fn carry_on(&mut self, _shell: &mut Shell) -> bool {
        false
    }

    /// Follows each move of a person or the computer, but no move of a replay, load or set-up.
    /// The place to learn, or to say "wins in 3" on the screen.
    fn moved(&mut self, _shell: &mut Shell) {}

    /// The thinking time for the computer's next move.
    fn ticks_for_move(&mut self, _shell: &mut Shell, level: &Level) -> u16 {
        level.ticks
    }

    /// Saves the game. A game with a format of its own replaces this and the next two.
    fn save(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        shell.save_record(self, path)
    }

    /// Whether a file that exists holds a saved game of this program, and nothing else that
    /// saving over it would lose. A refusal forbids replacing it even when the user agrees.
    fn owns_file(&self, shell: &mut Shell, path: &[u8]) -> Result<bool, &'static str> {
        shell.is_record::<Self>(path)
    }

    /// Loads a game. After a refusal the shell puts the game in hand back.
    fn load(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        shell.load_record(self, path)
    }

    /// The question to ask before leaving, if there is unsaved work beside the moves.
    fn unsaved_work(&self) -> Option<&'static str> {
        None
    }
}
