//! Count chess moves two plies deep on a 10x12 board.
//! Checks, castling, promotion and en passant are ignored.
#![no_std]

const PAWN: u8 = 1;
const KNIGHT: u8 = 2;
const KING: u8 = 6;
const WHITE: u8 = 8;
const BLACK: u8 = 16;
const EDGE: u8 = WHITE | BLACK;

const START: &[u8; 64] = b"r..qk..rpp..bppp..n.pn....pp.b....PP.B....N.PN..PP..BPPPR..QK..R";
const LETTERS: &[u8] = b".PNBRQK..pnbrqk";

/// The steps of each kind of piece, pawns apart.
static STEPS: [&[isize]; 8] = {
    const ROYAL: &[isize] = &[-11, -9, 9, 11, -10, -1, 1, 10];
    let (bishop, rook) = ROYAL.split_at(4);
    [&[], &[], &[-21, -19, -12, -8, 8, 12, 19, 21], bishop, rook, ROYAL, ROYAL, &[]]
};

struct Position {
    board: [u8; 120],
    sum: u16,
}

impl Position {
    fn play(&mut self, from: usize, to: usize, side: u8, depth: u8) -> u16 {
        self.sum = self.sum.wrapping_add(to as u16);
        if depth == 1 {
            return 1;
        }
        let taken = self.board[to];
        self.board[to] = self.board[from];
        self.board[from] = 0;
        let moves = self.count(side ^ EDGE, depth - 1);
        self.board[from] = self.board[to];
        self.board[to] = taken;
        moves
    }

    fn count(&mut self, side: u8, depth: u8) -> u16 {
        let mut moves = 0;
        for from in 21..99 {
            if self.board[from] & EDGE != side {
                continue;
            }
            let kind = self.board[from] & 7;
            if kind == PAWN {
                let ahead = if side == WHITE { -10 } else { 10 };
                let to = from.wrapping_add_signed(ahead);
                if self.board[to - 1] & EDGE == side ^ EDGE {
                    moves += self.play(from, to - 1, side, depth);
                }
                if self.board[to + 1] & EDGE == side ^ EDGE {
                    moves += self.play(from, to + 1, side, depth);
                }
                if self.board[to] != 0 {
                    continue;
                }
                moves += self.play(from, to, side, depth);
                let at_home = if side == WHITE { from > 80 } else { from < 40 };
                let beyond = to.wrapping_add_signed(ahead);
                if at_home && self.board[beyond] == 0 {
                    moves += self.play(from, beyond, side, depth);
                }
                continue;
            }
            for &step in STEPS[usize::from(kind)] {
                let mut to = from.wrapping_add_signed(step);
                while self.board[to] & side == 0 {
                    moves += self.play(from, to, side, depth);
                    if self.board[to] != 0 || kind == KNIGHT || kind == KING {
                        break;
                    }
                    to = to.wrapping_add_signed(step);
                }
            }
        }
        moves
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut position = Position { board: [EDGE; 120], sum: seed };
    for (i, letter) in START.iter().enumerate() {
        position.board[21 + i / 8 * 10 + i % 8] = match LETTERS.iter().position(|l| l == letter) {
            None | Some(0) => 0,
            Some(piece) => piece as u8 + WHITE,
        };
    }
    let moves = position.count(WHITE, 2) + position.count(BLACK, 2);
    moves ^ position.sum
}
