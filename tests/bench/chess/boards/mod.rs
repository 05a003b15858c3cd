//! One small move generator on each of four boards, to be compiled for the 8086 and natively.
//!
//! None knows castling, en passant or promotion. A piece is a colour plus a kind, as in the engine.

mod bitboards;
mod bytes;

pub use bitboards::Bitboards;
pub use bytes::{Array64, ByteBoard, Columns16, Mailbox};

const WHITE: u8 = 0x10;
const BLACK: u8 = 0x20;
const COLOURS: u8 = WHITE | BLACK;
const PAWN: u8 = 1;
const KNIGHT: u8 = 2;
const BISHOP: u8 = 3;
const ROOK: u8 = 4;
const QUEEN: u8 = 5;
const KING: u8 = 6;

/// Ranks and files: along diagonals, along ranks and files, and a knight's jumps.
#[rustfmt::skip]
const DIRECTIONS: [(i8, i8); 16] = [
    (1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (0, 1), (0, -1), (-1, 0),
    (2, 1), (2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2), (-2, 1), (-2, -1),
];

/// A middle game with White to move, as the first field of a FEN.
pub const POSITION: &str = "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1";

/// A way to store a board.
pub trait Representation {
    /// An empty board.
    fn new() -> Self;

    /// Adds a man; `slot` is 0 for a king, rises from 1 for pieces and falls from 15 for pawns.
    fn place(&mut self, piece: u8, slot: u8, rank: u8, file: u8);

    /// Makes and unmakes every line of `depth` legal moves, and counts the lines.
    fn count(&mut self, side: u8, depth: u8) -> u16;
}

/// The lines of `depth` moves from the first field of a FEN, with White to move.
pub fn count<R: Representation>(position: &str, depth: u8) -> u16 {
    let mut board = R::new();
    let (mut rank, mut file, mut men) = (7, 0, [[0; 2]; 2]);
    for byte in position.bytes() {
        match b".pnbrqk".iter().position(|&letter| letter == byte | 0x20) {
            Some(kind) => {
                let (is_black, kind) = (byte >= b'a', kind as u8);
                let count = &mut men[usize::from(is_black)][usize::from(kind == PAWN)];
                *count += u8::from(kind != KING);
                let slot = match kind {
                    KING => 0,
                    PAWN => 16 - *count,
                    _ => *count,
                };
                board.place(WHITE << u8::from(is_black) | kind, slot, rank, file);
                file += 1;
            }
            None if byte == b'/' => (rank, file) = (rank - 1, 0),
            None => file += byte - b'0',
        }
    }
    board.count(WHITE, depth)
}

/// The part of [`DIRECTIONS`] in which a piece moves.
fn directions(kind: u8) -> core::ops::Range<u8> {
    match kind {
        KNIGHT => 8..16,
        BISHOP => 0..4,
        ROOK => 4..8,
        _ => 0..8,
    }
}
