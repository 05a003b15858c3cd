//! One place of a board, with what stands on it and how it is marked.

use core::ops::{BitOr, BitOrAssign};

use crate::games::Side;

/// The most places in a scene: those of a rules file, or else a board of 12 x 12 and a row above
/// and below it.
pub const MAX_PLACES: usize =
    if cfg!(any(feature = "zrf", feature = "boards")) { 512 } else { 168 };

/// The index of a place, or a number of places.
pub type Spot = u16;

/// The most columns, and the most rows.
pub const MAX_LINES: usize = 24;

/// A side's piece of some kind, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(u8);

impl Piece {
    /// The place is empty.
    pub const NONE: Self = Self(0);

    const FIRST: u8 = 0x20;
    const SECOND: u8 = 0x40;

    /// Each board says what its kinds are. They are below 32.
    pub const fn new(side: Side, kind: u8) -> Self {
        Self(kind | if matches!(side, Side::First) { Self::FIRST } else { Self::SECOND })
    }

    /// A [`Grid`](super::Grid)'s piece, by the number of its look; 0 is none. It has no side or kind.
    pub const fn numbered(number: u8) -> Self {
        Self(number)
    }

    /// The number of its look.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// The piece of a game that has only one kind, or none if there is no `owner`.
    pub fn of(owner: Option<Side>) -> Self {
        owner.map_or(Self::NONE, |side| Self::new(side, 0))
    }

    /// Whose it is.
    pub const fn owner(self) -> Option<Side> {
        match self.0 {
            Self::SECOND.. => Some(Side::Second),
            Self::FIRST.. => Some(Side::First),
            _ => None,
        }
    }

    /// Which of its side's kinds it is.
    pub const fn kind(self) -> u8 {
        self.0 % Self::FIRST
    }
}

/// A set of reasons why a place stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(u8);

impl Marks {
    /// No mark.
    pub const NONE: Self = Self(0);
    /// The last move touched it.
    pub const LAST: Self = Self(1);
    /// Choosing it leads to a legal move.
    pub const LEGAL: Self = Self(2);
    /// Its piece is in hand.
    pub const PICKED: Self = Self(4);
    /// Its piece is in check.
    pub const THREATENED: Self = Self(8);
    /// It has a part in the win.
    pub const WINNING: Self = Self(16);
    /// The hint names it.
    pub const HINT: Self = Self(32);

    /// These marks if `condition` holds, and otherwise none.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// Whether any of `marks` is among these.
    pub const fn has(self, marks: Self) -> bool {
        self.0 & marks.0 != 0
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// A square, a hole, or anything else that can hold a piece or be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(2))]
pub struct Place {
    /// From 0 on the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
    /// What stands on it.
    pub piece: Piece,
    /// Why it stands out.
    pub marks: Marks,
}

impl Place {
    /// The top left place, empty and unmarked.
    pub const BLANK: Self = Self { column: 0, row: 0, piece: Piece::NONE, marks: Marks::NONE };

    /// As it is sent to a painter in another program.
    pub const fn to_bytes(self) -> [u8; 4] {
        [self.column, self.row, self.piece.0, self.marks.0]
    }

    /// The reverse of [`to_bytes`](Self::to_bytes).
    pub const fn from_bytes([column, row, piece, marks]: [u8; 4]) -> Self {
        Self { column, row, piece: Piece(piece), marks: Marks(marks) }
    }
}
