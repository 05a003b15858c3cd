//! What a game gives the shell, apart from its view.

use super::rules::{Player, Rules};
use super::sounds::Sound;
use super::state::Shell;
use crate::games::Reply;
use crate::games::search::{Level, seconds};
use pilota::base::{Arg, Args, TextBuf, parse};

/// A setting of a game's own in the new-game box.
pub struct Setting<G> {
    /// Up to 11 characters.
    pub label: &'static str,
    /// The command that takes a value and sets it.
    pub command: &'static str,
    /// The values on offer, parted by `|`.
    pub values: &'static str,
    /// Up to 54 characters on what it means, or so many for each value, parted by `|`.
    pub about: &'static str,
    /// Appends the present value.
    pub write: fn(&G, &mut TextBuf),
}

/// A game's words, and the places where it can add to the shell or overrule it.
pub trait Game: Rules + Player + Sized + 'static {
    /// The name of the program, in capitals. It marks saved games.
    const NAME: &'static str;

    /// Added to a file name that has no extension.
    const EXTENSION: &'static str = ".SAV";

    /// The game's own switches for `/?`, as lines like `"  /CLASSIC  The original\n"`.
    const SWITCHES: &'static str = "";

    /// Whether `position` takes moves from a new game, rather than a [start](Rules::read_start).
    const POSITION_IS_MOVES: bool = true;

    /// The help on the game's own commands, in lines of up to 70 characters.
    const COMMANDS: &'static str = "";

    /// Up to two settings for the new-game box.
    const SETTINGS: &'static [Setting<Self>] = &[];

    /// Appends the goal and the rules, in lines of up to 70 characters.
    fn write_help(&self, out: &mut TextBuf);

    /// What the side to move has to do: a sentence of up to 41 characters, without a capital.
    fn advice(&self) -> &'static str {
        "F1 has the rules."
    }

    /// Appends what the bottom row says of this position in place of the advice, if anything.
    fn write_remark(&self, _out: &mut TextBuf) {}

    /// Ends the shell's line with the move that `hint` or `think` has found.
    fn tell_advice(&mut self, shell: &mut Shell, best: &[u8]) {
        shell.say(best);
    }

    /// Appends a move for the panel's list, which has room for ten characters.
    fn abridge(listed: &[u8], out: &mut TextBuf) {
        out.add(listed);
    }

    /// If `line` is a command that lacks only the name of a file, the extensions of the files to
    /// offer for it, parted by `|`.
    fn files_for(&self, line: &[u8]) -> Option<&'static str> {
        parse::keyword(line, "save load").map(|_| "SAV")
    }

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

    /// Follows [`begin`](Self::begin) on the screen, unless the switches fix the first game as
    /// `/SEED` does. The place to seat a newcomer; a remembered choice then overrules it.
    fn welcome(&mut self, _shell: &mut Shell) {}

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

    /// Uses the time while a screen with clocks waits, until [`Shell::has_key`]. It may write to the
    /// bottom row if that `is_free`. Returns whether the game has changed.
    fn bide(&mut self, _shell: &mut Shell, _is_free: bool) -> bool {
        false
    }

    /// Follows each move of a person or the computer, but no move of a replay, load or set-up.
    /// The place to learn, or to say "wins in 3" on the screen.
    fn moved(&mut self, _shell: &mut Shell) {}

    /// The thinking time for `hint`.
    fn hint_ticks(&self) -> u16 {
        seconds(3)
    }

    /// What the move that was just made sounds like, if not as `usual`; `None` for silence.
    fn sound(&self, usual: Sound) -> Option<Sound> {
        Some(usual)
    }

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
    fn owns_file(&mut self, shell: &mut Shell, path: &[u8]) -> Result<bool, &'static str> {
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
