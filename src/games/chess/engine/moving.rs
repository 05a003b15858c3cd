//! Making and unmaking moves, with the score kept up to date. The hash is left to `trail.rs`, since
//! most positions never need it.

use super::attacks::{REACHES, way};
use super::board::*;
use super::scores::Row;
use super::weights::{BISHOP_PAIR, TEMPO};
use crate::games::chess::rules::*;

impl Board {
    /// Makes a generated move. If it leaves the king in check, changes nothing and returns `false`.
    #[inline(always)]
    pub fn make(&mut self, mv: Move) -> bool {
        self.last = mv;
        if mv.is_plain() { self.make_plain(mv.from(), mv.plain_to()) } else { self.make_rare(mv) }
    }

    #[inline(never)]
    fn make_plain(&mut self, from: Square, to: Square) -> bool {
        let ways = self.ways(self.king(self.side), from) & (way::LINE | way::NOWHERE);
        if ways | self.state.checker != 0 && self.would_expose(from, to) {
            return false;
        }
        let man = self.at(from);
        self.taken = self.at(to);
        self.set(from, 0);
        self.put(man, to);
        let row = self.row(man);
        self.pass(i16::from(self.scores.worth(row, to)) - i16::from(self.scores.worth(row, from)));
        let king = self.king(self.side);
        self.state.checker = 0;
        if self.ways(king, from) & way::LINE != 0 {
            self.state.checker = self.uncovered(king, from, man & COLOURS);
        }
        if self.ways(to, king) & self.reach(man) != 0 && self.sees(man, king) {
            self.state.checker = man;
        }
        if self.taken != 0 {
            self.take(from, to);
        }
        if to.wrapping_sub(0x20) >= 0x40 {
            self.state.flags |= man & PAWN_BITS;
        }
        true
    }

    /// Whether a move would leave its own king attacked.
    #[inline(always)]
    fn would_expose(&mut self, from: Square, to: Square) -> bool {
        let king = self.king(self.side);
        if self.is_check() || from == king {
            return self.leaves_in_check(from, to);
        }
        // Only a man who sees an enemy slider, away from his king, can be pinned.
        let beyond = self.first_along(from, self.step(king, from));
        beyond & self.side == 0
            && self.reach(beyond) & self.ways(king, from) & way::LINE != 0
            && self.leaves_in_check(from, to)
    }

    #[inline(never)]
    fn leaves_in_check(&mut self, from: Square, to: Square) -> bool {
        let (man, victim) = (self.at(from), self.at(to));
        self.set(from, 0);
        self.put(man, to);
        let is_check = self.attacker(self.king(self.side), self.side ^ COLOURS) != 0;
        self.put(man, from);
        self.set(to, victim);
        is_check
    }

    /// Passes the turn, after the side to move has gained so much. Passing again takes that back.
    #[inline(always)]
    pub fn pass(&mut self, gain: i16) {
        self.side ^= COLOURS;
        self.state.score = 2 * TEMPO - self.state.score - gain;
    }

    /// Takes back the last move, which took `victim`. `before` is the state in which it was made.
    #[inline(always)]
    pub fn unmake(&mut self, mv: Move, victim: Man, before: &State) {
        if mv.is_plain() {
            self.unmake_plain(mv.from(), mv.plain_to(), victim);
        } else {
            self.unmake_rare(mv, victim);
        }
        self.state = *before;
    }

    #[inline(always)]
    fn unmake_plain(&mut self, from: Square, to: Square, victim: Man) {
        self.side ^= COLOURS;
        self.put(self.at(to), from);
        self.put(victim, to);
    }

    /// Strikes out the man that was taken on `to`, by one who came from `from`.
    #[inline(never)]
    fn take(&mut self, from: Square, to: Square) {
        let (man, victim) = (self.at(to), self.taken);
        self.squares[usize::from(victim)] = GONE;
        self.state.score -= self.scores.value(self.row(victim), to);
        if victim & PAWN_BITS != 0 {
            self.survey_file(victim, to);
        } else if victim & 0x0E == BISHOP_SLOTS && self.square(victim ^ 1) != GONE {
            self.state.score -= BISHOP_PAIR;
        }
        if man & PAWN_BITS != 0 {
            self.survey_file(man, to);
            self.survey_file(man, from);
        }
    }

