//! What chess adds to the shell: LaMoSca's commands, game clocks, switches and help.

use super::board::{BLACK, Setup, WHITE};
use super::editor::EDIT_HELP;
use super::engine::MAX_DEPTH;
use super::game::Mode;
use super::{Chess, Verdict, allot, pgn, xboard};
use crate::games::shell::{Game, Level, PERSON, Reply, Rules, Shell, UNLIMITED, seconds};
use pilota::base::{Arg, Args, Text, TextBuf, parse};

/// In the order of their numbers in [`Chess::obey`].
const COMMANDS: &str =
    "white black new d sd edit xboard fen flip clock stats load list time otim computer name";

const HELP: &str = "Chess. Type moves as e2e4, e7e8n, Nf3 or O-O. Games are saved as PGN,
and positions as FEN if the file's name ends in .FEN.
  load FILE N, list FILE N  game N of many; the games from N on
  clock MINUTES [SECONDS]   time for the game, and added for each move
  white, black              you take that side, and it is to move
  sd DEPTH                  search so deep (0: by the level)
  new, d, flip, fen, stats, xboard
  edit   ";

/// What the command line asks for in place of a game in the shell.
pub(super) struct Launch {
    /// 1 for `/CLASSIC`, 2 for `/XBOARD`, 3 and 4 for `/COM1` and `/COM2`.
    pub(super) switch: u8,
    /// 115,200 divided by the serial port's speed.
    pub(super) divisor: u16,
}

impl Game for Chess {
    const NAME: &'static str = "CHESS";
    const EXTENSION: &'static str = ".PGN";
    const SWITCHES: &'static str = "  /CLASSIC  LaMoSca 0.01: a board and unchecked moves
  /XBOARD   Be an engine for a chess GUI
  /COM1 [BAUD], /COM2 [BAUD]  The same on a serial port
";
    const POSITION_IS_MOVES: bool = false;

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP).add(EDIT_HELP).push(b'\n');
    }

    fn write_board(&self, out: &mut TextBuf) {
        let mut present = Setup::BLANK;
        self.engine.board.store(&mut present);
        if self.mode == Mode::Edit { &self.draft } else { &present }.write_diagram(out);
    }

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        let Arg::Switch(name) = argument else { return Ok(false) };
        let Some(index) = parse::keyword(name, "classic xboard com1 com2") else {
            return Ok(false);
        };
        let mut baud = 9600;
        if index >= 2 && matches!(parse::trim(rest.rest()), [b'0'..=b'9', ..]) {
            let Some(Arg::Word(digits)) = rest.next() else { return Ok(false) };
            baud = parse::number(digits).unwrap_or(0);
        }
        if baud < 300 || 57_600 % baud != 0 {
            return Err("give a speed such as 1200, 9600 or 19200 baud");
        }
        self.launch = Launch { switch: index + 1, divisor: 57_600 / baud * 2 };
        shell.use_text();
        Ok(true)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        self.new_game();
        shell.begin_game(self);
        match self.launch.switch {
            0 => return Ok(()),
            1 => self.play_classic(shell),
            _ => xboard::serve(self, shell)?,
        }
        shell.quit(0);
        Ok(())
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let was_black = is_person_black(shell);
        let reply = if self.mode == Mode::Edit {
            self.obey_editing(shell, line)
        } else {
            self.obey(shell, line)
        };
        if self.mode == Mode::Play && is_person_black(shell) != was_black {
            self.is_flipped = !was_black;
        }
        if self.moves.is_empty() || shell.clocks == [0; 2] {
            shell.clocks = [-self.limits.allowance; 2];
        }
        reply
    }

    fn moved(&mut self, shell: &mut Shell) {
        self.tags.forget_result();
        if self.limits.allowance != 0 {
            let clock = &mut shell.clocks[self.turn().other().index()];
            if *clock >= 0 && self.verdict == Verdict::InPlay {
                let (state, winner) = (&self.engine.board.state, self.turn().index());
                let is_bare = state.force[winner] + state.pawns[winner] == 0;
                self.verdict = if is_bare { Verdict::NoMaterial } else { Verdict::TimeForfeit };
            }
            *clock -= i32::from(self.limits.increment);
        }
    }

    fn ticks_for_move(&mut self, shell: &mut Shell, level: &Level) -> u16 {
        self.limits.saves_time = self.limits.allowance != 0;
        if self.limits.saves_time {
            allot(-shell.clocks[self.turn().index()], self.limits.increment, 0)
        } else if self.limits.depth != 0 {
            UNLIMITED
        } else {
            level.ticks
        }
    }

    fn save(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        self.save_game(shell, path)
    }

    fn load(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        self.load_game(shell, path)
    }
}

