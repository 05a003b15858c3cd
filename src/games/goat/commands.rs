//! The game's own commands and words: starts, the pass, the puzzles and `solve`.

use super::board::{self, Square};
use super::classic::Classic;
use super::game::{Goat, NO_TABLE, POBEDITEL, PUZZLES};
use super::players;
use super::position::{self, GOAT, Move, Position, WOLVES};
use super::table::Table;
use crate::games::shell::{Game, PERSON, Rules, Setting, Shell};
use crate::games::{Outcome, Reply};
use pilota::base::{Arg, Args, TextBuf, parse};
use pilota::dos::console;

crate::keywords! {
    enum Verb {
        Start = "start",
        Puzzle = "puzzle",
        Pass = "pass",
        Rule = "rule",
        Solve = "solve",
        Hint = "hint",
    }
}

const HELP: &str = "\
Wolves and goat: the goat wins by reaching the top row, and the wolves
by hemming it in.

The goat starts, and steps diagonally any way. Then one wolf steps
diagonally down, or the wolves pass. Nothing jumps or is taken. A side
that cannot move loses. The third repetition draws.

The wolves cannot win against best play, so holding the draw is
success: try a wall on rank 8. Pobeditel, a calculator's goat of 1987,
can be beaten only from 15, 24 and 26. Those are the three puzzles.

A square is its rank and its file: 64 is rank 6, file 4.
";

const COMMANDS: &str = "  64, 93-84, pass       moves
  start SQUARE          15 24 26 35 44 46 55 64 66 75 84 86
  pass on|off           whether the wolves may pass
  puzzle 1|2|3          beat Pobeditel; hint shows the shortest way
  solve                 the result under best play
  position 91 93 97 99 55 goat|wolves
";

const STARTS: [Square; 12] = [15, 24, 26, 35, 44, 46, 55, 64, 66, 75, 84, 86];

/// For each puzzle, the fewest steps that make Pobeditel resign.
const SOLUTIONS: [&[[Square; 2]]; 3] = [
    &[[91, 82], [93, 84], [97, 86], [86, 75], [99, 88], [75, 64]],
    &[[91, 82], [93, 84], [97, 86], [86, 75], [75, 64]],
    &[[93, 84], [84, 75], [97, 86], [99, 88], [75, 66]],
];

impl Game for Goat {
    const NAME: &'static str = "GOAT";
    const SWITCHES: &'static str = "  /CLASSIC  The calculator's dialogue of 1987\n";
    const POSITION_IS_MOVES: bool = false;
    const COMMANDS: &'static str = COMMANDS;
    const SETTINGS: &'static [Setting<Self>] = &[
        Setting {
            label: "Goat starts",
            command: "start",
            values: "15|24|26|35|44|46|55|64|66|75|84|86",
            about: "From 64 up the goat can force a win",
            write: |goat, out| _ = out.number(goat.home.into()),
        },
        Setting {
            label: "Passing",
            command: "pass",
            values: "on|off",
            about: "The wolves may stand still|The wolves must move, so the goat can force a win",
            write: |goat, out| _ = out.add(if goat.start.may_pass { "on" } else { "off" }),
        },
    ];

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
    }

    fn advice(&self) -> &'static str {
        match self.turn() {
            GOAT => "get the goat past the wolves to the top.",
            WOLVES => "move a wolf down, to hem the goat in.",
        }
    }

    fn write_board(&self, out: &mut TextBuf) {
        for rank in (1..=9).rev() {
            out.push(b'0' + rank);
            for square in 10 * rank + 1..10 * rank + 10 {
                out.push(b' ').push(match square {
                    _ if square == self.position.goat => b'G',
                    _ if self.position.has_wolf(square) => b'W',
                    _ if board::is_playing(square) => b'.',
                    _ => b' ',
                });
            }
            out.push(b'\n');
        }
        out.add("  1 2 3 4 5 6 7 8 9\n");
        self.position.write(out);
        out.push(b'\n');
    }

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        _: &mut Args,
    ) -> Result<bool, &'static str> {
        let is_classic = matches!(argument, Arg::Switch(name) if parse::same(name, b"classic"));
        self.is_classic |= is_classic;
        shell.is_plain |= is_classic;
        if is_classic && console::input_redirected() {
            shell.use_text();
        }
        Ok(is_classic)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        if self.is_classic {
            shell.quit(0);
            let mut classic = Classic::new(&self.start);
            if shell.is_text() {
                classic.converse(shell);
            } else {
                classic.play_on_screen();
            }
            return Ok(());
        }
        if !shell.is_text() {
            face_pobeditel(shell);
        }
        match self.table.take().map_or_else(Table::load, Ok) {
            Ok(table) => self.table = Some(table),
            Err(cause) => {
                shell.line.add("error: GOAT.TBL: ");
                shell.say(cause);
            }
        }
        Ok(())
    }

    /// The goat, against wolves that make mistakes, is the seat in which a newcomer can win.
    fn welcome(&mut self, shell: &mut Shell) {
        shell.players = [PERSON, POBEDITEL];
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        match (Verb::find(verb), value) {
            (Some(Verb::Start), _) => {
                let home = STARTS.iter().find(|&&it| parse::number(value) == Some(it.into()));
                let home =
                    home.ok_or("start on 15, 24, 26, 35, 44, 46, 55, 64, 66, 75, 84 or 86")?;
                self.open(shell, *home, self.start.may_pass)
            }
            (Some(Verb::Puzzle), _) => {
                let &[digit @ b'1'..=b'3'] = value else {
                    return Err("the puzzles are 1, 2 and 3");
                };
                self.open(shell, PUZZLES[usize::from(digit - b'1')], true)?;
                face_pobeditel(shell);
                shell.command(self, b"go")
            }
            (Some(Verb::Pass), [_, ..]) => self.change_rule(shell, position::read_rule(value)?),
            (Some(Verb::Rule), []) => self.change_rule(shell, !self.start.may_pass),
            (Some(Verb::Solve), _) => self.solve(shell, value),
            (Some(Verb::Hint), []) if self.hint_at_puzzle(shell) => Ok(()),
            _ => shell.command(self, line),
        }
    }

    fn moved(&mut self, shell: &mut Shell) {
        if shell.is_text() || shell.players[WOLVES.index()] != PERSON {
            return;
        }
        let is_puzzle = self.puzzle(shell).is_some();
        match self.outcome {
            Some(Outcome::Win(WOLVES)) if is_puzzle => {
                shell.say("Solved: you have beaten Pobeditel!")
            }
            Some(Outcome::Draw) if is_puzzle => shell.say("A draw, but Pobeditel can be beaten."),
            Some(Outcome::Draw) => shell.say("You held the draw: for the wolves that is success."),
            _ => {}
        }
    }
}

