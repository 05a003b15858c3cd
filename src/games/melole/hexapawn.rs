//! Hexapawn's positions, found while compiling. Mirror images share a number.
//!
//! Squares are `4 * rank + file`, both from 0, so a1 is 0 and c3 is 10.

pub use super::node::HEXAPAWN_BOXES as BOXES;
use super::node::{FIRST_HEXAPAWN, LOST, Moves, Node};
use crate::games::Side;
use pilota::base::TextBuf;

/// The pawns of White and of Black, a bit for each square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board(pub [u16; 2]);

/// A move: its first square in the upper four bits and its last in the lower.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move(pub u8);

/// A position and its moves. Mirror twins of other moves come last.
#[derive(Clone, Copy)]
pub struct Position {
    /// The pawns.
    pub board: Board,
    /// The side to move.
    pub turn: Side,
    /// How many of `moves` and `next` count.
    pub move_count: u8,
    /// The moves that are no mirror twin of an earlier one.
    pub distinct: Moves,
    /// The legal moves.
    pub moves: [Move; 4],
    /// Where each leads.
    pub next: [Node; 4],
}

impl Move {
    /// The square that the pawn leaves.
    pub const fn from(self) -> u8 {
        self.0 >> 4
    }

    /// The square that the pawn reaches.
    pub const fn to(self) -> u8 {
        self.0 & 15
    }

    /// The same move with files a and c exchanged.
    pub const fn mirrored(self) -> Self {
        Self(self.0 & 0xCC | (0x22 - (self.0 & 0x33)))
    }

    /// Appends the move in the form `a1a2`.
    pub fn write(self, out: &mut TextBuf) {
        for square in [self.from(), self.to()] {
            out.push(b'a' + square % 4).push(b'1' + square / 4);
        }
    }
}

impl Board {
    /// Three pawns on each home rank.
    pub const START: Self = Self([0x007, 0x700]);

    /// Whose pawn stands on `square`.
    #[inline(never)]
    pub const fn owner(self, square: u8) -> Option<Side> {
        if self.0[0] >> square & 1 != 0 {
            Some(Side::First)
        } else if self.0[1] >> square & 1 != 0 {
            Some(Side::Second)
        } else {
            None
        }
    }

    /// The board after `side` has played a legal move.
    pub const fn after(mut self, side: Side, played: Move) -> Self {
        self.0[side.index()] ^= 1 << played.from() | 1 << played.to();
        self.0[side.other().index()] &= !(1 << played.to());
        self
    }

    /// Appends the ranks from the third down as `B`, `W` and `.`, each followed by `separator`.
    #[inline(never)]
    pub fn write(self, separator: u8, out: &mut TextBuf) {
        for square in [8, 9, 10, 3, 4, 5, 6, 3, 0, 1, 2, 3] {
            out.push(match self.owner(square) {
                Some(Side::First) => b'W',
                Some(Side::Second) => b'B',
                None if square == 3 => separator,
                None => b'.',
            });
        }
    }

    const fn mirrored(self) -> Self {
        const fn flip(pawns: u16) -> u16 {
            pawns & 0x222 | (pawns & 0x111) << 2 | (pawns & 0x444) >> 2
        }
        Self([flip(self.0[0]), flip(self.0[1])])
    }

    const fn is(self, other: Self) -> bool {
        self.0[0] == other.0[0] && self.0[1] == other.0[1]
    }

    const fn allows(self, side: Side, tried: Move) -> bool {
        let (from, to) = (tried.from(), tried.to());
        let ahead = if matches!(side, Side::First) { from + 4 } else { from.wrapping_sub(4) };
        let holds_enemy = self.0[side.other().index()] >> to & 1 != 0;
        self.0[side.index()] >> from & 1 != 0
            && if to == ahead {
                self.owner(to).is_none()
            } else {
                to.abs_diff(ahead) == 1 && holds_enemy
            }
    }
}

/// The position numbered `node`, which must be one of hexapawn's.
#[inline(never)]
pub fn position(node: Node) -> &'static Position {
    &POSITIONS[usize::from(node - FIRST_HEXAPAWN)]
}

static POSITIONS: [Position; BOXES] = {
    let mut found = Found { positions: [Found::blank(Board::START, Side::First); BOXES], count: 0 };
    found.visit(Board::START, Side::First);
    assert!(found.count == BOXES);
    found.positions
};

/// The positions met so far, each after all that can follow it.
struct Found {
    positions: [Position; BOXES],
    count: usize,
}

impl Found {
    const fn blank(board: Board, turn: Side) -> Position {
        Position { board, turn, move_count: 0, distinct: 0, moves: [Move(0); 4], next: [LOST; 4] }
    }

    const fn visit(&mut self, board: Board, turn: Side) -> Node {
        if board.0[0] & 0x700 != 0 || board.0[1] & 0x007 != 0 {
            return LOST;
        }
        let mut index = 0;
        while index < self.count {
            let known = &self.positions[index];
            let is_alike = known.board.is(board) || known.board.is(board.mirrored());
            if is_alike && known.turn.index() == turn.index() {
                return FIRST_HEXAPAWN + index as u8;
            }
            index += 1;
        }
        let mut position = Self::blank(board, turn);
        self.add_moves(&mut position, false);
        position.distinct = (1 << position.move_count) - 1;
        self.add_moves(&mut position, true);
        if position.move_count == 0 {
            return LOST;
        }
        self.positions[self.count] = position;
        self.count += 1;
        FIRST_HEXAPAWN + self.count as u8 - 1
    }

    const fn add_moves(&mut self, position: &mut Position, twins: bool) {
        let (board, turn) = (position.board, position.turn);
        let mut tried = Move(0);
        while tried.from() <= 10 {
            if tried.to() % 4 < 3 && tried.to() <= 10 && board.allows(turn, tried) {
                let is_twin = board.is(board.mirrored()) && tried.mirrored().0 < tried.0;
                if is_twin == twins {
                    let edge = position.move_count as usize;
                    position.moves[edge] = tried;
                    position.next[edge] = self.visit(board.after(turn, tried), turn.other());
                    position.move_count += 1;
                }
            }
            tried.0 += 1;
        }
    }
}
