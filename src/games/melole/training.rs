//! The learner's seat, and what it learns from a game or from a series against a teacher.

use super::game::LEARNER_LEVEL;
use super::{Melole, Mover};
use crate::games::matchboxes::Lesson;
use crate::games::shell::{PERSON, Rules, Shell};
use crate::games::{Reply, Side};

/// The games between two looks at the keyboard, and between two drawings of the boxes.
const GAMES_PER_LOOK: u16 = 32;
const GAMES_PER_STEP: u16 = 128;

impl Melole {
    /// Seats the learner, and gives the other side to whoever it was playing.
    #[inline(never)]
    pub(super) fn take_seat(&mut self, shell: &mut Shell, seat: Side) {
        let opponent = shell.players.into_iter().find(|&player| player != LEARNER_LEVEL);
        shell.players = [opponent.unwrap_or(PERSON); 2];
        shell.players[seat.index()] = LEARNER_LEVEL;
        self.seat = seat;
    }

    /// Follows the learner if it has changed seats.
    #[inline(never)]
    pub(super) fn find_seat(&mut self, shell: &Shell) {
        if shell.players[self.seat.index()] != LEARNER_LEVEL
            && shell.players.contains(&LEARNER_LEVEL)
        {
            self.seat = self.seat.other();
            self.review();
        }
    }

    /// Counts the game that has just ended and learns from it; `true` if that cost a match.
    #[inline(never)]
    pub(super) fn finish_game(&mut self, winner: Side) -> bool {
        self.tally.add(winner == self.seat);
        let bout = if self.training.games == 0 { &self.bout } else { &self.training.bout };
        let has_learnt = !self.is_frozen && self.learner.learn(bout, true).is_some();
        self.unsaved[usize::from(self.is_hexapawn())] |= has_learnt;
        has_learnt
    }

    /// `train GAMES [random|perfect] [first|second]`. The games follow in [`train`](Self::train).
    pub(super) fn begin_training(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        let Lesson { games, is_strict, seat } = Lesson::read(value)?;
        shell.confirm_loss(self)?;
        self.take_seat(shell, seat.unwrap_or(self.seat));
        let training = &mut self.training;
        (training.games, training.played, training.losses) = (games, 0, 0);
        training.teacher = if is_strict { Mover::Perfect } else { Mover::Random };
        Ok(())
    }

    /// Plays some games of the series, if there is one, and returns whether more are to come.
    pub(super) fn train(&mut self, shell: &mut Shell) -> bool {
        if self.training.games == 0 {
            return false;
        }
        shell.show_status(b"Training (a key stops it)");
        while self.training.played < self.training.games {
            let (seat, training) = (self.seat, &mut self.training);
            let (teacher, bout) = (training.teacher, &mut training.bout);
            let winner = self.learner.spar(self.start, seat, teacher, bout, &mut shell.random);
            training.played += 1;
            training.losses += u16::from(winner != seat);
            let played = training.played;
            self.finish_game(winner);
            if played % GAMES_PER_LOOK == 0 && shell.is_interrupted() {
                break;
            }
            if played % GAMES_PER_STEP == 0 && !shell.is_text() {
                self.review();
                return true;
            }
        }
        self.training.games = 0;
        self.review();
        self.restart();
        shell.begin_game(self);
        shell.line.add("trained: ").number(self.training.played).add(" games, ");
        shell.line.number(self.training.losses).add(" lost; ");
        self.say_verdict(shell);
        false
    }

    pub(super) fn say_verdict(&self, shell: &mut Shell) {
        shell.line.add("as ").add(self.side_name(self.seat)).add(" MELOLE ");
        shell.say(self.verdict());
    }
}
