//! Thinking while nothing else is to be done: on the opponent's time, or in analysis.

use super::engine::MATE_BOUND;
use super::game::Chess;
use super::player::{centipawns, moves_to_mate, write_score};
use super::rules::notation::play_and_write;
use super::rules::{Move, Position, WHITE};
use super::sheet::Verdict;
use crate::games::search::Clock;
use crate::games::shell::{PERSON, Rules, Shell};
use pilota::base::{Random, Text};
use pilota::dos::mouse;

/// The screen's wait for a key.
pub(super) struct Wait<'a, 'b> {
    pub(super) shell: &'a mut Shell<'b>,
    mouse_at_rest: (u8, u8),
    /// The side to move, whose flag may fall.
    turn: usize,
}

impl Clock for Wait<'_, '_> {
    fn must_stop(&mut self, _nodes: u16) -> bool {
        self.shell.has_key(self.mouse_at_rest) || self.shell.fallen_flags[self.turn]
    }

    fn percent_used(&mut self) -> u8 {
        0
    }
}

impl Chess {
    /// Searches the position, or the one after `guess`, until `clock` says stop. It goes on where
    /// it was, and the search for a move can go on from there. Only analysis is reported.
    #[inline(never)]
    pub(super) fn think_on(&mut self, guess: Move, clock: &mut dyn Clock) {
        let mut subject = self.sheet.position.clone();
        if guess != Move::NONE {
            subject.play(guess);
        }
        if !self.mind.is_ready || self.mind.subject != *subject {
            self.provide_table(true);
            self.mind.is_ready =
                subject.can_move() && self.begin_search(guess, 0, &mut Random::new(0), Some(clock));
            self.mind.is_done = !self.mind.is_ready;
        }
        while self.mind.is_ready {
            // A search that was cut short still has the last depth's line, or a better one.
            if self.mind.is_analysing && self.engine.depth > u8::from(self.engine.is_stopped) {
                self.report(clock);
            }
            if self.mind.is_done || clock.must_stop(0) {
                break;
            }
            let may_change = self.engine.deepen(clock);
            if clock.must_stop(0) {
                break;
            }
            self.mind.is_done = !may_change || self.engine.depth == self.limits.depth;
        }
    }

    /// Notes the answer that the last search expects to its move.
    #[inline(never)]
    pub(super) fn guess_answer(&mut self) {
        let mut line = [Move::NONE; _];
        self.engine.expected_line(&mut line);
        (self.mind.found, self.mind.guess) = ((self.sheet.node, line[0]), line[1]);
    }

    /// Tells `clock` of the search's whole line, or in the xboard protocol's numbers.
    #[inline(never)]
    pub(super) fn report_line(&mut self, clock: &mut dyn Clock) {
        let (mut moves, mut remark) = (Text::<80>::new(), Text::<20>::new());
        let (mut line, mut position) = ([self.engine.best; 10], Position::BLANK);
        let length = if self.mind.tells_line { self.engine.expected_line(&mut line) } else { 0 };
        _ = position.set(&self.mind.subject);
        for &mv in line.iter().take(length) {
            play_and_write(&mut position, mv, &mut moves);
            moves.push(b' ');
        }
        moves.pop();
        let score = self.engine.score;
        if !self.mind.tells_numbers {
            // Analysis is told as White sees it.
            write_score(if self.mind.subject.side == WHITE { score } else { -score }, &mut remark);
        } else if score.abs() >= MATE_BOUND {
            remark.add(if score > 0 { "100" } else { "-100" }).padded(
                moves_to_mate(score),
                3,
                b'0',
            );
        } else {
            remark.signed(centipawns(score));
        }
        clock.report(self.engine.depth, &moves, &remark);
    }

    /// Whether it is time to think on the opponent's time.
    #[inline(never)]
    pub(super) fn should_ponder(&self) -> bool {
        let (tree, node) = (&self.sheet.tree, self.sheet.node);
        self.mind.found == (tree.parent(node), tree.mv(node))
            && self.mind.found.1 != Move::NONE
            && !self.mind.never_ponders
            && self.verdict() == Verdict::InPlay
    }

    /// Uses the screen's wait for a key.
    #[inline(never)]
    pub(super) fn use_wait(&mut self, shell: &mut Shell, has_row: bool) {
        let turn = self.turn();
        let is_opponents_time =
            shell.players[turn.other().index()] != PERSON && self.should_ponder();
        let mut wait = Wait { shell, mouse_at_rest: mouse::position(), turn: turn.index() };
        if self.mind.is_analysing {
            self.analyse_in_wait(&mut wait, has_row);
        } else if is_opponents_time {
            self.think_on(self.mind.guess, &mut wait);
        }
    }
}
