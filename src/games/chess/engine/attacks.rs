//! Who attacks what. On 16 columns the difference of two squares tells how they lie to each other.

use super::board::*;
use crate::games::chess::rules::*;

/// The ways from one square to another, as bits.
pub mod way {
    /// A knight's jump.
    pub const JUMP: u8 = 0x01;
    pub const DIAGONAL: u8 = 0x02;
    /// Along a rank or a file.
    pub const STRAIGHT: u8 = 0x04;
    /// A king's step. The captures of pawns have their colour's bit.
    pub const STEP: u8 = 0x08;
    /// From a square to itself.
    pub const NOWHERE: u8 = 0x80;
    pub const LINE: u8 = DIAGONAL | STRAIGHT;
}

/// The ways of each kind but the pawn.
pub const REACHES: [u8; 8] =
    [0, 0, way::JUMP, way::DIAGONAL, way::STRAIGHT, way::LINE, way::STEP, 0];

/// Added to a difference of squares so that it is never negative.
const SPAN_BIAS: u8 = 0x77;

impl Board {
    #[inline(never)]
    pub fn learn_geometry(&mut self) {
        for index in 0..8 {
            let (step, mut difference) = (LINE_STEPS[index] as u8, 0u8);
            self.learn_way(JUMPS[index] as u8, JUMPS[index] as u8, way::JUMP);
            for _ in 1..8 {
                difference = difference.wrapping_add(step);
                self.learn_way(
                    difference,
                    step,
                    if index < 4 { way::DIAGONAL } else { way::STRAIGHT },
                );
            }
            self.learn_way(step, step, way::STEP | [WHITE, BLACK, 0, 0][index / 2]);
        }
        self.ways[0] = way::NOWHERE;
        for byte in 1..=u8::MAX {
            let above = self.lowest_slots[usize::from(byte / 2)] + 1;
            self.lowest_slots[usize::from(byte)] = if byte & 1 == 1 { KNIGHT_SLOTS } else { above };
        }
    }

    #[inline(never)]
    fn learn_way(&mut self, difference: u8, step: u8, ways: u8) {
        self.ways[usize::from(difference)] |= ways;
        self.steps[usize::from(difference)] = step;
        let mut index = usize::from(difference.wrapping_add(SPAN_BIAS));
        for (slot, kind) in SLOT_KINDS.into_iter().enumerate() {
            if REACHES[usize::from(kind & 7)] & ways != 0 {
                self.spans[index] = 1 << slot;
            }
            index += SPAN_STRIDE;
        }
    }

    /// The [`way`]s from one square to another on an empty board.
    #[inline(always)]
    pub fn ways(&self, from: Square, to: Square) -> u8 {
        self.ways[usize::from(to.wrapping_sub(from))]
    }

    #[inline(always)]
    pub fn step(&self, from: Square, to: Square) -> u8 {
        self.steps[usize::from(to.wrapping_sub(from))]
    }

    /// The [`way`]s in which a man attacks.
    #[inline(always)]
    pub fn reach(&self, man: Man) -> u8 {
        self.reaches[usize::from(man)]
    }

    /// The first man or edge that is seen from `square` along `step`.
    #[inline(always)]
    pub fn first_along(&self, mut square: Square, step: u8) -> Man {
        loop {
            square = square.wrapping_add(step);
            if self.at(square) != 0 {
                return self.at(square);
            }
        }
    }

    /// Whether `man`, who has a way to `target`, is on the board with nothing in between.
    #[inline(always)]
    pub fn sees(&self, man: Man, target: Square) -> bool {
        self.first_along(target, self.step(target, self.square(man))) == man
    }

    /// The slider of `side` that attacks `king` along the line through `vacated`, or 0.
    #[inline(always)]
    pub fn uncovered(&self, king: Square, vacated: Square, side: Colour) -> Man {
        let man = self.first_along(king, self.step(king, vacated));
        let is_slider = self.reach(man) & self.ways(king, vacated) & way::LINE != 0;
        if is_slider && man & side != 0 { man } else { 0 }
    }

    /// The two cells from which a pawn of `side` would attack `target`.
    #[inline(always)]
    pub fn behind(&self, target: Square, side: Colour) -> [Man; 2] {
        // A step back is twice the colour, less both colours.
        let middle =
            usize::from(target) + usize::from(side & COLOURS) * 2 + MARGIN - usize::from(COLOURS);
        [self.cells[middle - 1], self.cells[middle + 1]]
    }

