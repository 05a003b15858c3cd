//! Captures, found from the victim's side: the dearest first, each by its cheapest attacker.
//!
//! That order needs no list and no sorting, and a cut-off spares the rest of the looking.

use super::*;

/// The most that taking a pawn, a minor piece, a rook and a queen are thought to gain.
const GAINS: [i16; 4] = [170, 450, 680, 1300];
/// Quiescence does not look at the clock, so it gives up after so many moves without a look.
const PATIENCE: u16 = 400;

impl Engine {
    /// The next capture of a man in a slot below that of `after` that does not seem to lose
    /// material, and may gain more than `needed`.
    #[inline(never)]
    pub(super) fn next_capture(&mut self, after: Man, needed: i16) -> Move {
        let board = &mut self.board;
        let (us, them) = (board.state.side, board.state.side ^ COLOURS);
        if board.state.advanced != 0 {
            return self.next_capture_with_promotions(after, needed);
        }
        let last = them | cheapest_slot(needed);
        let mut victim = after;
        while victim > last {
            victim -= 1;
            let to = board.square(victim);
            if to == GONE {
                continue;
            }
            let pawn = board.pawn_attacker(to, us);
            if pawn != 0 {
                return Move::plain(board.square(pawn), to);
            }
            let aimed = board.aimed_at(to, us);
            if aimed != 0 {
                let mv = safe_capture(board, aimed, to);
                if mv != Move::NONE {
                    return mv;
                }
            }
        }
        Move::NONE
    }

    /// The same more slowly, where the slots of pawns may hold pieces or a capture may promote.
    #[inline(never)]
    fn next_capture_with_promotions(&mut self, after: Man, needed: i16) -> Move {
        let board = &mut self.board;
        for victim in (after & COLOURS..after).rev() {
            let (to, kind) = (board.square(victim), board.kind(victim));
            if to == GONE || kind == PAWN && needed >= GAINS[0] {
                continue;
            }
            let man = board.attacker(to, board.state.side);
            let mv = Move::plain(board.square(man), to);
            if board.kind(man) == PAWN && is_end_rank(to) {
                return Move::promoting(mv.from(), to, QUEEN);
            }
            if man != 0 && !board.loses_material(mv) {
                return mv;
            }
        }
        Move::NONE
    }

    /// A pawn's step to a queen, if there is one.
    #[inline(never)]
    fn promotion(&self) -> Move {
        let (board, us) = (&self.board, self.board.state.side);
        for man in us..us + KNIGHT_SLOTS {
            let to = board.square(man).wrapping_add(forward(us));
            if is_end_rank(to) && board.at(to) == 0 && board.kind(man) == PAWN {
                return Move::promoting(board.square(man), to, QUEEN);
            }
        }
        Move::NONE
    }

    /// The enemy king, below whose slot the victims begin.
    #[inline(always)]
    pub(super) fn before_victims(&self) -> Man {
        self.board.state.side ^ (COLOURS | KING_SLOT)
    }

    /// Plays out the captures of a side that is not in check, and whose `standing` is below `beta`.
    #[inline(always)]
    pub(super) fn quiesce(&mut self, alpha: i16, beta: i16, standing: i16) -> i16 {
        let alpha = alpha.max(standing);
        let mut mv = Move::NONE;
        if self.board.state.advanced & self.board.state.side != 0 {
            mv = self.promotion();
        }
        if mv == Move::NONE {
            mv = self.next_capture(self.before_victims(), alpha - standing);
        }
        if mv == Move::NONE { alpha } else { self.exchange(mv, alpha, beta, standing) }
    }

    /// Tries `mv` and the captures after it.
    #[inline(never)]
    fn exchange(&mut self, mut mv: Move, mut alpha: i16, beta: i16, standing: i16) -> i16 {
        if self.unreported > PATIENCE || self.ply >= MAX_PLY - 1 {
            return alpha;
        }
        let before = self.board.state;
        loop {
            if self.board.make(mv) {
                let score = self.score_capture(alpha, beta);
                self.board.unmake(mv, &before);
                if score >= beta {
                    return score;
                }
                alpha = alpha.max(score);
            }
            let victim = self.board.at(if mv.is_plain() { mv.plain_to() } else { mv.to() });
            mv = self.next_capture(
                if victim == 0 { self.before_victims() } else { victim },
                alpha - standing,
            );
            if mv == Move::NONE {
                return alpha;
            }
        }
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

/// The lowest slot whose capture may gain more than `needed`.
#[inline(always)]
fn cheapest_slot(needed: i16) -> u8 {
    match needed {
        _ if needed < GAINS[0] => 0,
        _ if needed < GAINS[1] => KNIGHT_SLOTS,
        _ if needed < GAINS[2] => ROOK_SLOTS,
        _ if needed < GAINS[3] => QUEEN_SLOT,
        _ => KING_SLOT,
    }
}

/// The capture on `to` by the cheapest of the `aimed` pieces, if there is one that seems safe.
#[inline(never)]
fn safe_capture(board: &mut Board, aimed: u8, to: Square) -> Move {
    let (us, victim) = (board.state.side, board.kind_at(to));
    if victim == PAWN && board.pawn_attacker(to, us ^ COLOURS) != 0 {
        return Move::NONE;
    }
    let man = board.cheapest(aimed, to, us);
    if man == 0 {
        return Move::NONE;
    }
    let mv = Move::plain(board.square(man), to);
    if board.kind(man) > victim && board.loses_material(mv) { Move::NONE } else { mv }
}
