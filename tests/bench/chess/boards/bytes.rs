//! The three boards of bytes. They share a list of men, and differ in how they find the edge.

use super::*;
use core::marker::PhantomData;

const EDGE: u8 = 0x40;

/// How squares are numbered.
pub trait Layout {
    /// The distance between ranks, in the numbering that steps are added to.
    const WIDTH: i8;
    /// Whether attacks are found from the difference of two squares, not by looking outward.
    const USES_DIFFERENCES: bool = false;

    /// The number of a square.
    fn square(rank: u8, file: u8) -> u8;

    /// The square one step on. Off the board it is one whose cell holds the edge.
    fn next(square: u8, step: u8) -> u8 {
        square.wrapping_add(step)
    }
}

/// 64 squares. Each step goes through a 10 x 12 numbering and back.
pub struct Array64;
/// 10 x 12 squares, with a border.
pub struct Mailbox<const USES_DIFFERENCES: bool>;
/// 16 columns (0x88), with a border.
pub struct Columns16;

/// From 64 squares to 10 x 12, and back with 64 for the border.
static MAPPINGS: [[u8; 256]; 2] = {
    let (mut mappings, mut square) = ([[64; 256]; 2], 0);
    while square < 64 {
        let bordered = 21 + square / 8 * 10 + square % 8;
        (mappings[0][square], mappings[1][bordered]) = (bordered as u8, square as u8);
        square += 1;
    }
    mappings
};

impl Layout for Array64 {
    const WIDTH: i8 = 10;

    fn square(rank: u8, file: u8) -> u8 {
        rank * 8 + file
    }

    fn next(square: u8, step: u8) -> u8 {
        MAPPINGS[1][usize::from(MAPPINGS[0][usize::from(square)].wrapping_add(step))]
    }
}

impl<const USES_DIFFERENCES: bool> Layout for Mailbox<USES_DIFFERENCES> {
    const WIDTH: i8 = 10;
    const USES_DIFFERENCES: bool = USES_DIFFERENCES;

    fn square(rank: u8, file: u8) -> u8 {
        21 + rank * 10 + file
    }
}

impl Layout for Columns16 {
    const WIDTH: i8 = 16;
    const USES_DIFFERENCES: bool = true;

    fn square(rank: u8, file: u8) -> u8 {
        rank * 16 + file
    }
}

/// A board whose cells hold a colour plus a slot.
pub struct ByteBoard<L> {
    cells: [u8; 256],
    squares: [u8; 256],
    /// 0 for a man who was taken.
    kinds: [u8; 256],
    home_colours: [u8; 256],
    /// By the difference of two squares: a bit for each kind of piece that spans it, and its step.
    spanners: [u8; 256],
    unit_steps: [u8; 256],
    /// The bit of each man's kind.
    bits: [u8; 256],
    /// For each colour, the man after its last piece.
    first_pawns: [u8; 256],
    steps: [u8; 16],
    layout: PhantomData<L>,
}

impl<L: Layout> Representation for ByteBoard<L> {
    fn new() -> Self {
        let mut board = Self {
            cells: [EDGE; _],
            squares: [0; _],
            kinds: [0; _],
            home_colours: [0; _],
            spanners: [0; _],
            unit_steps: [0; _],
            bits: [0; _],
            first_pawns: [0; _],
            steps: DIRECTIONS.map(|(ranks, files)| (ranks * L::WIDTH + files) as u8),
            layout: PhantomData,
        };
        for index in 0..64 {
            let square = usize::from(L::square(index / 8, index % 8));
            board.cells[square] = 0;
            board.home_colours[square] = [0, WHITE, 0, 0, 0, 0, BLACK, 0][usize::from(index / 8)];
        }
        for kind in KNIGHT..=KING {
            for direction in directions(kind) {
                let step = board.step(direction);
                for distance in 1..if slides(kind) { 8 } else { 2 } {
                    let difference = usize::from(step.wrapping_mul(distance));
                    board.spanners[difference] |= 1 << kind;
                    board.unit_steps[difference] = step;
                }
            }
        }
        board
    }

    fn place(&mut self, piece: u8, slot: u8, rank: u8, file: u8) {
        let (man, kind) = (piece & COLOURS | slot, piece & 7);
        self.put(man, L::square(rank, file));
        if kind != PAWN {
            let first_pawn = &mut self.first_pawns[usize::from(piece & COLOURS)];
            *first_pawn = (man + 1).max(*first_pawn);
        }
        (self.kinds[usize::from(man)], self.bits[usize::from(man)]) = (kind, 1 << kind);
    }

