//! A position as people give it, which may be illegal, and FEN.

use super::pieces::*;
use pilota::base::{TextBuf, parse};
use pilota::dos::search;

/// The opening position.
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The rights to castle, and the same by their rooks' files.
const RIGHTS: &[u8; 8] = b"KQkqHAha";

/// Any placing of pieces, with the other fields of a FEN.
#[derive(Clone, PartialEq, Eq)]
pub struct Setup {
    pieces: [u8; 128],
    /// The side to move.
    pub side: Colour,
    /// The rights `KQkq`, from the lowest bit.
    pub castling: u8,
    /// The square that a pawn has just passed over, or 0.
    pub passant: Square,
    /// Plies since a capture or a pawn's move.
    pub quiet_plies: u8,
    /// The number of the move, from 1.
    pub move_number: u16,
}

impl Setup {
    /// No pieces, and all zero bytes.
    pub const BLANK: Self =
        Self { pieces: [0; _], side: 0, castling: 0, passant: 0, quiet_plies: 0, move_number: 0 };

    /// The piece on a square, or 0.
    pub fn at(&self, square: Square) -> u8 {
        self.pieces[usize::from(square & 0x7F)]
    }

    /// Puts a piece, or 0, on a square.
    pub fn set(&mut self, square: Square, piece: u8) {
        self.pieces[usize::from(square & 0x7F)] = piece;
    }

    /// The first square from `from` on that has this piece, if there is one.
    #[inline(never)]
    pub fn seek(&self, piece: u8, from: Square) -> Option<Square> {
        let rest = self.pieces.get(from.into()..)?;
        Some(from + search::position(rest, piece) as u8).filter(|&square| square < 0x80)
    }

    /// Whether the same pieces stand on the same squares.
    pub fn has_pieces_of(&self, other: &Self) -> bool {
        self.pieces == other.pieces
    }

    /// Removes every piece.
    pub fn clear(&mut self) {
        self.pieces.fill(0);
    }

    /// Reads a FEN. Trailing fields may be missing, or be the operations of an EPD.
    #[inline(never)]
    pub fn read(&mut self, fen: &[u8]) -> Result<(), &'static str> {
        *self = Self::BLANK;
        let mut rest = fen;
        for index in 0..6 {
            let field;
            (field, rest) = parse::word(rest);
            let is_given = !matches!(field, [] | [b'-']);
            match index {
                0 => self.read_pieces(field)?,
                1 if !is_given => self.side = WHITE,
                1 => {
                    self.side = match field {
                        b"w" | b"W" => WHITE,
                        b"b" | b"B" => BLACK,
                        _ => return Err("the side to move must be w or b"),
                    }
                }
                _ if !is_given => {}
                2 => {
                    for letter in field {
                        let right = RIGHTS.iter().position(|right| right == letter);
                        self.castling |= 1 << (right.ok_or("castling rights are KQkq or -")? % 4);
                    }
                }
                3 => self.passant = square_named(field).ok_or("bad en passant square")?,
                _ if field[0] >= b'A' => break,
                _ => {
                    let count = parse::number(field).filter(|&count| count < 10_000);
                    let count = count.ok_or("move counts run from 0 to 9999")?;
                    if index == 4 {
                        self.quiet_plies = count.min(150) as u8;
                    } else {
                        self.move_number = count;
                    }
                }
            }
        }
        self.move_number = self.move_number.max(1);
        Ok(())
    }

    fn read_pieces(&mut self, field: &[u8]) -> Result<(), &'static str> {
        const SHAPE: Result<(), &str> = Err("a FEN begins with 8 ranks of 8 squares");
        let mut square = 0x70u8;
        for &byte in field.strip_suffix(b"/").unwrap_or(field) {
            match byte {
                b'/' if square & 15 == 8 && square > 8 => square -= 0x18,
                b'1'..=b'8' if (square & 15) + (byte - b'0') <= 8 => square += byte - b'0',
                b'/'..=b'9' => return SHAPE,
                _ if kind_of(byte) == 0 => return Err("the pieces of a FEN are KQRBNP and kqrbnp"),
                _ if square & 8 != 0 => return SHAPE,
                _ => {
                    self.set(square, kind_of(byte) | if byte < b'a' { WHITE } else { BLACK });
                    square += 1;
                }
            }
        }
        if square == 8 { Ok(()) } else { SHAPE }
    }

    /// Appends the FEN.
    #[inline(never)]
    pub fn write(&self, out: &mut TextBuf) {
        let (mut index, mut gap) = (0, 0);
        while index < 0x80 {
            let piece = self.at(index ^ 0x70);
            if piece == 0 && gap > 0 {
                out.pop();
            }
            gap = if piece == 0 { gap + 1 } else { 0 };
            out.push(if piece == 0 { b'0' + gap } else { letter(piece) });
            if index & 7 == 7 {
                out.push(if index == 0x77 { b' ' } else { b'/' });
                gap = 0;
            }
            index = next_square(index);
        }
        out.push(if self.side == WHITE { b'w' } else { b'b' }).push(b' ');
        for (bit, &right) in RIGHTS[..4].iter().enumerate() {
            if self.castling >> bit & 1 != 0 {
                out.push(right);
            }
        }
        if self.castling == 0 {
            out.push(b'-');
        }
        let passant = square_name(self.passant);
        out.push(b' ').add(if self.passant == 0 { &b"-"[..] } else { &passant });
        out.push(b' ').number(self.quiet_plies.into()).push(b' ').number(self.move_number);
    }

    /// Appends a diagram with White at the bottom.
    #[inline(never)]
    pub fn write_diagram(&self, out: &mut TextBuf) {
        for rank in (0..8).rev() {
            out.push(b'1' + rank).push(b' ');
            for file in 0..8 {
                out.push(b' ').push(letter(self.at(rank << 4 | file)));
            }
            out.push(b'\n');
        }
        out.add("\n   a b c d e f g h\n");
    }
}
