//! Quiescence: captures are played out until the position can be scored as it stands.

use super::*;

/// By the victim's kind, the most that a capture is thought to gain.
static GAINS: [i16; 8] = [i16::MIN, 170, 450, 450, 680, 1300, i16::MIN, 0];
/// Quiescence does not look at the clock, so it gives up after so many moves without a look.
const PATIENCE: u16 = 400;

/// How far the search for a position's captures has got.
pub(super) struct Captures {
    /// The top of the stack of moves, to be restored afterwards.
    pub(super) first: u16,
    is_listed: bool,
    /// The capture of the man who moved last, which often spares listing the others.
    reply: Move,
}

impl Engine {
    /// The first capture that may gain more than `needed` and does not seem to lose material.
    #[inline(always)]
    pub(super) fn first_capture(&mut self, needed: i16) -> (Captures, Move) {
        let board = &mut self.board;
        let mut captures = Captures { first: board.top, is_listed: false, reply: Move::NONE };
        let (to, victim) = (board.square(board.state.moved), board.kind(board.state.moved));
        if GAINS[usize::from(victim & 7)] > needed && board.state.advanced & board.state.side == 0 {
            let man = board.attacker(to, board.state.side);
            if man != 0 {
                let reply = Move::plain(board.square(man), to);
                captures.reply = reply;
                if board.kind(man) <= victim || !board.loses_material(reply) {
                    return (captures, reply);
                }
            }
        }
        let mv = self.next_capture(&mut captures, needed);
        (captures, mv)
    }

    /// The next such capture.
    #[inline(always)]
    pub(super) fn next_capture(&mut self, captures: &mut Captures, needed: i16) -> Move {
        if !core::mem::replace(&mut captures.is_listed, true) {
            self.board.generate_captures(match needed {
                _ if needed < GAINS[usize::from(PAWN)] => 0,
                _ if needed < GAINS[usize::from(KNIGHT)] => KNIGHT_SLOTS,
                _ => ROOK_SLOTS,
            });
        }
        self.pop_capture(captures.first, captures.reply, needed)
    }

    #[inline(never)]
    fn pop_capture(&mut self, first: u16, reply: Move, needed: i16) -> Move {
        let board = &mut self.board;
        while board.top > first {
            board.top -= 1;
            let (mv, victim) = (board.listed(board.top), board.rank(board.top) as Kind);
            if mv != reply
                && GAINS[usize::from(victim & 7)] > needed
                && (board.kind_at(mv.from()) <= victim || !board.loses_material(mv))
            {
                return mv;
            }
        }
        Move::NONE
    }

    /// Plays out the captures of a side that is not in check, and whose `standing` is below `beta`.
    #[inline(never)]
    pub(super) fn quiesce(&mut self, alpha: i16, beta: i16, standing: i16) -> i16 {
        let mut alpha = alpha.max(standing);
        let (mut captures, mut mv) = self.first_capture(alpha - standing);
        while mv != Move::NONE && self.unreported < PATIENCE && self.has_room() {
            let before = self.board.state;
            if self.board.make(mv) {
                alpha = alpha.max(self.score_capture(alpha, beta));
                self.board.unmake(mv, &before);
                if alpha >= beta {
                    break;
                }
            }
            mv = self.next_capture(&mut captures, alpha - standing);
        }
        self.board.top = captures.first;
        alpha
    }

    #[inline(always)]
    fn score_capture(&mut self, alpha: i16, beta: i16) -> i16 {
        if self.board.is_check() {
            return self.score_move(None, alpha, beta, 0);
        }
        self.unreported += 1;
        let standing = evaluate(&self.board);
        if standing >= -alpha {
            return -standing;
        }
        self.ply += 1;
        let score = -self.quiesce(-beta, -alpha, standing);
        self.ply -= 1;
        score
    }
}
