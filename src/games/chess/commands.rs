//! What chess adds to the shell: LaMoSca's commands, game clocks, switches and help.

use super::editor::EDIT_HELP;
use super::engine::MAX_DEPTH;
use super::files::{Errand, split_number};
use super::game::Mode;
use super::launch::{Launch, Switch};
use super::limits::allot;
use super::rules::notation::{play_and_write, read_move};
use super::rules::{BLACK, START, Setup, WHITE};
use super::sheet::{NONE, ROOT, Verdict};
use super::study::Study;
use super::{Chess, xboard};
use crate::games::search::{Level, UNLIMITED, seconds};
use crate::games::shell::{Game, PERSON, Rules, Setting, Shell};
use crate::games::{Reply, Side};
use pilota::base::{Arg, Args, TextBuf, parse};
use pilota::dos;

crate::keywords! {
    enum Verb {
        White = "white",
        Black = "black",
        New = "new",
        Diagram = "d",
        Depth = "sd",
        Edit = "edit",
        Fen = "fen",
        Flip = "flip",
        Clock = "clock",
        Load = "load",
        Time = "time",
        OpponentsTime = "otim",
        Computer = "computer",
        Name = "name",
    }
}

crate::keywords! {
    /// The commands that need more thought than ending the edit first.
    enum WhileEditing {
        Done = ".",
        Edit = "edit",
        Undo = "undo",
        Diagram = "d",
        Show = "show",
        Help = "help",
        Quit = "quit",
        Flip = "flip",
        New = "new",
        Reset = "reset",
        Load = "load",
        Position = "position",
        Go = "go",
    }
}

const HELP: &str = "\
Chess: attack the other king so that it cannot escape. That is mate.

  Rook     along a row or a column, until it is blocked
  Bishop   likewise, diagonally
  Queen    as a rook or a bishop
  King     one step any way, but never into an attack
  Knight   two steps straight and one aside, over anything
  Pawn     one step ahead, or two at first; it captures diagonally,
           en passant too, and is promoted on the far row

White begins. Move onto an enemy piece to capture it. To castle, move
the king two steps toward its rook. Stalemate, a third repetition and
fifty moves without a capture or a pawn's move are draws.
";

impl Game for Chess {
    const NAME: &'static str = "CHESS";
    const EXTENSION: &'static str = ".PGN";
    const SWITCHES: &'static str = "  /CLASSIC  LaMoSca 0.01: a board and unchecked moves
  /XBOARD   Be an engine for a chess GUI
  /COM1 [BAUD], /COM2 [BAUD]  The same on a serial port
";
    const POSITION_IS_MOVES: bool = false;
    const COMMANDS: &'static str = "  e2e4, e7e8n, Nf3, O-O moves
  load FILE N           game N of a PGN file
  save NAME.FEN         the position alone
  clock MINUTES [SECONDS]    time for the game, and for each move
  white, black          you take that side, and move
  sd DEPTH              search so deep (0: by the level)
  study, draw, edit, new, d, flip, fen, stats, xboard
";
    const SETTINGS: &'static [Setting<Self>] = &[Setting {
        label: "Clock",
        command: "clock",
        values: "0|5|10|15|30|60",
        about: "Minutes for each side; 0 is no limit",
        write: |chess, out| chess.limits.write_clock(out),
    }];

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
    }

    fn advice(&self) -> &'static str {
        "choose a piece, then its square."
    }

    fn files_for(&self, line: &[u8]) -> Option<&'static str> {
        parse::keyword(line, "save load append").map(|_| "PGN|FEN")
    }

    fn write_remark(&self, out: &mut TextBuf) {
        if self.has_overlay && self.mode == Mode::Play && !self.mind.is_analysing {
            self.sheet.write_notes(out);
        }
    }

    /// A program that reads the answers gets coordinates.
    fn tell_advice(&mut self, shell: &mut Shell, best: &[u8]) {
        let mut position = self.sheet.position.clone();
        match read_move(&mut position, best) {
            Ok(mv) if shell.has_keyboard() => play_and_write(&mut position, mv, &mut shell.line),
            _ => _ = shell.line.add(best),
        }
        self.mind.book_remark.clear();
        shell.say("");
    }

    fn write_board(&self, out: &mut TextBuf) {
        let present: &Setup = &self.sheet.position;
        if self.mode == Mode::Edit { &self.draft } else { present }.write_diagram(out);
    }

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        let Arg::Switch(name) = argument else { return Ok(false) };
        let Some(switch) = Switch::find(name) else { return Ok(false) };
        self.fetch_overlay(shell)?;
        self.launch = Launch::read(switch, rest)?;
        shell.use_text();
        Ok(true)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        self.read_start(START.as_bytes())?;
        shell.begin_game(self);
        // Only the screen ponders unasked, and not if `/SEED` wants its moves repeatable.
        self.mind.never_ponders = true;
        if self.launch == Launch::Shell { Ok(()) } else { self.serve_instead(shell) }
    }

    fn welcome(&mut self, _shell: &mut Shell) {
        self.mind.never_ponders = false;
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
        let is_unplayed = self.sheet.tree.next(ROOT) == NONE;
        if is_unplayed || shell.clocks == [0; 2] {
            self.wind_clocks(shell);
        }
        self.mind.is_analysing &= shell.players == [PERSON; 2];
        reply
    }

    fn bide(&mut self, shell: &mut Shell, is_free: bool) -> bool {
        if self.has_overlay && self.mode == Mode::Play && self.verdict() == Verdict::InPlay {
            self.use_wait(shell, is_free);
        }
        self.heed_flag(shell)
    }

    fn moved(&mut self, shell: &mut Shell) {
        let (mover, is_in_play) = (self.turn().other().index(), self.verdict() == Verdict::InPlay);
        if is_in_play && shell.fallen_flags[mover] {
            self.take_back();
            self.heed_flag(shell);
            return;
        }
        if shell.clocks[mover] < 0 {
            shell.clocks[mover] -= i32::from(self.limits.increment);
        }
        if is_in_play && shell.players[mover] != PERSON {
            if !self.mind.book_remark.is_empty() && !shell.is_text() {
                shell.line.add("Your move. ");
                shell.say(&self.mind.book_remark);
            }
            if self.has_overlay {
                self.consider_offer(shell);
            }
        }
        self.mind.book_remark.clear();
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

    fn owns_file(&mut self, shell: &mut Shell, path: &[u8]) -> Result<bool, &'static str> {
        self.visit(shell, path, Errand::Inspect)
    }

    fn load(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        let number = core::mem::take(&mut self.wanted);
        // Whoever means a name with a blank in it must see how it was understood.
        if number != 0 && dos::open_saved(path).err() == Some(dos::Error::FILE_NOT_FOUND) {
            shell.line.add("there is no ").add(path).add(" to take game ").number(number);
            return Err(" from");
        }
        self.visit(shell, path, Errand::Load(number)).map(drop)
    }
}

