//! Move generation. Moves go on the board's stack; [`Board::make`] refuses those that are illegal.

use super::attacks::{JUMPS, LINE_STEPS, way};
use super::pieces::*;
use super::position::*;

/// More moves than any position has, illegal ones included.
pub const MAX_MOVES: u16 = 320;

/// The rank of a check, and the least of a promotion, castling or a capture out of check.
pub const FORCING: i16 = 4000;
/// The least gain for which [`Board::generate`] leaves nothing out.
pub const KEEP_ALL: i16 = -20_000;

const DIAGONAL_STEPS: [i8; 4] = *LINE_STEPS.first_chunk().unwrap();
const STRAIGHT_STEPS: [i8; 4] = *LINE_STEPS.last_chunk().unwrap();

impl Board {
    /// An entry of the stack of moves.
    #[inline(always)]
    pub fn listed(&self, index: u16) -> Move {
        self.moves[usize::from(index) % LIST_SIZE]
    }

    /// The rank of an entry of the stack of moves.
    #[inline(always)]
    pub fn rank(&self, index: u16) -> i16 {
        self.ranks[usize::from(index) % LIST_SIZE]
    }

    #[inline(always)]
    pub(super) fn push(&mut self, mv: Move, rank: i16) {
        let top = usize::from(self.top) % LIST_SIZE;
        (self.moves[top], self.ranks[top]) = (mv, rank);
        self.top += 1;
    }

    #[inline(never)]
    fn list(&mut self, mv: Move) {
        self.push(mv, FORCING);
    }

    /// Lists every move, and returns the index of the first.
    #[inline(never)]
    pub fn generate_all(&mut self) -> u16 {
        self.generate(KEEP_ALL)
    }

    /// Scores the position after each quiet move, and lists the move if it adds `least_gain` to
    /// the score or gives check. Lists all other moves, and returns the index of the first.
    #[inline(never)]
    pub fn generate(&mut self, least_gain: i16) -> u16 {
        let (first, us) = (self.top, self.state.side);
        (self.sieve.least_gain, self.sieve.enemy_king) = (least_gain, self.king(us ^ COLOURS));
        if self.is_check() {
            self.generate_evasions();
        } else {
            for man in us..us + SLOTS {
                if self.square(man) != GONE {
                    self.moves_of(man);
                }
            }
            if self.state.castling != 0 {
                self.generate_castling();
            }
        }
        if self.state.passant != 0 {
            self.generate_en_passant();
        }
        first
    }

    #[inline(never)]
    fn moves_of(&mut self, man: Man) {
        let from = self.square(man);
        (self.sieve.from, self.sieve.reach) = (from, self.reach(man));
        self.sieve.first_placing = self.placings[usize::from(man)];
        self.sieve.worth = self.worth_on(from);
        self.sieve.least_worth = self.sieve.worth + self.sieve.least_gain;
        if self.ways(self.sieve.enemy_king, from) & way::LINE != 0 {
            self.allow_for_discovery(man);
        }
        match self.sieve.reach {
            reach if reach & COLOURS != 0 => self.pawn_moves(from),
            way::JUMP => self.leaps(&JUMPS),
            way::STEP => {
                // Many of a king's steps are illegal, so they do not count as positions.
                let sifted = self.sifted;
                self.sieve.reach = 0;
                self.leaps(&LINE_STEPS);
                self.sifted = sifted;
            }
            _ => {
                if self.sieve.reach & way::DIAGONAL != 0 {
                    self.slides(&DIAGONAL_STEPS);
                }
                if self.sieve.reach & way::STRAIGHT != 0 {
                    self.slides(&STRAIGHT_STEPS);
                }
            }
        }
    }

    /// If the man in hand hides a check, ranks all his moves as checks.
    #[inline(never)]
    fn allow_for_discovery(&mut self, man: Man) {
        let from = self.sieve.from;
        self.set(from, 0);
        if self.uncovered(self.sieve.enemy_king, from, man & COLOURS) != 0 {
            (self.sieve.worth, self.sieve.least_worth) = (self.sieve.worth - FORCING, KEEP_ALL);
        }
        self.set(from, man);
    }

    /// The worth of the man in hand on a square.
    #[inline(always)]
    fn worth_on(&self, square: Square) -> i16 {
        let placing = usize::from(self.sieve.first_placing + u16::from(square)) % PLACINGS;
        self.state.blend(self.endings[placing], self.middles[placing])
    }

    /// Lists or sifts out the move of the man in hand to an empty square.
    #[inline(always)]
    fn offer(&mut self, to: Square) {
        if self.ways(to, self.sieve.enemy_king) & self.sieve.reach == 0
            && self.worth_on(to) < self.sieve.least_worth
        {
            self.sifted = self.sifted.wrapping_add(1);
        } else {
            self.offer_closely(to);
        }
    }

    #[inline(never)]
    fn offer_closely(&mut self, to: Square) {
        let (king, worth) = (self.sieve.enemy_king, self.worth_on(to));
        let mut rank = worth - self.sieve.worth;
        if self.ways(to, king) & self.sieve.reach != 0 && self.first_seen(to, king) == self.at(king)
        {
            rank += FORCING;
        } else if worth < self.sieve.least_worth {
            self.sifted = self.sifted.wrapping_add(1);
            return;
        }
        self.push(Move::plain(self.sieve.from, to), rank);
    }

    /// Lists a capture by the man in hand. The search tries the good ones before it generates,
    /// so the rest rank with quiet moves.
    #[inline(never)]
    fn list_capture(&mut self, to: Square) {
        let king = self.sieve.enemy_king;
        let is_check = self.ways(to, king) & self.sieve.reach != 0
            && self.first_seen(to, king) == self.at(king);
        self.push(Move::plain(self.sieve.from, to), if is_check { FORCING } else { 0 });
    }

