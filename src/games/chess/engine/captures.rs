//! The search's captures: for each enemy man, only the one by his cheapest attacker.
//!
//! This is the hottest code of all. Each man, from the dearest down, writes his name against
//! whatever he sees, friend, foe or edge alike, so the cheapest attacker is left standing there.
//! Unrolled, a step is a displacement in an address, and nothing needs sorting.

use super::board::*;
use super::margins::*;
use crate::games::chess::rules::*;

macro_rules! unrolled {
    ($name:ident in [$($value:literal)*] $body:block) => {$({
        let $name = $value;
        $body
    })*};
}

impl Board {
    /// The capture of the man on `to`, if it may gain more than `needed` and does not seem to lose
    /// material. He has just moved there, so it often spares looking for the others.
    #[inline(never)]
    pub fn reply(&mut self, to: Square, needed: i16) -> Move {
        let victim = self.at(to);
        if victim == EDGE || self.scores.value(self.row(victim), to) + REPLY_MARGIN <= needed {
            return Move::NONE;
        }
        let man = self.attacker(to, self.side);
        if man == 0 || self.loses_material(man, victim, to) {
            return Move::NONE;
        }
        self.capture(man, to)
    }

    #[inline(always)]
    fn capture(&self, man: Man, to: Square) -> Move {
        if man & PAWN_BITS != 0 && is_end_rank(to) {
            Move::promoting(self.square(man), to, QUEEN)
        } else {
            Move::plain(self.square(man), to)
        }
    }

    /// Lists the captures that may gain more than `needed`, but for the one on `spared`. The dearest
    /// victim is on top, and above him any step to a queen. Not for a side in check.
    #[inline(never)]
    pub fn generate_captures(&mut self, spared: Square, needed: i16) {
        let (us, them) = (self.side, self.side ^ COLOURS);
        if self.state.flags & (COLOURS | pawn_bit(us)) != 0 {
            return self.generate_captures_slowly(spared);
        }
        let from = self.king(us);
        self.captors[usize::from(them) + usize::from(KNIGHT_SLOTS)..][..8].fill(0);
        self.captors[usize::from(them | pawn_bit(them))..][..8].fill(0);
        unrolled!(index in [0 1 2 3 4 5 6 7] { self.claim(self.beside(from, LINE_STEPS[index]), us | KING_SLOT) });
        let is_there = |board: &Self, slot: usize| board.piece_squares(us)[slot] != GONE;
        if is_there(self, 6) {
            self.look_along_diagonals(us | QUEEN_SLOT);
            self.look_straight(us | QUEEN_SLOT);
        }
        unrolled!(slot in [5 4] { if is_there(self, slot) { self.look_straight(us | KNIGHT_SLOTS | slot as u8) } });
        unrolled!(slot in [3 2] { if is_there(self, slot) { self.look_along_diagonals(us | KNIGHT_SLOTS | slot as u8) } });
        unrolled!(slot in [1 0] { if is_there(self, slot) { self.look_over_jumps(us | KNIGHT_SLOTS | slot as u8) } });
        self.look_ahead_of_pawns(us | pawn_bit(us));
        self.look_ahead_of_pawns(us | pawn_bit(us) | 4);
        self.claim(self.at(spared), 0);
        if needed < PAWN_GAIN {
            self.list_captures_of_four(them | pawn_bit(them));
            self.list_captures_of_four(them | pawn_bit(them) | 4);
        }
        if needed < MINOR_GAIN {
            self.list_captures_of_four(them | KNIGHT_SLOTS);
        }
        self.list_captures_of_four(them | ROOK_SLOTS);
    }

    /// For four pawns. One who is gone sees only the edge, so they need no test for that. Nor do they
    /// write their own names: the few that do take something are found again later.
    #[inline(never)]
    fn look_ahead_of_pawns(&mut self, first: Man) {
        let pawns = &self.squares[usize::from(first)..];
        // A step ahead is both colours, less twice his own.
        let ahead =
            &self.cells[MARGIN + usize::from(COLOURS) - usize::from(first & COLOURS) * 2 - 1..];
        unrolled!(slot in [0 1 2 3] {
            self.captors[usize::from(ahead[usize::from(pawns[slot])])] = PAWN_BITS;
            self.captors[usize::from(ahead[usize::from(pawns[slot]) + 2])] = PAWN_BITS;
        });
    }

