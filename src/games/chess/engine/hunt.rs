//! Mating a bare king with a queen, a rook, or bishop and knight.
//!
//! The usual search sees two moves ahead here in an XT's five seconds, and judges crudely. This one
//! judges by a [`Guide`], and sees three, since it tries only the moves that the guide likes best.

use super::attacks::way;
use super::board::*;
use super::margins::{BREADTH, LAST_BREADTH};
use super::searcher::{Engine, MATE};
use crate::games::chess::rules::book_format::Guide;
use crate::games::chess::rules::*;
use crate::games::search::Clock;

/// What the bare king is hunted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Hunters {
    Queen,
    Rook,
    BishopAndKnight,
}

/// A reflection of the board that brings the bare king to the square of his row.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Mirror {
    flip: u8,
    /// 4 to exchange ranks and files, or 0.
    turn: u8,
    /// The row.
    pub row: u8,
}

impl Mirror {
    /// For a bare king on `square`. With a `bishop`, that must come to stand on a dark square.
    #[inline(never)]
    pub fn of(square: Square, bishop: Option<Square>) -> Self {
        let mut flip = bishop.map_or(0, |bishop| shade(bishop) * 0x07);
        let (file, rank) = ((square ^ flip) & 7, square >> 4);
        flip ^= match bishop {
            Some(_) if file + rank > 7 => 0x77,
            Some(_) => 0,
            None => (file & 4) / 4 * 0x07 + (rank & 4) / 4 * 0x70,
        };
        let (file, rank) = ((square ^ flip) & 7, (square ^ flip) >> 4);
        let (low, high) = (file.min(rank), file.max(rank));
        Self { flip, turn: if rank > file { 4 } else { 0 }, row: low * (8 - low) + high }
    }

    /// The column of a square in the `part`th of a row's three.
    #[inline(always)]
    pub fn column(self, square: Square, part: u8) -> usize {
        let square = (square ^ self.flip).rotate_left(self.turn.into());
        usize::from((square + (square & 7)) / 2 % 64) + usize::from(part) * 64
    }
}

/// The score of a position that is no mate, beside its guide's sum; and that of a draw.
const FAR: u16 = 100;
const DRAW: u16 = 1000;
/// The most moves that it looks ahead.
const DEEPEST: u8 = 10;

/// The squares of the bare king, the other king, the first piece and the knight.
pub type Squares = [Square; 4];

struct Hunt<'a> {
    board: &'a mut Board,
    guide: &'a Guide,
    clock: &'a mut dyn Clock,
    /// For each square of the bare king.
    mirrors: [Mirror; 128],
    /// The men whom [`Squares`] tell of. There may be no knight.
    men: [Man; 4],
    has_knight: bool,
    /// The hunter's earlier positions, to which he must not return.
    earlier: &'a [Squares],
    best: Move,
    ply: u8,
    /// The hunter's moves that were made, and those of them that the clock has not been told of.
    made: u32,
    unreported: u16,
    is_stopped: bool,
}