    #[inline(always)]
    fn pawn_moves(&mut self, from: Square) {
        let (ahead, them) = (forward(self.state.side), self.state.side ^ COLOURS);
        let to = from.wrapping_add(ahead);
        if self.beside(to, -1) & them != 0 {
            self.list_pawn_move(from, to - 1);
        }
        if self.beside(to, 1) & them != 0 {
            self.list_pawn_move(from, to + 1);
        }
        if self.at(to) != 0 {
        } else if is_end_rank(to) {
            self.list_pawn_move(from, to);
        } else {
            self.offer(to);
            if is_end_rank(from.wrapping_sub(ahead)) && self.at(to.wrapping_add(ahead)) == 0 {
                self.offer(to.wrapping_add(ahead));
            }
        }
    }

    #[inline(never)]
    fn list_pawn_move(&mut self, from: Square, to: Square) {
        if !is_end_rank(to) {
            return self
                .push(Move::plain(from, to), if self.at(to) == 0 { 0 } else { FORCING + 9 });
        }
        for kind in KNIGHT..KING {
            self.push(
                Move::promoting(from, to, kind),
                if kind == QUEEN { FORCING + 10 } else { -100 },
            );
        }
    }

    #[inline(never)]
    fn generate_en_passant(&mut self) {
        let (to, us) = (self.state.passant, self.state.side);
        let passer = to.wrapping_sub(forward(us));
        if self.reach(self.beside(passer, -1)) == us {
            self.list(Move::compound(passer - 1, to));
        }
        if self.reach(self.beside(passer, 1)) == us {
            self.list(Move::compound(passer + 1, to));
        }
    }

    #[inline(never)]
    fn leaps(&mut self, steps: &[i8; 8]) {
        for &step in steps {
            let to = self.sieve.from.wrapping_add_signed(step);
            if self.at(to) == 0 {
                self.offer(to);
            } else if self.at(to) & (self.state.side | EDGE) == 0 {
                self.list_capture(to);
            }
        }
    }

    #[inline(never)]
    fn slides(&mut self, steps: &[i8; 4]) {
        for &step in steps {
            let mut to = self.sieve.from.wrapping_add_signed(step);
            while self.at(to) == 0 {
                self.offer(to);
                to = to.wrapping_add_signed(step);
            }
            if self.at(to) & (self.state.side | EDGE) == 0 {
                self.list_capture(to);
            }
        }
    }

    #[inline(never)]
    fn generate_castling(&mut self) {
        let king = self.king(self.state.side);
        let rights = self.state.castling & self.rights[usize::from(self.at(king))];
        if rights & 0b0101 != 0 && self.beside(king, 1) | self.beside(king, 2) == 0 {
            self.list(Move::compound(king, king + 2));
        }
        let between = self.beside(king, -1) | self.beside(king, -2) | self.beside(king, -3);
        if rights & 0b1010 != 0 && between == 0 {
            self.list(Move::compound(king, king - 2));
        }
    }

    /// Lists the king's moves, and those that block or take the checker.
    #[inline(never)]
    fn generate_evasions(&mut self) {
        let (king, checker) = (self.king(self.state.side), self.square(self.state.checker));
        let step = self.step(king, checker);
        self.moves_of(self.at(king));
        let mut to = king;
        while to != checker {
            to = to.wrapping_add(step);
            self.moves_to(to);
        }
    }

    /// Lists the moves to a square of all men but the king.
    #[inline(never)]
    fn moves_to(&mut self, to: Square) {
        let us = self.state.side;
        for man in us..us + KING_SLOT {
            let from = self.square(man);
            if self.ways(from, to) & (self.reach(man) | way::PUSH) != 0 {
                match self.kind(man) {
                    _ if !self.is_plausible(Move::plain(from, to)) => {}
                    PAWN => self.list_pawn_move(from, to),
                    kind => {
                        let rank = if self.at(to) == 0 { 0 } else { FORCING + 8 };
                        self.push(Move::plain(from, to), rank - i16::from(kind));
                    }
                }
            }
        }
    }

    /// Whether a generated move is legal.
    #[inline(never)]
    pub fn is_legal(&mut self, mv: Move) -> bool {
        let before = self.state;
        let is_legal = self.make(mv);
        if is_legal {
            self.unmake(mv, &before);
        }
        is_legal
    }

    /// Pops generated moves down to index `first`, and returns the next legal one among them.
    #[inline(never)]
    pub fn pop_legal(&mut self, first: u16) -> Option<Move> {
        while let Some(mv) = self.pop(first) {
            if self.is_legal(mv) {
                return Some(mv);
            }
        }
        None
    }

    /// Pops a generated move, unless the stack is down to index `first`.
    #[inline(never)]
    pub fn pop(&mut self, first: u16) -> Option<Move> {
        (self.top > first).then(|| {
            self.top -= 1;
            self.listed(self.top)
        })
    }

    /// Whether the side to move is neither mated nor stalemated.
    #[inline(never)]
    pub fn can_move(&mut self) -> bool {
        let first = self.generate_all();
        let can_move = self.pop_legal(first).is_some();
        self.top = first;
        can_move
    }

    pub(super) fn can_take_en_passant(&mut self) -> bool {
        let first = self.top;
        self.generate_en_passant();
        let can_take = self.top != first && self.pop_legal(first).is_some();
        self.top = first;
        can_take
    }
}
