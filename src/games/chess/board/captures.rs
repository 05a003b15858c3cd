//! The search's captures: for each enemy man, only the one by his cheapest attacker.
//!
//! This is the hottest code of all. Each man, from the dearest down, writes his name against
//! whatever he sees, friend, foe or edge alike, so the cheapest attacker is left standing there.
//! Unrolled, a step is a displacement in an address, and nothing needs sorting.

use super::attacks::{JUMPS, LINE_STEPS, way};
use super::pieces::*;
use super::position::*;

macro_rules! unrolled {
    ($name:ident in [$($value:literal)*] $body:block) => {$({
        let $name = $value;
        $body
    })*};
}

impl Board {
    /// Lists captures of the men from `first_slot` up, the dearest victim on top, and above them
    /// any step to a queen. Not for a side in check.
    #[inline(never)]
    pub fn generate_captures(&mut self, first_slot: u8) {
        let (us, them) = (self.state.side, self.state.side ^ COLOURS);
        self.captors[usize::from(them)..][..SLOTS.into()].fill(0);
        self.look_around(us | KING_SLOT);
        self.look_along_diagonals(us | QUEEN_SLOT);
        self.look_straight(us | QUEEN_SLOT);
        unrolled!(twin in [1 0] { self.look_straight(us | ROOK_SLOTS | twin) });
        unrolled!(twin in [1 0] { self.look_along_diagonals(us | BISHOP_SLOTS | twin) });
        unrolled!(twin in [1 0] { self.look_over_jumps(us | KNIGHT_SLOTS | twin) });
        if self.state.advanced != 0 {
            return self.finish_with_promotions();
        }
        if us == WHITE {
            self.look_ahead_of_pawns::<WHITE>();
        } else {
            self.look_ahead_of_pawns::<BLACK>();
        }
        if first_slot == 0 {
            unrolled!(slot in [0 1 2 3 4 5 6 7] { self.list_if_attacked(them, slot) });
        }
        if first_slot <= KNIGHT_SLOTS {
            unrolled!(slot in [8 9 10 11] { self.list_if_attacked(them, slot) });
        }
        unrolled!(slot in [12 13 14] { self.list_if_attacked(them, slot) });
    }

    #[inline(never)]
    fn look_ahead_of_pawns<const SIDE: Colour>(&mut self) {
        unrolled!(slot in [0 1 2 3 4 5 6 7] { self.look_ahead(SIDE + slot, forward(SIDE) as i8) });
    }

    /// The rest of the work, more slowly, where a pawn may promote or its slot may hold a piece.
    #[inline(never)]
    fn finish_with_promotions(&mut self) {
        let (us, them) = (self.state.side, self.state.side ^ COLOURS);
        for man in us..us + KNIGHT_SLOTS {
            let reach = self.reach(man);
            if reach & COLOURS != 0 {
                self.look_ahead(man, forward(us) as i8);
            }
            if reach & way::JUMP != 0 {
                self.look_over_jumps(man);
            }
            if reach & way::DIAGONAL != 0 {
                self.look_along_diagonals(man);
            }
            if reach & way::STRAIGHT != 0 {
                self.look_straight(man);
            }
        }
        for slot in 0..KING_SLOT {
            self.list_if_attacked(them, slot);
        }
        for man in us..us + KNIGHT_SLOTS {
            let to = self.square(man).wrapping_add(forward(us));
            if is_end_rank(to) && self.at(to) == 0 && self.kind(man) == PAWN {
                self.push(Move::promoting(self.square(man), to, QUEEN), i16::from(QUEEN));
            }
        }
    }

    #[inline(always)]
    fn list_if_attacked(&mut self, side: Colour, slot: u8) {
        if self.captors[usize::from(side) + usize::from(slot)] != 0 {
            self.list_capture_of(side | slot);
        }
    }

    /// Lists a capture with the victim's kind as its rank, unless a piece would take a pawn that a
    /// pawn guards.
    #[inline(never)]
    fn list_capture_of(&mut self, victim: Man) {
        let (man, to) = (self.captors[usize::from(victim)], self.square(victim));
        let (mut mv, mut kind) = (Move::plain(self.square(man), to), self.kind(victim));
        if self.kind(man) == PAWN {
            if is_end_rank(to) {
                (mv, kind) = (Move::promoting(mv.from(), to, QUEEN), QUEEN);
            }
        } else if kind == PAWN && self.pawn_attacker(to, victim & COLOURS) != 0 {
            return;
        }
        self.push(mv, kind.into());
    }

    #[inline(always)]
    fn claim(&mut self, seen: Man, man: Man) {
        self.captors[usize::from(seen)] = man;
    }

    /// A man who is [`GONE`] sees only the edge, so pawns need no test for that.
    #[inline(always)]
    fn look_ahead(&mut self, pawn: Man, ahead: i8) {
        let from = self.square(pawn);
        self.claim(self.beside(from, ahead - 1), pawn);
        self.claim(self.beside(from, ahead + 1), pawn);
    }

    #[inline(always)]
    fn look_around(&mut self, king: Man) {
        let from = self.square(king);
        unrolled!(index in [0 1 2 3 4 5 6 7] { self.claim(self.beside(from, LINE_STEPS[index]), king) });
    }

    #[inline(never)]
    fn look_over_jumps(&mut self, man: Man) {
        let from = self.square(man);
        if from != GONE {
            unrolled!(index in [0 1 2 3 4 5 6 7] { self.claim(self.beside(from, JUMPS[index]), man) });
        }
    }

    #[inline(never)]
    fn look_along_diagonals(&mut self, man: Man) {
        let from = self.square(man);
        if from != GONE {
            unrolled!(index in [0 1 2 3] { self.claim(self.along(from, LINE_STEPS[index]), man) });
        }
    }

    #[inline(never)]
    fn look_straight(&mut self, man: Man) {
        let from = self.square(man);
        if from != GONE {
            unrolled!(index in [4 5 6 7] { self.claim(self.along(from, LINE_STEPS[index]), man) });
        }
    }

    /// The first man or edge along a line, or 0 if seven squares are empty.
    #[inline(always)]
    fn along(&self, from: Square, step: i8) -> Man {
        unrolled!(distance in [1 2 3 4 5 6] {
            if self.beside(from, step * distance) != 0 {
                return self.beside(from, step * distance);
            }
        });
        self.beside(from, step * 7)
    }
}