impl Hunt<'_> {
    #[inline(always)]
    fn square(&self, man: usize) -> Square {
        self.board.square(self.men[man])
    }

    /// The score with the bare king on `square`.
    #[inline(always)]
    fn score(&self, square: Square) -> u16 {
        let mirror = self.mirrors[usize::from(square % 128)];
        let row = &self.guide[usize::from(mirror.row)];
        let part = |man: usize| u16::from(row[mirror.column(self.square(man), man as u8 - 1)]);
        FAR + part(1) + part(2) + if self.has_knight { part(3) } else { 0 }
    }

    /// Lists the moves of one of the hunter's men, with the highest rank for those that lower the
    /// score most.
    #[inline(never)]
    fn generate(&mut self, part: u8) {
        let (hunted, man) = (self.square(0), self.men[usize::from(part + 1) % 4]);
        let mirror = self.mirrors[usize::from(hunted % 128)];
        let (board, row) = (&mut *self.board, &self.guide[usize::from(mirror.row)]);
        let worths = &row[usize::from(part) * 64..][..64];
        let (from, reach) = (board.square(man), board.reach(man));
        let worth = worths[mirror.column(from, 0)] / 2 + 127;
        for &step in if reach == way::JUMP { &JUMPS } else { &LINE_STEPS } {
            let mut to = from.wrapping_add_signed(step);
            while board.ways(from, to) & reach != 0 && board.at(to) == 0 {
                if part != 0 || board.ways(to, hunted) & way::STEP == 0 {
                    board.list(Move::plain(from, to), worth - worths[mirror.column(to, 0)] / 2);
                }
                to = to.wrapping_add_signed(step);
            }
        }
    }

    #[inline(always)]
    fn shift(&mut self, from: Square, to: Square) {
        self.board.put(self.board.at(from), to);
        self.board.set(from, 0);
    }

    /// The lowest score that the hunter can reach in so many `moves`, if that is between the bounds.
    #[inline(never)]
    fn attack(&mut self, low: u16, mut high: u16, moves: u8) -> u16 {
        self.is_stopped |=
            self.clock.must_stop(core::mem::take(&mut self.unreported)) && self.ply > 0;
        let first = self.board.top;
        (0..2 + u8::from(self.has_knight)).for_each(|part| self.generate(part));
        let mut breadth = match self.ply {
            0 => u8::MAX,
            _ if moves == 1 => LAST_BREADTH,
            _ => BREADTH,
        };
        if self.ply == 0 && self.best != Move::NONE {
            self.board.list(self.best, u8::MAX);
        }
        while breadth > 0 && high > low && self.board.top > first && !self.is_stopped {
            self.board.raise_best(first);
            let (mv, _) = self.board.pop_ranked();
            self.shift(mv.from(), mv.plain_to());
            (self.ply, self.unreported) = (self.ply + 1, self.unreported + 1);
            self.made += 1;
            let score = self.defend(low, high, moves - 1);
            self.ply -= 1;
            self.shift(mv.plain_to(), mv.from());
            // A move that throws the win away uses up no place.
            breadth -= u8::from(score != DRAW);
            if score < high && !self.is_stopped {
                high = score;
                if self.ply == 0 {
                    self.best = mv;
                }
            }
        }
        self.board.top = first;
        high
    }

    #[inline(always)]
    fn is_attacked(&self, square: Square) -> bool {
        let board = &*self.board;
        let ways = |man: usize| board.ways(self.square(man), square);
        ways(1) & way::STEP != 0
            || self.has_knight && ways(3) & way::JUMP != 0
            || ways(2) & board.reach(self.men[2]) != 0 && board.sees(self.men[2], square)
    }

    /// Scores the bare king's moves, and returns how many they are; `None` if he takes a piece.
    /// It may stop at one that is `enough`.
    #[inline(never)]
    fn flee(&mut self, enough: u16, flights: &mut [(u16, Square); 8]) -> Option<usize> {
        let (from, mut count) = (self.square(0), Some(0));
        self.board.set(from, 0);
        for step in LINE_STEPS {
            let to = from.wrapping_add_signed(step);
            if to & OFF_BOARD == 0 && !self.is_attacked(to) {
                count = count.filter(|_| self.board.at(to) == 0).map(|count| count + 1);
                let Some(count) = count else { break };
                flights[(count - 1) % 8] = (self.score(to), to);
                if flights[(count - 1) % 8].0 >= enough {
                    break;
                }
            }
        }
        self.board.set(from, self.men[0]);
        count
    }

    /// The highest score that the bare king can reach.
    #[inline(never)]
    fn defend(&mut self, mut low: u16, high: u16, moves: u8) -> u16 {
        let (from, mut flights) = (self.square(0), [(0, 0); 8]);
        let flights = match self.flee(if moves == 0 { high } else { DRAW }, &mut flights) {
            Some(count @ 1..) => &mut flights[..count],
            Some(_) if self.board.attacker(from, self.board.side) != 0 => return self.ply.into(),
            _ => return DRAW,
        };
        if moves == 0 && self.ply > 1 {
            return flights.iter().fold(low, |low, flight| low.max(flight.0));
        }
        while low < high
            && let Some(best) =
                flights.iter_mut().max_by_key(|flight| flight.0).filter(|flight| flight.0 != 0)
        {
            let (mut score, to) = core::mem::take(best);
            self.shift(from, to);
            if self.ply == 1 && self.earlier.contains(&[0, 1, 2, 3].map(|man| self.square(man))) {
                score = DRAW - 1;
            } else if moves > 0 {
                score = self.attack(low, high, moves);
            }
            self.shift(to, from);
            low = low.max(score);
        }
        low
    }
}

impl Hunters {
    /// What the side to move has, if the other has a bare king.
    #[inline(never)]
    pub fn of(setup: &Setup) -> Option<Self> {
        let mut kinds = 0u16;
        for piece in
            squares().map(|square| setup.at(square)).filter(|&piece| !matches!(piece & 7, 0 | KING))
        {
            let bit = 1 << (piece & 7);
            kinds |= if piece & setup.side == 0 || kinds & bit != 0 { 1 } else { bit };
        }
        [
            (Self::Queen, 1 << QUEEN),
            (Self::Rook, 1 << ROOK),
            (Self::BishopAndKnight, 1 << BISHOP | 1 << KNIGHT),
        ]
        .into_iter()
        .find_map(|(hunters, wanted)| (kinds == wanted).then_some(hunters))
    }
}

/// The squares of a hunt, from which [`Engine::hunt`] knows a position again.
#[inline(never)]
pub fn squares_of(setup: &Setup, hunter: Colour) -> Squares {
    let mut found = [GONE; 4];
    for square in squares().filter(|&square| setup.at(square) != 0) {
        found[match setup.at(square) ^ hunter {
            KING => 1,
            KNIGHT => 3,
            BISHOP..=QUEEN => 2,
            _ => 0,
        }] = square;
    }
    found
}

impl Engine {
    /// Finds the best move of the side to move, which has the [`Hunters`] that `guide` is for.
    #[inline(never)]
    pub fn hunt(
        &mut self,
        position: &Position,
        guide: &Guide,
        earlier: &[Squares],
        clock: &mut dyn Clock,
    ) {
        self.board.load(position);
        let squares = squares_of(position, position.side);
        let (men, has_knight) = (squares.map(|square| self.board.at(square)), squares[3] != GONE);
        let mirrors = core::array::from_fn(|square| {
            Mirror::of(square as u8 & 0x77, has_knight.then_some(squares[2]))
        });
        let (board, best) = (&mut self.board, Move::NONE);
        let mut hunt = Hunt {
            board,
            guide,
            clock,
            mirrors,
            men,
            has_knight,
            earlier,
            best,
            ply: 0,
            made: 0,
            unreported: 0,
            is_stopped: false,
        };
        let (mut score, mut moves) = (DRAW, 0);
        while score >= FAR && moves < DEEPEST && !hunt.is_stopped {
            moves += 1;
            score = hunt.attack(0, DRAW + 1, moves);
        }
        (self.best, self.nodes, self.made, self.depth) =
            (hunt.best, hunt.made, hunt.made, moves * 2);
        self.score = match score {
            ..FAR => MATE + 1 - 2 * score as i16,
            DRAW => 0,
            _ => 500,
        };
    }
}
