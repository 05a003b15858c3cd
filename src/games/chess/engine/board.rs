//! The engine's board: its fields, and the questions that one look at them answers.
//!
//! Every table that a byte indexes has 256 entries, so no access needs a bounds check. A program
//! has one [`Board`], in a static, so that the code generator addresses it directly.

use super::scores::{ROWS, Row, Scores};
use crate::games::chess::rules::*;
use pilota::base::List;

/// A colour plus one of its 16 slots, or 0 for none. A pawn also has his side's [`pawn_bit`].
pub type Man = u8;
/// What the cells off the board hold. It stops either side, as its own men do.
pub const EDGE: u8 = COLOURS;
/// Where a man is who was taken: so far off the board that he is in line with no square.
pub const GONE: Square = 0xF8;
/// Cells before a1 and after the last byte, so that no short line from any byte leaves the array.
pub const MARGIN: usize = 4 * 17;

/// The kind in each of a side's slots from [`KNIGHT_SLOTS`]. Those below hold pawns, and *extra*
/// men: those for whom a promotion found no slot of their kind.
pub const SLOT_KINDS: [Kind; 8] = [KNIGHT, KNIGHT, BISHOP, BISHOP, ROOK, ROOK, QUEEN, KING];
pub const KNIGHT_SLOTS: u8 = 8;
pub const BISHOP_SLOTS: u8 = 10;
pub const ROOK_SLOTS: u8 = 12;
pub const QUEEN_SLOT: u8 = 14;
pub const KING_SLOT: u8 = 15;
pub const SLOTS: u8 = 16;

/// The entries of the stack of moves.
pub const LIST_SIZE: usize = 1024;
/// From one slot's part of [`Board::spans`] to the next: all differences, with those from [`GONE`].
pub const SPAN_STRIDE: usize = 368;
const SPANS: usize = 7 * SPAN_STRIDE + 512;

/// In [`State::flags`]: a side has no pawns.
pub const PAWNLESS: u8 = 0x01;

/// The bit that only a side's pawns have.
#[inline(always)]
pub const fn pawn_bit(side: Colour) -> u8 {
    side << 2
}
pub const PAWN_BITS: u8 = pawn_bit(COLOURS);

/// Every man that a side can have: pawns, extra men, and pieces from the cheapest.
#[inline(always)]
pub fn men_of(side: Colour) -> impl Iterator<Item = Man> {
    (0..KNIGHT_SLOTS + SLOTS).map(move |index| match index.checked_sub(KNIGHT_SLOTS) {
        Some(slot) => side | slot,
        None => side | pawn_bit(side) | index,
    })
}

/// The height of a search's root. Below it lie the game's earlier positions.
pub const ROOT: u8 = 128;

/// What [`Board::unmake`] restores by copying.
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub struct State {
    /// The advantage of the side to move.
    pub score: i16,
    /// A man who gives check, or 0.
    pub checker: Man,
    /// [`PAWNLESS`]; the colours that may have an extra man; and the [`pawn_bit`]s of those that
    /// may have a pawn about to promote.
    pub flags: u8,
    /// For White and for Black, a bit for each file with a pawn.
    pub files: [u8; 2],
}

/// What is known of each position on the way to this one, by its height, once it has been
/// [entered](Board::enter).
pub struct Trail {
    pub keys: [[u16; 256]; 2],
    pub castling: [u8; 256],
    pub quiet_plies: [u8; 256],
}

/// A position, the tables that score and hash it, and a stack of moves.
pub struct Board {
    pub state: State,
    pub side: Colour,
    /// The last move, and the man whom it took, or 0. They hold only until the next is made.
    pub last: Move,
    pub taken: Man,
    /// [`ROOT`], plus the plies since.
    pub height: u8,
    /// Whether the code for the ending of king and pawn has been loaded.
    pub knows_pawn_ending: bool,
    pub cells: [Man; 256 + 2 * MARGIN],
    pub squares: [Square; 256 + SLOTS as usize],
    pub kinds: [Kind; 256],
    pub reaches: [u8; 256],
    pub rows: [Row; 256],
    /// What a man is worth in pawns.
    pub costs: [i8; 256],
    /// For each man, the cheapest that was last seen to attack him.
    pub captors: [Man; 256 + SLOTS as usize],
    /// The castling rights that end when a man moves or is taken.
    pub rights: [u8; 256],
    pub ways: [u8; 256],
    pub steps: [u8; 256],
    /// For each slot from [`KNIGHT_SLOTS`], its bit at each difference of squares that it spans.
    pub spans: [u8; SPANS],
    /// The slot that the lowest bit of a byte stands for.
    pub lowest_slots: [u8; 256],
    /// For each row, and twice each square, the low word of a key; 16 bytes on is the high word.
    pub keys: [u8; ROWS * 256 + 18],
    pub scores: Scores,
    pub trail: Trail,
    /// The pawns that have been promoted since the root.
    pub promoted: List<Man, 16>,
    pub moves: [Move; LIST_SIZE],
    /// How promising each quiet move is.
    pub ranks: [u8; LIST_SIZE],
    /// The first free entry of `moves`.
    pub top: u16,
    /// Counts the moves that the generator scored and left out.
    pub sifted: u16,
    pub sieve: Sieve,
}

