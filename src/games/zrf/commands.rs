//! What ZRF adds to the shell: `moves`, `variant`, its switches and its sounds.

use super::Zrf;
use super::engine::DRAW;
use super::game::UNSAVED;
use super::lessons;
use super::loading::fetch_overlay;
use super::player::Finding;
use super::ruleset::Feature;
use crate::games::search::{Level, seconds};
use crate::games::shell::{Game, Rules, Setting, Shell, Sound};
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Arg, Args, Text, TextBuf, parse};

crate::keywords! {
    enum Verb { Moves = "moves", Variant = "variant", Show = "show", Reset = "reset" }
}

crate::keywords! {
    /// What the new-game box says of the variant.
    enum Which { Same = "same", Another = "another" }
}

/// The characters of a move in the panel.
const MOVE_WIDTH: usize = 10;

/// The time for solving a puzzle.
const PUZZLE_SECONDS: u16 = 120;

const COMMANDS: &str = "  e1, a1-b2, a7-a8=Q    a drop; a move; with a choice of piece
  c3-e5,e5-g7, moves    the parts of a turn; list the first parts
  variant [N]           list the file's games; start one
  train GAMES [random|perfect] [first|second], curve   teach MELOLE
  keep FILE, recall FILE, forget   its matchboxes (.BOX)
";

impl Game for Zrf {
    const NAME: &'static str = "ZRF";
    const SWITCHES: &'static str = "  FILE        The rules file; without one, a list\n  \
        /VARIANT N  Play its Nth game\n  /CHECK      Report its faults\n";
    const COMMANDS: &'static str = COMMANDS;
    const SETTINGS: &'static [Setting<Self>] = &[Setting {
        label: "Variant",
        command: "variant",
        values: "same|another",
        about: "|Lists the games of this rules file",
        write: |_, out| _ = out.add("same"),
    }];

    fn write_help(&self, out: &mut TextBuf) {
        self.write_rules(out);
    }

    fn advice(&self) -> &'static str {
        match self.engine.header(self.engine.state.list).to {
            0 => "you have to pass; choose any square.",
            _ => "choose a marked square. F1 has the rules.",
        }
    }

    fn tell_advice(&mut self, shell: &mut Shell, best: &[u8]) {
        let remark = match self.solver.finding {
            _ if !self.is_puzzle() => "",
            Finding::Solved => "",
            Finding::Hopeless => "there is no solution from here",
            Finding::Unknown => "no solution was found in that time",
        };
        if shell.is_text() || remark.is_empty() {
            shell.say(best);
        } else {
            shell.line.add(best).add(", but ");
        }
        if !remark.is_empty() {
            shell.say(remark);
        }
    }

    fn hint_ticks(&self) -> u16 {
        seconds(if self.is_puzzle() { PUZZLE_SECONDS } else { 3 })
    }

    fn ticks_for_move(&mut self, _shell: &mut Shell, level: &Level) -> u16 {
        // A solution lasts for all the moves.
        if self.is_puzzle() { level.ticks.max(seconds(PUZZLE_SECONDS)) } else { level.ticks }
    }

    fn sound(&self, usual: Sound) -> Option<Sound> {
        let (engine, rules) = (&self.engine, &self.engine.rules);
        let is_turned = rules.has(Feature::Turncoats) && usual == Sound::Move;
        let silence = match usual {
            Sound::End if engine.verdict == DRAW => Feature::SilentDraw,
            Sound::End if self.outcome() == Some(Outcome::Win(Side::First)) => Feature::SilentWin,
            Sound::End => Feature::SilentLoss,
            Sound::Capture => Feature::SilentCapture,
            Sound::Move if is_turned => Feature::SilentChange,
            Sound::Move if engine.state.last_from == 0 => Feature::SilentDrop,
            Sound::Move => Feature::SilentMove,
        };
        (!rules.has(silence)).then_some(if is_turned { Sound::Capture } else { usual })
    }

    fn files_for(&self, line: &[u8]) -> Option<&'static str> {
        parse::keyword(line, "save load keep recall")
            .map(|verb| if verb < 2 { "SAV" } else { "BOX" })
    }

    fn unsaved_work(&self) -> Option<&'static str> {
        self.learner.is_unsaved.then_some(UNSAVED)
    }

    fn moved(&mut self, shell: &mut Shell) {
        if self.learner.is_playing() {
            self.follow_learner(shell);
        }
        self.sift_for_screen(shell);
    }

    /// `c3-e5,e5-g7` becomes `c3-e5-g7`, and a longer chain `c3..g3`.
    fn abridge(mut listed: &[u8], out: &mut TextBuf) {
        let first = parse::take(&mut listed, b',');
        let mut text = Text::<MOVE_WIDTH>::new();
        let mut end = last_square(first);
        text.add(first);
        while !listed.is_empty() {
            let part = parse::take(&mut listed, b',');
            match part.strip_prefix(end) {
                Some(step @ [b'-', ..]) => text.add(step),
                _ => text.push(b',').add(part),
            };
            end = last_square(part);
        }
        if text.overflowed() && end != first {
            out.add(parse::take(&mut { first }, b'-')).add("..").add(end);
        } else {
            out.add(&text);
        }
    }

    /// `show` prints it instead, a row at a time.
    fn write_board(&self, _out: &mut TextBuf) {}

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        self.request.argument(shell, argument, rest)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        self.start_program(shell)?;
        self.sift_for_screen(shell);
        Ok(())
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let reply = match Verb::find(verb) {
            Some(Verb::Moves) => {
                self.list_parts(shell);
                Ok(())
            }
            Some(Verb::Show) if shell.is_text() && value.is_empty() => {
                self.print_board(shell);
                Ok(())
            }
            Some(Verb::Reset) => shell.command(self, line).and_then(|()| self.begin_game(shell)),
            Some(Verb::Variant) => match Which::find(value) {
                Some(Which::Same) => Ok(()),
                Some(Which::Another) => self.change_variant(shell, b""),
                None => self.change_variant(shell, value),
            },
            // A square may be called as one of the learner's commands is.
            _ => match lessons::Verb::find(verb).filter(|_| !self.engine.names_a_part(line)) {
                Some(verb) => {
                    fetch_overlay(shell).and_then(|()| self.obey_learning(shell, verb, value))
                }
                None => shell.command(self, line),
            },
        };
        self.sift_for_screen(shell);
        self.explain(shell, reply)
    }
}

/// Where a part of a turn ends.
#[inline(never)]
fn last_square(part: &[u8]) -> &[u8] {
    parse::split(part, b'-').map_or(part, |(_, to)| to)
}

impl Zrf {
    /// The screen marks the legal moves, so it needs them all.
    fn sift_for_screen(&mut self, shell: &Shell) {
        if !shell.is_text() {
            self.engine.sift();
        }
    }

    /// Shows where the rules went wrong, if they did.
    #[inline(never)]
    pub(super) fn explain(&mut self, shell: &mut Shell, reply: Reply) -> Reply {
        if !self.fault.is_error() {
            return reply;
        }
        self.show_fault(shell);
        reply.map_err(|_| "the rules file has a fault")
    }
}
