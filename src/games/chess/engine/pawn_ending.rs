//! King and pawn against king, exactly, from a tree of comparisons between distances.

use super::pawn_tree::TREE;
use super::terms::steps_apart;
use crate::games::chess::rules::{LINE_STEPS, OFF_BOARD, Square};

/// The squares of such an ending. The pawn is White's, and on the files a to d.
#[derive(Clone, Copy)]
pub struct PawnEnding {
    /// White's king, and Black's.
    pub kings: [Square; 2],
    /// The pawn.
    pub pawn: Square,
}

/// How many things the tree can [measure](PawnEnding::measure).
pub const MEASURES: u8 = 72;
/// In the tree, the two leaves. Any other link is the number of a question.
pub const WON: u8 = 255;
#[allow(missing_docs)]
pub const DRAWN: u8 = 254;

impl PawnEnding {
    /// Below 64, a king's steps to one of 32 squares: five wide round the pawn, from the rank
    /// behind it to three ahead, and by the square where it promotes. From there on, coordinates.
    #[inline(never)]
    pub fn measure(&self, which: u8) -> i8 {
        let Self { kings: [white, black], pawn } = *self;
        let (king, place) = (self.kings[usize::from(which % 2)], which / 2);
        let (file, rank) = ((pawn & 7) as i8, (pawn >> 4) as i8);
        let (goal_file, goal_rank) = match place {
            ..25 => (file + (place % 5) as i8 - 2, rank + (place / 5) as i8 - 1),
            25..31 => (file + (place % 3) as i8 - 1, 6 + i8::from(place >= 28)),
            31 => return if which.is_multiple_of(2) { 0 } else { steps_apart(white, black) as i8 },
            32 => return (king & 7) as i8,
            33 => return (king >> 4) as i8,
            34 => return if which.is_multiple_of(2) { file } else { rank },
            _ => {
                return if which.is_multiple_of(2) {
                    7 - rank.max(2)
                } else {
                    ((white & 7).abs_diff(black & 7)) as i8
                };
            }
        };
        ((king & 7) as i8 - goal_file).abs().max(((king >> 4) as i8 - goal_rank).abs())
    }

    /// Whether White wins if it is his move. A question of the tree has two measures, a limit for
    /// their difference, and the links for a difference up to it and beyond it.
    #[inline(never)]
    pub fn wins_with_move(&self) -> bool {
        let mut link = 0;
        while let Some(&(first, second, limit, links)) = TREE.get(usize::from(link)) {
            link = links[usize::from(self.measure(first) - self.measure(second) > limit)];
        }
        link == WON
    }

    /// Whether White wins if it is Black's move.
    #[inline(never)]
    pub fn wins_without_move(&self) -> bool {
        let (mut can_move, [white, black]) = (false, self.kings);
        for step in LINE_STEPS {
            let to = black.wrapping_add_signed(step);
            if to & OFF_BOARD == 0
                && steps_apart(to, white) > 1
                && !matches!(to.wrapping_sub(self.pawn), 15 | 17)
            {
                if to == self.pawn || !(Self { kings: [white, to], ..*self }).wins_with_move() {
                    return false;
                }
                can_move = true;
            }
        }
        can_move
    }
}
