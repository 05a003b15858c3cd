//! Squares, pieces and moves, each as the byte or word that the 8088 handles fastest.

use pilota::dos::search;

/// `rank * 16 + file`, both from 0. A byte with a bit of [`OFF_BOARD`] set is no square.
pub type Square = u8;
/// The bits that no square has.
pub const OFF_BOARD: u8 = 0x88;
/// The steps along diagonals, then those along ranks and files.
pub const LINE_STEPS: [i8; 8] = [17, 15, -15, -17, 16, 1, -1, -16];
/// A knight's jumps.
pub const JUMPS: [i8; 8] = [33, 31, 18, 14, -14, -18, -31, -33];

/// [`WHITE`] or [`BLACK`].
pub type Colour = u8;
/// The side that moves first.
pub const WHITE: Colour = 0x10;
/// The side that answers.
pub const BLACK: Colour = 0x20;
/// Both colour bits. `colour ^ COLOURS` is the opponent.
pub const COLOURS: u8 = WHITE | BLACK;

/// [`PAWN`] to [`KING`], in rising value, or 0 for none. A *piece* is a colour plus a kind.
pub type Kind = u8;
/// A pawn.
pub const PAWN: Kind = 1;
/// A knight.
pub const KNIGHT: Kind = 2;
/// A bishop.
pub const BISHOP: Kind = 3;
/// A rook.
pub const ROOK: Kind = 4;
/// A queen.
pub const QUEEN: Kind = 5;
/// A king.
pub const KING: Kind = 6;

const LETTERS: &[u8; 8] = b".PNBRQK?";

/// A piece as FEN writes it, with a dot for none.
pub fn letter(piece: u8) -> u8 {
    LETTERS[usize::from(piece & 7)] | (piece & BLACK)
}

/// The kind that a letter of either case stands for, or 0.
#[inline(never)]
pub fn kind_of(letter: u8) -> Kind {
    (search::position(&LETTERS[1..7], letter & !0x20) as Kind + 1) % 7
}

/// The square with a name such as `e4`, in either case.
#[inline(never)]
pub fn square_named(name: &[u8]) -> Option<Square> {
    let &[file, rank] = name else { return None };
    let (file, rank) = ((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
    (file | rank < 8).then_some(rank << 4 | file)
}

/// The name of a square.
pub const fn square_name(square: Square) -> [u8; 2] {
    [b'a' + (square & 7), b'1' + (square >> 4)]
}

/// The square after this one, rank by rank from a1; 0x80 follows h8.
pub const fn next_square(square: Square) -> Square {
    (square + 9) & !8
}

/// Every square.
pub fn squares() -> impl Iterator<Item = u8> {
    core::iter::successors(Some(0), |&square| Some(next_square(square))).take_while(|&it| it < 0x80)
}

/// The step by which a side's pawns advance.
pub const fn forward(side: Colour) -> u8 {
    if side == WHITE { 0x10 } else { 0xF0 }
}

/// A square as `side` sees it, with its own men at the bottom.
pub const fn seen_by(side: Colour, square: Square) -> Square {
    if side == WHITE { square } else { square ^ 0x70 }
}

/// 0 for a dark square and 1 for a light one.
pub const fn shade(square: Square) -> u8 {
    (square ^ square >> 4) & 1
}

/// Whether a square is on the first or the last rank.
pub const fn is_end_rank(square: Square) -> bool {
    square.wrapping_add(0x10) & 0x60 == 0
}

/// How many files, and how many ranks, lie between two squares.
#[inline(never)]
pub const fn apart(a: Square, b: Square) -> (u8, u8) {
    ((a & 7).abs_diff(b & 7), (a >> 4).abs_diff(b >> 4))
}

/// The origin in the low byte and the target in the high byte.
///
/// Rare moves mark the target with a bit that no square has, so a plain move needs no unpacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub u16);

impl Move {
    /// No move.
    pub const NONE: Self = Self(0);

    /// A move that only shifts one man, taking whatever stands at the target.
    pub const fn plain(from: Square, to: Square) -> Self {
        Self(u16::from_le_bytes([from, to]))
    }

    /// Castling, or a capture en passant.
    pub const fn compound(from: Square, to: Square) -> Self {
        Self::plain(from, to | 0x08)
    }

    /// A promotion. The kind takes the place of the target's rank, which the origin implies.
    pub const fn promoting(from: Square, to: Square, kind: Kind) -> Self {
        Self::plain(from, 0x80 | kind << 4 | to & 7)
    }

    /// Whether it is neither compound nor a promotion.
    pub const fn is_plain(self) -> bool {
        self.plain_to() & OFF_BOARD == 0
    }

    /// Whether it is castling or a capture en passant.
    pub const fn is_compound(self) -> bool {
        self.plain_to() & 0x08 != 0
    }

    /// The origin.
    pub const fn from(self) -> Square {
        self.0 as u8
    }

    /// The target of a move that is known to be plain.
    pub const fn plain_to(self) -> Square {
        (self.0 >> 8) as u8
    }

    /// The target.
    #[inline(never)]
    pub const fn to(self) -> Square {
        match (self.promotion(), self.from() < 0x40) {
            (0, _) => self.plain_to() & 0x77,
            (_, true) => self.plain_to() & 7,
            (_, false) => self.plain_to() & 7 | 0x70,
        }
    }

    /// The second man's part in a compound move: the rook's, or a step back of the pawn to be taken.
    #[inline(never)]
    pub const fn companion(self) -> Self {
        let (from, to) = (self.from(), self.to());
        match () {
            () if !is_end_rank(to) => Self::plain(from & 0x70 | to & 7, to),
            () if to > from => Self::plain(to + 1, to.wrapping_sub(1)),
            () => Self::plain(to.wrapping_sub(2), to + 1),
        }
    }

    /// What the pawn becomes, or 0.
    pub const fn promotion(self) -> Kind {
        if self.plain_to() < 0x80 { 0 } else { self.plain_to() >> 4 & 7 }
    }
}
