//! Listing moves on the board's stack. [`Board::make`] refuses those
//! that are illegal.

use super::attacks::way;
use super::board::*;
use super::margins::*;
use super::scores::Row;
use crate::games::chess::rules::*;

/// More moves than any position has, illegal ones and those tried early included.
pub const MAX_MOVES: u16 = 300;

/// The least gain for which [`Board::generate`] leaves nothing out.
pub const KEEP_ALL: i16 = -256;

/// The *rank* of a quiet move whose target has as much appeal as its origin is worth.
const EVEN: u8 = 128;
/// The rank of a promotion to a queen, or a capture en passant.
const FORCING: u8 = 255;

const DIAGONAL_STEPS: [i8; 4] = *LINE_STEPS.first_chunk().unwrap();
const STRAIGHT_STEPS: [i8; 4] = *LINE_STEPS.last_chunk().unwrap();

impl Board {
    /// Lists all moves but the quiet ones that promise less than `least_gain`, and returns the
    /// index of the first. `last` led to the position, which must have been entered unless it is
    /// a check.
    #[inline(never)]
    pub fn generate(&mut self, last: Move, least_gain: i16) -> u16 {
        let (first, us) = (self.top, self.side);
        if self.is_check() {
            self.list_evasions();
        } else {
            for pawn in us | pawn_bit(us)..us | pawn_bit(us) | KNIGHT_SLOTS {
                if self.square(pawn) != GONE {
                    self.pawn_moves(pawn, least_gain);
                }
            }
            for man in us | if self.state.flags & us == 0 { KNIGHT_SLOTS } else { 0 }..us + SLOTS {
                if self.square(man) != GONE {
                    self.piece_moves(man, least_gain);
                }
            }
            if self.trail.castling[usize::from(self.height)] != 0 {
                self.list_castling();
            }
        }
        if (last.from() ^ last.plain_to()) & 0x17 == 0 {
            self.list_en_passant(last);
        }
        first
    }

    #[inline(never)]
    pub fn list(&mut self, mv: Move, rank: u8) {
        self.ranks[usize::from(self.top) % LIST_SIZE] = rank;
        self.push(mv);
    }

    /// Brings to the top the move of the highest rank from index `first` on. There must be one.
    #[inline(never)]
    pub fn raise_best(&mut self, first: u16) {
        let last = usize::from(self.top - 1) % LIST_SIZE;
        let (mut best, mut best_rank) = (last, self.ranks[last]);
        let mut rest = self.ranks.get(first.into()..last).unwrap_or_default().iter();
        while let Some(&rank) = rest.next() {
            if rank > best_rank {
                (best, best_rank) = (last - 1 - rest.len(), rank);
            }
        }
        self.ranks.swap(best % LIST_SIZE, last);
        self.moves.swap(best % LIST_SIZE, last);
    }

    /// Pops a listed move, with its rank.
    #[inline(always)]
    pub fn pop_ranked(&mut self) -> (Move, u8) {
        self.top -= 1;
        (self.listed(self.top), self.ranks[usize::from(self.top) % LIST_SIZE])
    }

    /// Takes a man in hand, and returns the appeal that a square must have for him.
    #[inline(always)]
    fn take_in_hand(&mut self, man: Man, least_gain: i16) -> u8 {
        let from = self.square(man);
        (self.sieve.from, self.sieve.worth) = (from, self.scores.worth(self.row(man), from));
        let least = i16::from(self.sieve.worth) + least_gain;
        u8::try_from(least).unwrap_or(if least < 0 { 0 } else { u8::MAX })
    }

    /// Lists a piece's captures, and those of its quiet moves that promise the `least_gain`.
    #[inline(never)]
    pub fn piece_moves(&mut self, man: Man, least_gain: i16) {
        let (row, reach, least) =
            (self.row(man), self.reach(man), self.take_in_hand(man, least_gain));
        if reach & way::LINE == 0 {
            for &step in if reach == way::JUMP { &JUMPS } else { &LINE_STEPS } {
                let to = self.sieve.from.wrapping_add_signed(step);
                if self.at(to) == 0 {
                    self.offer(row, to, least);
                } else {
                    self.offer_capture(to);
                }
            }
            return;
        }
        let steps: &[i8] = match reach {
            way::DIAGONAL => &DIAGONAL_STEPS,
            way::STRAIGHT => &STRAIGHT_STEPS,
            _ => &LINE_STEPS,
        };
        for &step in steps {
            let mut to = self.sieve.from.wrapping_add_signed(step);
            while self.at(to) == 0 {
                self.offer(row, to, least);
                to = to.wrapping_add_signed(step);
            }
            self.offer_capture(to);
        }
    }

