//! A set of 64 bits for each colour and kind, with a table of rays that a blocker cuts short.

use super::*;

/// From each square: the eight rays, then a knight's and a king's targets.
static TARGETS: [[u64; 64]; 10] = {
    let (mut targets, mut index) = ([[0; 64]; 10], 0);
    while index < 64 * 16 {
        let (square, direction) = (index / 16, index % 16);
        let (ranks, files) = DIRECTIONS[direction];
        let mut distance = 1;
        while distance < 8 {
            let rank = square as i8 / 8 + ranks * distance;
            let file = square as i8 % 8 + files * distance;
            if (rank | file) & !7 == 0 {
                let bit = 1 << (rank * 8 + file);
                if direction < 8 {
                    targets[direction][square] |= bit;
                }
                if distance == 1 {
                    targets[if direction < 8 { 9 } else { 8 }][square] |= bit;
                }
            }
            distance += 1;
        }
        index += 1;
    }
    targets
};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The squares of each colour and of each kind.
pub struct Bitboards {
    colours: [u64; 2],
    kinds: [u64; 8],
}

fn pawn_targets(pawns: u64, side: usize) -> u64 {
    let ahead = if side == 0 { pawns << 8 } else { pawns >> 8 };
    (ahead & !FILE_A) >> 1 | (ahead << 1) & !FILE_A
}

impl Bitboards {
    #[inline(never)]
    fn targets(&self, kind: u8, square: usize) -> u64 {
        if kind == KNIGHT || kind == KING {
            return TARGETS[8 + usize::from(kind == KING)][square % 64];
        }
        let mut targets = 0;
        for direction in directions(kind).map(|direction| usize::from(direction % 8)) {
            let ray = TARGETS[direction][square % 64];
            let blockers = ray & (self.colours[0] | self.colours[1]);
            targets |= ray;
            if blockers != 0 {
                let rises = DIRECTIONS[direction] > (0, 0);
                let nearest = if rises { blockers.trailing_zeros() } else { blockers.ilog2() };
                targets ^= TARGETS[direction][nearest as usize % 64];
            }
        }
        targets
    }

    #[inline(never)]
    fn is_in_check(&self, side: usize) -> bool {
        let of = |kind: u8| self.kinds[usize::from(kind)] & self.colours[side ^ 1];
        let king = self.kinds[usize::from(KING)] & self.colours[side];
        let square = king.trailing_zeros() as usize;
        pawn_targets(king, side) & of(PAWN) != 0
            || self.targets(KNIGHT, square) & of(KNIGHT) != 0
            || self.targets(KING, square) & of(KING) != 0
            || self.targets(BISHOP, square) & (of(BISHOP) | of(QUEEN)) != 0
            || self.targets(ROOK, square) & (of(ROOK) | of(QUEEN)) != 0
    }

    fn pawn_moves(&self, pawn: u64, side: usize) -> u64 {
        let empty = !(self.colours[0] | self.colours[1]);
        let push = |pawn: u64| empty & if side == 0 { pawn << 8 } else { pawn >> 8 };
        let third_rank = if side == 0 { 0xFF << 16 } else { 0xFF << 40 };
        push(pawn) | push(push(pawn) & third_rank) | pawn_targets(pawn, side) & !empty
    }

    #[inline(never)]
    fn count_after(&mut self, kind: u8, from: u64, to: u64, side: usize, depth: u8) -> u16 {
        let taken = self.colours[side ^ 1] & to;
        let is_victim = |&kind: &usize| self.kinds[kind] & to != 0;
        let victim = if taken == 0 { 0 } else { (1..7).find(is_victim).unwrap_or(0) };
        let toggle = |board: &mut Self| {
            board.colours[side] ^= from | to;
            board.kinds[usize::from(kind % 8)] ^= from | to;
            if victim != 0 {
                board.colours[side ^ 1] ^= to;
                board.kinds[victim] ^= to;
            }
        };
        toggle(self);
        let lines = if self.is_in_check(side) { 0 } else { self.count(BLACK >> side, depth - 1) };
        toggle(self);
        lines
    }
}

impl Representation for Bitboards {
    fn new() -> Self {
        Self { colours: [0; _], kinds: [0; _] }
    }

    fn place(&mut self, piece: u8, _slot: u8, rank: u8, file: u8) {
        self.colours[usize::from(piece & BLACK != 0)] |= 1 << (rank * 8 + file);
        self.kinds[usize::from(piece % 8)] |= 1 << (rank * 8 + file);
    }

    fn count(&mut self, side: u8, depth: u8) -> u16 {
        if depth == 0 {
            return 1;
        }
        let (side, mut lines) = (usize::from(side == BLACK), 0);
        for kind in PAWN..KING + 1 {
            let mut men = self.kinds[usize::from(kind)] & self.colours[side];
            while men != 0 {
                let from = men & men.wrapping_neg();
                men ^= from;
                let mut targets = match kind {
                    PAWN => self.pawn_moves(from, side),
                    _ => self.targets(kind, from.trailing_zeros() as usize),
                } & !self.colours[side];
                while targets != 0 {
                    let to = targets & targets.wrapping_neg();
                    targets ^= to;
                    lines += self.count_after(kind, from, to, side, depth);
                }
            }
        }
        lines
    }
}
