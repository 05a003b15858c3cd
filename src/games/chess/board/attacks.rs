//! Who attacks what. On 16 columns the difference of two squares tells how they lie to each other.

use super::pieces::*;
use super::position::*;

/// The ways from one square to another, as bits.
pub mod way {
    /// A knight's jump.
    pub const JUMP: u8 = 0x01;
    /// Along a diagonal.
    pub const DIAGONAL: u8 = 0x02;
    /// Along a rank or a file.
    pub const STRAIGHT: u8 = 0x04;
    /// A king's step.
    pub const STEP: u8 = 0x08;
    /// One or two squares along a file. The captures of pawns have their colour's bit.
    pub const PUSH: u8 = 0x40;
    /// Along any line.
    pub const LINE: u8 = DIAGONAL | STRAIGHT;
}

/// The steps along diagonals, then those along ranks and files.
pub const LINE_STEPS: [i8; 8] = [17, 15, -15, -17, 16, 1, -1, -16];
/// The ways of each kind but the pawn.
pub(super) const REACHES: [u8; 8] =
    [0, 0, way::JUMP, way::DIAGONAL, way::STRAIGHT, way::LINE, way::STEP, 0];
pub(super) const JUMPS: [i8; 8] = [33, 31, 18, 14, -14, -18, -31, -33];

/// Added to a difference of squares so that it is never negative.
const SPAN_BIAS: u8 = 0x77;

impl Board {
    pub(super) fn learn_geometry(&mut self) {
        for index in 0..8 {
            let (jump, step) = (JUMPS[index] as u8, LINE_STEPS[index] as u8);
            self.ways[usize::from(jump)] = way::JUMP;
            self.steps[usize::from(jump)] = jump;
            let mut difference = 0u8;
            for _ in 1..8 {
                difference = difference.wrapping_add(step);
                self.ways[usize::from(difference)] =
                    if index < 4 { way::DIAGONAL } else { way::STRAIGHT };
                self.steps[usize::from(difference)] = step;
            }
            self.ways[usize::from(step)] |= way::STEP;
        }
        for (difference, way) in [(15, WHITE), (17, WHITE), (0xF1, BLACK), (0xEF, BLACK)] {
            self.ways[difference] |= way;
        }
        for difference in [0x10, 0x20, 0xE0, 0xF0] {
            self.ways[difference] |= way::PUSH;
        }
        for byte in 1..=u8::MAX {
            let above = self.lowest_slots[usize::from(byte / 2)] + 1;
            self.lowest_slots[usize::from(byte)] = if byte & 1 == 1 { KNIGHT_SLOTS } else { above };
        }
        for (slot, &kind) in SLOT_KINDS.iter().enumerate() {
            let (reach, bit) = (REACHES[usize::from(kind)], 1 << slot);
            for biased in 0..=2 * SPAN_BIAS {
                if self.ways(biased, SPAN_BIAS) & reach != 0 {
                    self.spans[slot * SPAN_STRIDE + usize::from(biased)] = bit;
                }
            }
        }
    }

    /// The [`way`]s from one square to another on an empty board.
    #[inline(always)]
    pub fn ways(&self, from: Square, to: Square) -> u8 {
        self.ways[usize::from(to.wrapping_sub(from))]
    }

    #[inline(always)]
    pub(super) fn step(&self, from: Square, to: Square) -> u8 {
        self.steps[usize::from(to.wrapping_sub(from))]
    }

    /// The [`way`]s in which a man attacks.
    #[inline(always)]
    pub fn reach(&self, man: Man) -> u8 {
        self.reaches[usize::from(man)]
    }

    /// The first man or edge seen from `square` in the direction of `towards`.
    #[inline(always)]
    pub(super) fn first_seen(&self, mut square: Square, towards: Square) -> Man {
        let step = self.step(square, towards);
        loop {
            square = square.wrapping_add(step);
            if self.at(square) != 0 {
                return self.at(square);
            }
        }
    }

    /// Whether `man`, who has a way to `target`, is on the board with nothing in between.
    #[inline(never)]
    pub(super) fn sees(&self, man: Man, target: Square) -> bool {
        self.first_seen(target, self.square(man)) == man
    }

