//! The board's fields, and the questions that one look at them answers.

use super::pieces::*;

/// What the cells off the board hold.
pub const EDGE: u8 = 0x40;
/// Cells before a1 and after the last byte, so that no line from any byte leaves the array.
const MARGIN: usize = 7 * 17;

/// The kind in each of a side's slots from [`KNIGHT_SLOTS`]. Those below hold pawns and promoted men.
pub(super) const SLOT_KINDS: [Kind; 8] = [KNIGHT, KNIGHT, BISHOP, BISHOP, ROOK, ROOK, QUEEN, KING];
/// The first of the two slots for knights.
pub const KNIGHT_SLOTS: u8 = 8;
/// The first of the two slots for bishops.
pub const BISHOP_SLOTS: u8 = 10;
/// The first of the two slots for rooks.
pub const ROOK_SLOTS: u8 = 12;
pub(super) const QUEEN_SLOT: u8 = 14;
pub(super) const KING_SLOT: u8 = 15;
/// The slots of one side.
pub const SLOTS: u8 = 16;

/// The length of a table with an entry for each piece on each square.
pub const PLACINGS: usize = 1024;

/// The entries of the stack of moves.
pub const LIST_SIZE: usize = 1024;
/// From one slot's part of [`Board::spans`] to the next: all differences, with those from [`GONE`].
pub(super) const SPAN_STRIDE: usize = 368;
const SPANS: usize = 7 * SPAN_STRIDE + 512;

/// Where the entries of a piece begin. Black's fill the columns that are off White's board.
pub const fn first_placing(side: Colour, kind: Kind) -> u16 {
    kind as u16 * 128 + if side == WHITE { 0 } else { 8 }
}

/// What [`Board::unmake`] restores by copying.
#[derive(Clone, Copy)]
pub struct State {
    /// The hash of the men's places.
    pub(super) key: [u16; 2],
    /// The advantage of the side to move, if this were an ending.
    pub ending: i16,
    /// Twice what the middle game adds to `ending`.
    pub middle: i16,
    /// How much of `middle` counts, in 65,536ths.
    pub phase: i16,
    /// White's and Black's pieces: 1 for a minor piece, 2 for a rook and 4 for a queen.
    pub force: [u8; 2],
    /// White's and Black's pawns.
    pub pawns: [u8; 2],
    /// The side to move.
    pub side: Colour,
    /// The rights `KQkq`, from the lowest bit.
    pub(super) castling: u8,
    /// The square that a pawn has just passed over, or 0.
    pub(super) passant: Square,
    /// Plies since a capture or a pawn's move.
    pub quiet_plies: u8,
    /// A man who gives check, or 0.
    pub checker: Man,
    /// The man who moved last, or 0.
    pub moved: Man,
    /// The man whom the last move took, or 0.
    pub taken: Man,
    /// The newest entry of [`Board::past`].
    pub(super) newest: u8,
    /// The colours that may have a pawn about to promote, or a promoted man.
    pub advanced: u8,
}

/// What the generator knows of the man in hand. In a static, each is one operand of an instruction.
pub(super) struct Sieve {
    pub(super) least_gain: i16,
    pub(super) enemy_king: Square,
    pub(super) from: Square,
    pub(super) reach: u8,
    pub(super) first_placing: u16,
    pub(super) worth: i16,
    /// What the man must be worth on his new square for the move to be listed.
    pub(super) least_worth: i16,
}

impl Sieve {
    pub(super) const BLANK: Self = Self {
        least_gain: 0,
        enemy_king: 0,
        from: 0,
        reach: 0,
        first_placing: 0,
        worth: 0,
        least_worth: 0,
    };
}

/// A position, the tables that keep its hash and its score up to date, and a stack of moves.
pub struct Board {
    /// The part of the position that is not the men's places.
    pub state: State,
    pub(super) cells: [Man; 256 + 2 * MARGIN],
    pub(super) squares: [Square; 256 + SLOTS as usize],
    pub(super) kinds: [Kind; 256],
    pub(super) reaches: [u8; 256],
    pub(super) placings: [u16; 256],
    /// The castling rights that end when a man moves or is taken.
    pub(super) rights: [u8; 256],
    /// The pawns on each file, at `colour + file + 1`.
    pub(super) files: [u8; 258],
    pub(super) ways: [u8; 256],
    pub(super) steps: [u8; 256],
    /// For each slot from [`KNIGHT_SLOTS`], its bit at each difference of squares that it spans.
    pub(super) spans: [u8; SPANS],
    /// The slot that the lowest bit of a byte stands for.
    pub(super) lowest_slots: [u8; 256],
    /// For each man, the cheapest that was last seen to attack him.
    pub(super) captors: [Man; 256 + SLOTS as usize],
    pub(super) keys: [[u16; PLACINGS]; 2],
    /// What each placing adds to its owner's [`State::ending`].
    pub endings: [i16; PLACINGS],
    /// What each placing adds to its owner's [`State::middle`].
    pub middles: [i16; PLACINGS],
    /// A ring of the hashes of earlier positions.
    pub(super) past: [[u16; 256]; 2],
    /// The moves that were generated, as a stack.
    pub moves: [Move; LIST_SIZE],
    /// For each generated move, what it adds to the score, or a rank such as [`FORCING`].
    pub ranks: [i16; LIST_SIZE],
    /// The first free entry of `moves`.
    pub top: u16,
    /// Counts the moves that [`generate`](Self::generate) scored and left out.
    pub sifted: u16,
    pub(super) sieve: Sieve,
}