    fn count(&mut self, side: u8, depth: u8) -> u16 {
        if depth == 0 {
            return 1;
        }
        let mut lines = 0;
        for man in side..side + 16 {
            let (from, kind) = (self.squares[usize::from(man)], self.kinds[usize::from(man)]);
            if kind == PAWN {
                lines += self.count_pawn_moves(from, side, depth);
            } else if kind != 0 {
                for direction in directions(kind) {
                    let step = self.step(direction);
                    let mut to = L::next(from, step);
                    while self.at(to) & (side | EDGE) == 0 {
                        lines += self.count_after(from, to, depth);
                        if self.at(to) != 0 || !slides(kind) {
                            break;
                        }
                        to = L::next(to, step);
                    }
                }
            }
        }
        lines
    }
}

fn slides(kind: u8) -> bool {
    (BISHOP..=QUEEN).contains(&kind)
}

impl<L: Layout> ByteBoard<L> {
    fn at(&self, square: u8) -> u8 {
        self.cells[usize::from(square)]
    }

    fn step(&self, direction: u8) -> u8 {
        self.steps[usize::from(direction % 16)]
    }

    fn put(&mut self, man: u8, square: u8) {
        (self.cells[usize::from(square)], self.squares[usize::from(man)]) = (man, square);
    }

    fn forward(side: u8) -> u8 {
        (if side == WHITE { L::WIDTH } else { -L::WIDTH }) as u8
    }

    fn count_pawn_moves(&mut self, from: u8, side: u8, depth: u8) -> u16 {
        let (ahead, mut lines) = (Self::forward(side), 0);
        for to in [L::next(from, ahead - 1), L::next(from, ahead + 1)] {
            if self.at(to) & (side ^ COLOURS) != 0 {
                lines += self.count_after(from, to, depth);
            }
        }
        let to = L::next(from, ahead);
        if self.at(to) == 0 {
            lines += self.count_after(from, to, depth);
            if self.home_colours[usize::from(from)] == side && self.at(L::next(to, ahead)) == 0 {
                lines += self.count_after(from, L::next(to, ahead), depth);
            }
        }
        lines
    }

    #[inline(never)]
    fn count_after(&mut self, from: u8, to: u8, depth: u8) -> u16 {
        let (man, victim) = (self.at(from), self.at(to));
        let kind = core::mem::take(&mut self.kinds[usize::from(victim)]);
        self.cells[usize::from(from)] = 0;
        self.put(man, to);
        let (king, them) = (self.squares[usize::from(man & COLOURS)], !man & COLOURS);
        let lines = if self.is_attacked(king, them) { 0 } else { self.count(them, depth - 1) };
        self.put(man, from);
        (self.cells[usize::from(to)], self.kinds[usize::from(victim)]) = (victim, kind);
        lines
    }

    fn first_seen(&self, mut square: u8, step: u8) -> u8 {
        loop {
            square = L::next(square, step);
            if self.at(square) != 0 {
                return self.at(square);
            }
        }
    }

    #[inline(never)]
    fn is_attacked(&self, target: u8, side: u8) -> bool {
        let is = |man: u8, kinds: u8| man & side != 0 && self.bits[usize::from(man)] & kinds != 0;
        let beside = |step| self.at(L::next(target, step));
        let behind = Self::forward(side ^ COLOURS);
        if is(beside(behind - 1), 1 << PAWN) || is(beside(behind + 1), 1 << PAWN) {
            return true;
        }
        if L::USES_DIFFERENCES {
            return (side..self.first_pawns[usize::from(side)]).any(|man| {
                let difference = usize::from(self.squares[usize::from(man)].wrapping_sub(target));
                self.spanners[difference] & self.bits[usize::from(man)] != 0
                    && self.first_seen(target, self.unit_steps[difference]) == man
            });
        }
        let along = |steps: &[u8], kind: u8| {
            steps.iter().any(|&step| {
                let man = self.first_seen(target, step);
                is(man, 1 << kind | 1 << QUEEN) || man == side && man == beside(step)
            })
        };
        along(&self.steps[..4], BISHOP)
            || along(&self.steps[4..8], ROOK)
            || self.steps[8..].iter().any(|&jump| is(beside(jump), 1 << KNIGHT))
    }
}
