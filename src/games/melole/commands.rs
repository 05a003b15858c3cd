//! MELOLE's own commands: listing and editing the matchboxes.

use super::game::LEARNER_LEVEL;
use super::graph::{self, FIRST_HEXAPAWN, Node};
use super::keeping::{UNSAVED, is_strategy_file};
use super::{Melole, hexapawn};
use crate::games::shell::{FileName, Game, Rules, Setting, Shell};
use crate::games::{OnOff, Reply, Side, Tally};
use pilota::base::{Arg, Args, Text, TextBuf, parse};

crate::keywords! {
    enum Verb {
        Evens = "evens",
        Hexapawn = "hexapawn",
        Count = "count",
        Game = "game",
        Train = "train",
        List = "list",
        Box = "box",
        Learn = "learn",
        Forget = "forget",
        Keep = "keep",
        Recall = "recall",
        Save = "save",
        Load = "load",
    }
}

const HELP: &str = "\
Evens: end the game with an even number of counters. Take 1, 2 or 3 in
turn until none are left.

Hexapawn: get a pawn to the far rank, or leave the other side without
a move. A pawn steps ahead, or captures diagonally.

Your opponent MELOLE starts out knowing nothing, and learns by losing.
It has a matchbox for each position, with a match for each move,
and draws one to play. After a loss it throws its last match away,
and if that empties the box, the one before too. A box of evens stands
for the counters left and for MELOLE's own pile, even or odd.

Beat it for as long as you can: in the end it is unbeatable.
";

const COMMANDS: &str = "  2, a1a2               moves
  evens [COUNT], hexapawn   choose the game; 3 to 99 counters, odd
  train GAMES [random|perfect] [first|second]
  list, box NAME [MOVES]    show the matches; set those of one box
  learn [on|off], forget    learn from losses or not; refill the boxes
  keep FILE, recall FILE    save and load the boxes (.STR, .HXP)
";

impl Game for Melole {
    const NAME: &'static str = "MELOLE";
    const SWITCHES: &'static str = "  /CLASSIC  The 1987 program, in Italian\n";
    const COMMANDS: &'static str = COMMANDS;
    const SETTINGS: &'static [Setting<Self>] = &[Setting {
        label: "Game",
        command: "game",
        values: "evens 7|evens 11|evens 15|evens 21|evens 25|hexapawn",
        about: "Evens with so many counters, or three pawns a side",
        write: Self::write_start,
    }];

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
    }

    fn advice(&self) -> &'static str {
        if self.is_hexapawn() {
            "get a pawn to the far side."
        } else {
            "take 1, 2 or 3; the even pile wins."
        }
    }

    fn files_for(&self, line: &[u8]) -> Option<&'static str> {
        match Verb::find(line)? {
            Verb::Save | Verb::Load => Some("SAV"),
            Verb::Keep | Verb::Recall => Some(if self.is_hexapawn() { "HXP" } else { "STR" }),
            _ => None,
        }
    }

    fn write_board(&self, out: &mut TextBuf) {
        if self.is_hexapawn() {
            return self.pawns().0.write(b'\n', out);
        }
        out.add("left ").number(self.counters_left().into());
        for side in [Side::First, Side::Second] {
            out.add(", ").add(self.side_name(side)).push(b' ').number(self.bout.pile(side).into());
        }
        out.push(b'\n');
    }

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        _: &mut Args,
    ) -> Result<bool, &'static str> {
        let Arg::Switch(name) = argument else { return Ok(false) };
        let is_classic = parse::same(name, b"classic");
        self.is_classic |= is_classic;
        shell.is_plain |= is_classic;
        Ok(is_classic)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        if self.is_classic {
            if shell.is_text() {
                return Err("/CLASSIC needs the screen, so it cannot go with /TEXT");
            }
            super::classic::run(&mut self.learner, &mut self.bout, shell);
            shell.quit(0);
        }
        self.take_seat(shell, Side::First);
        Ok(())
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let start = self.start;
        let reply = self.obey(shell, line);
        if self.start != start {
            self.tally = Tally::NONE;
        }
        self.find_seat(shell);
        self.review();
        reply
    }

    fn carry_on(&mut self, shell: &mut Shell) -> bool {
        self.train(shell)
    }

    fn moved(&mut self, shell: &mut Shell) {
        self.find_seat(shell);
        if core::mem::take(&mut self.is_drawing) {
            self.learner.claim(&mut self.bout);
        }
        let Some(winner) = self.bout.winner() else { return };
        let was_unbeatable = self.is_unbeatable;
        if shell.players.contains(&LEARNER_LEVEL) && self.finish_game(winner) && !shell.is_text() {
            shell.say("MELOLE lost, and throws away the matches marked x. F4 plays again.");
        }
        self.review();
        if self.is_unbeatable && !was_unbeatable {
            shell.say("MELOLE has become unbeatable");
        }
    }

    fn unsaved_work(&self) -> Option<&'static str> {
        (self.unsaved != [false; 2]).then_some(UNSAVED)
    }
}