    /// Lists the move of the man in hand to an empty square, if that has the `least` appeal.
    #[inline(always)]
    fn offer(&mut self, row: Row, to: Square, least: u8) {
        if self.scores.appeal(row, to) >= least {
            self.list_quiet(to, self.scores.appeal(row, to));
        } else {
            self.sifted = self.sifted.wrapping_add(1);
        }
    }

    #[inline(never)]
    fn list_quiet(&mut self, to: Square, appeal: u8) {
        self.list(Move::plain(self.sieve.from, to), (appeal / 2 + EVEN) - self.sieve.worth / 2);
    }

    /// The search tries the good captures before it generates, so the rest rank with quiet moves.
    #[inline(always)]
    fn offer_capture(&mut self, to: Square) {
        if self.at(to) & self.side == 0 {
            self.list(
                Move::plain(self.sieve.from, to),
                if self.is_check() { FORCING } else { CAPTURE_RANK },
            );
        }
    }

    #[inline(always)]
    fn pawn_moves(&mut self, pawn: Man, least_gain: i16) {
        let (from, ahead) = (self.square(pawn), forward(self.side));
        let (to, them) = (from.wrapping_add(ahead), self.side ^ COLOURS);
        if self.beside(to, -1) & COLOURS == them {
            self.list_pawn_move(from, to - 1, FORCING);
        }
        if self.beside(to, 1) & COLOURS == them {
            self.list_pawn_move(from, to + 1, FORCING);
        }
        if self.at(to) != 0 {
        } else if is_end_rank(to) {
            self.list_pawn_move(from, to, EVEN);
        } else {
            let (row, least) = (self.row(pawn), self.take_in_hand(pawn, least_gain));
            self.offer(row, to, least);
            if is_end_rank(from.wrapping_sub(ahead)) && self.at(to.wrapping_add(ahead)) == 0 {
                self.offer(row, to.wrapping_add(ahead), least);
            }
        }
    }

    #[inline(never)]
    fn list_pawn_move(&mut self, from: Square, to: Square, rank: u8) {
        if !is_end_rank(to) {
            return self.list(Move::plain(from, to), rank);
        }
        for kind in KNIGHT..KING {
            self.list(
                Move::promoting(from, to, kind),
                if kind == QUEEN { FORCING } else { KING - kind },
            );
        }
    }

    /// `last` went an even number of ranks along a file.
    #[inline(never)]
    fn list_en_passant(&mut self, last: Move) {
        let (passer, passed) = (last.plain_to(), last.from().midpoint(last.plain_to()));
        for from in [passer.wrapping_sub(1), passer.wrapping_add(1)] {
            if self.kind(self.at(passer)) == PAWN && self.reach(self.at(from)) == self.side {
                self.list(Move::compound(from, passed), FORCING);
            }
        }
    }

    #[inline(never)]
    fn list_castling(&mut self) {
        let king = self.king(self.side);
        let rights = self.trail.castling[usize::from(self.height)];
        let rights = rights & self.rights[usize::from(self.at(king))];
        if rights & 0b0101 != 0 && self.beside(king, 1) | self.beside(king, 2) == 0 {
            self.list(Move::compound(king, king + 2), CASTLING_RANK);
        }
        let between = self.beside(king, -1) | self.beside(king, -2) | self.beside(king, -3);
        if rights & 0b1010 != 0 && between == 0 {
            self.list(Move::compound(king, king - 2), CASTLING_RANK);
        }
    }

