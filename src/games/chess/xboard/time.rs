//! The protocol's time controls.

use crate::games::Reply;
use crate::games::chess::limits::allot;
use crate::games::search::seconds;
use crate::games::shell::Shell;
use pilota::base::parse;

const BAD_NUMBER: &str = "bad number";

/// The engine's clock, in ticks of the PC's.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct TimeControl {
    /// The moves in each period, or 0 if one period is the whole game.
    pub moves: u16,
    /// The time of a period.
    pub period: i32,
    /// The time left.
    pub left: i32,
    /// The time added after each move.
    pub increment: u16,
    /// The time for every move, or 0 to go by the clock.
    pub per_move: u16,
}

impl TimeControl {
    /// `level MOVES MINUTES[:SECONDS] INCREMENT`, which cancels `st`.
    pub fn set_level(&mut self, text: &[u8]) -> Reply {
        let (moves, rest) = parse::word(text);
        let (base, increment) = parse::word(rest);
        let (minutes, extra) = parse::split(base, b':').unwrap_or((base, b"0"));
        let (moves, minutes) =
            parse::number(moves).zip(parse::number(minutes)).ok_or(BAD_NUMBER)?;
        let increment = Shell::parse_seconds(increment)?;
        let period =
            i32::from(minutes) * i32::from(seconds(60)) + i32::from(Shell::parse_seconds(extra)?);
        // Some hosts repeat the level before each move, which must not refill the clock.
        let left = if period == self.period { self.left } else { period };
        *self = Self { moves, period, left, increment, per_move: 0 };
        Ok(())
    }

    /// `st SECONDS`, which cancels `level`.
    pub fn set_per_move(&mut self, text: &[u8]) -> Reply {
        self.per_move = Shell::parse_seconds(text)?.max(1);
        Ok(())
    }

    /// `time CENTISECONDS`.
    pub fn set_left(&mut self, text: &[u8]) -> Reply {
        let centiseconds = if text.first() == Some(&b'-') { Some(0) } else { parse::long(text) };
        self.left = (centiseconds.ok_or(BAD_NUMBER)?.min(10_000_000) * 91 / 500) as i32;
        Ok(())
    }

    /// The ticks for a move after the engine has made `moves_made`.
    pub fn ticks_for_move(&self, moves_made: u16) -> u16 {
        if self.per_move != 0 {
            return self.per_move;
        }
        allot(
            self.left,
            self.increment,
            self.moves - moves_made.checked_rem(self.moves).unwrap_or(0),
        )
    }
}
