//! What Connect Four adds to the shell: the original's commands, `size`, `solve`, and help.

use super::board::{cell_at, column_of};
use super::game::{Connect4, PERFECT, PERFECT_TICKS, parse_size};
use super::overlay;
use super::perfect::{fits_solver, is_standard};
use super::standard::book_format;
use super::strong::Analysis;
use crate::games::search::{Entry, Level, Score, Searcher, seconds, stones_at_end};
use crate::games::shell::{Game, Rules, Setting, Shell, Sound};
use crate::games::{Lack, Reply};
use pilota::base::{Arg, Args, Text, TextBuf, parse};

crate::keywords! {
    enum Switch { Classic = "classic", Size = "size" }
}

crate::keywords! {
    enum Verb {
        Go = "go",
        Move = "move",
        G = "g",
        Goto = "goto",
        Show = "show",
        Board = "board",
        Pos = "pos",
        Exit = "exit",
        End = "end",
        Bye = "bye",
        Set = "set",
        Size = "size",
        Solve = "solve",
        Position = "position",
        Verdict = "verdict",
    }
}

crate::keywords! {
    enum Knob {
        WinDeep = "win_deep",
        NoloseDeep = "nolose_deep",
        RandomFactor = "random_factor",
        /// How the original's report once spells `nolose_deep`.
        MoloseDeep = "molose_deep",
    }
}

const MAX_DEEP: u16 = 20;

const HELP: &str = "\
Connect Four: be the first with four stones in a line, across, upward
or diagonally.

Take turns to drop a stone into a column. It falls to the lowest free
place. Red begins, and a full board is a draw.
";

const COMMANDS: &str = "  C, go C, g C, go to C, goto C, move C, move to C   play column C
  size WIDTH HEIGHT     a new game, each from 4 to 12
  solve SECONDS         the exact score for the side to move
  verdict [SECONDS]     which columns win; where it turned
  set [NAME VALUE]      win_deep, nolose_deep and random_factor steer
                        level Classic, the original's player
  board, pos: as show   exit, end, bye: as quit
";

impl Game for Connect4 {
    const NAME: &'static str = "CONNECT4";
    const SWITCHES: &'static str =
        "  /SIZE WxH The board, from 4x4 to 12x12\n  /CLASSIC  Play the original's player\n";
    const COMMANDS: &'static str = COMMANDS;
    const SETTINGS: &'static [Setting<Self>] = &[Setting {
        label: "Board",
        command: "size",
        values: "5 x 4|6 x 5|7 x 6|8 x 7|8 x 8|9 x 7|10 x 10|12 x 12",
        about: "Columns and rows; 7 x 6 is the game in the shops",
        write: Self::write_start,
    }];

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
    }

    fn advice(&self) -> &'static str {
        "choose a column; four in a line win."
    }

    fn write_board(&self, out: &mut TextBuf) {
        let board = &self.board;
        for row in (0..board.height()).rev() {
            for column in 0..board.width() {
                let owner = board.owner(cell_at(column, row));
                out.add("  ").push(owner.map_or(b'.', |side| b"XO"[side.index()]));
            }
            out.push(b'\n');
        }
        for number in 1..board.width() + 1 {
            out.padded(number.into(), 3, b' ');
        }
        out.add("\nX is red, O is yellow");
        if self.outcome().is_none() {
            out.add("; ").add(self.side_name(self.turn())).add(" to move");
        }
        out.push(b'\n');
    }

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        let Arg::Switch(name) = argument else { return Ok(false) };
        match Switch::find(name) {
            Some(Switch::Classic) => (self.starts_classic, shell.is_plain) = (true, true),
            Some(Switch::Size) => match rest.next() {
                Some(Arg::Word(size)) => self.read_start(size)?,
                _ => self.read_start(b"")?,
            },
            None => return Ok(false),
        }
        Ok(true)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        self.table.reset(Entry::TABLE_ROWS);
        if self.starts_classic { shell.command(self, b"level Classic") } else { Ok(()) }
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        self.table.prepare();
        self.obey(shell, line)
    }

    fn moved(&mut self, shell: &mut Shell) {
        if self.outcome().is_some() && !shell.is_text() {
            shell.say(
                "F4 starts a new game, and Alt+N at another level. Del finds where it turned.",
            );
        } else if self.lack.is_some() && shell.players[self.turn().other().index()] == PERFECT {
            self.tell_lack(shell);
        } else {
            shell.forecast(self, self.forecast, self.board.stones());
        }
    }

    fn tell_advice(&mut self, shell: &mut Shell, best: &[u8]) {
        shell.line.add(best);
        // A program that reads the answers gets no more of them than it has asked for.
        if !self.lack.is_some() || !shell.has_keyboard() && shell.level != PERFECT {
            return shell.say("");
        }
        if shell.is_text() {
            shell.say("");
        } else {
            shell.line.add(". ");
        }
        self.tell_lack(shell);
    }

    /// Verdicts count as pieces, but their going is no capture.
    fn sound(&self, usual: Sound) -> Option<Sound> {
        Some(if matches!(usual, Sound::Capture) { Sound::Move } else { usual })
    }

    fn ticks_for_move(&mut self, shell: &mut Shell, level: &Level) -> u16 {
        self.table.prepare();
        // Once is enough, if the disk does not come.
        if level.ticks == PERFECT_TICKS && is_standard(&self.board) && !self.lack.is_some() {
            self.ask_for_overlay(shell);
            let start = shell.now();
            if self.load_overlay().is_ok() {
                self.perfect.check_book();
            }
            // Loading counts only up to a second, or a floppy would leave no time for a proof.
            return PERFECT_TICKS - shell.now().wrapping_sub(start).min(seconds(1));
        }
        level.ticks
    }

    fn hint_ticks(&self) -> u16 {
        if is_standard(&self.board) { PERFECT_TICKS } else { seconds(3) }
    }
}

