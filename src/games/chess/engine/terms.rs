//! What a piece on a square is worth, as a sum of weighted terms.
//!
//! An 8088 has no time to judge pawns, files and kings at every node. So they are surveyed once,
//! before a search, and folded into the tables that the board sums as moves are made.

use crate::games::chess::board::*;

/// The index of each term's weights. Those with a note are the first of several.
pub mod term {
    /// For each kind, its 32 squares with the two wings mirrored.
    pub const SQUARE: u8 = 0;
    /// For each kind, its value in tens.
    pub const MATERIAL: u8 = SQUARE + 6 * 32;
    /// For each kind, its nearness to the enemy king.
    pub const NEAR_ENEMY_KING: u8 = MATERIAL + 6;
    /// For each kind, its nearness to its own king.
    pub const NEAR_OWN_KING: u8 = NEAR_ENEMY_KING + 6;
    /// For each rank, a passed pawn.
    pub const PASSED: u8 = NEAR_OWN_KING + 6;
    /// For a pawn one rank and two ranks before its king.
    pub const SHELTER: u8 = PASSED + 8;
    /// For each kind, a square that a pawn guards.
    pub const GUARDED: u8 = SHELTER + 2;
    /// For each kind, a guarded square that no enemy pawn can come to attack.
    pub const OUTPOST: u8 = GUARDED + 6;
    /// For each kind, a file without its own pawns.
    pub const NO_OWN_PAWN: u8 = OUTPOST + 6;
    /// For each kind, a file without enemy pawns.
    pub const NO_ENEMY_PAWN: u8 = NO_OWN_PAWN + 6;
    /// For a bishop and a rook, each square that pawns leave it.
    pub const SCOPE: u8 = NO_ENEMY_PAWN + 6;
    /// For its own and the enemy's leading passed pawn, a king's distance from the square ahead.
    pub const FROM_PASSER: u8 = SCOPE + 2;
    /// The number of terms.
    pub const COUNT: u8 = FROM_PASSER + 2;
}

/// Receives the terms of the pieces on one square.
pub trait Tally {
    /// A piece of this kind earns the weights of `term`, `count` times.
    fn add(&mut self, kind: Kind, term: u8, count: i8);
}

/// The pawns and kings of a position, as one side sees them.
pub struct Survey {
    side: Colour,
    /// For each file from the one left of a, the rank of the farthest enemy pawn, or 0.
    farthest_enemy: [u8; 10],
    /// The square ahead of this side's leading passed pawn, and of the enemy's.
    passer_goals: [Option<Square>; 2],
    /// The pawns one rank and two ranks before the king.
    shelter: [i8; 2],
}

impl Survey {
    /// Surveys `board` for `side`.
    #[inline(never)]
    pub fn new(board: &Board, side: Colour) -> Self {
        let mut survey =
            Self { side, farthest_enemy: [0; _], passer_goals: [None; _], shelter: [0; _] };
        for (whose, viewer) in [(1, side ^ COLOURS), (0, side)] {
            survey.side = viewer;
            survey.passer_goals[whose] = survey.look_ahead(board);
        }
        let ahead = board.king(side).wrapping_add(forward(side));
        let rows = [ahead, ahead.wrapping_add(forward(side))];
        survey.shelter =
            [survey.pawns_abreast(board, rows[0]), survey.pawns_abreast(board, rows[1])];
        survey
    }

    /// Fills `farthest_enemy` from the far rank down, and returns the leading passed pawn's goal.
    fn look_ahead(&mut self, board: &Board) -> Option<Square> {
        self.farthest_enemy = [0; _];
        let mut goal = None;
        for view in (0x10..0x68).rev() {
            let square = seen_by(self.side, view);
            if has_pawn(board, self.side ^ COLOURS, square) {
                let farthest = &mut self.farthest_enemy[usize::from(view & 7) + 1];
                *farthest = (*farthest).max(view >> 4);
            } else if has_pawn(board, self.side, square) && self.enemies_ahead(view) == [false; 2] {
                goal = goal.or(Some(square.wrapping_add(forward(self.side))));
            }
        }
        goal
    }

    /// Whether an enemy pawn is ahead on the same file, and whether one is on a neighbouring file.
    #[inline(never)]
    fn enemies_ahead(&self, view: Square) -> [bool; 2] {
        let is_ahead = |offset| self.farthest_enemy[usize::from(view & 7) + offset] > view >> 4;
        [is_ahead(1), is_ahead(0) || is_ahead(2)]
    }