    /// A bit for each piece of `side`, promoted ones aside, that has a way to `target`.
    /// Unrolled and without a branch, this takes two instructions a piece.
    #[inline(always)]
    pub fn aimed_at(&self, target: Square, side: Colour) -> u8 {
        let spans = &self.spans[usize::from(SPAN_BIAS.wrapping_sub(target))..];
        let pieces = &self.squares[usize::from(side) + usize::from(KNIGHT_SLOTS)..];
        let bit = |slot: usize| spans[usize::from(pieces[slot]) + slot * SPAN_STRIDE];
        bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7)
    }

    /// The cheapest man of `side` that attacks `target`, or 0. Extra men come last.
    #[inline(never)]
    pub fn attacker(&self, target: Square, side: Colour) -> Man {
        let [left, right] = self.behind(target, side);
        if (left | right) & pawn_bit(side) != 0 {
            return if left & pawn_bit(side) != 0 { left } else { right };
        }
        let mut aimed = self.aimed_at(target, side);
        while aimed != 0 {
            let man = side | self.lowest_slots[usize::from(aimed)];
            if self.sees(man, target) {
                return man;
            }
            aimed &= aimed - 1;
        }
        if self.state.flags & side != 0 { self.extra_attacker(target, side) } else { 0 }
    }

    #[inline(never)]
    fn extra_attacker(&self, target: Square, side: Colour) -> Man {
        let attacks = |&man: &Man| {
            self.ways(self.square(man), target) & self.reach(man) != 0 && self.sees(man, target)
        };
        (side..side + KNIGHT_SLOTS).find(attacks).unwrap_or(0)
    }

    /// The dearest piece of the side to move that the man who moved last attacks, and that is worth
    /// more than he or is not guarded; or 0.
    #[inline(never)]
    pub fn threatened(&self) -> Man {
        let from = self.last.plain_to();
        let (reach, mut piece) = (self.reach(self.at(from)), self.side | QUEEN_SLOT);
        while piece & KNIGHT_SLOTS != 0 {
            if self.ways(from, self.square(piece)) & reach != 0 && self.is_prey(piece) {
                return piece;
            }
            piece -= 1;
        }
        0
    }

    #[inline(never)]
    fn is_prey(&self, piece: Man) -> bool {
        let from = self.last.plain_to();
        self.sees(piece, from)
            && (self.costs[usize::from(piece)] > self.costs[usize::from(self.at(from))]
                || self.attacker(self.square(piece), self.side) == 0)
    }

    /// Whether the side to move has this plain move, apart from what it does to its own king.
    #[inline(never)]
    pub fn is_plausible(&self, mv: Move) -> bool {
        let (from, to, side) = (mv.from(), mv.plain_to(), self.side);
        let (man, victim) = (self.at(from), self.at(to));
        if man & side == 0 || victim & side != 0 {
            return false;
        }
        if man & PAWN_BITS != 0 {
            let ahead = from.wrapping_add(forward(side));
            if is_end_rank(to) {
                return false;
            } else if victim == 0 {
                return to == ahead
                    || to == ahead.wrapping_add(forward(side))
                        && self.at(ahead) == 0
                        && seen_by(side, from) < 0x20;
            }
        }
        self.ways(from, to) & self.reach(man) != 0 && self.sees(man, to)
    }

    /// Whether a man who takes `victim`, or 0, on `to` seems lost for too little, after one
    /// recapture each.
    #[inline(always)]
    pub fn loses_material(&mut self, man: Man, victim: Man, to: Square) -> bool {
        let risk = self.costs[usize::from(man)] - self.costs[usize::from(victim)];
        risk > 0 && self.is_avenged(man, to, risk)
    }

    #[inline(never)]
    fn is_avenged(&mut self, man: Man, to: Square, risk: i8) -> bool {
        self.set(self.square(man), 0);
        let defender = self.attacker(to, self.side ^ COLOURS);
        let loses = defender != 0
            && (self.costs[usize::from(defender)] < risk || self.attacker(to, self.side) == 0);
        self.set(self.square(man), man);
        loses
    }
}