/// Appends the name of a box: `5-odd`, or a board and the side to move, as in `BBB/W../.WW/b`.
#[inline(never)]
fn write_box_name(node: Node, out: &mut TextBuf) {
    if node < FIRST_HEXAPAWN {
        out.number(graph::counters_left(node).into()).add(if node.is_multiple_of(2) {
            "-even"
        } else {
            "-odd"
        });
    } else {
        let position = hexapawn::position(node);
        position.board.write(b'/', out);
        out.push(b"wb"[position.turn.index()]);
    }
}

#[inline(never)]
fn write_match(node: Node, edge: u8, out: &mut TextBuf) {
    if node < FIRST_HEXAPAWN {
        out.push(b'1' + edge);
    } else {
        hexapawn::position(node).moves[usize::from(edge % 4)].write(out);
    }
}

impl Melole {
    fn obey(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        match Verb::find(verb) {
            None => return shell.command(self, line),
            Some(verb @ (Verb::Evens | Verb::Hexapawn | Verb::Count | Verb::Game)) => {
                shell.confirm_loss(self)?;
                self.read_start(if verb == Verb::Game { value } else { line })?;
                shell.begin_game(self);
                if shell.players.contains(&LEARNER_LEVEL) {
                    self.take_seat(shell, self.learner.winning_seat(self.start));
                }
            }
            Some(Verb::Train) => self.begin_training(shell, value)?,
            Some(Verb::List) => self.list(shell),
            Some(Verb::Box) => self.fill_box(value)?,
            Some(Verb::Learn) => {
                self.is_frozen = match OnOff::find(value) {
                    None if value.is_empty() => !self.is_frozen,
                    setting => setting.ok_or("give on or off")? == OnOff::Off,
                }
            }
            Some(Verb::Forget) => {
                self.confirm_forgetting(shell, self.is_hexapawn())?;
                self.learner.refill(if self.is_hexapawn() {
                    self.nodes()
                } else {
                    0..FIRST_HEXAPAWN
                });
                self.unsaved[usize::from(self.is_hexapawn())] = false;
                self.tally = Tally::NONE;
            }
            Some(verb @ (Verb::Keep | Verb::Recall | Verb::Save | Verb::Load)) => {
                let is_common = matches!(verb, Verb::Save | Verb::Load);
                let own_extension = if self.is_hexapawn() { ".HXP" } else { ".STR" };
                let mut name = FileName::NONE;
                name.read(value, if is_common { Self::EXTENSION } else { own_extension })?;
                if is_common && !is_strategy_file(&name.path) {
                    return shell.command(self, line);
                }
                self.use_strategy_file(shell, &name, matches!(verb, Verb::Recall | Verb::Load))?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn list(&self, shell: &mut Shell) {
        let mut text = Text::<3400>::new();
        for node in self.nodes() {
            write_box_name(node, &mut text);
            text.push(b':');
            for edge in 0..4 {
                if self.learner.boxes[usize::from(node)] >> edge & 1 != 0 {
                    write_match(node, edge, text.push(b' '));
                }
            }
            text.push(b'\n');
        }
        text.add("games ").number(self.tally.games).add(", MELOLE won ").number(self.tally.wins);
        shell.page(&text);
        self.say_verdict(shell);
    }

    fn fill_box(&mut self, value: &[u8]) -> Reply {
        let (name, mut moves) = parse::word(value);
        let mut text = Text::<16>::new();
        let node = self.nodes().find(|&node| {
            write_box_name(node, text.clear());
            parse::same(&text, name.strip_suffix(b":").unwrap_or(name))
        });
        let node = node.ok_or("there is no such box; list shows their names")?;
        let mut matches = 0;
        while !moves.is_empty() {
            let wanted;
            (wanted, moves) = parse::word(moves);
            let edge = (0..4).find(|&edge| {
                write_match(node, edge, text.clear());
                graph::fresh(node) >> edge & 1 != 0 && parse::same(&text, wanted)
            });
            matches |= 1 << edge.ok_or("that box has no match for such a move")?;
        }
        self.learner.boxes[usize::from(node)] = matches;
        self.unsaved[usize::from(self.is_hexapawn())] = true;
        Ok(())
    }
}
