//! Gives names their numbers, and looks them up.

use super::Compiler;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::limits::{MAPS, MAX_PLAYERS, Square, bit};
use crate::games::zrf::read::Kind;

/// The meaning of a square in `kill-positions`. It gets no number.
pub const KILLED: Square = Square::MAX;

impl Compiler {
    /// The direction, zone, piece or player that the item in hand must name; 1 if it fails.
    #[inline(never)]
    pub(super) fn known(&mut self, kind: Kind) -> u8 {
        let meaning = self.reader.meaning(kind);
        if meaning == 0 {
            self.lack(match kind {
                Kind::Direction => Problem::NoDirection,
                Kind::Zone => Problem::NoZone,
                Kind::Piece => Problem::NoPiece,
                _ => Problem::NoPlayer,
            });
        }
        meaning.max(1)
    }

    fn lack(&mut self, problem: Problem) {
        self.fault(if self.reader.token == 0 { Problem::Unexpected } else { problem });
    }

    /// Like [`known`](Self::known), for the next item.
    #[inline(never)]
    pub(super) fn next_known(&mut self, kind: Kind) -> u8 {
        self.reader.next();
        self.known(kind)
    }

    /// The square that the item in hand must name; 0 if it fails.
    #[inline(never)]
    pub(super) fn known_square(&mut self) -> Square {
        match self.reader.square() {
            0 | KILLED => {
                self.lack(Problem::NoSquare);
                0
            }
            square => square,
        }
    }

    /// The square in hand, or 0 if it is killed: links and zones may still name such.
    #[inline(never)]
    pub(super) fn square_or_killed(&mut self) -> Square {
        if self.reader.square() == KILLED { 0 } else { self.known_square() }
    }

    /// The player, from 0, that the item in hand must name.
    pub(super) fn known_player(&mut self) -> u8 {
        self.known(Kind::Player) - 1
    }

    /// The owner bits of the players in the rest of the list.
    #[inline(never)]
    pub(super) fn owners(&mut self) -> u8 {
        let mut owners = 0;
        while self.reader.next() {
            owners |= bit(self.known_player());
        }
        owners
    }

    /// The number of the thing that the item in hand names, which is new if the name is.
    #[inline(never)]
    pub(super) fn declare(&mut self, kind: Kind) -> u8 {
        let mut number = self.reader.meaning(kind);
        if number == 0 {
            number = self.new_number(kind);
            self.reader.set_meaning(kind, number);
        }
        number
    }

    /// A new number of this kind. Past the limit it is the last, and the game is refused.
    #[inline(never)]
    pub(super) fn new_number(&mut self, kind: Kind) -> u8 {
        let (counter, limit, problem) = match kind {
            Kind::Direction | Kind::Zone => {
                (Kind::Direction, MAPS as u8 - 1, Problem::ManyDirections)
            }
            Kind::Piece => (kind, u8::MAX, Problem::ManyPieces),
            Kind::Player => (kind, MAX_PLAYERS, Problem::ManyPlayers),
            Kind::MoveType => (kind, 250, Problem::Many),
            Kind::Flag => (kind, 127, Problem::Many),
            Kind::Attribute | Kind::PositionFlag => (kind, 8, Problem::Many),
        };
        let count = &mut self.making.declared[counter as usize];
        if *count == limit {
            self.reader.fault(problem);
        } else {
            *count += 1;
        }
        *count
    }
}
