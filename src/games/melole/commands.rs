//! MELOLE's own commands: training, listing, editing and keeping the matchboxes.

use core::ops::Range;

use super::curve::Curve;
use super::game::LEARNER_LEVEL;
use super::graph::{self, FIRST_HEXAPAWN, NODES, Node};
use super::strategy::{self, StrategyFile};
use super::{Melole, Mover, hexapawn};
use crate::games::shell::{Game, PERSON, Reply, Rules, Shell, Side};
use pilota::base::{Text, TextBuf, parse};

const HELP: &str = "\
Evens: take 1, 2 or 3 counters in turn. When none are left, the even
pile wins. Hexapawn: a pawn steps ahead or captures diagonally (a1a2).
Reach the far rank, or leave the other side without a move.

MELOLE has a matchbox for each position, with a match for each move,
and draws one to play. After a loss it throws its last match away,
and if that empties the box, the one before too. A box of evens stands
for the counters left and for MELOLE's own pile, even or odd.

  evens [COUNT], hexapawn   choose the game; 3 to 99 counters, odd
  train GAMES [random|perfect] [first|second]
  list, box NAME [MOVES]    show the matches; set those of one box
  learn [on|off], forget    learn from losses or not; refill the boxes
  keep FILE, recall FILE    save and load the boxes (.STR, .HXP)
";

impl Game for Melole {
    const NAME: &'static str = "MELOLE";
    const SWITCHES: &'static str = "  /CLASSIC  The 1987 program, in Italian\n";

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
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