fn is_person_black(shell: &Shell) -> bool {
    shell.players[0] != PERSON && shell.players[1] == PERSON
}

impl Chess {
    fn obey_editing(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let rest = self.edit(line);
        match parse::keyword(
            parse::word(rest).0,
            ". edit undo d show help quit flip new reset load position go",
        ) {
            _ if rest.is_empty() => return Ok(()),
            Some(0 | 1) => return self.finish_edit(shell),
            Some(2) => {
                self.drop_edit(shell);
                return Ok(());
            }
            Some(3..=7) => {}
            Some(8..=11) => self.drop_edit(shell),
            None if parse::word(rest).0.len() <= 3 => return Err(EDIT_HELP),
            _ => self.finish_edit(shell)?,
        }
        self.obey(shell, rest)
    }

    #[inline(never)]
    fn obey(&mut self, shell: &mut Shell, mut line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let command = parse::keyword(verb, COMMANDS);
        match command {
            None => {}
            Some(2) => line = b"reset",
            Some(3) => line = b"show",
            Some(11) => {
                let name;
                (name, self.tags.wanted) = split_number(line);
                line = name;
            }
            Some(own) => return self.obey_own(shell, own, value),
        }
        let reply = shell.command(self, line);
        self.tags.wanted = 0;
        reply
    }

    fn obey_own(&mut self, shell: &mut Shell, command: u8, value: &[u8]) -> Reply {
        match command {
            0 | 1 => {
                if command != self.turn() as u8 {
                    shell.confirm_loss(self)?;
                }
                self.give_turn(shell, if command == 0 { WHITE } else { BLACK })?;
                shell.players = [shell.level; 2];
                shell.players[usize::from(command)] = PERSON;
            }
            4 => self.set_depth(value)?,
            5 => {
                shell.confirm_loss(self)?;
                self.begin_edit(shell);
            }
            6 if shell.is_text() => {
                xboard::serve(self, shell)?;
                shell.quit(0);
            }
            6 => return Err("start CHESS /XBOARD for that"),
            7 => {
                self.write_fen(&mut shell.line);
                shell.say("");
            }
            8 => self.is_flipped = !self.is_flipped,
            9 => {
                let (minutes, increment) = parse::word(value);
                let minutes = parse::number(minutes).filter(|&minutes| minutes <= 300);
                let minutes = minutes.ok_or("give up to 300 minutes, or 0 for no limit")?;
                let increment =
                    if increment.is_empty() { 0 } else { Shell::parse_seconds(increment)? };
                self.limits.increment = increment;
                self.limits.allowance = i32::from(minutes) * i32::from(seconds(60));
                shell.clocks = [-self.limits.allowance; 2];
            }
            10 => {
                shell.line.add("depth ").number(self.engine.depth.into()).add(" score ");
                shell.line.signed(self.engine.score).add(" nodes ").long(self.engine.nodes);
                shell.line.add(" made ").long(self.engine.made);
                shell.say("");
            }
            12 if shell.is_text() => {
                let ((name, first), mut path) = (split_number(value), Text::<79>::new());
                Shell::file_name(name, Self::EXTENSION, &mut path)?;
                pgn::offer_games(shell, &path, first.max(1))?;
            }
            12 => return Err("load FILE offers the list"),
            _ => {}
        }
        Ok(())
    }

    /// Limits searches to a depth, or with 0 leaves that to the level.
    #[inline(never)]
    pub(super) fn set_depth(&mut self, text: &[u8]) -> Reply {
        let depth = parse::number(text).ok_or("give a depth, such as 4")?;
        self.limits.depth = depth.min(MAX_DEPTH.into()) as u8;
        Ok(())
    }

    /// Makes `side` the side to move. If it was not, a new game begins from here.
    #[inline(never)]
    pub(super) fn give_turn(&mut self, shell: &mut Shell, side: u8) -> Reply {
        if side != self.engine.board.state.side {
            self.copy_to_draft();
            self.draft.side = side;
            self.start_from(&self.draft.clone())?;
            shell.begin_game(self);
        }
        Ok(())
    }
}

/// Parts a line from the number that follows a file's name in it; 0 if there is none.
#[inline(never)]
fn split_number(line: &[u8]) -> (&[u8], u16) {
    let (front, last) =
        line.split_at(line.iter().rposition(|&byte| byte == b' ').map_or(0, |at| at + 1));
    let front = parse::trim(front);
    match parse::number(last) {
        Some(number) if !front.is_empty() && !parse::same(front, b"load") => (front, number),
        _ => (line, 0),
    }
}
