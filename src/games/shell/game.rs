//! What a game gives the shell, apart from its view.

use super::{Clock, Shell};
use pilota::base::{Arg, Args, Random, TextBuf};

/// Success, or the reason for a refusal: one line, in lower case, without a full stop.
///
/// Whatever stands in [`Shell::line`] is printed before the reason.
pub type Reply = Result<(), &'static str>;

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The side that opens a new game.
    First,
    /// The side that answers.
    Second,
}

impl Side {
    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// That side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

/// The position and its moves. A game is a *start* and the moves played from it.
pub trait Rules {
    /// The side to move.
    fn turn(&self) -> Side;

    /// How the game ended, if it has. Asked often, so work it out in [`play`](Self::play).
    fn outcome(&self) -> Option<Outcome>;

    /// The name of a side in lower case, as in `over: white`.
    fn side_name(&self, side: Side) -> &[u8];

    /// Plays the move `typed` and appends its spelling for the move list, one word that `play`
    /// also reads, to `listed`. A refusal changes nothing. Never called once the game is over.
    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply;

    /// Returns to the start of this game.
    fn restart(&mut self);

    /// Sets up a new game, if that may differ from the start of this one.
    fn new_game(&mut self) {
        self.restart();
    }

    /// Takes back the last move, or returns `false` to have the game replayed from its start.
    fn take_back(&mut self) -> bool {
        false
    }

    /// Describes the start in one line of up to 120 bytes: board size, variant, set-up.
    fn write_start(&self, out: &mut TextBuf);

    /// Begins a game from what [`write_start`](Self::write_start) wrote. A refusal changes nothing.
    fn read_start(&mut self, text: &[u8]) -> Reply;

    /// Counts the ways to play `depth` moves, or gives `u32::MAX` if there are that many. It may
    /// return anything once `clock` says stop.
    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32;

    /// Why the last count of [`perft`](Self::perft) cannot be trusted, if it cannot.
    fn perft_refusal(&mut self) -> Reply {
        Ok(())
    }
}

/// A strength at which the computer plays.
pub struct Level {
    /// Up to 10 characters, without blanks.
    pub name: &'static str,
    /// Thinking time for a move: see [`seconds`](super::seconds).
    pub ticks: u16,
}

/// The computer.
pub trait Player {
    /// Up to nine levels, weakest first. They are numbered from 1.
    const LEVELS: &'static [Level];

    /// The level of the first game.
    const FIRST_LEVEL: u8;

    /// The level behind `hint` and `think`.
    const BEST_LEVEL: u8 = Self::LEVELS.len() as u8;

    /// Appends a move for the side to move to `best`, leaving the position as it is. There must be
    /// a move even if `clock` says stop at once. Never called once the game is over.
    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply;
}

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

    /// Follows each move of a person or the computer, but no move of a replay, load or set-up.
    /// The place to learn, to start an animation or to say "wins in 3" on the screen.
    fn moved(&mut self, _shell: &mut Shell) {}

    /// The thinking time for the computer's next move.
    fn ticks_for_move(&mut self, _shell: &mut Shell, level: &Level) -> u16 {
        level.ticks
    }

    /// Saves the game. A game with a format of its own replaces this and [`load`](Self::load).
    fn save(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        shell.save_record(self, path)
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
