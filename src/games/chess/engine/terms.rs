//! What a piece on a square is worth, as a sum of weighted terms.
//!
//! An 8088 has no time to judge pawns, files and kings at every node. So they are surveyed once,
//! before a search, and folded into the tables that the board sums as moves are made. A square has
//! *traits*, each a small number, and a kind has a weight for each value of the traits that it heeds.

use crate::games::chess::rules::*;

/// What is known of a square, from one side's point of view.
#[derive(Clone, Copy)]
pub enum Trait {
    /// Which it is, with the two wings mirrored.
    Square,
    /// Which it is, from the second rank, and counted from the wing that its king is not on.
    PawnSquare,
    /// How far it is from the enemy king.
    EnemyKing,
    /// How far it is from its own king.
    OwnKing,
    /// Whether a pawn guards it, and whether enemy pawns attack it or can come to.
    Cover,
    /// Whose pawns are on its file.
    File,
    /// The safe squares that pawns leave a bishop there.
    Diagonals,
    /// Of the squares next to the enemy king, those that a bishop attacks.
    DiagonalSiege,
    /// The unguarded enemy pawns that a bishop attacks.
    DiagonalTargets,
    /// The same three for a rook.
    Lines,
    #[allow(missing_docs)]
    LineSiege,
    #[allow(missing_docs)]
    LineTargets,
    /// The same three for a knight.
    Jumps,
    #[allow(missing_docs)]
    JumpSiege,
    #[allow(missing_docs)]
    JumpTargets,
    /// Its rank, if a pawn there is passed.
    Passed,
    /// For such a pawn, how much nearer its king is to it than the other king.
    Escort,
    /// What stands on the square ahead.
    Ahead,
    /// Its rank, if a pawn of its side stands beside it.
    Phalanx,
    /// Its place before its own king.
    Shelter,
    /// Its place before the enemy king.
    Storm,
    /// The shelter that the king gains by going there.
    Refuge,
    /// How much nearer it brings the king to his side's leading passed pawn.
    OwnPasser,
    /// The same for the enemy's.
    EnemyPasser,
    /// The pawns of its side on squares of its shade.
    Shade,
}

use Trait::*;

/// The traits of a square.
pub type Traits = [u8; Shade as usize + 1];

/// How many values each trait has.
pub const VALUES: Traits =
    [32, 48, 5, 5, 6, 4, 6, 3, 3, 6, 3, 3, 5, 3, 3, 7, 11, 5, 7, 7, 5, 7, 7, 7, 6];

/// The traits that each kind heeds.
#[rustfmt::skip]
pub const HEEDED: [&[Trait]; 6] = [
    &[PawnSquare, OwnKing, Cover, File, Passed, Escort, Ahead, Phalanx, Shelter, Storm],
    &[Square, EnemyKing, OwnKing, Cover, Jumps, JumpSiege, JumpTargets, Ahead],
    &[Square, OwnKing, Cover, Diagonals, DiagonalSiege, DiagonalTargets, Ahead, Shade],
    &[Square, EnemyKing, File, Lines, LineSiege, LineTargets, Ahead],
    &[Square, EnemyKing, OwnKing, Diagonals, Lines, DiagonalSiege, LineSiege],
    &[Square, File, Diagonals, Lines, DiagonalTargets, LineTargets, Refuge, OwnPasser, EnemyPasser],
];

/// For each kind its first term, and then the number of terms.
const FIRST_TERMS: [u16; 7] = {
    let (mut firsts, mut kind) = ([0; _], 0);
    while kind < HEEDED.len() {
        let mut index = 0;
        firsts[kind + 1] = firsts[kind];
        while index < HEEDED[kind].len() {
            firsts[kind + 1] += VALUES[HEEDED[kind][index] as usize] as u16;
            index += 1;
        }
        kind += 1;
    }
    firsts
};

/// The number of terms.
pub const TERMS: usize = FIRST_TERMS[6] as usize;

/// Hands `tally` the index of each term that a kind has on a square with these traits.
#[inline(always)]
pub fn each_term(kind: Kind, traits: &Traits, mut tally: impl FnMut(usize)) {
    let mut first = usize::from(FIRST_TERMS[usize::from(kind - 1)]);
    for &which in HEEDED[usize::from(kind - 1)] {
        tally(first + usize::from(traits[which as usize]));
        first += usize::from(VALUES[which as usize]);
    }
}

