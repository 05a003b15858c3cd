//! Quiescence: captures are played out until the position can be scored as it stands.

use super::board::{ROOT, State};
use super::searcher::{Call, Engine, MAX_PLY};
use crate::games::chess::rules::Move;

/// Quiescence does not look at the clock, so it gives up after so many moves without a look.
const PATIENCE: u16 = 200;

/// A position whose captures are being tried.
struct Exchange {
    before: State,
    alpha: i16,
    beta: i16,
}

impl Engine {
    /// Plays out the captures of a side that is not in check, and whose `standing` is below `beta`.
    #[inline(never)]
    pub(super) fn quiesce(&mut self, alpha: i16, beta: i16, standing: i16) -> i16 {
        let mut exchange = Exchange { before: self.board.state, alpha: alpha.max(standing), beta };
        let last = self.board.last.plain_to();
        let reply = self.board.reply(last, exchange.alpha - standing);
        if reply != Move::NONE && self.try_capture(&mut exchange, reply) {
            return exchange.alpha;
        }
        let first = self.board.top;
        self.board.generate_captures(last, exchange.alpha - standing);
        while let Some(mv) = self.board.pop_capture(first, exchange.alpha - standing) {
            if self.try_capture(&mut exchange, mv) {
                self.board.top = first;
            }
        }
        exchange.alpha
    }

    /// Returns whether the capture reaches beta.
    #[inline(never)]
    fn try_capture(&mut self, exchange: &mut Exchange, mv: Move) -> bool {
        if !self.board.make(mv) {
            return false;
        }
        self.unreported += 1;
        let (victim, bound) = (self.board.taken, -exchange.alpha);
        let mut score = self.board.evaluate();
        if (score < bound || self.board.is_check())
            && self.unreported < PATIENCE
            && self.board.height < ROOT + MAX_PLY
        {
            self.board.height += 1;
            score = if self.board.is_check() {
                self.search(&mut Call::new(None, -exchange.beta, bound, 0))
            } else {
                self.quiesce(-exchange.beta, bound, score)
            };
            self.board.height -= 1;
        }
        self.board.unmake(mv, victim, &exchange.before);
        exchange.alpha = exchange.alpha.max(-score);
        exchange.alpha >= exchange.beta
    }
}
