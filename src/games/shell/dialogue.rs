//! `/TEXT`: the game as lines in and lines out.

use super::{Game, PERSON, Shell};
use crate::games::Reply;
use pilota::base::{Text, TextBuf, parse};
use pilota::dos::console;

impl Shell<'_> {
    /// Seats a person against the computer, and lets the game begin.
    pub fn sit_down<G: Game>(&mut self, game: &mut G) -> Reply {
        self.level = G::FIRST_LEVEL;
        self.reseat::<G>(|_| G::FIRST_LEVEL);
        self.players[0] = PERSON;
        self.begin_game(game);
        game.begin(self)
    }

    /// Replaces `line` with the next line of input, for a dialogue of the game's own.
    pub fn read_line(&mut self, line: &mut TextBuf) -> bool {
        self.machine.read_line(line)
    }

    /// Obeys lines until `quit` or the end of input.
    #[inline(never)]
    pub fn converse(&mut self, game: &mut impl Game) {
        let mut line = Text::<1024>::new();
        while self.exit_code.is_none() {
            if self.has_keyboard {
                console::print("> ");
            }
            if !self.read_line(&mut line) {
                break;
            }
            if line.overflowed() {
                self.report_refusal(Err("the line is longer than 1,024 characters"));
                continue;
            }
            self.obey(game, &line);
            while game.carry_on(self) {}
            while self.is_computers_turn(game) {
                self.let_computer_move(game);
            }
        }
    }

    #[inline(never)]
    pub(super) fn obey(&mut self, game: &mut impl Game, line: &[u8]) {
        let line = parse::trim(line);
        if !line.is_empty() {
            self.hint.clear();
            let reply = game.command(self, line);
            self.report_refusal(reply);
        }
    }

    pub(super) fn let_computer_move(&mut self, game: &mut impl Game) {
        let reply = self.play_computers_move(game);
        self.paused |= reply.is_err();
        self.report_refusal(reply);
    }

    /// Says why something was refused. No reason at all is a question answered with no.
    #[inline(never)]
    pub(super) fn report_refusal(&mut self, reply: Reply) {
        if let Err(reason) = reply
            && !(reason.is_empty() && self.line.is_empty())
        {
            let mut detail = Text::<160>::new();
            detail.add(&self.line);
            self.line.set("error: ").add(&detail);
            self.say(reason);
            self.was_refused = true;
        }
    }
}