/// What the generator knows of the man in hand. In a static, each is one operand of an instruction.
pub struct Sieve {
    pub from: Square,
    pub worth: u8,
}

impl Board {
    /// All zero bytes, for a static. It is usable after [`load`](Self::load).
    pub const BLANK: Self = Self {
        state: State { score: 0, checker: 0, flags: 0, files: [0; _] },
        side: 0,
        last: Move::NONE,
        taken: 0,
        height: 0,
        knows_pawn_ending: false,
        cells: [0; _],
        squares: [0; _],
        kinds: [0; _],
        reaches: [0; _],
        rows: [Row::WhitePawn; _],
        costs: [0; _],
        captors: [0; _],
        rights: [0; _],
        ways: [0; _],
        steps: [0; _],
        spans: [0; _],
        lowest_slots: [0; _],
        keys: [0; _],
        scores: Scores::BLANK,
        trail: Trail { keys: [[0; _]; _], castling: [0; _], quiet_plies: [0; _] },
        promoted: List::new(0),
        moves: [Move::NONE; _],
        ranks: [0; _],
        top: 0,
        sifted: 0,
        sieve: Sieve { from: 0, worth: 0 },
    };

    /// The man on a square, 0, or [`EDGE`].
    #[inline(always)]
    pub fn at(&self, square: Square) -> Man {
        self.cells[usize::from(square) + MARGIN]
    }

    #[inline(always)]
    pub fn beside(&self, square: Square, step: i8) -> Man {
        self.cells[usize::from(square) + MARGIN.wrapping_add_signed(step.into())]
    }

    #[inline(always)]
    pub fn set(&mut self, square: Square, man: Man) {
        self.cells[usize::from(square) + MARGIN] = man;
    }

    #[inline(always)]
    pub fn put(&mut self, man: Man, square: Square) {
        self.set(square, man);
        self.squares[usize::from(man)] = square;
    }

    /// Where a man stands, or [`GONE`].
    #[inline(always)]
    pub fn square(&self, man: Man) -> Square {
        self.squares[usize::from(man)]
    }

    #[inline(always)]
    pub fn kind(&self, man: Man) -> Kind {
        self.kinds[usize::from(man)]
    }

    #[inline(always)]
    pub fn row(&self, man: Man) -> Row {
        self.rows[usize::from(man)]
    }

    #[inline(always)]
    pub fn king(&self, side: Colour) -> Square {
        self.squares[usize::from(side) + usize::from(KING_SLOT)]
    }

    /// The squares of a side's pieces, slot by slot.
    #[inline(always)]
    pub fn piece_squares(&self, side: Colour) -> &[Square] {
        &self.squares[usize::from(side) + usize::from(KNIGHT_SLOTS)..][..8]
    }

    /// Whether `side` has a piece beside its king and any extra men.
    #[inline(always)]
    pub fn has_pieces(&self, side: Colour) -> bool {
        let at = self.piece_squares(side);
        at[6] < 0x80 || at[0] & at[1] & at[2] & at[3] & at[4] & at[5] < 0x80
    }

    #[inline(always)]
    pub fn is_check(&self) -> bool {
        self.state.checker != 0
    }

    #[inline(always)]
    pub fn listed(&self, index: u16) -> Move {
        self.moves[usize::from(index) % LIST_SIZE]
    }

    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        self.moves[usize::from(self.top) % LIST_SIZE] = mv;
        self.top += 1;
    }

    /// Pops a move, unless the stack is down to index `first`.
    #[inline(always)]
    pub fn pop(&mut self, first: u16) -> Option<Move> {
        (self.top > first).then(|| {
            self.top -= 1;
            self.listed(self.top)
        })
    }
}
