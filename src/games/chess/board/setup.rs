//! A position as people give it, which may be illegal; FEN; and the way onto the board.

use super::pieces::*;
use super::position::*;
use crate::games::Reply;
use pilota::base::{Random, TextBuf, parse};

/// The opening position.
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const RIGHTS: &[u8; 4] = b"KQkq";

/// Any placing of pieces, with the other fields of a FEN.
#[derive(Clone)]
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

    /// Removes every piece.
    pub fn clear(&mut self) {
        self.pieces.fill(0);
    }

    /// Reads a FEN. Trailing fields may be missing, or be the operations of an EPD.
    #[inline(never)]
    pub fn read(&mut self, fen: &[u8]) -> Reply {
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
                        self.castling |= 1 << right.ok_or("castling rights are KQkq or -")?;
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

    fn read_pieces(&mut self, field: &[u8]) -> Reply {
        const SHAPE: Reply = Err("a FEN begins with 8 ranks of 8 squares");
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
        for (bit, &right) in RIGHTS.iter().enumerate() {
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

impl Board {
    /// Sets up a position, dropping any right to castle or take en passant that it cannot have.
    /// After a refusal the board is of no use until it is loaded again.
    #[inline(never)]
    pub fn load(&mut self, setup: &Setup) -> Reply {
        if self.state.side == 0 {
            self.prepare_tables();
        }
        self.state = State { side: setup.side, quiet_plies: setup.quiet_plies, ..State::BLANK };
        self.cells.fill(EDGE);
        self.squares.fill(GONE);
        self.files.fill(0);
        self.rights.fill(0);
        self.past = [[0; _]; _];
        let mut square = 0;
        while square < 0x80 {
            self.set(square, 0);
            if setup.at(square) != 0 {
                self.enlist(setup.at(square), square)?;
            }
            square = next_square(square);
        }
        let (us, them) = (setup.side, setup.side ^ COLOURS);
        if (self.king(us) | self.king(them)) & OFF_BOARD != 0 {
            return Err(ONE_KING);
        }
        if self.attacker(self.king(them), us) != 0 {
            return Err("the side not to move is in check");
        }
        self.state.checker = self.attacker(self.king(us), them);
        self.grant_castling(setup.castling);
        let (passed, ahead) = (setup.passant, forward(us));
        if seen_by(us, passed) >> 4 == 5
            && self.reach(self.at(passed.wrapping_sub(ahead))) == them
            && self.at(passed) | self.at(passed.wrapping_add(ahead)) == 0
        {
            self.state.passant = passed;
        }
        self.remember();
        Ok(())
    }

    fn prepare_tables(&mut self) {
        self.learn_geometry();
        let mut random = Random::new(1987);
        for key in self.keys.as_flattened_mut() {
            *key = random.word();
        }
    }

    fn enlist(&mut self, piece: u8, square: Square) -> Reply {
        let (side, kind) = (piece & COLOURS, piece & 7);
        if kind == PAWN && is_end_rank(square) {
            return Err("a pawn is on the first or last rank");
        }
        for slot in (0..SLOTS).rev() {
            let own = SLOT_KINDS.get(usize::from(slot.wrapping_sub(KNIGHT_SLOTS)));
            let fits = own.map_or(kind != KING, |&own| own == kind);
            if fits && self.square(side + slot) == GONE {
                self.add(side + slot, kind, square);
                return Ok(());
            }
        }
        Err(if kind == KING { ONE_KING } else { "a side has over 8 pawns and promoted pieces" })
    }

    fn grant_castling(&mut self, wanted: u8) {
        let mut right = 1;
        for corner in [0x07, 0x00, 0x77, 0x70] {
            let (side, king) = (if corner < 8 { WHITE } else { BLACK }, corner & 0x70 | 4);
            if wanted & right != 0
                && self.king(side) == king
                && self.piece_at(corner) == side | ROOK
            {
                self.state.castling |= right;
                self.rights[usize::from(self.at(king))] |= right;
                self.rights[usize::from(self.at(corner))] = right;
            }
            right <<= 1;
        }
    }

    /// Describes this position in `setup`, all but its move number.
    #[inline(never)]
    pub fn store(&self, setup: &mut Setup) {
        for square in 0..0x80 {
            setup.set(square, self.piece_at(square));
        }
        let State { side, castling, passant, quiet_plies, .. } = self.state;
        (setup.side, setup.castling) = (side, castling);
        (setup.passant, setup.quiet_plies) = (passant, quiet_plies);
    }
}

const ONE_KING: &str = "each side needs one king";