    /// Tallies the terms that each kind of this side's pieces would have on `square`.
    #[inline(never)]
    pub fn describe(&self, board: &Board, square: Square, tally: &mut impl Tally) {
        let (us, them) = (self.side, self.side ^ COLOURS);
        let view = seen_by(us, square);
        let (rank, file) = (view >> 4, view & 7);
        let [is_opposed, can_be_chased] = self.enemies_ahead(view);
        let is_guarded = board.pawn_attacker(square, us) != 0;
        macro_rules! each_kind {
            ($($kind:ident)*) => {$(
                tally.add($kind, term::MATERIAL + $kind - 1, 10);
                tally.add($kind, term::SQUARE + ($kind - 1) * 32 + (rank * 4 + file.min(7 - file)) % 32, 1);
            )*};
        }
        each_kind!(PAWN KNIGHT BISHOP ROOK QUEEN KING);
        add_to_all(tally, term::NEAR_ENEMY_KING, 6 - distance(square, board.king(them)));
        add_to_all(tally, term::NEAR_OWN_KING, 5 - distance(square, board.king(us)));
        add_to_all(tally, term::GUARDED, is_guarded.into());
        add_to_all(tally, term::OUTPOST, (is_guarded && !can_be_chased).into());
        add_to_all(tally, term::NO_OWN_PAWN, (!board.has_pawn_on_file(us, square)).into());
        add_to_all(tally, term::NO_ENEMY_PAWN, (!board.has_pawn_on_file(them, square)).into());
        if !is_opposed && !can_be_chased {
            tally.add(PAWN, term::PASSED + rank, 1);
        }
        tally.add(BISHOP, term::SCOPE, scope(board, square, &LINE_STEPS[..4]));
        tally.add(ROOK, term::SCOPE + 1, scope(board, square, &LINE_STEPS[4..]));
        self.describe_shelter(board, square, tally);
        for (term, goal) in (term::FROM_PASSER..).zip(self.passer_goals) {
            if let Some(goal) = goal {
                tally.add(KING, term, distance(square, goal) - 5);
            }
        }
    }

    /// Shelter is credited to the pawns. The king gets only what it would gain or lose by moving.
    fn describe_shelter(&self, board: &Board, square: Square, tally: &mut impl Tally) {
        let king = board.king(self.side);
        let mut ahead = 0u8;
        for (term, here) in (term::SHELTER..).zip(self.shelter) {
            ahead = ahead.wrapping_add(forward(self.side));
            if square.wrapping_sub(king).wrapping_sub(ahead).wrapping_add(1) < 3 {
                tally.add(PAWN, term, 1);
            }
            let there = self.pawns_abreast(board, square.wrapping_add(ahead));
            tally.add(KING, term, there - here);
        }
    }

    #[inline(never)]
    fn pawns_abreast(&self, board: &Board, middle: Square) -> i8 {
        let pawn = |step| i8::from(has_pawn(board, self.side, middle.wrapping_add_signed(step)));
        pawn(-1) + pawn(0) + pawn(1)
    }
}

/// Adds a term that each kind has its own weights for, if `count` is positive.
#[inline(always)]
fn add_to_all(tally: &mut impl Tally, first: u8, count: i8) {
    if count > 0 {
        for kind in PAWN..KING + 1 {
            tally.add(kind, first + kind - 1, count);
        }
    }
}

fn has_pawn(board: &Board, side: Colour, square: Square) -> bool {
    board.reach(board.at(square)) == side
}

/// The squares along `steps` up to a pawn, less the usual number.
#[inline(never)]
fn scope(board: &Board, from: Square, steps: &[i8]) -> i8 {
    let mut count = 0;
    for &step in steps {
        let mut to = from.wrapping_add_signed(step);
        while to & OFF_BOARD == 0 && board.kind_at(to) != PAWN {
            count += 1;
            to = to.wrapping_add_signed(step);
        }
    }
    count - 6
}

/// The files plus the ranks between two squares.
#[inline(never)]
pub fn distance(a: Square, b: Square) -> i8 {
    ((a & 7).abs_diff(b & 7) + (a >> 4).abs_diff(b >> 4)) as i8
}