/// What a square counts for a piece that attacks it. Such marks are summed.
const SAFE: u16 = 0x0001;
const NEXT_TO_KING: u16 = 0x0010;
const TARGET: u16 = 0x0100;
/// A pawn, or no square.
const STOP: u16 = 0x1000;

/// The pawns and kings of a position, as one side sees them: its own men are White.
pub struct Survey {
    pieces: [u8; 256],
    marks: [u16; 256],
    kings: [u8; 2],
    /// For each file from the one left of a, the rank of the farthest enemy pawn, or 0.
    farthest_enemy: [u8; 10],
    /// The same for the side's own rearmost pawn, counted from the other end.
    rearmost_own: [u8; 10],
    /// The square ahead of its leading passed pawn, and of the enemy's.
    goals: [Option<u8>; 2],
    /// The [`shelter`](Self::shelter) of its king.
    present_shelter: u8,
    shades: [u8; 2],
}

const OWN_PAWN: u8 = WHITE | PAWN;
const ENEMY_PAWN: u8 = BLACK | PAWN;

impl Survey {
    /// Nothing is surveyed yet.
    pub const BLANK: Self = Self {
        pieces: [0; _],
        marks: [0; _],
        kings: [0; _],
        farthest_enemy: [0; _],
        rearmost_own: [0; _],
        goals: [None; _],
        present_shelter: 0,
        shades: [0; _],
    };

    /// Surveys `setup` for `side`.
    #[inline(never)]
    pub fn take(&mut self, setup: &Setup, side: Colour) {
        *self = Self::BLANK;
        self.marks.fill(STOP);
        for view in squares() {
            let piece = setup.at(seen_by(side, view));
            let piece = if side == BLACK && piece != 0 { piece ^ COLOURS } else { piece };
            self.pieces[usize::from(view)] = piece;
            let (file, rank) = (usize::from(view & 7) + 1, view >> 4);
            if piece & 7 == KING {
                self.kings[usize::from(piece & BLACK != 0)] = view;
            } else if piece == ENEMY_PAWN {
                self.farthest_enemy[file] = rank;
            } else if piece == OWN_PAWN {
                self.rearmost_own[file] = self.rearmost_own[file].max(7 - rank);
                self.shades[usize::from(shade(view))] += 1;
            }
        }
        for view in squares() {
            let (piece, is_safe) = (self.at(view, 0), !self.has_beside(view, 16, ENEMY_PAWN));
            let mut marks = if piece & 7 == PAWN { STOP } else { 0 };
            if piece != OWN_PAWN && is_safe {
                marks |= if piece == ENEMY_PAWN { SAFE | TARGET } else { SAFE };
            }
            if steps_apart(view, self.kings[1]) < 2 {
                marks |= NEXT_TO_KING;
            }
            self.marks[usize::from(view)] = marks;
            if piece == OWN_PAWN && is_passed(&self.farthest_enemy, view) {
                self.goals[0] = Some(view + 16);
            } else if piece == ENEMY_PAWN && is_passed(&self.rearmost_own, view ^ 0x70) {
                self.goals[1] = self.goals[1].or(Some(view - 16));
            }
        }
        self.present_shelter = self.shelter(self.kings[0]);
    }

    #[inline(always)]
    fn at(&self, square: u8, step: i8) -> u8 {
        self.pieces[usize::from(square.wrapping_add_signed(step))]
    }

    /// Whether `piece` stands on either side of the square that is a `step` away.
    #[inline(never)]
    fn has_beside(&self, square: u8, step: i8, piece: u8) -> bool {
        self.at(square, step - 1) == piece || self.at(square, step + 1) == piece
    }