fn is_person_black(shell: &Shell) -> bool {
    shell.players[0] != PERSON && shell.players[1] == PERSON
}

impl Chess {
    /// Runs what the command line has asked for in the place of the shell.
    #[inline(never)]
    fn serve_instead(&mut self, shell: &mut Shell) -> Reply {
        if self.launch == Launch::Classic {
            self.play_classic(shell);
        } else {
            xboard::serve(self, shell)?;
        }
        shell.quit(0);
        Ok(())
    }

    #[inline(never)]
    fn obey_editing(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        use WhileEditing::*;
        let rest = self.edit(line);
        match WhileEditing::find(parse::word(rest).0) {
            _ if rest.is_empty() => return Ok(()),
            Some(Done | Edit) => return self.finish_edit(shell),
            Some(Undo) => {
                self.drop_edit(shell);
                return Ok(());
            }
            Some(Diagram | Show | Help | Quit | Flip) => {}
            Some(New | Reset | Load | Position) => self.drop_edit(shell),
            None if parse::word(rest).0.len() <= 3 => return Err(EDIT_HELP),
            Some(Go) | None => self.finish_edit(shell)?,
        }
        self.obey(shell, rest)
    }

    #[inline(never)]
    fn obey(&mut self, shell: &mut Shell, mut line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        match Verb::find(verb) {
            None => {
                if let Some(study) = Study::find(verb) {
                    self.fetch_overlay(shell)?;
                    return self.obey_study(shell, study, value);
                }
            }
            Some(Verb::New) => line = b"reset",
            Some(Verb::Diagram) => line = b"show",
            Some(Verb::Load) => {
                let name;
                (name, self.wanted) = split_number(line);
                line = name;
            }
            Some(own) => return self.obey_own(shell, own, value),
        }
        let reply = shell.command(self, line);
        self.wanted = 0;
        reply
    }

    fn obey_own(&mut self, shell: &mut Shell, verb: Verb, value: &[u8]) -> Reply {
        match verb {
            Verb::White | Verb::Black => {
                let side = if verb == Verb::White { Side::First } else { Side::Second };
                if side != self.turn() {
                    shell.confirm_loss(self)?;
                }
                self.give_turn(shell, if side == Side::First { WHITE } else { BLACK })?;
                shell.players = [shell.level; 2];
                shell.players[side.index()] = PERSON;
            }
            Verb::Depth => self.set_depth(value)?,
            Verb::Edit => {
                self.fetch_overlay(shell)?;
                shell.confirm_loss(self)?;
                self.begin_edit(shell);
            }
            Verb::Fen => {
                self.write_fen(&mut shell.line);
                shell.say("");
            }
            Verb::Flip => self.is_flipped = !self.is_flipped,
            Verb::Clock => {
                let (minutes, increment) = parse::word(value);
                let minutes = parse::number(minutes).filter(|&minutes| minutes <= 300);
                let minutes = minutes.ok_or("give up to 300 minutes, or 0 for no limit")?;
                let increment =
                    if increment.is_empty() { 0 } else { Shell::parse_seconds(increment)? };
                self.limits.increment = increment;
                self.limits.allowance = i32::from(minutes) * i32::from(seconds(60));
                self.wind_clocks(shell);
            }
            // What a GUI sends before `xboard` needs no action, and the shell obeys the rest.
            Verb::Time | Verb::OpponentsTime | Verb::Computer | Verb::Name => {}
            Verb::New | Verb::Diagram | Verb::Load => {}
        }
        Ok(())
    }

    #[inline(never)]
    fn wind_clocks(&self, shell: &mut Shell) {
        (shell.clocks, shell.fallen_flags) = ([-self.limits.allowance; 2], [false; 2]);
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
        if side != self.sheet.position.side {
            self.copy_to_draft();
            self.draft.side = side;
            self.start_from(&self.draft.clone())?;
            shell.begin_game(self);
        }
        Ok(())
    }
}
