//! The ends of a game that are not on the board: draws by agreement, and fallen flags.

use super::engine::MAX_DEPTH;
use super::game::Chess;
use super::rules::COLOURS;
use super::sheet::Verdict;
use crate::games::Reply;
use crate::games::search::seconds;
use crate::games::shell::{PERSON, Rules, Shell};
use pilota::base::Random;

/// In points, what the computer takes for level, and for worse.
const LEVEL: i16 = 8;
const WORSE: i16 = -30;
/// From this move on it does not mind a draw in a level position.
const LATE_MOVE: u16 = 30;
/// In a level position it offers one whenever so many plies have passed without progress.
const OFFER_PLIES: u8 = 24;

impl Chess {
    /// Whether the computer would rather draw, at this score of its own.
    pub(super) fn welcomes_draw(&self, score: i16) -> bool {
        score <= if self.sheet.position.move_number >= LATE_MOVE { LEVEL } else { WORSE }
    }

    /// `draw`: accepts the other side's offer, or makes one.
    pub(super) fn offer_draw(&mut self, shell: &mut Shell) -> Reply {
        shell.record().check_in_play(self)?;
        let (turn, other) = (self.turn().index(), self.turn().other().index());
        let is_agreed = if self.offers[other] {
            true
        } else if shell.players != [PERSON; 2] {
            shell.show_status(b"Thinking");
            self.search(MAX_DEPTH, 0, shell.timer(seconds(2)), &mut Random::new(0));
            let score = self.engine.score;
            self.welcomes_draw(if shell.players[turn] == PERSON { -score } else { score })
        } else if shell.is_text() {
            self.offers[turn] = true;
            shell.say("draw offered; after the move, draw accepts");
            return Ok(());
        } else {
            shell.confirm(b"A draw is offered. Accept it?").is_ok()
        };
        if !is_agreed {
            shell.say("draw declined");
            return Ok(());
        }
        self.end_off_board(shell, Verdict::Agreed)
    }

    /// After a move of its own the computer may offer a draw. A redirected dialogue is left alone,
    /// since programs read its answers.
    #[inline(never)]
    pub(super) fn consider_offer(&mut self, shell: &mut Shell) {
        let plies = self.sheet.position.quiet_plies;
        if plies >= OFFER_PLIES
            && plies % OFFER_PLIES < 2
            && self.engine.depth > 0
            && self.engine.score.abs() <= LEVEL
            && shell.has_keyboard()
        {
            self.offers[self.turn().other().index()] = true;
            shell.say("Your move. I offer a draw: type draw to accept.");
        }
    }

    /// Ends the game if the flag of the side to move has fallen, and returns whether it did. That
    /// flag is then put back, so that a player can take the loss back and play on without it.
    #[inline(never)]
    pub(super) fn heed_flag(&mut self, shell: &mut Shell) -> bool {
        let position = &self.sheet.position;
        if !core::mem::take(&mut shell.fallen_flags[self.turn().index()])
            || self.outcome().is_some()
        {
            return false;
        }
        let is_draw = position.lacks_mating_material(position.side ^ COLOURS);
        self.end_off_board(shell, if is_draw { Verdict::TimeDraw } else { Verdict::TimeForfeit })
            .is_ok()
    }

    #[inline(never)]
    fn end_off_board(&mut self, shell: &mut Shell, verdict: Verdict) -> Reply {
        self.conclude(verdict)?;
        shell.follow(self);
        shell.announce_end(self);
        Ok(())
    }
}