impl Connect4 {
    #[inline(never)]
    fn obey(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let mut spread = Text::<400>::new();
        let common: &[u8] = match Verb::find(verb) {
            Some(Verb::Go) if value.is_empty() => line,
            Some(verb @ (Verb::Go | Verb::Move | Verb::G | Verb::Goto)) => {
                let (first, rest) = parse::word(value);
                let has_to = matches!(verb, Verb::Go | Verb::Move) && parse::same(first, b"to");
                let column = if has_to { rest } else { value };
                parse::number(column).ok_or("give the number of a column")?;
                column
            }
            Some(Verb::Show) if parse::same(value, b"board") => b"show",
            Some(Verb::Board | Verb::Pos | Verb::Exit | Verb::End | Verb::Bye)
                if !value.is_empty() =>
            {
                shell.line.add(verb);
                return Err(" takes no value");
            }
            Some(Verb::Board | Verb::Pos) => b"show",
            Some(Verb::Exit | Verb::End | Verb::Bye) => b"quit",
            Some(Verb::Set) => return self.set(shell, value),
            Some(Verb::Size) => return self.resize(shell, value),
            Some(Verb::Solve) => return self.solve(shell, value),
            Some(Verb::Verdict) => return self.verdict(shell, value),
            Some(Verb::Position) if self.board.width() <= 9 => {
                // Each digit is a move. No game is long enough to reach what does not fit.
                spread.add(verb);
                for &digit in value.iter().filter(|&&byte| byte > b' ') {
                    spread.push(b' ').push(digit);
                }
                &spread
            }
            _ => line,
        };
        shell.command(self, common)
    }

    fn set(&mut self, shell: &mut Shell, text: &[u8]) -> Reply {
        let (name, value) = parse::word(text);
        let settings = &mut self.settings;
        if !name.is_empty() {
            let setting = Knob::find(name)
                .ok_or("the settings are win_deep, nolose_deep and random_factor")?;
            match (setting, parse::number(value)) {
                (Knob::RandomFactor, Some(factor @ 2..)) => settings.random_factor = factor,
                (Knob::RandomFactor, _) => return Err("give a factor from 2 to 65535"),
                (Knob::WinDeep, Some(depth @ ..=MAX_DEEP)) => settings.win_deep = depth as u8,
                (_, Some(depth @ ..=MAX_DEEP)) => settings.nolose_deep = depth as u8,
                _ => return Err("give a depth from 0 to 20"),
            }
        }
        if name.is_empty() || !shell.is_text() {
            shell.line.add("level Classic: win_deep ").number(settings.win_deep.into());
            shell.line.add(", nolose_deep ").number(settings.nolose_deep.into());
            shell.line.add(", random_factor ").number(settings.random_factor);
            shell.say("");
        }
        Ok(())
    }

    fn resize(&mut self, shell: &mut Shell, text: &[u8]) -> Reply {
        let (width, height) = parse_size(text)?;
        shell.confirm_loss(self)?;
        self.set_up(width, height);
        shell.begin_game(self);
        Ok(())
    }

    #[inline(never)]
    fn solve(&mut self, shell: &mut Shell, time: &[u8]) -> Reply {
        let ticks = Shell::parse_seconds(time)?;
        if self.outcome().is_some() {
            return Err("the game is over");
        }
        let mut analysis = Analysis::new(&self.board, &mut shell.random);
        let clock = shell.timer(ticks);
        let solved = if fits_solver(&self.board) && self.load_overlay().is_ok() {
            self.perfect.solve_standard(&self.board, clock)
        } else {
            analysis.solve(&mut self.board, &mut Searcher::new(&mut self.table, clock));
            analysis.solved().map(|score| (score, column_of(analysis.root.best())))
        };
        let Some((score, column)) = solved else {
            shell.say("unsolved");
            return Ok(());
        };
        shell.line.add("score ").signed(self.points(score));
        if shell.is_text() {
            shell.say("");
            return Ok(());
        }
        shell.line.add(", by column ").number(u16::from(column) + 1).add(". ");
        if score == 0 {
            shell.say("With best play it is a draw.");
        }
        shell.say_winner(self, score, self.board.stones());
        Ok(())
    }

    #[inline(never)]
    fn verdict(&mut self, shell: &mut Shell, time: &[u8]) -> Reply {
        let usual = seconds(if self.outcome().is_some() { 60 } else { 20 });
        let ticks = if time.is_empty() { usual } else { Shell::parse_seconds(time)? };
        self.ask_for_overlay(shell);
        let lack = match self.load_overlay() {
            Ok(()) => self
                .give_verdicts(shell, ticks)
                .err()
                .map(|error| Lack::new(book_format::NAME, error)),
            Err(lack) => Some(lack),
        };
        lack.map_or(Ok(()), |lack| {
            lack.write(&mut shell.line);
            Err("")
        })
    }

    #[inline(never)]
    fn ask_for_overlay(&self, shell: &mut Shell) {
        if !self.has_overlay {
            shell.ask_for_disk(overlay::NAME);
        }
    }

    #[inline(never)]
    fn tell_lack(&self, shell: &mut Shell) {
        self.lack.write(&mut shell.line);
        shell.say("; Strong plays instead");
    }

    /// Pascal Pons's scale: a win with one's last stone is 1, and each stone to spare adds 1.
    fn points(&self, score: Score) -> i16 {
        let spare = stones_at_end(score).map_or(0, |end| (self.board.cells() + 2 - end) / 2);
        if score < 0 { -i16::from(spare) } else { spare.into() }
    }
}
