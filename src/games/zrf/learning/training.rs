//! Games against a teacher, and the proofs that they bring.
//!
//! A match is *proved* once no answer to it leads anywhere but to a proved box, or to an end that is
//! no loss. So the learner is unbeatable when that holds for the start.

use super::learner::{Learner, is_lost};
use crate::games::zrf::engine::Engine;
use crate::games::zrf::limits::bit;
use pilota::base::Random;

/// A game that takes more turns is broken off, and counts as not lost.
const LONGEST_GAME: u16 = 400;
/// The parts that one proof may look at, and how many in a row.
const PROOF_FUEL: u16 = 600;
const PROOF_DEPTH: u8 = 8;

/// The learner in one seat of a game.
pub struct School<'a> {
    pub learner: &'a mut Learner,
    pub engine: &'a mut Engine,
    /// The player that it is.
    pub player: u8,
    pub fuel: u16,
}

impl School<'_> {
    /// Plays a game from the start, and learns from it. Returns whether it was lost; `None` if the
    /// rules fail or `goes_on` says no.
    #[inline(always)]
    pub fn spar(
        &mut self,
        is_strict: bool,
        random: &mut Random,
        mut goes_on: impl FnMut() -> bool,
    ) -> Option<bool> {
        self.engine.restart();
        self.learner.begin_game();
        while self.engine.verdict == 0 && self.engine.state.plies < LONGEST_GAME {
            goes_on().then_some(())?;
            self.play_turn(is_strict, random);
        }
        (!self.engine.has_failed())
            .then(|| self.learner.finish_game(self.engine.verdict, self.engine.rules.players))
    }

    #[inline(never)]
    fn play_turn(&mut self, is_strict: bool, random: &mut Random) {
        self.engine.tidy();
        self.engine.sift();
        let root = self.engine.trail.len();
        loop {
            self.fuel = PROOF_FUEL;
            let at = if self.engine.state.chooser == self.player {
                // Staying with a match until it fails leaves far fewer lines to prove.
                let mut steady = Random::new(self.engine.key()[0]);
                self.draw_and_prove(if is_strict { &mut steady } else { random })
            } else {
                let any = self.engine.nth_part(random.below(self.engine.part_count()));
                if is_strict && !self.engine.is_chance() { self.examine(any) } else { any }
            };
            if !self.engine.play(at) {
                return self.engine.commit(root);
            }
        }
    }

    fn draw_and_prove(&mut self, random: &mut Random) -> u16 {
        let (key, number) = (self.engine.key(), self.learner.draw(self.engine, random));
        let at = self.engine.nth_part(number);
        if self.learner.boxes.proved(key).is_none() && self.is_safe_after(at, PROOF_DEPTH) {
            self.learner.boxes.prove(key, number);
        }
        at
    }

    /// The strict teacher's part: one that wins, or else the first from `any` on whose outcome is
    /// not yet proved.
    #[inline(never)]
    fn examine(&mut self, any: u16) -> u16 {
        for wants_win in [true, false] {
            let mut at = any;
            loop {
                if if wants_win { self.wins(at) } else { !self.is_safe_after(at, PROOF_DEPTH) } {
                    return at;
                }
                at = self.engine.after(at);
                at = if at == self.engine.state.top { self.engine.state.list } else { at };
                if at == any {
                    break;
                }
            }
        }
        any
    }

    fn wins(&mut self, at: u16) -> bool {
        let wins = !self.engine.play(at) && is_lost(self.engine.judge(false), bit(self.player));
        self.engine.unplay();
        wins
    }

    /// Whether it is proved that the learner cannot lose after the part at `at`.
    fn is_safe_after(&mut self, at: u16, depth: u8) -> bool {
        if self.fuel == 0 || depth == 0 || self.engine.has_failed() {
            return false;
        }
        self.fuel -= 1;
        let goes_on = self.engine.play(at);
        let mut verdict = if goes_on { 0 } else { self.engine.judge(false) };
        let is_proved = verdict == 0 && self.is_proved();
        if verdict == 0 && !is_proved && !goes_on {
            verdict = self.engine.deal();
        }
        let is_safe = match verdict {
            0 => is_proved || self.are_all_answers_safe(depth - 1),
            _ => !is_lost(verdict, bit(self.player)),
        };
        self.engine.unplay();
        is_safe
    }

    fn is_proved(&self) -> bool {
        self.engine.state.chooser == self.player
            && self.learner.boxes.proved(self.engine.key()).is_some()
    }

    #[inline(always)]
    fn are_all_answers_safe(&mut self, depth: u8) -> bool {
        let state = &self.engine.state;
        if state.chooser == self.player || state.out & bit(self.player) != 0 {
            return false;
        }
        self.engine.sift();
        let mut at = self.engine.state.list;
        while at < self.engine.state.top && self.is_safe_after(at, depth) {
            at = self.engine.after(at);
        }
        at == self.engine.state.top
    }

    /// Whether it is proved that the learner cannot lose. It leaves the game at its start.
    #[inline(never)]
    pub fn is_unbeatable(&mut self) -> bool {
        self.engine.restart();
        self.fuel = PROOF_FUEL;
        self.engine.verdict == 0 && (self.is_proved() || self.are_all_answers_safe(PROOF_DEPTH))
    }
}
