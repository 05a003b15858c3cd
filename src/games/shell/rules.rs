//! What the shell needs to play a game: its rules, and a computer that plays by them.

use crate::games::search::{Clock, Level};
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Random, TextBuf};

/// The position and its moves. A game is a *start* and the moves played from it.
pub trait Rules {
    /// Whether the rules keep the moves themselves, as chess does with their variations. They then
    /// take `resign` as a move, a refused file or position changes nothing, and the shell's record
    /// holds only what [`write_moves`](Self::write_moves) gives it.
    const KEEPS_MOVES: bool = false;

    /// The most seats that a game may have, up to 7. Where it has not two, the first side is the
    /// first seat, and the second side stands for whichever other seat has the move, or has won.
    const MOST_SEATS: u8 = 2;

    /// The seats of this game.
    fn seats(&self) -> u8 {
        2
    }

    /// The seat that is to move; `None` if chance is.
    fn seat(&self) -> Option<u8> {
        Some(self.turn() as u8)
    }

    /// The seat that a side stands for now.
    fn seat_of(&self, side: Side) -> u8 {
        side as u8
    }

    /// The name of a seat in lower case.
    fn seat_name(&self, seat: u8) -> &[u8] {
        self.side_name(if seat == 0 { Side::First } else { Side::Second })
    }

    /// The side to move.
    fn turn(&self) -> Side;

    /// The side that moves at the start. Unless they keep the moves, it is asked only there.
    fn opener(&self) -> Side {
        self.turn()
    }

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

    /// If they keep the moves, goes one back or forward, and returns whether there was one.
    fn browse(&mut self, _is_back: bool) -> bool {
        false
    }

    /// If they keep the moves, appends the last twenty or so, each followed by a blank, and returns
    /// how many have been played.
    fn write_moves(&self, _out: &mut TextBuf) -> u16 {
        0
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

/// The computer.
pub trait Player {
    /// Up to nine levels, weakest first. They are numbered from 1.
    const LEVELS: &'static [Level];

    /// Up to 54 characters on how each level plays, parted by `|`.
    const ABOUT_LEVELS: &'static str = "";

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