    /// Looks whether the side of `pawn` has any on the file of `square`, and scores a change.
    #[inline(never)]
    fn survey_file(&mut self, pawn: Man, square: Square) {
        static BITS: [u8; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
        let (file, side) = (square & 7, usize::from(pawn & BLACK != 0));
        let on = |rank: i8| self.beside(file, rank * 16);
        let men = on(1) | on(2) | on(3) | on(4) | on(5) | on(6);
        let (old, bit) = (self.state.files[side], BITS[usize::from(file)]);
        let new = if men & pawn & PAWN_BITS == 0 { old & !bit } else { old | bit };
        self.state.files[side] = new;
        if new == 0 {
            self.state.flags |= PAWNLESS;
        }
        let files = &self.scores.files;
        self.credit(pawn, (files[usize::from(new)] - files[usize::from(old)]).into());
    }

    /// Adds to the score of a man's side.
    #[inline(always)]
    fn credit(&mut self, man: Man, gain: i16) {
        self.state.score += if man & self.side != 0 { gain } else { -gain };
    }

    /// Puts a new piece on the board: in a slot of its kind, or else in the `spare` one, which is
    /// below [`KNIGHT_SLOTS`]. Returns the man.
    #[inline(never)]
    pub fn add(&mut self, spare: Man, kind: Kind, square: Square) -> Man {
        let side = spare & COLOURS;
        let mut man = if kind == PAWN { spare | pawn_bit(side) } else { spare };
        for (other, own) in (side + KNIGHT_SLOTS..).zip(SLOT_KINDS) {
            if own == kind && self.square(other) == GONE {
                man = other;
            }
        }
        let index = usize::from(man);
        (self.kinds[index], self.rows[index]) = (kind, Row::of(side, kind));
        self.costs[index] = [0, 1, 3, 3, 5, 9, 99, 0][usize::from(kind & 7)];
        self.reaches[index] = if kind == PAWN { side } else { REACHES[usize::from(kind & 7)] };
        self.put(man, square);
        let mut gain = self.scores.value(self.row(man), square);
        if kind == PAWN {
            self.survey_file(man, square);
            self.state.flags |= if seen_by(side, square) >= 0x60 { pawn_bit(side) } else { 0 };
        } else if man % SLOTS < KNIGHT_SLOTS {
            self.state.flags |= side;
        } else if kind == BISHOP && self.square(man ^ 1) != GONE {
            gain += BISHOP_PAIR;
        }
        self.credit(man, gain);
        man
    }

    /// Moves a man to an empty square.
    #[inline(never)]
    fn shift(&mut self, from: Square, to: Square) {
        let man = self.at(from);
        self.set(from, 0);
        self.put(man, to);
        self.credit(
            man,
            self.scores.value(self.row(man), to) - self.scores.value(self.row(man), from),
        );
    }

    #[inline(never)]
    fn make_rare(&mut self, mv: Move) -> bool {
        let (before, us) = (self.state, self.side);
        let (man, to, companion) = (self.at(mv.from()), mv.to(), mv.companion());
        if mv.is_compound() {
            if man & PAWN_BITS == 0 && self.attacker(companion.plain_to(), us ^ COLOURS) != 0 {
                return false;
            }
            self.shift(companion.from(), companion.plain_to());
            // Two squares are vacated, so ask for the full test that follows a check.
            self.state.checker = man;
        }
        if !self.make_plain(mv.from(), to) {
            if mv.is_compound() {
                self.shift(companion.plain_to(), companion.from());
            }
            self.state = before;
            return false;
        }
        if !mv.is_compound() {
            self.squares[usize::from(man)] = GONE;
            self.credit(man, -self.scores.value(self.row(man), to));
            self.survey_file(man, to);
            self.add(man & !PAWN_BITS, mv.promotion(), to);
            self.promoted.push(man);
        }
        self.state.checker = self.attacker(self.king(self.side), us);
        true
    }

    #[inline(never)]
    fn unmake_rare(&mut self, mv: Move, victim: Man) {
        let to = mv.to();
        if !mv.is_compound() {
            self.squares[usize::from(self.at(to))] = GONE;
            let pawn = self.promoted.pop().unwrap_or(0);
            self.set(to, pawn);
        }
        self.unmake_plain(mv.from(), to, victim);
        if mv.is_compound() {
            self.shift(mv.companion().plain_to(), mv.companion().from());
        }
    }
}
