//! Setting the board up, and what it knows of the way to a position: hashes, rights, repetitions.

use super::board::*;
use super::scores::Row;
use super::weights::{NEIGHBOUR_FILES, PAWN_FILE, TEMPO};
use crate::games::chess::rules::*;
use pilota::base::Random;

/// The null move.
pub const PASS: Move = Move::plain(GONE, GONE);

impl Board {
    /// Sets up a position, and scores it with the tables as they are.
    #[inline(never)]
    pub fn load(&mut self, position: &Position) {
        if self.height == 0 {
            self.learn_geometry();
            let mut random = Random::new(1987);
            self.keys.as_chunks_mut().0.fill_with(|| random.word().to_le_bytes());
            for files in 1..256 {
                let first = [0, PAWN_FILE, 0, PAWN_FILE + NEIGHBOUR_FILES][files % 4] as i8;
                self.scores.files[files] = self.scores.files[files / 2] + first;
            }
        }
        (self.side, self.height) = (position.side, ROOT);
        self.state = State { score: TEMPO, checker: 0, flags: 0, files: [0; _] };
        self.cells.fill(EDGE);
        self.squares.fill(GONE);
        self.rights.fill(0);
        self.promoted.clear();
        squares().for_each(|square| self.set(square, 0));
        let mut spares = [WHITE, BLACK];
        for square in squares() {
            let piece = position.at(square);
            let spare = &mut spares[usize::from(piece & BLACK != 0)];
            if piece != 0 && self.add(*spare, piece & 7, square) & !PAWN_BITS == *spare {
                *spare += 1;
            }
        }
        if self.state.files[0] == 0 || self.state.files[1] == 0 {
            self.state.flags |= PAWNLESS;
        }
        self.state.checker = self.attacker(position.king(), self.side ^ COLOURS);
        self.grant_rights(0x00, position.castling & 0b0011);
        self.grant_rights(0x70, position.castling & 0b1100);
        let (root, passed, ahead) = (usize::from(ROOT), position.passant, forward(self.side));
        self.last = match passed {
            0 => PASS,
            _ => Move::plain(passed.wrapping_add(ahead), passed.wrapping_sub(ahead)),
        };
        self.trail.castling[root] = position.castling;
        self.trail.quiet_plies[root] = position.quiet_plies.min(100);
        self.trail.keys = [[0; _]; _];
        self.hash_afresh();
    }

    /// Gives one side's `rights` to castle to the king and rooks on its first rank.
    #[inline(never)]
    fn grant_rights(&mut self, corner: Square, rights: u8) {
        self.rights[usize::from(self.beside(corner, 0))] = rights & 0b1010;
        self.rights[usize::from(self.beside(corner, 4))] = rights;
        self.rights[usize::from(self.beside(corner, 7))] = rights & 0b0101;
    }

    /// Tells of the game's move that was made `plies` before the root, the latest first. It was
    /// quiet, and changed no right to castle.
    #[inline(never)]
    pub fn recall(&mut self, plies: u8, piece: u8, mv: Move) {
        let (row, earlier) = (Row::of(piece, piece & 7), usize::from(ROOT.wrapping_sub(plies)));
        let mut key = self.key_at(ROOT.wrapping_sub(plies).wrapping_add(1));
        key[0] ^= u16::from(COLOURS);
        self.toggle(&mut key, row, mv.from());
        self.toggle(&mut key, row, mv.plain_to());
        [self.trail.keys[0][earlier], self.trail.keys[1][earlier]] = key;
    }

    #[inline(always)]
    fn toggle(&self, key: &mut [u16; 2], row: Row, square: Square) {
        let keys = &self.keys[row.at(square.wrapping_mul(2))..];
        key[0] ^= u16::from_le_bytes([keys[0], keys[1]]);
        key[1] ^= u16::from_le_bytes([keys[16], keys[17]]);
    }

    #[inline(always)]
    fn key_at(&self, height: u8) -> [u16; 2] {
        [self.trail.keys[0][usize::from(height)], self.trail.keys[1][usize::from(height)]]
    }

    /// The hash of this position, which must have been entered.
    #[inline(always)]
    pub fn key(&self) -> [u16; 2] {
        self.key_at(self.height)
    }

    #[inline(never)]
    fn hash_afresh(&mut self) {
        let here = usize::from(self.height);
        let mut key = [u16::from(self.side | self.trail.castling[here]), 0];
        for square in squares() {
            if self.at(square) != 0 {
                self.toggle(&mut key, self.row(self.at(square)), square);
            }
        }
        [self.trail.keys[0][here], self.trail.keys[1][here]] = key;
    }

    /// After a move, and a step up in `height`, works out the position's hash and rights from those
    /// of the one before. Returns whether it is a draw by repetition or by fifty moves. The hash
    /// leaves out a right to take en passant.
    #[inline(never)]
    pub fn enter(&mut self) -> bool {
        let here = usize::from(self.height.max(1));
        let (mv, victim) = (self.last, self.taken);
        let mut key =
            [self.trail.keys[0][here - 1] ^ u16::from(COLOURS), self.trail.keys[1][here - 1]];
        let (castling, mut quiet_plies) = (self.trail.castling[here - 1], 0);
        self.trail.castling[here] = castling;
        if mv.is_plain() {
            let man = self.at(mv.plain_to());
            self.toggle(&mut key, self.row(man), mv.from());
            self.toggle(&mut key, self.row(man), mv.plain_to());
            if victim != 0 {
                self.toggle(&mut key, self.row(victim), mv.plain_to());
            } else if man & PAWN_BITS == 0 {
                quiet_plies = self.trail.quiet_plies[here - 1] + 1;
            }
        }
        [self.trail.keys[0][here], self.trail.keys[1][here]] = key;
        self.trail.quiet_plies[here] = quiet_plies;
        if castling != 0 || !mv.is_plain() {
            self.note_rights();
        }
        quiet_plies >= 4 && self.is_repeated()
    }

    /// The rare part of [`enter`](Self::enter).
    #[inline(never)]
    fn note_rights(&mut self) {
        let (here, mv) = (usize::from(self.height), self.last);
        if mv == PASS {
            return;
        }
        // A promoted man may have a rook's slot, but only once that rook and his right are gone.
        let man = self.at(if mv.is_plain() { mv.plain_to() } else { mv.to() });
        let lost = self.rights[usize::from(man)] | self.rights[usize::from(self.taken)];
        self.trail.keys[0][here] ^= u16::from(self.trail.castling[here] & lost);
        self.trail.castling[here] &= !lost;
        if !mv.is_plain() {
            self.hash_afresh();
        }
    }

    /// Whether this position has stood before, or fifty moves are up.
    #[inline(never)]
    fn is_repeated(&self) -> bool {
        let (plies, key) = (self.trail.quiet_plies[usize::from(self.height)], self.key());
        // A check may be mate, which stands.
        if plies >= 100 + u8::from(self.is_check()) {
            return true;
        }
        let mut height = self.height.wrapping_sub(2);
        (1..plies / 2).any(|_| {
            height = height.wrapping_sub(2);
            self.trail.keys[0][usize::from(height)] == key[0] && self.key_at(height)[1] == key[1]
        })
    }
}