    /// The slider of `side` that attacks `king` along the line through `vacated`, or 0.
    #[inline(always)]
    pub(super) fn uncovered(&self, king: Square, vacated: Square, side: Colour) -> Man {
        let line = self.ways(king, vacated) & way::LINE;
        if line == 0 {
            return 0;
        }
        let man = self.first_seen(king, vacated);
        if man & side != 0 && self.reach(man) & line != 0 { man } else { 0 }
    }

    /// A pawn of `side` that attacks `target`, or 0.
    #[inline(always)]
    pub fn pawn_attacker(&self, target: Square, side: Colour) -> Man {
        let behind = target.wrapping_sub(forward(side));
        // A pawn's reach is its colour's bit, and nothing else has that bit in its reach.
        if self.reach(self.beside(behind, -1)) == side {
            self.beside(behind, -1)
        } else if self.reach(self.beside(behind, 1)) == side {
            self.beside(behind, 1)
        } else {
            0
        }
    }

    /// A bit for each piece of `side`, promoted ones aside, that has a way to `target`.
    /// Unrolled and without a branch, this takes two instructions a piece.
    #[inline(always)]
    fn aimed_at(&self, target: Square, side: Colour) -> u8 {
        let spans = &self.spans[usize::from(SPAN_BIAS.wrapping_sub(target))..];
        let pieces = &self.squares[usize::from(side) + usize::from(KNIGHT_SLOTS)..];
        let bit = |slot: usize| spans[usize::from(pieces[slot]) + slot * SPAN_STRIDE];
        bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7)
    }

    /// The cheapest piece among the `aimed` ones, which must be some, that sees `target`; or 0.
    #[inline(always)]
    fn cheapest(&self, mut aimed: u8, target: Square, side: Colour) -> Man {
        loop {
            let man = side | self.lowest_slots[usize::from(aimed)];
            if self.first_seen(target, self.square(man)) == man {
                return man;
            }
            aimed &= aimed - 1;
            if aimed == 0 {
                return 0;
            }
        }
    }

    /// The cheapest man of `side` that attacks `target`, or 0. Promoted men come last.
    #[inline(never)]
    pub fn attacker(&self, target: Square, side: Colour) -> Man {
        let pawn = self.pawn_attacker(target, side);
        if pawn != 0 {
            return pawn;
        }
        let aimed = self.aimed_at(target, side);
        let piece = if aimed == 0 { 0 } else { self.cheapest(aimed, target, side) };
        if piece == 0 && self.state.advanced & side != 0 {
            self.promoted_attacker(target, side)
        } else {
            piece
        }
    }

    #[inline(never)]
    fn promoted_attacker(&self, target: Square, side: Colour) -> Man {
        let attacks = |&man: &Man| {
            self.ways(self.square(man), target) & self.reach(man) != 0 && self.sees(man, target)
        };
        (side..side + KNIGHT_SLOTS).find(attacks).unwrap_or(0)
    }

    /// Whether the side to move has this plain move, apart from what it does to its own king.
    #[inline(never)]
    pub fn is_plausible(&self, mv: Move) -> bool {
        let (from, to, side) = (mv.from(), mv.plain_to(), self.state.side);
        let (man, victim) = (self.at(from), self.at(to));
        if man & side == 0 || victim & (side | EDGE) != 0 {
            return false;
        }
        if self.kind(man) == PAWN && victim == 0 {
            let ahead = from.wrapping_add(forward(side));
            return to == ahead
                || to == ahead.wrapping_add(forward(side))
                    && self.at(ahead) == 0
                    && seen_by(side, from) < 0x20;
        }
        self.ways(from, to) & self.reach(man) != 0 && self.sees(man, to)
    }

    /// Whether the man who makes a plain move seems lost for too little, after one recapture each.
    #[inline(never)]
    pub fn loses_material(&mut self, mv: Move) -> bool {
        let (from, to, us) = (mv.from(), mv.plain_to(), self.state.side);
        let man = self.at(from);
        let risk = pawns_worth(self.kind(man)) - pawns_worth(self.kind_at(to));
        if risk <= 0 {
            return false;
        }
        self.set(from, 0);
        let defender = self.attacker(to, us ^ COLOURS);
        let loses = defender != 0
            && (pawns_worth(self.kind(defender)) < risk || self.attacker(to, us) == 0);
        self.set(from, man);
        loses
    }
}

fn pawns_worth(kind: Kind) -> i8 {
    static WORTHS: [i8; 8] = [0, 1, 3, 3, 5, 9, 99, 0];
    WORTHS[usize::from(kind & 7)]
}
