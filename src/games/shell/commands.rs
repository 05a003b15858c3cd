//! The commands that every game has.

use super::record::check_in_play;
use super::{Game, MoveText, PERSON, Reply, Shell, UNLIMITED, seconds};
use pilota::base::{Text, parse};

/// The commands in the order of their numbers in [`Shell::command`]; the first nine take no value.
const COMMANDS: &str =
    "force go show undo redo reset hint help quit position perft think level player save load";
const BARE_COMMANDS: u8 = 9;

const HELP: &str = "
Commands
  MOVE, hint            play a move; ask for one
  undo, redo, reset     take back; play again; new game
  go, force             the computer plays this side; plays neither
  player 1|2 [LEVEL]    who plays a side (0 is a person)
  save FILE, load FILE, position TEXT, think SECONDS, perft DEPTH
  show, help, quit
  level LEVEL          ";

const KEYS: &str = "
Keys: arrows and Enter choose, Esc goes back; the panel has the rest.
";

impl Shell<'_> {
    /// Obeys one of the common commands, or else plays `line` as a move.
    #[inline(never)]
    pub fn command<G: Game>(&mut self, game: &mut G, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let Some(command) = parse::keyword(verb, COMMANDS) else { return self.submit(game, line) };
        if command < BARE_COMMANDS && !value.is_empty() {
            self.line.add(verb);
            return Err(" takes no value");
        }
        match command {
            0 => self.players = [PERSON; 2],
            1 => self.go(game)?,
            2 | 7 => self.describe(game, command == 7),
            3 | 4 => self.step(game, command == 3)?,
            5 => {
                self.confirm_loss(game)?;
                game.new_game();
                self.begin_game(game);
            }
            6 => self.advise(game, seconds(3), "hint: ")?,
            8 => {
                self.confirm_loss(game)?;
                game.unsaved_work().map_or(Ok(()), |question| self.confirm(question))?;
                self.quit(0);
            }
            9 => self.replace_game(game, value, false)?,
            10 => self.perft(game, value)?,
            11 => self.advise(game, Self::parse_seconds(value)?, "best ")?,
            12 => {
                self.level = match parse_level::<G>(value)? {
                    PERSON => return Err(NO_LEVEL),
                    level => level,
                };
                for player in &mut self.players {
                    if *player != PERSON {
                        *player = self.level;
                    }
                }
            }
            13 => self.seat::<G>(value)?,
            _ => self.use_file(game, value, command == 15)?,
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

    fn go(&mut self, game: &impl Game) -> Reply {
        check_in_play(game)?;
        let turn = game.turn().index();
        if self.players[turn] == PERSON {
            self.players = [PERSON; 2];
            self.players[turn] = self.level;
        }
        self.paused = false;
        Ok(())
    }

    #[inline(never)]
    fn describe<G: Game>(&mut self, game: &G, is_help: bool) {
        let mut text = Text::<4000>::new();
        if is_help {
            game.write_help(&mut text);
            if self.on_screen {
                text.add(KEYS);
            }
            text.add(HELP);
            for (number, level) in (1..).zip(G::LEVELS) {
                if number == 4 || number == 7 {
                    let column = text.push(b'\n').len() + 23;
                    text.pad_to(column);
                }
                text.push(b' ').number(number).push(b' ').add(level.name).push(b' ');
            }
        } else if self.is_text() {
            game.write_board(&mut text);
        } else {
            return;
        }
        self.page(&text);
    }

    /// Goes one move back or forward; on the screen, on to a person's turn.
    fn step(&mut self, game: &mut impl Game, is_back: bool) -> Reply {
        let mut is_first = true;
        loop {
            let mut next = MoveText::new();
            let stepped = if is_back {
                self.record.undo(game)
            } else if next.add(self.record.next_move()).is_empty() {
                Err("there is no move to play again")
            } else {
                self.record.play(game, &next)
            };
            if stepped.is_err() {
                return if is_first { stepped } else { Ok(()) };
            }
            (self.paused, is_first) = (true, false);
            self.announce_end(game);
            let turn = game.turn();
            let person_waits = self.players[turn.index()] != PERSON
                && self.players[turn.other().index()] == PERSON;
            if self.is_text() || !person_waits {
                return Ok(());
            }
        }
    }

    fn advise<G: Game>(&mut self, game: &mut G, ticks: u16, label: &str) -> Reply {
        let mut best = MoveText::new();
        self.think(game, G::BEST_LEVEL, ticks, &mut best)?;
        self.line.add(label);
        self.say(&best);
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
    fn seat<G: Game>(&mut self, value: &[u8]) -> Reply {
        let (side, level) = parse::word(value);
        let side = parse::keyword(side, "1 2").ok_or("give the side, 1 or 2")?;
        let player = &mut self.players[usize::from(side & 1)];
        *player = match level {
            [] if usize::from(*player) == G::LEVELS.len() => PERSON,
            [] => *player + 1,
            _ => parse_level::<G>(level)?,
        };
        if *player != PERSON {
            self.level = *player;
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