impl Board {
    /// All zero bytes, for a static. It is usable after [`load`](Self::load).
    pub const BLANK: Self = Self {
        state: State::BLANK,
        cells: [0; _],
        squares: [0; _],
        kinds: [0; _],
        reaches: [0; _],
        placings: [0; _],
        rights: [0; _],
        files: [0; _],
        ways: [0; _],
        steps: [0; _],
        spans: [0; _],
        lowest_slots: [0; _],
        captors: [0; _],
        keys: [[0; _]; _],
        endings: [0; _],
        middles: [0; _],
        past: [[0; _]; _],
        moves: [Move::NONE; _],
        ranks: [0; _],
        top: 0,
        sifted: 0,
        sieve: Sieve::BLANK,
    };

    /// The man on a square, 0, or [`EDGE`].
    #[inline(always)]
    pub fn at(&self, square: Square) -> Man {
        self.cells[usize::from(square) + MARGIN]
    }

    #[inline(always)]
    pub(super) fn beside(&self, square: Square, step: i8) -> Man {
        self.cells[usize::from(square) + MARGIN.wrapping_add_signed(step.into())]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, square: Square, man: Man) {
        self.cells[usize::from(square) + MARGIN] = man;
    }

    /// Where a man stands, or [`GONE`].
    #[inline(always)]
    pub fn square(&self, man: Man) -> Square {
        self.squares[usize::from(man)]
    }

    /// What a man is.
    #[inline(always)]
    pub fn kind(&self, man: Man) -> Kind {
        self.kinds[usize::from(man)]
    }

    /// The kind of the man on a square, or 0.
    #[inline(always)]
    pub fn kind_at(&self, square: Square) -> Kind {
        self.kind(self.at(square))
    }

    /// The colour and kind of the man on a square, or 0.
    #[inline(never)]
    pub fn piece_at(&self, square: Square) -> u8 {
        self.at(square) & COLOURS | self.kind_at(square)
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Colour) -> Square {
        self.squares[usize::from(side) + usize::from(KING_SLOT)]
    }

    /// The index of a man on a square in a table of [`PLACINGS`].
    #[inline(always)]
    pub fn placing(&self, man: Man, square: Square) -> usize {
        usize::from(self.placings[usize::from(man)] + u16::from(square)) % PLACINGS
    }

    /// Whether `side` has a pawn on the file of `square`.
    pub fn has_pawn_on_file(&self, side: Colour, square: Square) -> bool {
        self.files[usize::from(side | square & 7) + 1] != 0
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.state.checker != 0
    }

    /// The hash that [`remember`](Self::remember) gave this position.
    #[inline(always)]
    pub fn key(&self) -> [u16; 2] {
        let newest = usize::from(self.state.newest);
        [self.past[0][newest], self.past[1][newest]]
    }

    /// Enters this position in the history, and returns how often it stood there before.
    #[inline(never)]
    pub fn remember(&mut self) -> u8 {
        let [mut low, mut high] = self.state.key;
        low ^= u16::from(self.state.side | self.state.castling);
        if self.state.passant != 0 && self.can_take_en_passant() {
            high ^= u16::from(self.state.passant);
        }
        let mut index = self.state.newest.wrapping_add(1);
        self.state.newest = index;
        (self.past[0][usize::from(index)], self.past[1][usize::from(index)]) = (low, high);
        let mut count = 0;
        for _ in 0..self.state.quiet_plies / 2 {
            index = index.wrapping_sub(2);
            if self.past[0][usize::from(index)] == low && self.past[1][usize::from(index)] == high {
                count += 1;
            }
        }
        count
    }

    /// Drops the positions that were remembered since an earlier state.
    #[inline(always)]
    pub fn forget_since(&mut self, earlier: &State) {
        self.state.newest = earlier.newest;
    }

    /// Whether no series of moves can mate: a lone knight, or only bishops on one shade.
    pub fn lacks_mating_material(&self) -> bool {
        let mut shades = 0;
        let force = self.state.force[0] + self.state.force[1];
        for man in WHITE..BLACK + SLOTS {
            let square = self.square(man);
            match self.kind(man) {
                _ if square == GONE => {}
                BISHOP => shades |= 1 + shade(square),
                KNIGHT if force == 1 => {}
                KING => {}
                _ => return false,
            }
        }
        shades != 3
    }
}

impl State {
    /// The worth of a score's two parts with this much material on the board.
    #[inline(always)]
    pub fn blend(&self, ending: i16, middle: i16) -> i16 {
        ending + ((i32::from(middle) * i32::from(self.phase)) >> 16) as i16
    }

    pub(super) const BLANK: Self = Self {
        key: [0; 2],
        ending: 0,
        middle: 0,
        phase: 0,
        force: [0; 2],
        pawns: [0; 2],
        side: 0,
        castling: 0,
        passant: 0,
        quiet_plies: 0,
        checker: 0,
        moved: 0,
        taken: 0,
        newest: 0,
        advanced: 0,
    };
}