    /// The same, where a pawn may promote or there may be an extra man.
    #[inline(never)]
    fn generate_captures_slowly(&mut self, spared: Square) {
        let (us, them) = (self.side, self.side ^ COLOURS);
        for victim in men_of(them) {
            let to = self.square(victim);
            let man = if to == GONE || to == spared { 0 } else { self.attacker(to, us) };
            if man != 0 {
                self.list_capture(man, to);
            }
        }
        if self.state.flags & pawn_bit(us) != 0 {
            for slot in 0..KNIGHT_SLOTS {
                let from = self.square(us | pawn_bit(us) | slot);
                let to = from.wrapping_add(forward(us));
                if is_end_rank(to) && self.at(to) == 0 {
                    self.push(Move::promoting(from, to, QUEEN));
                }
            }
        }
    }

    /// Lists the captures of four men in a row, who are mostly all safe.
    #[inline(always)]
    fn list_captures_of_four(&mut self, first: Man) {
        if self.captors[usize::from(first)..][..4] != [0; 4] {
            self.list_captures_from(first);
        }
    }

    /// Leaves out a piece's capture of a pawn that a pawn guards.
    #[inline(never)]
    fn list_captures_from(&mut self, first: Man) {
        for victim in first..first + 4 {
            let man = self.captors[usize::from(victim)];
            if man != 0 {
                let to = self.square(victim);
                let [left, right] = self.behind(to, victim);
                if man == PAWN_BITS {
                    self.list_capture(self.attacker(to, self.side), to);
                } else if (left | right) & victim & PAWN_BITS == 0 {
                    self.list_capture(man, to);
                }
            }
        }
    }

    #[inline(never)]
    fn list_capture(&mut self, man: Man, to: Square) {
        self.push(self.capture(man, to));
    }

    /// Pops the next of those captures that may gain more than `needed` and does not seem to lose
    /// material, unless the stack is down to index `first`.
    #[inline(always)]
    pub fn pop_capture(&mut self, first: u16, needed: i16) -> Option<Move> {
        loop {
            let mv = self.pop(first)?;
            if self.is_promising(mv, needed) {
                return Some(mv);
            }
        }
    }

    #[inline(never)]
    pub fn is_promising(&mut self, mv: Move, needed: i16) -> bool {
        let (to, victim) = (mv.plain_to(), self.at(mv.plain_to()));
        !mv.is_plain()
            || self.scores.value(self.row(victim), to) + CAPTURE_MARGIN > needed
                && !self.loses_material(self.at(mv.from()), victim, to)
    }

    #[inline(always)]
    fn claim(&mut self, seen: Man, man: Man) {
        self.captors[usize::from(seen)] = man;
    }

    #[inline(never)]
    fn look_over_jumps(&mut self, man: Man) {
        let from = self.square(man);
        unrolled!(index in [0 1 2 3 4 5 6 7] { self.claim(self.beside(from, JUMPS[index]), man) });
    }

    #[inline(never)]
    fn look_along_diagonals(&mut self, man: Man) {
        let from = self.square(man);
        unrolled!(index in [0 1 2 3] { self.claim(self.along(from, LINE_STEPS[index]), man) });
    }

    #[inline(never)]
    fn look_straight(&mut self, man: Man) {
        let from = self.square(man);
        unrolled!(index in [4 5 6 7] { self.claim(self.along(from, LINE_STEPS[index]), man) });
    }

    /// The first man or edge along a line. Most lines are short.
    #[inline(always)]
    fn along(&self, from: Square, step: i8) -> Man {
        unrolled!(distance in [1 2] {
            if self.beside(from, step * distance) != 0 {
                return self.beside(from, step * distance);
            }
        });
        self.first_along(from.wrapping_add_signed(step * 2), step as u8)
    }
}