    /// Lists the king's moves, and those that block or take the checker.
    #[inline(never)]
    fn list_evasions(&mut self) {
        let (king, checker) = (self.king(self.side), self.square(self.state.checker));
        let step = self.step(king, checker);
        self.piece_moves(self.at(king), KEEP_ALL);
        let mut to = king;
        while to != checker {
            to = to.wrapping_add(step);
            let rank = if to == checker { FORCING } else { BLOCK_RANK };
            self.moves_to(to, 0x7F, rank);
            self.slot_moves_to(to, rank);
        }
    }

    /// Lists the moves to a square of those pieces whose bits are in `slots`.
    #[inline(never)]
    fn moves_to(&mut self, to: Square, slots: u8, rank: u8) {
        let mut aimed = self.aimed_at(to, self.side) & slots;
        while aimed != 0 {
            let man = self.side | self.lowest_slots[usize::from(aimed)];
            if self.sees(man, to) {
                self.list(Move::plain(self.square(man), to), rank - self.kind(man));
            }
            aimed &= aimed - 1;
        }
    }

    /// Lists the moves to a square of pawns and extra men.
    #[inline(never)]
    fn slot_moves_to(&mut self, to: Square, rank: u8) {
        let (us, ahead) = (self.side, forward(self.side));
        let behind = to.wrapping_sub(ahead);
        if self.at(to) != 0 {
            for from in [behind.wrapping_sub(1), behind.wrapping_add(1)] {
                if self.reach(self.at(from)) == us {
                    self.list_pawn_move(from, to, rank);
                }
            }
        } else {
            let may_leap = self.at(behind) == 0 && seen_by(us, to) >> 4 == 3;
            let from = if may_leap { behind.wrapping_sub(ahead) } else { behind };
            if self.reach(self.at(from)) == us {
                self.list_pawn_move(from, to, rank);
            }
        }
        if self.state.flags & us != 0 {
            for man in us..us + KNIGHT_SLOTS {
                let mv = Move::plain(self.square(man), to);
                if mv.from() != GONE && self.is_plausible(mv) {
                    self.list(mv, rank);
                }
            }
        }
    }

    /// Lists most moves that give check, and returns the index of the first. They are sought from
    /// the enemy king, who mostly sees few squares.
    #[inline(never)]
    pub fn generate_checks(&mut self) -> u16 {
        let first = self.top;
        let (us, king) = (self.side, self.king(self.side ^ COLOURS));
        for (index, step) in LINE_STEPS.iter().enumerate() {
            let step = *step as u8;
            let mut to = king.wrapping_add(step);
            // A bit for each bishop or rook, and the queen's.
            let slots = if index < 4 { 0x4C } else { 0x70 };
            while self.at(to) & us == 0 {
                self.moves_to(to, slots, EVEN);
                if self.at(to) != 0 {
                    break;
                }
                to = to.wrapping_add(step);
            }
            if self.at(to) & COLOURS == us {
                self.list_discoveries(king, to, step);
            }
        }
        for knight in [us + KNIGHT_SLOTS, us + KNIGHT_SLOTS + 1] {
            let from = self.square(knight);
            if from != GONE && shade(from ^ king) == 0 {
                self.list_knight_checks(from, king);
            }
        }
        let before = king.wrapping_sub(forward(us));
        for to in [before.wrapping_sub(1), before.wrapping_add(1)] {
            let from = to.wrapping_sub(forward(us));
            if self.at(to) == 0 && self.reach(self.at(from)) == us {
                self.list(Move::plain(from, to), EVEN);
            }
        }
        first
    }

    /// Lists the moves of the piece on `from`, if it hides a check.
    #[inline(never)]
    fn list_discoveries(&mut self, king: Square, from: Square, step: u8) {
        let (man, hidden) = (self.at(from), self.first_along(from, step));
        if hidden & self.side != 0
            && self.reach(hidden) & self.ways(king, from) & way::LINE != 0
            && self.kind(man) != PAWN
        {
            self.piece_moves(man, KEEP_ALL);
        }
    }

    #[inline(never)]
    fn list_knight_checks(&mut self, from: Square, king: Square) {
        for jump in JUMPS {
            let to = from.wrapping_add_signed(jump);
            if self.ways(to, king) == way::JUMP && self.at(to) & self.side == 0 {
                self.list(Move::plain(from, to), EVEN);
            }
        }
    }
}