    #[cfg(target_arch = "msp430")]
    fn argument(
        &mut self,
        _: &mut Shell,
        argument: pilota::base::Arg,
        _: &mut pilota::base::Args,
    ) -> Result<bool, &'static str> {
        let pilota::base::Arg::Switch(name) = argument else { return Ok(false) };
        let is_classic = parse::same(name, b"classic");
        self.is_classic |= is_classic;
        Ok(is_classic)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        #[cfg(target_arch = "msp430")]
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
            self.curve = Curve::NEW;
        }
        self.find_seat(shell);
        self.review();
        reply
    }

    fn moved(&mut self, shell: &mut Shell) {
        self.find_seat(shell);
        if core::mem::take(&mut self.is_drawing) {
            self.learner.claim(&mut self.bout);
            #[cfg(target_arch = "msp430")]
            self.scene.start_drawing();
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

const UNSAVED: &str = "What MELOLE has learnt is not kept. Give it up?";

#[inline(never)]
fn has_extension(path: &[u8], extension: &[u8; 4]) -> bool {
    path.last_chunk::<4>().is_some_and(|end| parse::same(end, extension))
}

/// Appends the name of a box: `5-odd`, or a board and the side to move, as in `BBB/W../.WW/b`.
#[inline(never)]
fn write_box_name(node: Node, out: &mut TextBuf) {
    if node < FIRST_HEXAPAWN {
        out.number(graph::counters_left(node).into()).add(parse::item(b"-even|-odd", node % 2));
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
        let own = "evens hexapawn count train list box learn forget keep recall save load";
        match parse::keyword(verb, own) {
            None => return shell.command(self, line),
            Some(0..=2) => {
                shell.confirm_loss(self)?;
                self.read_start(line)?;
                shell.begin_game(self);
                if shell.players.contains(&LEARNER_LEVEL) {
                    self.take_seat(shell, self.learner.winning_seat(self.start));
                }
            }
            Some(3) => self.train(shell, value)?,
            Some(4) => self.list(shell),
            Some(5) => self.fill_box(value)?,
            Some(6) => {
                self.is_frozen = match parse::keyword(value, "on off") {
                    None if value.is_empty() => !self.is_frozen,
                    setting => setting.ok_or("give on or off")? == 1,
                }
            }
            Some(7) => {
                self.confirm_forgetting(shell, self.is_hexapawn())?;
                self.learner.refill(if self.is_hexapawn() {
                    self.nodes()
                } else {
                    0..FIRST_HEXAPAWN
                });
                self.unsaved[usize::from(self.is_hexapawn())] = false;
                self.curve = Curve::NEW;
            }
            Some(command) => {
                let (is_common, is_load) = (command >= 10, command % 2 == 1);
                let own_extension = if self.is_hexapawn() { ".HXP" } else { ".STR" };
                let mut path = Text::<79>::new();
                Shell::file_name(value, if is_common { "" } else { own_extension }, &mut path)?;
                if is_common && !has_extension(&path, b".STR") && !has_extension(&path, b".HXP") {
                    return shell.command(self, line);
                }
                if is_load {
                    self.recall(shell, &path)?
                } else {
                    self.keep(shell, &path)?
                }
                shell.line.add(if is_load { "recalled " } else { "kept " });
                shell.say(&path);
            }
        }
        Ok(())
    }

    pub(super) fn counters_left(&self) -> u8 {
        if graph::is_over(self.bout.node) { 0 } else { graph::counters_left(self.bout.node) }
    }

    /// The boxes of the game in hand.
    #[inline(never)]
    pub(super) fn nodes(&self) -> Range<Node> {
        if self.is_hexapawn() { FIRST_HEXAPAWN..NODES } else { 0..2 * self.count }
    }

    /// Seats the learner, and gives the other side to whoever it was playing.
    #[inline(never)]
    fn take_seat(&mut self, shell: &mut Shell, seat: Side) {
        let opponent = shell.players.into_iter().find(|&player| player != LEARNER_LEVEL);
        shell.players = [opponent.unwrap_or(PERSON); 2];
        shell.players[seat.index()] = LEARNER_LEVEL;
        self.seat = seat;
    }

    /// Follows the learner if it has changed seats.
    #[inline(never)]
    fn find_seat(&mut self, shell: &Shell) {
        if shell.players[self.seat.index()] != LEARNER_LEVEL
            && shell.players.contains(&LEARNER_LEVEL)
        {
            self.seat = self.seat.other();
            self.review();
        }
    }

    /// Works out whether the learner can still be beaten in its seat.
    #[inline(never)]
    fn review(&mut self) {
        self.is_unbeatable = self.learner.is_unbeatable(self.start, self.seat);
    }

    /// Whether the learner can be beaten in its seat, now or ever.
    #[inline(never)]
    pub(super) fn verdict(&self) -> &'static [u8] {
        let is_hopeless = self.learner.winning_seat(self.start) != self.seat;
        let verdicts = b"can still be beaten|is unbeatable|can never be unbeatable";
        parse::item(verdicts, u8::from(self.is_unbeatable) + 2 * u8::from(is_hopeless))
    }

    /// Counts the game that has just ended and learns from it; `true` if that cost a match.
    #[inline(never)]
    fn finish_game(&mut self, winner: Side) -> bool {
        self.curve.add(winner == self.seat);
        let has_learnt = !self.is_frozen && self.learner.learn(&self.bout, true).is_some();
        self.unsaved[usize::from(self.is_hexapawn())] |= has_learnt;
        has_learnt
    }

    fn train(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        const USAGE: &str = "the form is: train GAMES [random|perfect] [first|second]";
        let (games, mut options) = parse::word(value);
        let games =
            parse::number(games).filter(|&games| games > 0).ok_or("give 1 to 65535 games")?;
        let (mut teacher, mut seat) = (Mover::Random, self.seat);
        while !options.is_empty() {
            let option;
            (option, options) = parse::word(options);
            match parse::keyword(option, "random perfect first second").ok_or(USAGE)? {
                0 => teacher = Mover::Random,
                1 => teacher = Mover::Perfect,
                2 => seat = Side::First,
                _ => seat = Side::Second,
            }
        }
        shell.confirm_loss(self)?;
        self.take_seat(shell, seat);
        shell.show_status(b"Training (a key stops it)");
        let (mut played, mut losses) = (0, 0);
        while played < games && !(played % 32 == 31 && shell.is_interrupted()) {
            #[cfg(target_arch = "msp430")]
            if played % 128 == 127 && !shell.is_text() {
                self.review();
                self.draw_learning();
            }
            let winner =
                self.learner.spar(self.start, seat, teacher, &mut self.bout, &mut shell.random);
            self.finish_game(winner);
            played += 1;
            losses += u16::from(winner != seat);
        }
        self.review();
        self.restart();
        shell.begin_game(self);
        shell.line.add("trained: ").number(played).add(" games, ").number(losses).add(" lost; ");
        self.say_verdict(shell);
        Ok(())
    }

    fn say_verdict(&self, shell: &mut Shell) {
        shell.line.add("as ").add(self.side_name(self.seat)).add(" MELOLE ");
        shell.say(self.verdict());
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
        text.add("games ").number(self.curve.games).add(", MELOLE won ").number(self.curve.wins);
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

    #[inline(never)]
    fn confirm_forgetting(&self, shell: &mut Shell, is_hexapawn: bool) -> Reply {
        if self.unsaved[usize::from(is_hexapawn)] { shell.confirm(UNSAVED) } else { Ok(()) }
    }

    /// Whether a file is for hexapawn's boxes: its extension decides, or else the game in hand.
    #[inline(never)]
    fn is_hexapawn_file(&self, path: &[u8]) -> bool {
        has_extension(path, b".HXP") || (self.is_hexapawn() && !has_extension(path, b".STR"))
    }

    #[inline(never)]
    fn keep(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        let mut file = StrategyFile::new();
        let is_hexapawn = self.is_hexapawn_file(path);
        if is_hexapawn {
            strategy::write_hexapawn(&self.learner, &mut file);
        } else {
            // What was learnt with more counters than are in play now is kept too.
            let mut count = self.count;
            for node in 2 * count..FIRST_HEXAPAWN {
                if self.learner.boxes[usize::from(node)] != graph::fresh(node) {
                    count = graph::counters_left(node);
                }
            }
            strategy::write_evens(&self.learner, count, &mut file);
        }
        shell.write_file(path, &file)?;
        self.unsaved[usize::from(is_hexapawn)] = false;
        Ok(())
    }

    #[inline(never)]
    fn recall(&mut self, shell: &mut Shell, path: &[u8]) -> Reply {
        let mut file = StrategyFile::new();
        let is_hexapawn = self.is_hexapawn_file(path);
        self.confirm_forgetting(shell, is_hexapawn)?;
        if is_hexapawn {
            shell.read_text_file(path, &mut file)?;
            strategy::read_hexapawn(&mut self.learner, &file)?;
        } else {
            shell.read_file(path, &mut file)?;
            strategy::read_evens(&mut self.learner, &file)?;
        }
        self.unsaved[usize::from(is_hexapawn)] = false;
        Ok(())
    }
}
