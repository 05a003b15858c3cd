//! A legal position, and its moves.

use super::pieces::*;
use super::setup::Setup;
use core::ops::Deref;

/// The rooks' first squares, in the order of the rights to castle.
const CORNERS: [Square; 4] = [0x07, 0x00, 0x77, 0x70];

/// A [`Setup`] that is known to be legal.
#[derive(Clone)]
pub struct Position {
    setup: Setup,
    /// Of the side to move, and of the other.
    kings: [Square; 2],
    /// Whether the side to move has been seen not to be in check.
    is_at_ease: bool,
}

/// What taking a move back must know.
#[derive(Clone, Copy)]
pub struct Undo(pub [u8; 4]);

impl Deref for Position {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}

impl Position {
    /// All zero bytes, for a static. It is usable after [`set`](Self::set).
    pub const BLANK: Self = Self { setup: Setup::BLANK, kings: [0; 2], is_at_ease: false };

    /// Becomes `setup`, less any right to castle or take en passant that it cannot have.
    /// After a refusal it is of no use until it is set again.
    #[inline(never)]
    pub fn set(&mut self, setup: &Setup) -> Result<(), &'static str> {
        self.setup.clone_from(setup);
        self.is_at_ease = false;
        let (us, them) = (setup.side, setup.side ^ COLOURS);
        self.kings = [self.muster(us)?, self.muster(them)?];
        if self.is_attacked(self.kings[1], us) {
            return Err("the side not to move is in check");
        }
        self.drop_lost_rights();
        let (passed, ahead) = (setup.passant, forward(us));
        if seen_by(us, passed) >> 4 != 5
            || self.at(passed.wrapping_sub(ahead)) != them | PAWN
            || self.at(passed) | self.at(passed.wrapping_add(ahead)) != 0
        {
            self.setup.passant = 0;
        }
        Ok(())
    }

    /// Checks that a side's men could stem from a new game, and returns its king's square.
    #[inline(never)]
    fn muster(&self, side: Colour) -> Result<Square, &'static str> {
        // How many more of each kind there can be without a promotion.
        let (mut spare, mut pawns, mut king) = ([0i8, 0, 2, 2, 2, 1, 1, 0], 0, 0);
        for square in 0..0x78 {
            let kind = self.at(square) ^ side;
            let Some(spare) = spare.get_mut(usize::from(kind)) else { continue };
            *spare -= 1;
            pawns += u8::from(*spare < 0);
            if kind == KING {
                king = square;
            } else if kind == PAWN && is_end_rank(square) {
                return Err("a pawn is on the first or last rank");
            }
        }
        match (spare[usize::from(KING)], pawns) {
            (0, ..=8) => Ok(king),
            (0, _) => Err("a side has over 8 pawns and promoted pieces"),
            _ => Err("each side needs one king"),
        }
    }

    #[inline(never)]
    fn drop_lost_rights(&mut self) {
        let mut right = 1;
        for corner in CORNERS {
            let side = if corner < 8 { WHITE } else { BLACK };
            if self.at(corner) != side | ROOK || self.at(corner & 0x70 | 4) != side | KING {
                self.setup.castling &= !right;
            }
            right <<= 1;
        }
    }

    /// Where the king of the side to move stands.
    pub fn king(&self) -> Square {
        self.kings[0]
    }

    /// Whether the side to move is in check.
    #[inline(never)]
    pub fn is_check(&self) -> bool {
        self.is_attacked(self.king(), self.side ^ COLOURS)
    }

    /// The same, and a no is kept in mind, which spares most tests of the next move.
    pub fn note_check(&mut self) -> bool {
        self.is_at_ease = !self.is_check();
        !self.is_at_ease
    }

    /// The first square along a line that is not empty, or is off the board.
    #[inline(always)]
    fn end_of_line(&self, mut square: Square, step: i8) -> Square {
        loop {
            square = square.wrapping_add_signed(step);
            if square & OFF_BOARD != 0 || self.at(square) != 0 {
                return square;
            }
        }
    }

    #[inline(never)]
    fn is_attacked(&self, target: Square, by: Colour) -> bool {
        let is_theirs = |square: Square| square & OFF_BOARD == 0 && self.at(square) & by != 0;
        for index in 0..8 {
            let (step, jumped) = (LINE_STEPS[index], target.wrapping_add_signed(JUMPS[index]));
            let from = self.end_of_line(target, step);
            let is_near = || from == target.wrapping_add_signed(step);
            let attacks = is_theirs(from)
                && match self.at(from) & 7 {
                    PAWN => is_near() && index < 4 && (step < 0) == (by == WHITE),
                    BISHOP => index < 4,
                    ROOK => index >= 4,
                    QUEEN => true,
                    kind => kind == KING && is_near(),
                };
            if attacks || is_theirs(jumped) && self.at(jumped) & 7 == KNIGHT {
                return true;
            }
        }
        false
    }

    /// The move of the side to move from one square to another, if there is one, apart from what
    /// it does to its own king. A promotion is to a queen.
    #[inline(never)]
    pub fn move_between(&self, from: Square, to: Square) -> Option<Move> {
        let (us, victim) = (self.side, self.at(to));
        if victim & us != 0 {
            return None;
        }
        let ((files, ranks), mut mv) = (apart(from, to), Move::plain(from, to));
        let is_allowed = match self.at(from) ^ us {
            PAWN if (to > from) == (us == WHITE) => {
                if is_end_rank(to) {
                    mv = Move::promoting(from, to, QUEEN);
                } else if to == self.passant {
                    mv = Move::compound(from, to);
                }
                let is_capture = victim != 0 || mv.is_compound();
                let may_leap = seen_by(us, from) < 0x20 && self.at(from.midpoint(to)) == 0;
                files == u8::from(is_capture)
                    && (ranks == 1 || ranks == 2 && !is_capture && may_leap)
            }
            KNIGHT => files + ranks == 3 && files != 0 && ranks != 0,
            KING if files == 2 && ranks == 0 => {
                mv = Move::compound(from, to);
                self.may_castle(mv)
            }
            KING => files | ranks == 1,
            kind @ BISHOP..=QUEEN => {
                (kind != ROOK && files == ranks || kind != BISHOP && files.min(ranks) == 0)
                    && self.is_clear(from, to, files.max(ranks))
            }
            _ => false,
        };
        is_allowed.then_some(mv)
    }

    /// Whether the squares between two, which are so many `steps` apart on a line, are empty.
    #[inline(never)]
    fn is_clear(&self, from: Square, to: Square, steps: u8) -> bool {
        let (low, high) = (from.min(to), from.max(to));
        self.end_of_line(low, (high - low).checked_div(steps).unwrap_or(1) as i8) >= high
    }

    fn may_castle(&self, mv: Move) -> bool {
        let rook = mv.companion();
        let right = CORNERS.iter().position(|&corner| corner == rook.from());
        right.is_some_and(|right| self.castling >> right & 1 != 0)
            && self.at(rook.from()) & self.side != 0
            && self.is_clear(mv.from(), rook.from(), mv.from().abs_diff(rook.from()))
            && !self.is_check()
            && !self.is_attacked(rook.plain_to(), self.side ^ COLOURS)
    }

    /// Whether a move that [`move_between`](Self::move_between) gave leaves its king safe.
    #[inline(never)]
    pub fn is_legal(&mut self, mv: Move) -> bool {
        let (files, ranks) = apart(mv.from(), self.king());
        if self.is_at_ease && mv.is_plain() && files != ranks && files != 0 && ranks != 0 {
            return true;
        }
        let undo = self.play(mv);
        let is_legal = !self.is_attacked(self.kings[1], self.side);
        self.take_back(mv, undo);
        is_legal
    }

    /// Whether there is a legal move from one square to another.
    #[inline(never)]
    pub fn can_go(&mut self, from: Square, to: Square) -> bool {
        to & OFF_BOARD == 0 && self.move_between(from, to).is_some_and(|mv| self.is_legal(mv))
    }

    /// Whether the side to move is neither mated nor stalemated.
    #[inline(never)]
    pub fn can_move(&mut self) -> bool {
        let king = self.king();
        // The king and his neighbours are the likeliest to answer a check.
        LINE_STEPS.iter().any(|&step| self.can_go(king, king.wrapping_add_signed(step)))
            || (1..0x80).any(|offset| {
                let from = king ^ offset;
                self.at(from) & self.side != 0 && (0..0x80).any(|to| self.can_go(from, to ^ from))
            })
    }

    /// Moves whatever stands on one square to another, and returns what stood there.
    #[inline(never)]
    fn shift(&mut self, from: Square, to: Square) -> u8 {
        let (piece, victim) = (self.at(from), self.at(to));
        self.setup.set(from, 0);
        self.setup.set(to, piece);
        if from == self.kings[0] {
            self.kings[0] = to;
        }
        victim
    }

    #[inline(never)]
    fn turn(&mut self) {
        self.setup.side ^= COLOURS;
        self.kings.reverse();
        self.is_at_ease = false;
    }

    /// Makes a move.
    #[inline(never)]
    pub fn play(&mut self, mv: Move) -> Undo {
        let (from, to, us) = (mv.from(), mv.to(), self.side);
        let is_pawn = self.at(from) == us | PAWN;
        if mv.is_compound() {
            self.shift(mv.companion().from(), mv.companion().plain_to());
        }
        let undo = Undo([self.shift(from, to), self.castling, self.passant, self.quiet_plies]);
        if mv.promotion() != 0 {
            self.setup.set(to, us | mv.promotion());
        }
        let is_quiet = !is_pawn && undo.0[0] == 0;
        self.setup.quiet_plies = if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 };
        self.setup.passant = if is_pawn && (from ^ to) & 0x10 == 0 { from.midpoint(to) } else { 0 };
        self.setup.move_number += u16::from(us == BLACK);
        if self.castling != 0 && (is_end_rank(from) || is_end_rank(to)) {
            self.drop_lost_rights();
        }
        self.turn();
        undo
    }

    /// Takes back the last move.
    #[inline(never)]
    pub fn take_back(&mut self, mv: Move, Undo([victim, castling, passant, quiet_plies]): Undo) {
        self.turn();
        self.shift(mv.to(), mv.from());
        self.setup.set(mv.to(), victim);
        if mv.is_compound() {
            self.shift(mv.companion().plain_to(), mv.companion().from());
        } else if mv.promotion() != 0 {
            self.setup.set(mv.from(), self.side | PAWN);
        }
        let setup = &mut self.setup;
        (setup.castling, setup.passant, setup.quiet_plies) = (castling, passant, quiet_plies);
        setup.move_number -= u16::from(setup.side == BLACK);
    }

    /// Whether a pawn can be taken en passant.
    #[inline(never)]
    pub fn has_passant(&mut self) -> bool {
        let passer = self.passant.wrapping_sub(forward(self.side));
        self.passant != 0
            && [passer - 1, passer + 1]
                .into_iter()
                .any(|from| self.at(from) == self.side | PAWN && self.can_go(from, self.passant))
    }

    /// Whether the `sides` have nothing to mate with: a lone knight, or only bishops on one shade.
    #[inline(never)]
    pub fn lacks_mating_material(&self, sides: Colour) -> bool {
        let (mut shades, mut knights, mut has_more_than_king) = (0, 0, false);
        for square in 0..0x78 {
            match self.at(square) & 7 {
                0 | KING => continue,
                BISHOP => shades |= 1 + shade(square),
                KNIGHT => knights += 1,
                _ => shades = 3,
            }
            has_more_than_king |= self.at(square) & sides != 0;
        }
        !has_more_than_king || matches!((shades, knights), (0..3, 0) | (0, 1))
    }
}