    /// The traits of a square, as this side sees it.
    #[inline(never)]
    pub fn describe(&self, view: u8, traits: &mut Traits) {
        let [king, enemy_king] = self.kings;
        let (rank, file) = (view >> 4, view & 7);
        let mut set = |which: Trait, value: u8| traits[which as usize] = value;
        set(Square, rank * 4 + file.min(7 - file));
        set(
            PawnSquare,
            rank.wrapping_sub(1) % 8 % 6 * 8 + if king & 4 == 0 { 7 - file } else { file },
        );
        let (own_gap, enemy_gap) = (apart(view, king), apart(view, enemy_king));
        set(EnemyKing, remoteness(enemy_gap));
        set(OwnKing, remoteness(own_gap));
        let enemies = &self.farthest_enemy[usize::from(file)..][..3];
        let can_be_chased = enemies[0].max(enemies[2]) > rank;
        let danger = u8::from(can_be_chased)
            + u8::from(
                self.marks[usize::from(view)] & SAFE == 0 && self.has_beside(view, 16, ENEMY_PAWN),
            );
        set(Cover, danger * 2 + u8::from(self.has_beside(view, -16, OWN_PAWN)));
        set(
            File,
            u8::from(enemies[1] != 0) * 2 + u8::from(self.rearmost_own[usize::from(file) + 1] != 0),
        );
        let passed = if can_be_chased || enemies[1] > rank { 0 } else { rank % 7 };
        set(Passed, passed);
        let lead = || {
            (steps_apart(view + 16, enemy_king) + 2).saturating_sub(steps_apart(view + 16, king))
        };
        set(Escort, if passed == 0 { 0 } else { lead().min(4) + if passed < 4 { 1 } else { 6 } });
        set(
            Ahead,
            match self.at(view, 16) {
                0 => 0,
                OWN_PAWN => 1,
                ENEMY_PAWN => 2 + u8::from(is_passed(&self.rearmost_own, (view + 16) ^ 0x70)),
                piece => piece >> 3 & 4,
            },
        );
        set(Phalanx, if self.has_beside(view, 0, OWN_PAWN) { rank % 7 } else { 0 });
        let (files, ranks) = (own_gap.0, rank.wrapping_sub(king >> 4).wrapping_sub(1));
        set(Shelter, if files < 2 && ranks < 3 { 1 + files * 3 + ranks } else { 0 });
        let (files, ranks) = (enemy_gap.0, (enemy_king >> 4).wrapping_sub(rank));
        set(Storm, if files < 2 && ranks < 5 { ranks } else { 0 });
        set(Refuge, change(self.shelter(view), self.present_shelter));
        for (which, goal) in [OwnPasser, EnemyPasser].into_iter().zip(self.goals) {
            set(
                which,
                goal.map_or(3, |goal| change(steps_apart(king, goal), steps_apart(view, goal))),
            );
        }
        set(Shade, self.shades[usize::from(shade(view))].min(5));
        self.look(view, &LINE_STEPS[..4], 0, &mut traits[Diagonals as usize..]);
        self.look(view, &LINE_STEPS[4..], 0, &mut traits[Lines as usize..]);
        self.look(view, &JUMPS, STOP, &mut traits[Jumps as usize..]);
    }

    /// Sets the three traits of a piece that takes these `steps`; only one each, with a `limit`.
    #[inline(never)]
    fn look(&self, from: u8, steps: &[i8], limit: u16, traits: &mut [u8]) {
        let mut sum = 0u16;
        for &step in steps {
            let mut to = from;
            loop {
                to = to.wrapping_add_signed(step);
                sum += self.marks[usize::from(to)];
                if self.marks[usize::from(to)] | limit >= STOP {
                    break;
                }
            }
        }
        let [low, high] = sum.to_le_bytes();
        traits[..3].copy_from_slice(&[
            (low % 16 / 2).min(5),
            (low / 16).min(2),
            (high % 16).min(2),
        ]);
    }

    /// Two for each pawn next before a king there, and one for each a rank further.
    #[inline(never)]
    fn shelter(&self, king: u8) -> u8 {
        let pawns = |step| u8::from(self.at(king, step) == OWN_PAWN);
        (15..18).map(|step| pawns(step) * 2 + pawns(step + 16)).sum()
    }
}

/// Whether no enemy pawn is ahead on this file or the next, given the `farthest` on each.
#[inline(never)]
fn is_passed(farthest: &[u8; 10], square: u8) -> bool {
    farthest[usize::from(square & 7)..][..3].iter().all(|&rank| rank <= square >> 4)
}

/// The steps that a king needs between two squares.
#[inline(never)]
pub fn steps_apart(a: u8, b: u8) -> u8 {
    let (files, ranks) = apart(a, b);
    files.max(ranks)
}

#[inline(never)]
fn remoteness((files, ranks): (u8, u8)) -> u8 {
    ((files + ranks).saturating_sub(1) / 2).min(4)
}

/// From 0 to 6, with 3 for no change.
#[inline(never)]
fn change(after: u8, before: u8) -> u8 {
    (after + 3).saturating_sub(before).min(6)
}
