//! The commands that every game has.

use super::stepping::Step;
use super::{Game, MoveText, PERSON, Shell};
use crate::games::Reply;
use crate::games::search::{UNLIMITED, seconds};
use pilota::base::{Text, parse};

crate::keywords! {
    enum Command {
        Force = "force",
        Go = "go",
        Show = "show",
        Undo = "undo",
        Redo = "redo",
        Back = "back",
        Forward = "forward",
        First = "first",
        Last = "last",
        Sound = "sound",
        Reset = "reset",
        Hint = "hint",
        Help = "help",
        Quit = "quit",
        Position = "position",
        Perft = "perft",
        Think = "think",
        Level = "level",
        Player = "player",
        Save = "save",
        Load = "load",
    }
}

impl Command {
    fn takes_value(self) -> bool {
        use Command::*;
        matches!(self, Position | Perft | Think | Level | Player | Save | Load)
    }
}

impl Shell<'_> {
    /// Obeys one of the common commands, or else plays `line` as a move.
    #[inline(never)]
    pub fn command<G: Game>(&mut self, game: &mut G, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let Some(command) = Command::find(verb) else { return self.submit(game, line) };
        if !command.takes_value() && !value.is_empty() {
            self.line.add(verb);
            return Err(" takes no value");
        }
        match command {
            Command::Force => self.reseat::<G>(|_| PERSON),
            Command::Go => self.go(game)?,
            Command::Show | Command::Help => self.describe(game, command == Command::Help),
            Command::Undo | Command::Redo => {
                let step = if command == Command::Undo { Step::Undo } else { Step::Forward };
                self.step_to_person(game, step)?;
            }
            Command::Back => self.step(game, Step::Back)?,
            Command::Forward => {
                self.step(game, Step::Forward)?;
                self.has_moved = !self.record.has_resigned();
            }
            Command::First => self.jump_to_start(game),
            Command::Last => self.jump_to_end(game),
            Command::Sound => {
                self.is_quiet = !self.is_quiet;
                self.say(if self.is_quiet { "sound off" } else { "sound on" });
            }
            Command::Reset => {
                self.confirm_loss(game)?;
                game.new_game();
                self.begin_game(game);
            }
            Command::Hint => self.advise(game, game.hint_ticks(), "hint: ")?,
            Command::Quit => {
                self.confirm_loss(game)?;
                game.unsaved_work().map_or(Ok(()), |question| self.confirm(question.as_bytes()))?;
                self.quit(0);
            }
            Command::Position => self.replace_game(game, value, false)?,
            Command::Perft => self.perft(game, value)?,
            Command::Think => self.advise(game, Self::parse_seconds(value)?, "best ")?,
            Command::Level => {
                self.level = match parse_level::<G>(value)? {
                    PERSON => return Err(NO_LEVEL),
                    level => level,
                };
                let level = self.level;
                self.reseat::<G>(|player| if player == PERSON { PERSON } else { level });
            }
            Command::Player => self.seat(game, value)?,
            Command::Save | Command::Load => {
                self.use_file(game, value, command == Command::Load)?
            }
        }
        Ok(())
    }

    /// Reads a time such as `10` or `0.5` as ticks. More than an hour counts as an hour.
    pub fn parse_seconds(text: &[u8]) -> Result<u16, &'static str> {
        let (whole, fraction) = parse::split(text, b'.').unwrap_or((text, b"0"));
        match (parse::number(whole), parse::number(fraction), fraction) {
            (Some(whole), Some(_), [tenths, ..]) => {
                Ok(seconds(whole.min(3599)) + u16::from((tenths - b'0') * 9 / 5))
            }
            _ => Err("give the time in seconds, such as 10 or 0.5"),
        }
    }

    /// Gives the computer the seat that is to move. If that was the last person's, the next is.
    fn go<G: Game>(&mut self, game: &G) -> Reply {
        self.record.check_in_play(game)?;
        if let Some(seat) = game.seat().filter(|_| self.mover(game) == PERSON) {
            *self.player::<G>(seat) = self.level;
            if game.seats() == 2 || game.seats() > 2 && !self.has_person(game) {
                *self.player::<G>((seat + 1) % game.seats()) = PERSON;
            }
        }
        self.paused = false;
        Ok(())
    }

    #[inline(never)]
    fn describe<G: Game>(&mut self, game: &G, is_help: bool) {
        let mut text = Text::<4600>::new();
        if is_help {
            self.write_help(game, &mut text);
        } else if self.is_text() {
            game.write_board(&mut text);
        } else {
            return;
        }
        self.page(&text);
    }

    fn advise<G: Game>(&mut self, game: &mut G, ticks: u16, label: &str) -> Reply {
        let mut best = MoveText::new();
        self.think(game, G::BEST_LEVEL, ticks, &mut best)?;
        self.line.add(label);
        game.tell_advice(self, &best);
        self.hint.set(&best);
        Ok(())
    }

    fn perft(&mut self, game: &mut impl Game, value: &[u8]) -> Reply {
        let depth = parse::number(value).filter(|&depth| depth <= MAX_PERFT);
        let depth = depth.ok_or("give a depth from 0 to 20")?;
        let count = game.perft(depth as u8, self.timer(UNLIMITED));
        game.perft_refusal()?;
        if self.timer_stopped() {
            return Err("interrupted");
        }
        if count == u32::MAX {
            return Err("there are too many to count");
        }
        self.line.add("perft ").number(depth).push(b' ').long(count);
        self.say("");
        Ok(())
    }

    /// Gives a side to the player named, or else to the next one in turn.
    fn seat<G: Game>(&mut self, game: &G, value: &[u8]) -> Reply {
        let (side, level) = parse::word(value);
        let player = match *side {
            [digit] if digit.wrapping_sub(b'1') < game.seats().max(2) => {
                self.player::<G>(digit - b'1')
            }
            _ if game.seats() > 2 => return Err("give the number of a player, from 1"),
            _ => return Err("give the side, 1 or 2"),
        };
        *player = match level {
            [] if usize::from(*player) == G::LEVELS.len() => PERSON,
            [] => *player + 1,
            _ => parse_level::<G>(level)?,
        };
        if let level @ 1.. = *player {
            self.level = level;
        }
        self.paused = true;
        Ok(())
    }
}

const MAX_PERFT: u16 = 20;
const NO_LEVEL: &str = "there is no such level; help lists them";

/// A level by number or name; 0 is [`PERSON`].
#[inline(never)]
pub(super) fn parse_level<G: Game>(text: &[u8]) -> Result<u8, &'static str> {
    let named = G::LEVELS.iter().position(|level| parse::same(level.name.as_bytes(), text));
    let level = named.map(|index| index + 1).or(parse::number(text).map(usize::from));
    level.filter(|&level| level <= G::LEVELS.len()).map(|level| level as u8).ok_or(NO_LEVEL)
}