/// Seats a person as the wolves, as the magazine did.
fn face_pobeditel(shell: &mut Shell) {
    (shell.players, shell.level) = ([POBEDITEL, PERSON], POBEDITEL);
}

impl Goat {
    #[inline(never)]
    fn open(&mut self, shell: &mut Shell, home: Square, may_pass: bool) -> Reply {
        shell.confirm_loss(self)?;
        (self.home, self.start.may_pass) = (home, may_pass);
        self.new_game();
        shell.begin_game(self);
        Ok(())
    }

    /// On the screen this begins a new game; a dialogue goes on from its position.
    fn change_rule(&mut self, shell: &mut Shell, may_pass: bool) -> Reply {
        if !shell.is_text() {
            return self.open(shell, self.home, may_pass);
        }
        self.start = Position { may_pass, ..self.position };
        self.restart();
        shell.begin_game(self);
        Ok(())
    }

    /// The answer is at hand, so the time allowed only has to make sense.
    fn solve(&self, shell: &mut Shell, seconds: &[u8]) -> Reply {
        if !seconds.is_empty() {
            Shell::parse_seconds(seconds)?;
        }
        let outcome = match self.outcome {
            Some(outcome) => outcome,
            None => self.table.as_ref().ok_or(NO_TABLE)?.outcome(&self.position),
        };
        shell.line.add("result ");
        shell.say(if let Outcome::Win(side) = outcome { self.side_name(side) } else { b"draw" });
        Ok(())
    }

    fn puzzle(&self, shell: &Shell) -> Option<usize> {
        self.puzzle_start().filter(|_| shell.players[GOAT.index()] == POBEDITEL)
    }

    /// Best play would only draw, so a puzzle has hints of its own. `false` outside a puzzle.
    fn hint_at_puzzle(&self, shell: &mut Shell) -> bool {
        let Some(puzzle) = self.puzzle(shell) else { return false };
        if self.outcome.is_some() || self.turn() == GOAT {
            return false;
        }
        let mut line = self.start;
        shell.line.add("hint: ");
        for &[from, to] in SOLUTIONS[puzzle] {
            line = line.after(players::pobeditel(&line).unwrap_or(Move::PASS));
            if line == self.position {
                line.write_move(Move { from, to }, &mut shell.line);
                shell.say("");
                return true;
            }
            line = line.after(Move { from, to });
        }
        shell.say("undo; the shortest win went another way");
        true
    }
}
